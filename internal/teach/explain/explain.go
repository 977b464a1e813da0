// Package explain explains rows and games in plain words, with their own numbers.
//
// It takes rows of 1 to [puzzles.MaxLength] numbers. Its texts are Markdown of
// under 1,500 characters, and its tests check every claim in them by minimax.
package explain

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Section is one titled paragraph of a lesson.
type Section struct{ Title, Text string }

// End names an end of a row, as [Option.Phrase] does.
func End(row puzzles.Row, end solver.End) phrase.Phrase { return OptionOn(row, end).Phrase() }

// Alternative is the [End] that a move did not take.
func Alternative(m puzzles.Move) phrase.Phrase { return End(m.From, opposite(m.End)) }

// An Option is one end of a row, as the recurrence weighs it.
type Option struct {
	End    solver.End
	Taken  int64
	Rest   puzzles.Row // what it leaves
	Theirs int64       // the opponent's lead on the rest
	Lead   int64       // of the player who takes this end, with perfect play from there
}

// OptionOn weighs one end of a row.
func OptionOn(row puzzles.Row, end solver.End) Option {
	taken, rest := row.Take(end)
	theirs := solver.Margin(rest)
	return Option{End: end, Taken: int64(taken), Rest: rest, Theirs: theirs, Lead: int64(taken) - theirs}
}

// Phrase names the option by its number, as "7 on the right", for a sentence that puts "the" before it.
func (o Option) Phrase() phrase.Phrase {
	if o.End == solver.Left {
		return phrase.In("the number at one end, without its article", "%d on the left", o.Taken)
	}
	return phrase.In("the number at one end, without its article", "%d on the right", o.Taken)
}

// Working returns the option's subtraction, as "5 - (-3) = 8".
func (o Option) Working() string { return Minus(o.Taken, o.Theirs) }

// Uncovered returns the number behind the one that is taken. There must be one.
func (o Option) Uncovered() int64 {
	number, _ := o.Rest.Take(o.End)
	return int64(number)
}

func opposite(end solver.End) solver.End {
	if end == solver.Left {
		return solver.Right
	}
	return solver.Left
}

// Places splits a row into the numbers in its odd places and those in its even
// ones, counting from 1.
func Places(row puzzles.Row) (odd, even puzzles.Row) {
	var sets [2]puzzles.Row
	for i, number := range row {
		sets[i%2] = append(sets[i%2], number)
	}
	return sets[0], sets[1]
}

// ParityLead returns the gap between the sums of a row's two [Places]. On a row of even
// length, the player who starts can always finish that far ahead.
func ParityLead(row puzzles.Row) int64 {
	odd, even := Places(row)
	return abs(odd.Sum() - even.Sum())
}

// Recurrence explains a row's table: the rule for a cell, and the corner cell
// worked out from its two neighbours.
func Recurrence(l say.Language, row puzzles.Row) Section {
	title := l.Say("The table")
	meaning := l.Say("Count the row's places from 0. The cell `d[i][j]` is how far ahead the next player finishes if only places `i` to `j` are left.")
	if len(row) == 1 {
		return Section{title, md.Lines(meaning, l.Say("A single number is simply taken, so `d[0][0] = %d`.", row[0]))}
	}
	last := len(row) - 1
	option := func(end solver.End, i, j int) string {
		o := OptionOn(row, end)
		return fmt.Sprintf("%d - d[%d][%d] = %s", o.Taken, i, j, o.Working())
	}
	return Section{title, md.Lines(
		md.Sentences(meaning, l.Say("A move is worth its number, minus the cell for what it leaves.")),
		l.Say("Left: `%s`", option(solver.Left, 1, last)),
		l.Say("Right: `%s`", option(solver.Right, 0, last-1)),
		l.Say("The top right cell keeps the larger, **%d**.", solver.Margin(row)),
	)}
}
