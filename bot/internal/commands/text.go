package commands

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/bot/internal/lesson"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

// gradeSquare marks a move by its grade.
var gradeSquare = [...]string{puzzles.Best: "🟩", puzzles.Inaccuracy: "🟨", puzzles.Blunder: "🟥"}

const whoWins = "Who wins with perfect play?"

const rules = "Two players take turns to pick a number from either end. The higher total wins. Player 1 goes first and wins ties."

// totals shows a finished game's scores, with the winner's in bold.
func totals(game puzzles.Game) string {
	var scores []string
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		score := seat.String() + ": " + strconv.FormatInt(game.Total(seat), 10)
		if seat == game.Leader() {
			score = md.Bold(score)
		}
		scores = append(scores, score)
	}
	return md.Dotted(scores...) + md.When(game.Total(puzzles.First) == game.Total(puzzles.Second), " (a tie)")
}

// took names a move, as "left 5". A last lone number is at neither end.
func took(move puzzles.Move) string {
	return md.When(len(move.From) > 1, move.End.String()+" ") + strconv.Itoa(int(move.Number))
}

// perfectPlay gives a row's line of play and final totals.
func perfectPlay(row puzzles.Row) string {
	game := puzzles.Perfect(row)
	moves := make([]string, len(row))
	for i, move := range game.Review() {
		moves[i] = "P" + strconv.Itoa(int(move.Player)) + " " + took(move)
	}
	return "Perfect play: " + strings.Join(moves, ", ") + "\n" + totals(game)
}

// slip says how a move went wrong, for a sentence that starts with who made it.
func slip(move puzzles.Move) string {
	return fmt.Sprintf("took %s from `%v`, where %s was %d better", took(move), move.From, lesson.Alternative(move), move.Cost)
}

// rating shows a rating, with a question mark while it is provisional.
func rating(value, results int) string {
	return strconv.Itoa(value) + md.When(trainer.Provisional(results), "?")
}

func ratingChange(before, after, results int) string {
	return fmt.Sprintf("%s (%+d)", rating(after, results), after-before)
}

func section(s lesson.Section) string { return md.Lines(md.Bold(s.Title), s.Text) }
