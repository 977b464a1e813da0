package exercise

import (
	"fmt"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
)

// A Figure says what a picture shows. Package chart draws it.
type Figure interface {
	// Text returns the figure in characters, for a terminal.
	// It tells all that the picture does, and no more.
	Text(say.Language) string
	// Alt tells the same in sentences, for a screen reader, and gives no answer away.
	Alt(say.Language) string
}

// A Board is a row of coins, with any moves made on it.
type Board struct{ Game puzzles.Game }

// Text returns the numbers that are left.
func (b Board) Text(say.Language) string { return b.Game.Remaining().String() }

// Alt implements [Figure].
func (b Board) Alt(l say.Language) string { return l.Say("The row is %v.", b.Game.Remaining()) }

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

// Alt implements [Figure].
func (p Part) Alt(l say.Language) string {
	row := l.Say("The row is %v, with its indexes from 0.", p.Row)
	return md.Sentences(row, md.When(p.Lit != Cell{}, l.Say("The part from index %d to %d is lit.", p.Lit.I, p.Lit.J)))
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

// Alt implements [Figure].
func (p Places) Alt(l say.Language) string {
	odd, even := explain.Places(p.Row)
	return l.Say("The 1st, 3rd and further odd places hold %v. The even places hold %v.", odd, even)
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

// Alt implements [Figure].
func (s Skyline) Alt(l say.Language) string {
	row := l.Say("The row %v, as bars.", s.Row)
	return md.Sentences(row, md.When(s.Peak > 0, l.Say("The peak %d is lit, with its neighbours.", s.Row[s.Peak])))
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

// A Tree is the calls that the recursion makes on a row of up to four numbers.
type Tree struct {
	Row     puzzles.Row
	Returns int  // the calls on up to this many numbers show what they return
	Repeats bool // calls that were made before are marked
	Memo    bool // and those make no calls of their own
}

// A Call is one node of a [Tree].
type Call struct {
	Cell     Cell
	Depth    int
	Place    int    // among the 2^Depth places at its depth, from the left
	Result   string // what it returns or a question mark, in a tree that shows results
	Repeated bool
}

// Calls returns the calls in the order in which they are made.
func (t Tree) Calls() []Call {
	var calls []Call
	made := map[Cell]bool{}
	var visit func(cell Cell, depth, place int)
	visit = func(cell Cell, depth, place int) {
		call := Call{Cell: cell, Depth: depth, Place: place, Result: t.result(cell), Repeated: made[cell] && (t.Repeats || t.Memo)}
		calls = append(calls, call)
		made[cell] = true
		if cell.Length() == 1 || call.Repeated && t.Memo {
			return
		}
		visit(cell.Below(), depth+1, 2*place)
		visit(cell.Beside(), depth+1, 2*place+1)
	}
	visit(Corner(t.Row), 0, 0)
	return calls
}

func (t Tree) result(cell Cell) string {
	switch {
	case t.Returns == 0:
		return ""
	case cell.Length() > t.Returns:
		return "?"
	default:
		return fmt.Sprint(cell.Lead(t.Row))
	}
}

// Text returns a call to a line, indented under its caller.
func (t Tree) Text(l say.Language) string {
	var lines []string
	for _, call := range t.Calls() {
		lines = append(lines, strings.Repeat("    ", call.Depth)+call.text(l))
	}
	return strings.Join(lines, "\n")
}

// Alt implements [Figure].
func (t Tree) Alt(l say.Language) string {
	levels := make([][]string, len(t.Row))
	for _, call := range t.Calls() {
		levels[call.Depth] = append(levels[call.Depth], call.text(l))
	}
	sentences := []string{l.Say("A tree of calls.")}
	for depth, calls := range levels {
		sentences = append(sentences, l.Say("Level %d has %s.", depth+1, strings.Join(calls, "; ")))
	}
	return md.Sentences(sentences...)
}

func (c Call) text(l say.Language) string {
	return md.Sentences(c.Cell.Call(), md.When(c.Result != "", "→ "+c.Result), md.When(c.Repeated, l.In("a call", "again")))
}
