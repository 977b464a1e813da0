package lists

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// UndoWindow is how long an import or a generation can be undone.
const UndoWindow = 7 * 24 * time.Hour

// Undo takes back all that an import or a generation did, or refuses and says why
// it can't. It counts nothing if that has been undone already, or is too old.
func (svc *Service) Undo(ctx context.Context, c usecase.Caller, batch store.ID) (EditCounts, error) {
	return withEditor(ctx, svc, c, func(ed *editor) (EditCounts, error) {
		made, err := ed.Tx.Edits(batch)
		if err != nil || len(made) == 0 || ed.At.Sub(made[0].At) >= UndoWindow {
			return EditCounts{}, err
		}
		edits, err := ed.reverseEdits(made)
		if err != nil || len(edits) == 0 {
			return EditCounts{}, err
		}
		summary := phrase.New("Undid an import or a set of generated puzzles: %v", describeEdits(edits))
		if err := ed.apply(summary, edits...); err != nil {
			return EditCounts{}, err
		}
		return countEdits(edits), ed.Tx.SetEdits(batch)
	})
}

// reverseEdits returns the edits that take others back. A puzzle that has been
// removed since stays removed.
func (ed *editor) reverseEdits(made []store.Edit) ([]store.Edit, error) {
	saved, err := ed.Tx.Puzzles()
	if err != nil {
		return nil, err
	}
	byID := make(map[int64]store.Puzzle, len(saved))
	for _, p := range saved {
		byID[p.ID] = p
	}

	var edits []store.Edit
	for _, e := range made {
		current, exists := byID[e.After.ID]
		if !exists {
			continue
		}
		if err := ed.requireReversible(e, current); err != nil {
			return nil, err
		}
		e.Before.Row = current.Row
		edits = append(edits, store.Edit{Before: current, After: e.Before})
	}
	clashes := dayClashes(saved, edits)
	if len(clashes) > 0 {
		holder := clashes[0].holder
		return nil, usecase.Refuse("I can't undo that: “%s” now has the date %v. Move it with /puzzle edit, and press Undo again.", holder.Title, holder.Day.Phrase())
	}
	return edits, nil
}

func (ed *editor) requireReversible(e store.Edit, current store.Puzzle) error {
	instead := phrase.New("Use /puzzle edit or /puzzle remove, or import a corrected file with update:True.")
	if !samePuzzle(current, e.After) {
		return usecase.Refuse("I can't undo that: “%s” has been changed since. Change it back, and press Undo again.", current.Title)
	}
	if !movesDay(e) {
		return nil
	}
	if e.After.Day != 0 && e.After.Day < ed.firstFree {
		daily, err := ed.Tx.Daily(e.After.Day)
		if err != nil {
			return err
		}
		if daily.Puzzle == current.ID {
			return usecase.Refuse("I can't undo that: “%s” has already become the daily puzzle for %v. %v", current.Title, daily.Day.Phrase(), instead)
		}
	}
	wasComing := e.Before.Day >= ed.Calendar.Date(e.At)
	if wasComing && e.Before.Day < ed.firstFree {
		return usecase.Refuse("I can't undo that: it is too late to give the date %v back to “%s”. %v", e.Before.Day.Phrase(), current.Title, instead)
	}
	return nil
}
