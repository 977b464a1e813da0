// Package screen holds the words, options and buttons that the screens of
// several commands share.
package screen

import (
	"fmt"
	"unicode/utf8"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// Colour returns the colour for an outcome.
func Colour(success bool) chat.Colour {
	if success {
		return chat.Good
	}
	return chat.Bad
}

// Mark returns ✅ or ❌.
func Mark(right bool) string {
	if right {
		return "✅"
	}
	return "❌"
}

// Row shows a row for copying. It goes before any member's text, so that it is
// the first list in its message.
func Row(row puzzles.Row) string { return "`" + row.String() + "`" }

// Verdict returns "Player 1 wins" or "Player 2 wins".
func Verdict(l say.Language, winner puzzles.Player) string {
	return l.Say("Player %d wins", int(winner))
}

// ShortDate returns a day as Monday 6 January.
func ShortDate(l say.Language, d puzzles.Date) string { return l.Word(phrase.Day(d.Time())) }

// LongDate is [ShortDate] with the year.
func LongDate(l say.Language, d puzzles.Date) string { return l.Word(phrase.DayAndYear(d.Time())) }

// Attach returns a picture for a message.
func Attach(name string, picture chart.Picture) *chat.Picture {
	return &chat.Picture{File: chat.File{Name: name + ".png", Data: picture.PNG}, Alt: picture.Alt}
}

// Percent returns the share that was right. It rounds down, so that 100% means no miss.
func Percent(t store.Tally) string { return fmt.Sprint(100*t.Right/t.Played, "%") }

// Names lists as many typed names as fit in so many characters, and at least one. It counts the rest.
func Names(l say.Language, names []string, room int) string {
	var shown []string
	for _, name := range names {
		name = text.Shorten(name, 20)
		room -= utf8.RuneCountInString(name) + len(", ")
		if room < 0 && len(shown) > 0 {
			break
		}
		shown = append(shown, md.Escape(name))
	}
	return md.Sentences(md.Join(", ", shown...), More(l, len(names)-len(shown)))
}

// More returns "and 3 more" for the end of a list, or nothing if none are left out.
func More(l say.Language, left int) string { return md.When(left > 0, l.Say("and %d more", left)) }

// Points returns a number of points.
func Points(l say.Language, n int) string { return l.Count(n, "%d point", "%d points", n) }

// TallyLine says how many first tries at something were right.
func TallyLine(l say.Language, title string, t store.Tally) string {
	return md.Dotted(ShortName(title, 24), l.Say("%d of %d right", t.Right, t.Played))
}

// HardestText puts a heading over the lines of what was missed most, if there are any.
func HardestText(l say.Language, lines []string) string {
	return md.When(len(lines) > 0, md.Lines(l.Say("Most often wrong on the first try:"), md.Lines(lines...)))
}

// ShortName returns a title or a name that leaves room on its line.
func ShortName(typed string, limit int) string { return md.Name(text.Shorten(typed, limit)) }

// ByteOrderMark starts a CSV file, so that Excel reads it as UTF-8.
const ByteOrderMark = "\ufeff"
