package posts

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// EditSpacing is the least time between two edits of a post.
	EditSpacing = 10 * time.Second
	// Discord bans a bot that is refused too often. So after a refused edit, the next change
	// waits for refusedSpacing. If nothing changes, the edit is tried again after refusedRetry.
	refusedSpacing = time.Minute
	refusedRetry   = time.Hour
)

// MarkStale schedules an edit of each post from a day on.
func MarkStale(a *usecase.Action, from puzzles.Date) error {
	if a.Personal() {
		return nil
	}
	posts, err := a.Tx.FreshPosts(from)
	if err != nil {
		return err
	}
	for _, post := range posts {
		post.Stale = true
		if err := saveWithEdit(a.Tx, post, post.EditableAt); err != nil {
			return err
		}
	}
	return nil
}

// saveWithEdit saves a post and the time of its next edit, which is zero for none.
func saveWithEdit(tx *store.Tx, post store.Post, at time.Time) error {
	if err := tx.SavePost(post); err != nil {
		return err
	}
	return tx.SetDue(store.TaskEdit, store.ID(post.Day), at)
}

// PrepareEdit returns a claimed post as it should look now, or the zero Post if it
// can't be edited. Whatever changes from here on makes it stale again.
func (svc *Service) PrepareEdit(ctx context.Context, c tasks.Claim, now time.Time) (Post, error) {
	post, err := usecase.Update(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (store.Post, error) {
		post, err := a.Tx.Post(puzzles.Date(c.Subject))
		if err != nil {
			return store.Post{}, err
		}
		if post.Day == 0 {
			return store.Post{}, a.Tx.SetDue(store.TaskEdit, c.Subject, time.Time{})
		}
		if !a.Server.LeftAt.IsZero() { // the server may invite the bot back
			return store.Post{}, a.Tx.SetDue(store.TaskEdit, c.Subject, now.Add(refusedRetry))
		}
		post.Stale, post.EditableAt = false, now.Add(EditSpacing)
		return post, a.Tx.SavePost(post)
	})
	if err != nil {
		return Post{}, err
	}
	return svc.withResults(ctx, c.Caller(now), post)
}

// PostEdited records that a claimed post shows what [Service.PrepareEdit] returned.
func (svc *Service) PostEdited(ctx context.Context, c tasks.Claim, now time.Time) error {
	return svc.endEdit(ctx, c, now.Add(EditSpacing), time.Time{})
}

// EditRefused records that Discord refused to edit a claimed post whose message still exists.
func (svc *Service) EditRefused(ctx context.Context, c tasks.Claim, now time.Time) error {
	return svc.endEdit(ctx, c, now.Add(refusedSpacing), now.Add(refusedRetry))
}

// endEdit schedules a post's next edit: at earliest if it has changed meanwhile, and otherwise at ifUnchanged.
func (svc *Service) endEdit(ctx context.Context, c tasks.Claim, earliest, ifUnchanged time.Time) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		post, err := tx.Post(puzzles.Date(c.Subject))
		if err != nil || post.Day == 0 {
			return err
		}
		post.EditableAt = earliest
		if post.Stale {
			return saveWithEdit(tx, post, earliest)
		}
		return saveWithEdit(tx, post, ifUnchanged)
	})
}

// ForgetPost ends the edits of a claimed post whose message or channel is gone.
func (svc *Service) ForgetPost(ctx context.Context, c tasks.Claim) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		if err := tx.DeletePost(puzzles.Date(c.Subject)); err != nil {
			return err
		}
		return tx.SetDue(store.TaskEdit, c.Subject, time.Time{})
	})
}
