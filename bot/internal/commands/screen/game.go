package screen

import (
	"strconv"
	"strings"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
)

// Rules says how the game is played.
func Rules(l say.Language) string {
	return l.Say("Two players take turns to pick a number from either end. The higher total wins. Player 1 goes first and wins ties.")
}

// WhoWins is the question that a prediction answers.
func WhoWins(l say.Language) string { return l.Say("Who wins if both play perfectly?") }

// SmallRow is the row for copying, on a screen that has its board.
func SmallRow(row puzzles.Row) string { return md.Small(Row(row)) }

// Picks shows what each player took as a sum, with the winner's total in bold.
func Picks(game puzzles.Game, name func(puzzles.Player) string) string {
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

// PlayerNames returns the names Player 1 and Player 2, for [Picks].
func PlayerNames(l say.Language) func(puzzles.Player) string {
	return func(seat puzzles.Player) string { return l.Word(seat.Phrase()) }
}

// Outcome shows perfect play on a row, and says why it ends that way. A reader who knows the
// row's theme is told the idea behind it. Anyone else is shown what each first move leads to.
func Outcome(l say.Language, row puzzles.Row, knowsTheme bool) string {
	why := explain.PlayedOut
	if knowsTheme {
		why = explain.Why
	}
	totals := md.Lines(l.Say("If both play perfectly:"), Picks(puzzles.Perfect(row), PlayerNames(l)))
	return md.Paragraphs(totals, why(l, row))
}

// VerdictTitle says whether a prediction was right, and who wins.
func VerdictTitle(l say.Language, row puzzles.Row, prediction puzzles.Player) string {
	grade := l.Say("Not this time.")
	if prediction == row.Winner() {
		grade = l.Say("Right!")
	}
	return md.Sentences(Mark(prediction == row.Winner()), grade, Verdict(l, row.Winner()))
}

// Board returns the picture of a game, which calls one side "You" if you is set.
func Board(studio *chart.Studio, l say.Language, game puzzles.Game, you puzzles.Player) *chat.Picture {
	picture := Attach("board", studio.Board(l, game, you))
	picture.Text = func() string { return chart.BoardText(l, game, you) }
	return picture
}
