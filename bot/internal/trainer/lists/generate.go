package lists

import (
	"context"
	"fmt"

	"predictbot/internal/phrase"
	"predictbot/internal/text"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// GeneratePuzzles adds count new puzzles of a level, and returns them. The
// caller's ID names them for [Service.Undo].
func (svc *Service) GeneratePuzzles(ctx context.Context, c usecase.Caller, level puzzles.Level, count int) ([]store.Puzzle, error) {
	saved, err := svc.Puzzles(ctx, c)
	if err != nil {
		return nil, err
	}
	rows, err := svc.drawPuzzles(ctx, level, count, puzzlesByRow(saved))
	if err != nil {
		return nil, err
	}
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) ([]store.Puzzle, error) { return addGenerated(a, level, rows) })
}

// drawPuzzles draws rows that are not known.
func (svc *Service) drawPuzzles(ctx context.Context, level puzzles.Level, count int, known map[string]store.Puzzle) ([]puzzles.Row, error) {
	rows := make([]puzzles.Row, count)
	for i := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows[i] = deal.Puzzle(svc.run.Random, level, func(row puzzles.Row) bool { return known[row.String()].Row == nil })
		known[rows[i].String()] = store.Puzzle{Row: rows[i]}
	}
	return rows, nil
}

func addGenerated(a *usecase.Action, level puzzles.Level, rows []puzzles.Row) ([]store.Puzzle, error) {
	if err := requireRoom(a, len(rows)); err != nil {
		return nil, err
	}
	name := text.Capitalise(string(level))
	added, edits := make([]store.Puzzle, len(rows)), make([]store.Edit, len(rows))
	for i, row := range rows {
		twin, err := a.Tx.PuzzleOfRow(row)
		if err != nil {
			return nil, err
		}
		if twin.ID != 0 {
			return nil, usecase.Refuse("The server's puzzles changed while I was making these. Try again.")
		}
		id := nextPuzzleID(a)
		added[i] = store.Puzzle{ID: id, Row: row, Title: fmt.Sprintf("%s %d", name, id)}
		edits[i] = store.Edit{After: added[i]}
	}
	return added, editPuzzles(a, edits, phrase.New("Generated puzzles at the level %v: %v", level.Phrase(), describeEdits(edits)))
}
