// Package privacy lets members download and delete what is stored about them.
package privacy

import (
	"context"
	"io"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// ExportData writes all that is stored about the caller, in every scope, as
// [store.Store.WriteMember] does.
func (svc *Service) ExportData(ctx context.Context, c usecase.Caller, w io.Writer, skip int, full func() bool) (next int, err error) {
	return svc.run.Store.WriteMember(ctx, w, c.Member, skip, full)
}

// DeleteData removes what is stored about the caller, in every scope. That takes
// many small updates, so it first leaves a task that finishes them if it is cut off.
// A task is due by the machine's clock, which now is.
func (svc *Service) DeleteData(ctx context.Context, c usecase.Caller, now time.Time) error {
	err := svc.run.Store.Update(ctx, c.Member, func(tx *store.Tx) error { return tx.SetDue(store.TaskErase, c.Member, now.Add(tasks.ClaimTime)) })
	if err != nil {
		return err
	}
	return svc.Erase(ctx, c.Member, c.At)
}

// Erase deletes a member's data. Their personal scope, which holds the task for this, goes last.
func (svc *Service) Erase(ctx context.Context, member store.ID, at time.Time) error {
	scopes, err := svc.run.Store.Scopes(ctx, member)
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		done := false
		for !done {
			done, err = usecase.Update(ctx, svc.run, usecase.Caller{Scope: scope, At: at}, func(a *usecase.Action) (bool, error) { return eraseSome(a, member) })
			if err != nil {
				return err
			}
		}
	}
	return tasks.New(svc.run).WakeHost(ctx, store.TaskScrub)
}

// eraseSome deletes a batch of a member's data in one scope. It keeps what stops a deletion from
// gaining anything: a moderator's hide, the fact of having started homework, and the blocks of package [blocks].
func eraseSome(a *usecase.Action, member store.ID) (done bool, err error) {
	if a.Scope == member {
		return a.Tx.ShrinkScope()
	}
	m, err := a.Tx.Member(member)
	if err != nil {
		return false, err
	}
	blockedUntil, err := blocks.Deserved(a, member)
	if err != nil {
		return false, err
	}
	answeredUntil, err := blocks.AnsweredUntil(a, member)
	if err != nil {
		return false, err
	}
	restarts, err := a.Tx.Restarts(member, a.At)
	if err != nil {
		return false, err
	}
	done, err = a.Tx.ShrinkMember(member)
	if err != nil {
		return false, err
	}
	for _, s := range restarts {
		if err := a.Tx.SaveStudent(s); err != nil {
			return false, err
		}
	}
	for kind, until := range map[store.TaskKind]time.Time{store.TaskBlock: blockedUntil, store.TaskAnswered: answeredUntil} {
		if until.After(a.At) {
			if err := a.Tx.SetDue(kind, member, until); err != nil {
				return false, err
			}
		}
	}
	if !done {
		return false, nil
	}
	if m.Hidden {
		nameless := usecase.Introduce(store.Member{}, usecase.Person{ID: member})
		nameless.Hidden = true
		if err := a.Tx.SaveMember(nameless); err != nil {
			return false, err
		}
	}
	if err := posts.MarkStale(a, 0); err != nil {
		return false, err
	}
	return true, tasks.WakeRoles(a)
}
