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

// marksKey explains the [marks] that moves have.
func marksKey(l say.Language, moves []puzzles.Move) string {
	shown := marks(moves)
	entry := func(mark, meaning string) string { return md.When(strings.Contains(shown, mark), mark+" "+meaning) }
	return md.Small(md.Dotted(entry("🟩", l.Say("best move")), entry("🔶", l.Say("weaker move")), entry("🔻", l.Say("gave up the win"))))
}

// rating shows a rating, with a question mark while it is provisional.
func rating(value, results int) string {
	return strconv.Itoa(value) + md.When(ratings.Provisional(results), "?")
}

// aboutNewRatings explains the question mark after a provisional rating.
func aboutNewRatings(l say.Language) string {
	return md.Small(l.Say("A rating measures skill. The ? goes away after %d rounds.", ratings.ProvisionalResults))
}

func ratingChange(before, after, results int) string {
	return rating(after, results) + md.When(after != before, fmt.Sprintf(" (%+d)", after-before))
}

func section(s explain.Section) string { return md.Lines(md.Bold(s.Title), s.Text) }

// medal returns the medal for a rank, if it has one.
func medal(rank int) string { return map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}[rank] }

// took names the number that a move took, and its end unless it was the last number.
func took(move puzzles.Move) phrase.Phrase {
	if len(move.From) == 1 {
		return phrase.Verbatim(strconv.Itoa(int(move.Number)))
	}
	return explain.End(move.From, move.End)
}

// slip says which move would have been better than a mistake.
func slip(l say.Language, move puzzles.Move) string {
	return l.Say("When the row was %s, the %v was a better move than the %v.", screen.Row(move.From), explain.Alternative(move), took(move))
}

// standingLine is a line of a ranking. Discord would renumber one that began "2.".
func standingLine(s store.Standing, score string) string {
	return md.Sentences(medal(s.Rank), fmt.Sprintf("#%d %s · %s", s.Rank, md.Escape(s.Name), score))
}

// levelLabel names a level in a footer, if there is one.
func levelLabel(l say.Language, level puzzles.Level) string {
	return md.When(level != "", l.Say("level: %v", level.Phrase()))
}

func dailyStreak(l say.Language, days int) string { return "🔥 " + l.Say("Daily streak: %d", days) }

func freezes(l say.Language, n int) string {
	return md.When(n > 0, l.Count(n, "%d streak freeze", "%d streak freezes", n))
}

func streakOf(days int) phrase.Phrase {
	return phrase.Count(days, "a streak of %d day", "a streak of %d days", days)
}

// The buttons that open the commonest commands.
func dailyButton(l say.Language) chat.Button {
	return screen.Opener("daily").Button(l.Say("Daily puzzle"))
}
func playDailyButton(l say.Language) chat.Button {
	return screen.Primary(screen.Opener("daily").Button(l.In("button", "Play")))
}
func predictButton(l say.Language) chat.Button {
	return screen.Opener("predict").Button(l.In("button", "Predict"))
}
func learnButton(l say.Language) chat.Button {
	return learn.LessonButton(l.In("button", "Learn"), problem.Main(), 0)
}
