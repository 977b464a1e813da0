package store

import (
	"slices"
	"strings"

	"predictbot/puzzles"
)

// A Puzzle is a moderator's saved puzzle. A scope has each row once, and one
// puzzle for each day.
type Puzzle struct {
	ID    int64
	Row   puzzles.Row
	Title string
	Day   puzzles.Date
}

const (
	puzzleColumns = `id, numbers, title, day`
	selectPuzzles = `SELECT ` + puzzleColumns + ` FROM puzzles WHERE scope = $1 `
)

func (p *Puzzle) fields() []any { return []any{&p.ID, (*numbers)(&p.Row), &p.Title, &p.Day} }

// fold is done here because the engines disagree on the case of non-ASCII letters.
func fold(title string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(title, "\x00", "")), " "))
}

// AddPuzzles saves new puzzles.
func (tx *Tx) AddPuzzles(added ...Puzzle) error {
	// Many to a statement, or a long list would spend seconds on round trips to a server.
	for batch := range slices.Chunk(added, 200) {
		var args []any
		for _, p := range batch {
			args = append(append(args, p.fields()...), fold(p.Title))
		}
		if err := tx.exec(insertSQL("puzzles", puzzleColumns+", folded", len(batch)), args...); err != nil {
			return err
		}
	}
	return nil
}

// DeletePuzzle removes a puzzle. Its rounds keep their own copy of the row.
func (tx *Tx) DeletePuzzle(id int64) error {
	return tx.exec(`DELETE FROM puzzles WHERE scope = $1 AND id = $2`, id)
}

// Puzzle returns a puzzle.
func (tx *Tx) Puzzle(id int64) (Puzzle, error) {
	return one[Puzzle](tx, selectPuzzles+`AND id = $2`, id)
}

// PuzzleOfDay returns the puzzle scheduled for a day.
func (tx *Tx) PuzzleOfDay(day puzzles.Date) (Puzzle, error) {
	return one[Puzzle](tx, selectPuzzles+`AND day = $2 AND day > 0`, day)
}

// Puzzles returns all of the scope's puzzles, oldest first.
func (tx *Tx) Puzzles() ([]Puzzle, error) { return all[Puzzle](tx, selectPuzzles+`ORDER BY id`) }

// SearchPuzzles returns the puzzles with text in their title, in any case, that
// have no day or one before the given one. Whole titles come first, then the newest.
func (tx *Tx) SearchPuzzles(text string, before puzzles.Date, limit int) ([]Puzzle, error) {
	literal := strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`).Replace(fold(text))
	return all[Puzzle](tx, selectPuzzles+`AND day < $2 AND folded LIKE $3 ESCAPE '!' ORDER BY folded = $4 DESC, id DESC LIMIT $5`,
		before, "%"+literal+"%", fold(text), limit)
}

// PuzzleTally counts each member's first finished attempt at a puzzle.
func (tx *Tx) PuzzleTally(id int64) (tally Tally, err error) {
	err = tx.scan([]any{&tally.Played, &tally.Right}, `SELECT COUNT(*), COUNT(*) FILTER (WHERE solved) FROM (
			SELECT solved, ROW_NUMBER() OVER (PARTITION BY member ORDER BY finished_at, id) AS attempt
			FROM rounds WHERE scope = $1 AND puzzle = $2 AND puzzle > 0 AND finished_at > 0
		) AS attempts WHERE attempt = 1`, id)
	return tally, err
}
