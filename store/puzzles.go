package store

import (
	"slices"
	"strings"
	"time"

	"predictbot/internal/text"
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

var puzzleTable = tableOf[Puzzle]("puzzles", `id, numbers, title, day`)

func (p *Puzzle) fields() []any { return []any{&p.ID, (*numbers)(&p.Row), &p.Title, &p.Day} }

// AddPuzzles saves new puzzles.
func (tx *Tx) AddPuzzles(added ...Puzzle) error {
	var rows [][]any
	for _, p := range added {
		rows = append(rows, append(p.fields(), text.Fold(p.Title)))
	}
	return tx.insertRows("puzzles", puzzleTable.columns+", folded", rows)
}

// DeletePuzzles removes puzzles. To change some, delete them and add them
// again under the same IDs, which lets their days swap.
func (tx *Tx) DeletePuzzles(ids ...int64) error {
	for batch := range slices.Chunk(ids, statementRows) {
		listed, args := inList("id", batch)
		if err := tx.exec(`DELETE FROM puzzles WHERE scope = $1 AND `+listed, args...); err != nil {
			return err
		}
	}
	return nil
}

// Puzzle returns a puzzle.
func (tx *Tx) Puzzle(id int64) (Puzzle, error) {
	return puzzleTable.one(tx, `AND id = $2`, id)
}

// PuzzleOfDay returns the puzzle scheduled for a day.
func (tx *Tx) PuzzleOfDay(day puzzles.Date) (Puzzle, error) {
	return puzzleTable.one(tx, `AND day = $2 AND day > 0`, day)
}

// PuzzleOfRow returns the puzzle with a row.
func (tx *Tx) PuzzleOfRow(row puzzles.Row) (Puzzle, error) {
	return puzzleTable.one(tx, `AND numbers = $2`, numbers(row))
}

// PuzzleCount returns how many puzzles the scope has.
func (tx *Tx) PuzzleCount() (int, error) {
	return scalar[int](tx, `SELECT COUNT(*) FROM puzzles WHERE scope = $1`)
}

// Puzzles returns all of the scope's puzzles, oldest first.
func (tx *Tx) Puzzles() ([]Puzzle, error) { return puzzleTable.all(tx, `ORDER BY id`) }

// SearchPuzzles returns the puzzles that are not hidden and have a text in their title, in
// any case and with any accents. Whole titles come first, then the newest.
func (tx *Tx) SearchPuzzles(s Secrecy, typed string, limit int) ([]Puzzle, error) {
	return puzzleTable.all(tx, isShown+`AND folded LIKE $4 ESCAPE '!' ORDER BY folded = $5 DESC, id DESC LIMIT $6`,
		s.DailiesFrom, instant(s.HomeworkFrom), "%"+likeLiteral(typed)+"%", text.Fold(typed), limit)
}

// PuzzleTally counts each member's first finished attempt at a puzzle.
func (tx *Tx) PuzzleTally(id int64) (Tally, error) {
	return one[Tally](tx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE solved) FROM (
			SELECT solved, ROW_NUMBER() OVER (PARTITION BY member ORDER BY finished_at, id) AS attempt
			FROM rounds WHERE scope = $1 AND puzzle = $2 AND puzzle > 0 AND finished_at > 0
		) AS attempts WHERE attempt = 1`, id)
}

// Secrecy says which puzzles are hidden from members. The zero Secrecy hides none.
type Secrecy struct {
	DailiesFrom  puzzles.Date // those dated this day or later
	HomeworkFrom time.Time    // those of homework that is due for anyone at this instant or later
}

// isShown is the condition for the puzzles that a Secrecy in $2 and $3 leaves.
const isShown = `AND ($2 = 0 OR day < $2) AND (CAST($3 AS BIGINT) = 0 OR numbers NOT IN (
	SELECT numbers FROM assigned WHERE scope = $1 AND homework IN (SELECT id FROM homework WHERE scope = $1 AND last_due_at >= $3))) `

// ShownPuzzle is [Tx.Puzzle] for one that is not hidden.
func (tx *Tx) ShownPuzzle(s Secrecy, id int64) (Puzzle, error) {
	return puzzleTable.one(tx, isShown+`AND id = $4`, s.DailiesFrom, instant(s.HomeworkFrom), id)
}

// likeLiteral folds a text, which is done here because the engines disagree on the case of non-ASCII letters.
func likeLiteral(typed string) string {
	return strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`).Replace(text.Fold(typed))
}

// PuzzlesStarting is [Tx.SearchPuzzles] for the start of a title, in no order.
func (tx *Tx) PuzzlesStarting(s Secrecy, typed string) ([]Puzzle, error) {
	return puzzleTable.all(tx, isShown+`AND folded LIKE $4 ESCAPE '!'`, s.DailiesFrom, instant(s.HomeworkFrom), likeLiteral(typed)+"%")
}
