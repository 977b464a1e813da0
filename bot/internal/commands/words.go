package commands

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

// The pieces of text that several screens share.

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
	return strconv.Itoa(value) + md.When(ratings.Provisional(results), "?")
}

func ratingChange(before, after, results int) string {
	return rating(after, results) + md.When(after != before, fmt.Sprintf(" (%+d)", after-before))
}

func section(s explain.Section) string { return md.Lines(md.Bold(s.Title), s.Text) }

// medal returns the medal for a rank, if it has one.
func medal(rank int) string { return map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}[rank] }

// took names the number that a move took. A last lone one is at neither end.
func took(move puzzles.Move) phrase.Phrase {
	if len(move.From) == 1 {
		return phrase.Verbatim(strconv.Itoa(int(move.Number)))
	}
	return explain.End(move.From, move.End)
}

// slip says how a move went wrong.
func slip(l say.Language, move puzzles.Move) string {
	return l.Say("From %s, the %v was %d better than the %v.", screen.Row(move.From), explain.Alternative(move), move.Cost, took(move))
}

// standingLine is a line of a ranking. Discord would renumber one that began "2.".
func standingLine(s store.Standing, score string) string {
	return md.Sentences(medal(s.Rank), fmt.Sprintf("#%d %s · %s", s.Rank, md.Escape(s.Name), score))
}

func dailyStreak(l say.Language, days int) string { return "🔥 " + l.Say("Daily streak: %d", days) }

func freezes(l say.Language, n int) string {
	return md.When(n > 0, l.Count(n, "%d freeze", "%d freezes", n))
}

func streakOf(days int) phrase.Phrase {
	return phrase.Count(days, "a streak of %d day", "a streak of %d days", days)
}

// The buttons that open the commonest commands.
func dailyButton(l say.Language) chat.Button {
	return screen.Opener("daily").Button(l.In("button", "Daily"))
}
func predictButton(l say.Language) chat.Button {
	return screen.Opener("predict").Button(l.In("button", "Predict"))
}
func learnButton(l say.Language) chat.Button {
	return learn.LessonButton(l.In("button", "Learn"), problem.Main(), 0)
}
