// Package explain explains rows and games in plain words, with their own numbers.
//
// It takes rows of 1 to [puzzles.MaxLength] numbers. Its texts are Markdown of
// under 1,500 characters, and its tests check every claim in them by minimax.
package explain

import (
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Section is one titled paragraph of a lesson.
type Section struct{ Title, Text string }

// Name returns a theme as a heading.
func Name(l say.Language, theme puzzles.Theme) string {
	return text.Capitalise(l.Word(theme.Phrase()))
}

// End names an end by its number, as "7 on the right", for a sentence that puts "the" before it.
func End(row puzzles.Row, end solver.End) phrase.Phrase {
	if end == solver.Left {
		return phrase.In("the number at one end, without its article", "%d on the left", row[0])
	}
	return phrase.In("the number at one end, without its article", "%d on the right", row[len(row)-1])
}

// Alternative is the [End] that a move did not take.
func Alternative(m puzzles.Move) phrase.Phrase { return End(m.From, opposite(m.End)) }

// inFrom returns the number that is some places in from an end.
func inFrom(row puzzles.Row, end solver.End, places int) int64 {
	if end == solver.Left {
		return int64(row[places])
	}
	return int64(row[len(row)-1-places])
}

// without returns what taking an end leaves.
func without(row puzzles.Row, end solver.End) puzzles.Row {
	return puzzles.Game{Row: row}.Take(end).Remaining()
}

// value returns how far ahead a player finishes on a row by taking an end, with perfect play from there.
func value(row puzzles.Row, end solver.End) int64 {
	return inFrom(row, end, 0) - solver.Margin(without(row, end))
}

func opposite(end solver.End) solver.End {
	if end == solver.Left {
		return solver.Right
	}
	return solver.Left
}

// Places splits a row into the numbers in its odd places and those in its even
// ones, counting from 1.
func Places[Row ~[]N, N int32 | int64](row Row) (odd, even Row) {
	for i, number := range row {
		if i%2 == 0 {
			odd = append(odd, number)
		} else {
			even = append(even, number)
		}
	}
	return odd, even
}

// ParityLead returns the gap between the sums of a row's two [Places]. On a row of even
// length, the player who starts can always finish that far ahead.
func ParityLead(row puzzles.Row) int64 {
	odd, even := Places(widen(row))
	return abs(sum(odd) - sum(even))
}
