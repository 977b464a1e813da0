package lists

import (
	"context"
	"fmt"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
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
	known := puzzlesByRow(saved)
	rows := make([]puzzles.Row, count)
	for i := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows[i] = deal.Puzzle(svc.run.Random, level, func(row puzzles.Row) bool { return known[row.String()].Row == nil })
		known[rows[i].String()] = store.Puzzle{Row: rows[i]}
	}
	return withEditor(ctx, svc, c, func(ed *editor) ([]store.Puzzle, error) { return ed.addGenerated(level, rows) })
}

func (ed *editor) addGenerated(level puzzles.Level, rows []puzzles.Row) ([]store.Puzzle, error) {
	if err := ed.requireRoom(len(rows)); err != nil {
		return nil, err
	}
	name := text.Capitalise(string(level))
	added, edits := make([]store.Puzzle, len(rows)), make([]store.Edit, len(rows))
	for i, row := range rows {
		twin, err := ed.Tx.PuzzleOfRow(row)
		if err != nil {
			return nil, err
		}
		if twin.ID != 0 {
			return nil, usecase.Refuse("The server's puzzles changed while I was making these. Try again.")
		}
		id := ed.nextID()
		added[i] = store.Puzzle{ID: id, Row: row, Title: fmt.Sprintf("%s %d", name, id)}
		edits[i] = store.Edit{After: added[i]}
	}
	return added, ed.applyBatch(phrase.New("Generated puzzles at the level %v: %v", level.Phrase(), describeEdits(edits)), edits)
}
