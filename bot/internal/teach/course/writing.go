package course

import (
	"fmt"
	"strings"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/bot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

// What the lessons are written with.

type (
	dice     = exercise.Dice
	question = exercise.Question
	choice   = exercise.Choice
	cell     = exercise.Cell
)

// anyRow draws a row of different digits, so that the sums can be done in the head.
func anyRow(d dice, length int) puzzles.Row { return d.Row(length, 1, 9) }

// rowWhere draws rows of digits until one fits.
func rowWhere(d dice, length int, fits func(puzzles.Row) bool) puzzles.Row {
	return exercise.Until(func() puzzles.Row { return anyRow(d, length) }, fits)
}

// oneBestEnd reports whether one end of a row is better than the other.
func oneBestEnd(row puzzles.Row) bool { return exercise.StepOn(row).Decided() }

// wonBy is the condition that a player wins, and not by a tie.
func wonBy(winner puzzles.Player) func(puzzles.Row) bool {
	return func(row puzzles.Row) bool { return row.Winner() == winner && solver.Margin(row) != 0 }
}

func right(label string) choice { return choice{Label: label} }

func wrong(label, correction string, args ...any) choice {
	return choice{Label: label, Correction: fmt.Sprintf(correction, args...)}
}

// rightText and wrongText are choices that are too long for a button, and get letters.
func rightText(text string) choice { return choice{Text: text} }

func wrongText(text, correction string, args ...any) choice {
	return choice{Text: text, Correction: fmt.Sprintf(correction, args...)}
}

func mistake[N int | int32 | int64](value N, correction string, args ...any) exercise.Mistake {
	return exercise.Mistake{Value: int64(value), Correction: fmt.Sprintf(correction, args...)}
}

// players returns the two players as choices, with a correction for the loser.
func players(winner puzzles.Player, correction string, args ...any) []choice {
	choices := []choice{right(puzzles.First.String()), right(puzzles.Second.String())}
	choices[winner.Other()-puzzles.First].Correction = fmt.Sprintf(correction, args...)
	return choices
}

func paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") }
func lines(texts ...string) string      { return strings.Join(texts, "\n") }

// block sets lines in fixed-width type.
func block(texts ...string) string { return "```\n" + lines(texts...) + "\n```" }

func board(row puzzles.Row) exercise.Board { return exercise.Board{Game: puzzles.Game{Row: row}} }

// call names a part of the row as the recursion does.
func call(c cell) string { return fmt.Sprintf("lead(%d, %d)", c.I, c.J) }

// leadOn returns a cell's value.
func leadOn(row puzzles.Row, c cell) int64 { return solver.Margin(c.Of(row)) }

// playedFrom returns the game that starts with one end, and is perfect from there.
func playedFrom(row puzzles.Row, end solver.End) puzzles.Game {
	game := puzzles.Game{Row: row}.Take(end)
	for !game.Over() {
		game = game.Take(game.Best())
	}
	return game
}

func totals(game puzzles.Game) (first, second int64) {
	return game.Total(puzzles.First), game.Total(puzzles.Second)
}

// story tells a finished game as "P1 takes 4, P2 takes 7, P1 takes 2. It ends 6 to 7".
func story(game puzzles.Game) string {
	var moves []string
	for _, move := range game.Review() {
		moves = append(moves, fmt.Sprintf("P%d takes %d", move.Player, move.Number))
	}
	return strings.Join(moves, ", ") + ". It ends " + explain.Score(game).String()
}

// bothEnds tells how the game goes after each first move.
func bothEnds(row puzzles.Row) string {
	return lines("**Left:** "+story(playedFrom(row, solver.Left))+".", "**Right:** "+story(playedFrom(row, solver.Right))+".")
}

func sum(row puzzles.Row) int64 {
	var total int64
	for _, number := range row {
		total += int64(number)
	}
	return total
}

// spaced writes numbers with a separator between them.
func spaced(row puzzles.Row, separator string) string {
	return strings.ReplaceAll(strings.Trim(row.String(), "[]"), ", ", separator)
}

// addition writes out a row's sum, as "3 + 4 = 7".
func addition(row puzzles.Row) string { return fmt.Sprintf("%s = %d", spaced(row, " + "), sum(row)) }
