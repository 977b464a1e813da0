// Package exercise is what the course and the drills are made of: pages, with questions
// whose wrong answers are real mistakes, and the figures that go with them.
//
// The package is pure. Its texts are Markdown, and hold nothing that a member typed.
package exercise

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

// A Page teaches one step, or asks a question that has one right answer among a few
// choices, or does both. One that is only read may still have a row and a figure.
type Page struct {
	Heading string
	Teach   string

	Row     puzzles.Row // that it is about, if any
	Given   string      // what else it takes to answer
	Ask     string
	Figure  Figure
	Choices []Choice
	Once    bool // no other question is like it, so a miss does not ask it again

	// These two are shown once the answer is out.
	Working string
	Solved  Figure // takes the place of Figure, if set
}

// A Choice is one answer to a question.
type Choice struct {
	Label      string // fits on a button
	Text       string // what the label stands for, where it is only a letter
	Right      bool
	Correction string // why it is wrong
	Value      int64  // of a number
}

// Graded returns a choice that is right, or else has a correction.
func Graded(label string, right bool, correction string) Choice {
	return Choice{Label: label, Right: right, Correction: md.When(!right, correction)}
}

// Asks reports whether the page has a question.
func (p Page) Asks() bool { return len(p.Choices) > 0 }

// Answer returns the right choice.
func (p Page) Answer() Choice {
	return p.Choices[slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Right })]
}

// SolvedFigure returns the figure to show once the answer is out.
func (p Page) SolvedFigure() Figure {
	if p.Solved != nil {
		return p.Solved
	}
	return p.Figure
}

// A Mistake is a wrong number that a learner may arrive at, and what to tell them.
type Mistake struct {
	Value      int64
	Correction string
}

// MostChoices is how many choices a question has at most.
const MostChoices = 4

// Dice draw the rows of questions and the order of their choices, and carry the language
// that words them. The same seed gives the same question in every language, so a question
// is stored as its seed.
type Dice struct {
	*rand.Rand
	say.Language
	seed int64
}

// NewDice returns the dice for a seed. Each stream of a seed rolls differently.
func NewDice(l say.Language, seed int64, stream int) Dice {
	return Dice{rand.New(rand.NewPCG(uint64(seed), uint64(stream))), l, seed}
}

// InTurn picks one of a question's variants. Consecutive seeds pick different
// ones, so that a question which is asked again is not the same.
func InTurn[T any](d Dice, variants ...T) T { return variants[uint64(d.seed)%uint64(len(variants))] }

// Row draws different numbers from low to high, so that "the 4" names one of them.
func (d Dice) Row(length, low, high int) puzzles.Row {
	row := make(puzzles.Row, length)
	for i, offset := range d.Perm(high - low + 1)[:length] {
		row[i] = int32(low + offset)
	}
	return row
}

// Shuffled returns choices in a random order.
func (d Dice) Shuffled(choices ...Choice) []Choice {
	d.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}

// Lettered returns choices in a random order, with the labels A, B, C and so on.
func (d Dice) Lettered(choices ...Choice) []Choice {
	choices = d.Shuffled(choices...)
	for i := range choices {
		choices[i].Label = string(rune('A' + i))
	}
	return choices
}

// Numbers returns the right number among up to three mistakes, in a random
// order. It picks them so that the right one is about as often the smallest or
// the largest as in between. Where it has a choice, earlier mistakes come first.
func (d Dice) Numbers(right int64, mistakes ...Mistake) []Choice {
	var smaller, larger []Choice
	seen := map[int64]bool{right: true}
	for _, mistake := range mistakes {
		if seen[mistake.Value] {
			continue
		}
		seen[mistake.Value] = true
		choice := Choice{Label: strconv.FormatInt(mistake.Value, 10), Value: mistake.Value, Correction: mistake.Correction}
		if mistake.Value < right {
			smaller = append(smaller, choice)
		} else {
			larger = append(larger, choice)
		}
	}

	wrong := min(MostChoices-1, len(smaller)+len(larger))
	fewest, most := max(0, wrong-len(larger)), min(wrong, len(smaller))
	rank := d.IntN(wrong + 1) // how many of the wrong numbers are smaller
	if rank < fewest || rank > most {
		// Its mirror image keeps the extremes as common as the middle.
		rank = min(max(wrong-rank, fewest), most)
	}
	answer := []Choice{{Label: strconv.FormatInt(right, 10), Value: right, Right: true}}
	return d.Shuffled(slices.Concat(answer, smaller[:rank], larger[:wrong-rank])...)
}

// Earlier returns the dice of so many seeds ago, with which a page draws the row of one before it.
func (d Dice) Earlier(seeds int) Dice { return NewDice(d.Language, d.seed-int64(seeds), 0) }

// RowWhere is [Dice.Row] for a row that fits.
func (d Dice) RowWhere(length, low, high int, fits func(puzzles.Row) bool) puzzles.Row {
	return deal.Until(func() puzzles.Row { return d.Row(length, low, high) }, fits)
}
