package trainer

import (
	"cmp"
	"context"
	"io"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// ExportData writes all that is stored about the caller, in every scope, as
// [store.Store.WriteMember] does.
func (t *Trainer) ExportData(ctx context.Context, c usecase.Caller, w io.Writer, skip int, full func() bool) (next int, err error) {
	return t.run.Store.WriteMember(ctx, w, c.Member, skip, full)
}

// DeleteData removes what is stored about the caller, in every scope. That takes
// many small updates, so it first leaves a task that finishes them if it is cut off.
// A task is due by the machine's clock, which now is.
func (t *Trainer) DeleteData(ctx context.Context, c usecase.Caller, now time.Time) error {
	err := t.run.Store.Update(ctx, c.Member, func(tx *store.Tx) error { return tx.SetDue(store.TaskErase, c.Member, now.Add(usecase.ClaimTime)) })
	if err != nil {
		return err
	}
	return t.Erase(ctx, c.Member, c.At)
}

// Erase deletes a member's data. Their personal scope, which holds the task for this, goes last.
func (t *Trainer) Erase(ctx context.Context, member store.ID, at time.Time) error {
	scopes, err := t.run.Store.Scopes(ctx, member)
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		done := false
		for !done {
			done, err = usecase.Update(ctx, t.run, usecase.Caller{Scope: scope, At: at}, func(a *usecase.Action) (bool, error) { return eraseSome(a, member) })
			if err != nil {
				return err
			}
		}
	}
	return t.run.WakeHost(ctx, store.TaskScrub)
}

// eraseSome deletes a batch, and keeps the two things that stop a deletion from
// gaining anything: a moderator's hide, and a bar for the rest of a day of play.
func eraseSome(a *usecase.Action, member store.ID) (done bool, err error) {
	if a.Scope == member {
		return a.Tx.ShrinkScope()
	}
	m, err := a.Tx.Member(member)
	if err != nil {
		return false, err
	}
	barEnd, err := deservedBar(a, member)
	if err != nil {
		return false, err
	}
	done, err = a.Tx.ShrinkMember(member)
	if err == nil && a.At.Before(barEnd) {
		err = a.Tx.SetDue(store.TaskBar, member, barEnd)
	}
	if err != nil || !done {
		return false, err
	}
	if m.Hidden {
		nameless := usecase.Introduce(store.Member{}, usecase.Person{ID: member})
		nameless.Hidden = true
		if err := a.Tx.SaveMember(nameless); err != nil {
			return false, err
		}
	}
	return true, cmp.Or(a.TouchPosts(0), a.WakeRoles())
}
