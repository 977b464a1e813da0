package course

import (
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/solver"
)

// What the lessons are written with.

type (
	dice   = exercise.Dice
	choice = exercise.Choice
	cell   = exercise.Cell
)

// oneBestEnd reports whether one end of a row is better than the other.
func oneBestEnd(row puzzles.Row) bool { return exercise.StepOn(row).Decided() }

// wonBy is the condition that a player wins, and not by a tie.
func wonBy(winner puzzles.Player) func(puzzles.Row) bool {
	return func(row puzzles.Row) bool { return row.Winner() == winner && solver.Margin(row) != 0 }
}

func board(row puzzles.Row) exercise.Board { return exercise.Board{Game: puzzles.Game{Row: row}} }

func totals(game puzzles.Game) (first, second int64) {
	return game.Total(puzzles.First), game.Total(puzzles.Second)
}

// spaced writes numbers with a separator between them.
func spaced(row puzzles.Row, separator string) string {
	return strings.ReplaceAll(row.Spaced(), " ", separator)
}

// anyRow draws a row of different digits, so that the sums can be done in the head.
func anyRow(d dice, length int) puzzles.Row { return d.Row(length, 1, 9) }

// rowWhere draws rows of digits until one fits.
func rowWhere(d dice, length int, fits func(puzzles.Row) bool) puzzles.Row {
	return d.RowWhere(length, 1, 9, fits)
}

// stepWhere draws rows of digits until the recurrence's step on one fits.
func stepWhere(d dice, length int, fits func(exercise.Step) bool) (puzzles.Row, exercise.Step) {
	row := rowWhere(d, length, func(row puzzles.Row) bool { return fits(exercise.StepOn(row)) })
	return row, exercise.StepOn(row)
}

func right(label string) choice             { return choice{Label: label, Right: true} }
func wrong(label, correction string) choice { return choice{Label: label, Correction: correction} }

// rightText and wrongText are choices that are too long for a button, and get letters.
func rightText(text string) choice             { return choice{Text: text, Right: true} }
func wrongText(text, correction string) choice { return choice{Text: text, Correction: correction} }

func mistake[N int | int32 | int64](value N, correction string) exercise.Mistake {
	return exercise.Mistake{Value: int64(value), Correction: correction}
}

// players returns the two players as choices, with a correction for the loser.
func players(d dice, winner puzzles.Player, correction string) []choice {
	return []choice{
		exercise.Graded(d.Word(puzzles.First.Phrase()), winner == puzzles.First, correction),
		exercise.Graded(d.Word(puzzles.Second.Phrase()), winner == puzzles.Second, correction),
	}
}

// block sets lines in fixed-width type.
func block(lines ...string) string { return md.Code("", md.Lines(lines...)) }

func python(name string) string { return md.Code("py", problem.Snippet(name)) }

// story tells a finished game as "P1 takes 4, P2 takes 7, P1 takes 2. It ends 6 to 7."
func story(d dice, game puzzles.Game) string {
	var moves []string
	for _, move := range game.Review() {
		moves = append(moves, d.Say("P%d takes %d", int(move.Player), move.Number))
	}
	return d.Say("%s. It ends %v.", strings.Join(moves, ", "), explain.Score(game))
}

// bothEnds tells how the game goes after each first move.
func bothEnds(d dice, row puzzles.Row) string {
	return md.Lines(
		d.Say("**Left:** %s", story(d, puzzles.PerfectAfter(row, solver.Left))),
		d.Say("**Right:** %s", story(d, puzzles.PerfectAfter(row, solver.Right))),
	)
}

// inShort returns the page that sums a lesson up.
func inShort(d dice, paragraphs ...string) Page {
	return Page{Heading: d.Say("In short"), Teach: md.Paragraphs(paragraphs...)}
}
