package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"predictbot/bot/internal/lesson"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

// The pieces of text that several views share.

const maxContent = 2000

// The colours of an embed's edge.
const (
	neutral = 0x56b4e9
	good    = 0x009e73
	bad     = 0xd55e00
)

// gradeSquare marks a move by its grade.
var gradeSquare = [...]string{puzzles.Best: "🟩", puzzles.Inaccuracy: "🟨", puzzles.Blunder: "🟥"}

const whoWins = "Who wins with perfect play?"

const rules = "Two players take turns to pick a number from either end. The higher total wins. Player 1 goes first and wins ties."

// escape makes text show as it is in Markdown: no formatting, link, mention or
// change of writing direction.
func escape(text string) string {
	var escaped strings.Builder
	for i, r := range text {
		if strings.ContainsRune("\\*_~|`<>[]#@", r) || strings.HasPrefix(text[i:], "://") || r == '-' && i == 0 {
			escaped.WriteByte('\\')
		}
		if !unicode.Is(unicode.Bidi_Control, r) {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

func lines(parts ...string) string      { return join("\n", parts...) }
func paragraphs(parts ...string) string { return join("\n\n", parts...) }
func dotted(parts ...string) string     { return join(" · ", parts...) }

// when returns text if it applies, and otherwise nothing.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func bold(text string) string { return when(text != "", "**"+text+"**") }

func count[N int | int64](n N, noun string) string {
	return strconv.FormatInt(int64(n), 10) + " " + noun + when(n != 1, "s")
}

// relative is a time that each reader's Discord shows as "in 5 minutes".
func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func shortDate(d puzzles.Date) string { return d.Time().Format("Monday 2 January") }
func longDate(d puzzles.Date) string  { return d.Time().Format("Monday 2 January 2006") }

// block shows a row for copying. It goes before any member's text, so that it is
// the first list in its message.
func block(row puzzles.Row) string { return "```\n" + row.String() + "\n```" }

func verdict(winner puzzles.Player) string { return winner.String() + " wins" }

// totals shows a finished game's scores, with the winner's in bold.
func totals(game puzzles.Game) string {
	var scores []string
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		score := seat.String() + ": " + strconv.FormatInt(game.Total(seat), 10)
		if seat == game.Leader() {
			score = bold(score)
		}
		scores = append(scores, score)
	}
	return dotted(scores...) + when(game.Total(puzzles.First) == game.Total(puzzles.Second), " (a tie)")
}

// took names a move, as "left 5". A last lone number is at neither end.
func took(move puzzles.Move) string {
	return when(len(move.From) > 1, move.End.String()+" ") + strconv.Itoa(int(move.Number))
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
	return strconv.Itoa(value) + when(trainer.Provisional(results), "?")
}

func ratingChange(before, after, results int) string {
	return fmt.Sprintf("%s (%+d)", rating(after, results), after-before)
}

func section(s lesson.Section) string { return lines(bold(s.Title), s.Text) }
