package exercise

import (
	"fmt"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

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
		return fmt.Sprint(solver.Margin(cell.Of(t.Row)))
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

func (c Call) text(l say.Language) string {
	return md.Sentences(fmt.Sprintf("lead(%d, %d)", c.Cell.I, c.Cell.J), md.When(c.Result != "", "→ "+c.Result), md.When(c.Repeated, l.In("a call", "again")))
}
