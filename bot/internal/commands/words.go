package commands

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/explain"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

// The pieces of text that several screens share.

const rules = "Players take turns to pick a number from either end. The higher total wins. Player 1 goes first and wins ties."

// quietRow is the row for copying, on a screen that has its board.
func quietRow(row puzzles.Row) string { return md.Small(screen.Row(row)) }

// picks shows what each player took as a sum, with the leader's in bold.
func picks(game puzzles.Game, name func(puzzles.Player) string) string {
	taken := map[puzzles.Player][]string{}
	for _, move := range game.Review() {
		number := strconv.Itoa(int(move.Number))
		if move.Number < 0 && len(taken[move.Player]) > 0 {
			number = "(" + number + ")"
		}
		taken[move.Player] = append(taken[move.Player], number)
	}
	var sums []string
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		total := strconv.FormatInt(game.Total(seat), 10)
		if game.Over() && seat == game.Leader() {
			total = md.Bold(total)
		}
		sum := md.When(len(taken[seat]) > 1, strings.Join(taken[seat], " + ")+" = ")
		sums = append(sums, name(seat)+": "+sum+total)
	}
	return md.Lines(sums...)
}

// outcome shows perfect play on a row, and says why it ends so.
func outcome(row puzzles.Row) string {
	return md.Lines(picks(puzzles.Perfect(row), puzzles.Player.String), explain.Why(say.Language{}, row))
}

// took names a move, as "left 5". A last lone number is at neither end.
func took(move puzzles.Move) string {
	return md.When(len(move.From) > 1, move.End.String()+" ") + strconv.Itoa(int(move.Number))
}

// slip says how a move went wrong, for a sentence that starts with who made it.
func slip(move puzzles.Move) string {
	return fmt.Sprintf("took the %s from %s, where the %s was %d better", took(move), screen.Row(move.From), explain.Alternative(move), move.Cost)
}

// marks shows a mark for each move's grade. They differ in shape as well as colour.
func marks(moves []puzzles.Move) string {
	var line strings.Builder
	for _, move := range moves {
		line.WriteString([...]string{puzzles.Best: "🟩", puzzles.Inaccuracy: "🔶", puzzles.Blunder: "🔻"}[move.Grade])
	}
	return line.String()
}

// rating shows a rating, with a question mark while it is provisional.
func rating(value, results int) string {
	return strconv.Itoa(value) + md.When(trainer.Provisional(results), "?")
}

func ratingChange(before, after, results int) string {
	return rating(after, results) + md.When(after != before, fmt.Sprintf(" (%+d)", after-before))
}

func section(s explain.Section) string { return md.Lines(md.Bold(s.Title), s.Text) }

// medal returns the medal for a rank, if it has one.
func medal(rank int) string { return map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}[rank] }

// standingLine is a line of a ranking. Discord would renumber one that began "2.".
func standingLine(s store.Standing, unit string) string {
	return md.Sentences(medal(s.Rank), fmt.Sprintf("#%d %s · %d%s", s.Rank, md.Escape(s.Name), s.Score, unit))
}
