package exercise

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Cell is a place in a row's table. It stands for the numbers from I to J.
type Cell struct{ I, J int }

// String returns the cell's name, as "d[1][3]".
func (c Cell) String() string { return fmt.Sprintf("d[%d][%d]", c.I, c.J) }

// Of returns the numbers that the cell stands for.
func (c Cell) Of(row puzzles.Row) puzzles.Row { return row[c.I : c.J+1] }

// Length returns how many numbers the cell stands for.
func (c Cell) Length() int { return c.J - c.I + 1 }

// Below returns the cell that taking the left end leads to.
func (c Cell) Below() Cell { return Cell{c.I + 1, c.J} }

// Beside returns the cell that taking the right end leads to, which is on its left.
func (c Cell) Beside() Cell { return Cell{c.I, c.J - 1} }

// After returns the cell that taking an end leads to.
func (c Cell) After(end solver.End) Cell {
	if end == solver.Left {
		return c.Below()
	}
	return c.Beside()
}

// Call returns the cell as the recursion names it, as "lead(1, 3)".
func (c Cell) Call() string { return fmt.Sprintf("lead(%d, %d)", c.I, c.J) }

// Lead returns the cell's value in a row's table.
func (c Cell) Lead(row puzzles.Row) int64 { return solver.Margin(c.Of(row)) }

// before reports whether c is filled earlier than other.
func (c Cell) before(other Cell) bool { return c.I > other.I || c.I == other.I && c.J < other.J }

// Corner returns the cell of a whole row, at the top right.
func Corner(row puzzles.Row) Cell { return Cell{0, len(row) - 1} }

// FillOrder returns the cells above the diagonal in the order that the code fills
// them: the lines from the bottom up, and each from left to right.
func FillOrder(length int) []Cell {
	var cells []Cell
	for i := length - 2; i >= 0; i-- {
		for j := i + 1; j < length; j++ {
			cells = append(cells, Cell{i, j})
		}
	}
	return cells
}

// A Table is a row's table of leads, whole or in part. In its fields, the zero Cell is no cell.
type Table struct {
	Row     puzzles.Row
	Next    Cell // this cell, and those that are filled after it, are blank
	Marked  Cell
	Sources bool // the two cells that Marked is made from are lit
	Rolling bool // the cells that the rolling line holds, just before Marked, are lit
	Path    bool // the cells that perfect play passes are lit, from the corner to the diagonal
}

// Known reports whether a cell's value is shown. The diagonal always is.
func (t Table) Known(c Cell) bool { return c.I == c.J || t.Next == Cell{} || c.before(t.Next) }

// IsMarked reports whether c is the cell that the figure is about.
func (t Table) IsMarked(c Cell) bool { return c == t.Marked && c != Cell{} }

// Lit returns the cells that stand out beside the marked one.
func (t Table) Lit() []Cell {
	var lit []Cell
	switch {
	case t.Sources:
		lit = []Cell{t.Marked.Below(), t.Marked.Beside()}
	case t.Path:
		lit = []Cell{Corner(t.Row)}
		for i, end := range puzzles.Perfect(t.Row).Moves[:len(t.Row)-1] {
			lit = append(lit, lit[i].After(solver.End(end)))
		}
	case t.Rolling:
		for j := range t.Row {
			lit = append(lit, Line{t.Row, t.Marked}.holds(j))
		}
	}
	return lit
}

// Label returns what is written in a cell: its value, a question mark or nothing.
func (t Table) Label(c Cell) string {
	switch {
	case t.Known(c):
		return strconv.FormatInt(c.Lead(t.Row), 10)
	case t.IsMarked(c):
		return "?"
	default:
		return ""
	}
}

// Text returns the table, with a dot for a blank, and a key to its marks.
func (t Table) Text(l say.Language) string {
	lit := t.Lit()
	grid := [][]string{{""}}
	for i := range t.Row {
		grid[0] = append(grid[0], fmt.Sprintf("j=%d ", i))
		line := []string{fmt.Sprintf("i=%d", i)}
		for j := range t.Row {
			cell := Cell{i, j}
			switch {
			case j < i:
				line = append(line, "")
			case t.IsMarked(cell):
				line = append(line, "<"+t.Label(cell)+">")
			case slices.Contains(lit, cell):
				line = append(line, "("+t.Label(cell)+")")
			case t.Known(cell):
				line = append(line, t.Label(cell)+" ")
			default:
				line = append(line, ". ")
			}
		}
		grid = append(grid, line)
	}
	key := md.Join("   ", md.When(t.IsMarked(t.Marked), l.Say("< > marked")), md.When(len(lit) > 0, l.Say("( ) lit")))
	return md.Lines(columns(grid), key)
}

// Alt implements [Figure].
func (t Table) Alt(l say.Language) string {
	sentences := []string{l.Say("A table of leads for the row %v.", t.Row)}
	for i := range t.Row {
		var known []string
		for j := i; j < len(t.Row) && t.Known(Cell{i, j}); j++ {
			known = append(known, t.Label(Cell{i, j}))
		}
		sentences = append(sentences, l.Say("Line %d, from column %d on, has %s.", i, i, strings.Join(known, ", ")))
	}
	var lit []string
	for _, cell := range t.Lit() {
		lit = append(lit, cell.String())
	}
	return md.Sentences(
		md.Sentences(sentences...),
		md.When(t.IsMarked(t.Marked), l.Say("The marked cell is %v.", t.Marked)),
		md.When(len(lit) > 0, l.Say("The lit cells are %s.", strings.Join(lit, ", "))),
	)
}

// A Line is the one rolling line, just before the cell At is written over it.
type Line struct {
	Row puzzles.Row
	At  Cell
}

// holds returns the cell of the table that slot j holds.
func (l Line) holds(j int) Cell {
	switch {
	case j <= l.At.I:
		return Cell{j, j}
	case j < l.At.J:
		return Cell{l.At.I, j}
	default:
		return Cell{l.At.I + 1, j}
	}
}

// Value returns the number in slot j.
func (l Line) Value(j int) int64 { return l.holds(j).Lead(l.Row) }

// An Age says which line a slot belongs to.
type Age int

// The ages.
const (
	Untouched Age = iota // no line has reached it yet
	New                  // the line being written
	Old                  // the one before
)

// Phrase returns the age as a label.
func (a Age) Phrase() phrase.Phrase {
	return [...]phrase.Phrase{New: phrase.In("slot", "new"), Old: phrase.In("slot", "old")}[a]
}

// Age returns the age of slot j.
func (l Line) Age(j int) Age {
	switch {
	case j < l.At.I:
		return Untouched
	case j < l.At.J:
		return New
	default:
		return Old
	}
}

// Text returns the row above the line, with the slot to be written in <>.
func (l Line) Text(in say.Language) string {
	grid := [][]string{{""}, {"a"}, {"d"}, {""}}
	for j, number := range l.Row {
		format := "%d "
		if j == l.At.J {
			format = "<%d>"
		}
		grid[0] = append(grid[0], fmt.Sprintf("j=%d ", j))
		grid[1] = append(grid[1], fmt.Sprintf("%d ", number))
		grid[2] = append(grid[2], fmt.Sprintf(format, l.Value(j)))
		grid[3] = append(grid[3], in.Word(l.Age(j).Phrase())+" ")
	}
	return columns(grid)
}

// Alt implements [Figure].
func (l Line) Alt(in say.Language) string {
	var slots []string
	for j := range l.Row {
		age := in.Word(l.Age(j).Phrase())
		slots = append(slots, fmt.Sprint(l.Value(j), md.When(age != "", " ("+age+")")))
	}
	return in.Say("The row a is %v. The rolling line d holds %s. Slot %d is written next.", l.Row, strings.Join(slots, ", "), l.At.J)
}
