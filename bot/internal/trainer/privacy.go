package trainer

import (
	"context"
	"io"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// ExportData writes all that is stored about the caller, in every scope, as
// [store.Store.WriteMember] does.
func (t *Trainer) ExportData(ctx context.Context, c usecase.Caller, w io.Writer, skip int, full func() bool) (next int, err error) {
	return t.store.WriteMember(ctx, w, c.Member, skip, full)
}

// DeleteData removes what is stored about the caller, in every scope. That takes
// many small updates, so it first leaves a task that finishes them if it is cut off.
func (t *Trainer) DeleteData(ctx context.Context, c usecase.Caller, now time.Time) error {
	err := t.store.Update(ctx, c.Member, func(tx *store.Tx) error { return tx.SetDue(TaskErase, c.Member, now.Add(ClaimTime)) })
	if err != nil {
		return err
	}
	return t.Erase(ctx, c.Member, c.At)
}

// Erase deletes a member's data. Their personal scope, which holds the task for this, goes last.
func (t *Trainer) Erase(ctx context.Context, member store.ID, at time.Time) error {
	scopes, err := t.store.Scopes(ctx, member)
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		done := false
		for !done {
			done, err = update(ctx, t, usecase.Caller{Scope: scope, At: at}, func(a *action) (bool, error) { return a.eraseSome(member) })
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// eraseSome deletes a batch, and keeps the two things that stop a deletion from
// gaining anything: a moderator's hide, and a bar for the rest of a day of play.
func (a *action) eraseSome(member store.ID) (done bool, err error) {
	if a.Scope == member {
		return a.tx.ShrinkScope()
	}
	m, err := a.tx.Member(member)
	if err != nil {
		return false, err
	}
	barEnd, err := a.deservedBar(member)
	if err != nil {
		return false, err
	}
	done, err = a.tx.ShrinkMember(member)
	if err == nil && a.At.Before(barEnd) {
		err = a.tx.SetDue(TaskBar, member, barEnd)
	}
	if err != nil || !done {
		return false, err
	}
	if m.Hidden {
		nameless := introduce(store.Member{}, usecase.Person{ID: member})
		nameless.Hidden = true
		if err := a.tx.SaveMember(nameless); err != nil {
			return false, err
		}
	}
	return true, a.wakeRoles()
}
