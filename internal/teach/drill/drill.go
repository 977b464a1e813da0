// Package drill makes endless questions on the table: one cell, a margin, a best
// move, every cell of a row in turn, or a line of the code. It is pure: a [Drill] is
// a few numbers, from which its question is rebuilt.
package drill

import (
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// A Kind is what a drill asks for.
type Kind string

// The kinds of drill.
const (
	Cell   Kind = "cell"
	Margin Kind = "margin"
	Move   Kind = "move"
	Table  Kind = "table"
	Code   Kind = "code"
)

// Phrase returns the kind's name as a choice.
func (k Kind) Phrase() phrase.Phrase {
	return map[Kind]phrase.Phrase{
		Cell:   phrase.In("drill", "cell"),
		Margin: phrase.In("drill", "margin"),
		Move:   phrase.In("drill", "move"),
		Table:  phrase.In("drill", "table"),
		Code:   phrase.In("drill", "code"),
	}[k]
}

// Kinds returns every kind. Buttons name a kind by its place here, so a new one goes last.
func Kinds() []Kind { return []Kind{Cell, Margin, Move, Table, Code} }

// A Drill is one question of a drill.
type Drill struct {
	Kind  Kind
	Level puzzles.Level
	Seed  int64
	Cell  int // in a table drill, how many cells were asked before this one
}

// Question returns the drill's question, which is the same every time.
func (d Drill) Question(l say.Language) exercise.Page {
	dice, size := exercise.NewDice(l, d.Seed, 0), sizeOf(d.Level)
	switch d.Kind {
	case Margin:
		return balanced(dice, size, marginQuestion)
	case Move:
		return moveQuestion(dice, size)
	case Code:
		return codeQuestion(dice, d.Level)
	case Table:
		// The row is the same for every cell, and the choices are shuffled anew.
		row := tableRow(dice, size)
		return cellQuestion(exercise.NewDice(l, d.Seed, 1+d.Cell), row, exercise.FillOrder(size.length)[d.Cell])
	default:
		return balanced(dice, size, anyCellQuestion)
	}
}

// Questions returns how many questions the drill asks on one row.
func (d Drill) Questions() int {
	if d.Kind != Table {
		return 1
	}
	return len(exercise.FillOrder(sizeOf(d.Level).length))
}

// Last reports whether this is the last question on its row.
func (d Drill) Last() bool { return d.Cell == d.Questions()-1 }

// Next returns the question after d, at a level: the next cell of its table, or one on a new row.
func (d Drill) Next(level puzzles.Level) Drill {
	if level == d.Level && !d.Last() {
		d.Cell++
		return d
	}
	return Drill{Kind: d.Kind, Level: level, Seed: d.Seed + 1}
}

// LevelFor returns the level that suits a member's answers in one kind. A miss
// cancels two right answers, so guessing leads nowhere.
func LevelFor(played, right int) puzzles.Level {
	credit := right - 2*(played-right)
	switch {
	case credit < 6:
		return puzzles.Easy
	case credit < 18:
		return puzzles.Medium
	case credit < 36:
		return puzzles.Hard
	default:
		return puzzles.Expert
	}
}

// A size is what the rows of a level are like.
type size struct {
	length   int
	largest  int // numbers run from 1 to this
	shortest int // the fewest numbers that a cell drill asks about
}

func sizeOf(level puzzles.Level) size {
	switch level {
	case puzzles.Easy:
		return size{length: 4, largest: 9, shortest: 2}
	case puzzles.Medium:
		return size{length: 5, largest: 15, shortest: 3}
	case puzzles.Hard:
		return size{length: 6, largest: 30, shortest: 3}
	default:
		return size{length: 7, largest: 60, shortest: 4}
	}
}
