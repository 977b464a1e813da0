package exercise

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Figure says what a picture shows. Package chart draws it.
type Figure interface {
	// Text returns the figure in characters, for a terminal.
	// It tells all that the picture does, and no more.
	Text(say.Language) string
	// Alt tells the same in sentences, for a screen reader.
	Alt(say.Language) string
}

// A Board is a row of coins, with any moves made on it.
type Board struct{ Game puzzles.Game }

// Text returns the numbers that are left.
func (b Board) Text(say.Language) string { return b.Game.Remaining().String() }

// A Table is a row's table of leads, whole or in part. In its fields, the zero Cell is no cell.
type Table struct {
	Row     puzzles.Row
	Next    Cell // this cell, and those that are filled after it, are blank
	Marked  Cell
	Sources bool // the two cells that Marked is made from are lit
	Rolling bool // the cells that the rolling line holds, just before Marked, are lit
	Path    bool // the cells of perfect play are lit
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
		lit = PerfectPath(t.Row)
	case t.Rolling:
		for j := range t.Row {
			lit = append(lit, Line{t.Row, t.Marked}.Holds(j))
		}
	}
	return lit
}

// PerfectPath returns the cells that perfect play passes, from the corner to the diagonal.
func PerfectPath(row puzzles.Row) []Cell {
	path := []Cell{Corner(row)}
	for _, end := range puzzles.Perfect(row).Moves[:len(row)-1] {
		at := path[len(path)-1]
		if solver.End(end) == solver.Left {
			path = append(path, at.Below())
		} else {
			path = append(path, at.Beside())
		}
	}
	return path
}

// Label returns what is written in a cell: its value, a question mark or nothing.
func (t Table) Label(c Cell) string {
	switch {
	case t.Known(c):
		return strconv.FormatInt(solver.Margin(c.Of(t.Row)), 10)
	case t.IsMarked(c):
		return "?"
	default:
		return ""
	}
}

// Text returns the table, with a dot for a blank, and a key to its marks.
func (t Table) Text(l say.Language) string {
	lit := map[Cell]bool{}
	for _, cell := range t.Lit() {
		lit[cell] = true
	}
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
			case lit[cell]:
				line = append(line, "("+t.Label(cell)+")")
			case t.Known(cell):
				line = append(line, t.Label(cell)+" ")
			default:
				line = append(line, ". ")
			}
		}
		grid = append(grid, line)
	}
	var key []string
	if t.IsMarked(t.Marked) {
		key = append(key, l.Say("< > marked"))
	}
	if len(lit) > 0 {
		key = append(key, l.Say("( ) lit"))
	}
	return strings.TrimRight(columns(grid)+"\n"+strings.Join(key, "   "), "\n")
}

// A Line is the one rolling line, just before the cell At is written over it.
type Line struct {
	Row puzzles.Row
	At  Cell
}

// Holds returns the cell of the table that slot j holds.
func (l Line) Holds(j int) Cell {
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
func (l Line) Value(j int) int64 { return solver.Margin(l.Holds(j).Of(l.Row)) }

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

// A Part is a row under its indexes, with one part lit unless that is the zero Cell.
type Part struct {
	Row puzzles.Row
	Lit Cell
}

// IsLit reports whether the number at an index is in the lit part.
func (p Part) IsLit(index int) bool { return p.Lit != Cell{} && index >= p.Lit.I && index <= p.Lit.J }

// Text returns the row under its indexes, with the lit numbers in ().
func (p Part) Text(say.Language) string {
	grid := [][]string{{""}, {""}}
	for i, number := range p.Row {
		format := "%d "
		if p.IsLit(i) {
			format = "(%d)"
		}
		grid[0] = append(grid[0], fmt.Sprintf("a[%d]", i))
		grid[1] = append(grid[1], fmt.Sprintf(format, number))
	}
	return columns(grid)
}

// Places is a row split into its odd places and its even ones.
type Places struct{ Row puzzles.Row }

// Text returns the two sets, one above the other.
func (p Places) Text(l say.Language) string {
	grid := [][]string{{l.Say("1st, 3rd, …")}, {l.Say("2nd, 4th, …")}}
	for i, number := range p.Row {
		grid[i%2] = append(grid[i%2], fmt.Sprint(number))
		grid[1-i%2] = append(grid[1-i%2], "")
	}
	return columns(grid)
}

// A Skyline is a row of positive numbers as bars, so that its peaks show.
type Skyline struct {
	Row  puzzles.Row
	Peak int // the index of a peak that is lit with its neighbours, or 0
}

// Text returns a bar to a line.
func (s Skyline) Text(l say.Language) string {
	lines := make([]string, len(s.Row))
	for i, number := range s.Row {
		lines[i] = fmt.Sprintf("%2d %s", number, strings.Repeat("#", int(number)))
		if i == s.Peak && i > 0 {
			lines[i] += " " + l.Say("peak")
		}
	}
	return strings.Join(lines, "\n")
}

// columns sets a grid with its first column on the left, and the rest to the right.
func columns(grid [][]string) string {
	first := 0
	for _, line := range grid {
		first = max(first, len([]rune(line[0])))
	}
	lines := make([]string, len(grid))
	for i, line := range grid {
		var text strings.Builder
		fmt.Fprintf(&text, "%-*s", first, line[0])
		for _, entry := range line[1:] {
			fmt.Fprintf(&text, "%6s", entry)
		}
		lines[i] = strings.TrimRight(text.String(), " ")
	}
	return strings.Join(lines, "\n")
}
