package lists

import (
	"context"
	"fmt"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// GeneratePuzzles adds count new puzzles of a level, and returns them. The
// caller's ID names them for [Keeper.Undo].
func (k *Keeper) GeneratePuzzles(ctx context.Context, c usecase.Caller, level puzzles.Level, count int) ([]store.Puzzle, error) {
	saved, err := k.Puzzles(ctx, c)
	if err != nil {
		return nil, err
	}
	rows, err := k.drawPuzzles(ctx, level, count, puzzlesByRow(saved))
	if err != nil {
		return nil, err
	}
	return usecase.Update(ctx, k.run, c, func(a *usecase.Action) ([]store.Puzzle, error) {
		// While an old and a new process overlap, both can be sent the same interaction.
		earlier, err := a.Tx.Edits(a.ID)
		if err != nil {
			return nil, err
		}
		if len(earlier) > 0 {
			return puzzlesOf(a, earlier)
		}
		return addGenerated(a, level, rows)
	})
}

// drawPuzzles draws rows that are not known. They are games, since a row that is
// good to play is also good to call.
//
// A row's own rating may put it in the next level, and /puzzle list would say so.
// Such rows are passed over, and a coin fixes each verdict first, so that passing
// them over favours neither player.
func (k *Keeper) drawPuzzles(ctx context.Context, level puzzles.Level, count int, known map[string]store.Puzzle) ([]puzzles.Row, error) {
	rows := make([]puzzles.Row, count)
	for i := range rows {
		winner := puzzles.First + puzzles.Player(k.run.Random.IntN(2))
		for rows[i] == nil {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			row := puzzles.NewGame(k.run.Random, level)
			_, taken := known[row.String()]
			if !taken && row.Winner() == winner && puzzles.LevelFor(row.Rating()) == level {
				rows[i] = row
				known[row.String()] = store.Puzzle{Row: row}
			}
		}
	}
	return rows, nil
}

func addGenerated(a *usecase.Action, level puzzles.Level, rows []puzzles.Row) ([]store.Puzzle, error) {
	if err := requireRoom(a, len(rows)); err != nil {
		return nil, err
	}
	name := usecase.UpperFirst(string(level))
	added, edits := make([]store.Puzzle, len(rows)), make([]store.Edit, len(rows))
	for i, row := range rows {
		twin, err := a.Tx.PuzzleOfRow(row)
		if err != nil {
			return nil, err
		}
		if twin.ID != 0 {
			return nil, usecase.Refuse("The server's puzzles changed while I drew these. Try again.")
		}
		id := nextPuzzleID(a)
		added[i] = store.Puzzle{ID: id, Row: row, Title: fmt.Sprintf("%s %d", name, id)}
		edits[i] = store.Edit{After: added[i]}
	}
	return added, editPuzzles(a, edits, fmt.Sprintf("Generated %s puzzles: %s", level, describeEdits(edits)))
}

// puzzlesOf returns the puzzles of edits that the server still has.
func puzzlesOf(a *usecase.Action, edits []store.Edit) (found []store.Puzzle, err error) {
	for _, e := range edits {
		p, err := a.Tx.Puzzle(e.After.ID)
		if err != nil {
			return nil, err
		}
		if p.ID != 0 {
			found = append(found, p)
		}
	}
	return found, nil
}
