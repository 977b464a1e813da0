package problem

import (
	"cmp"
	"fmt"
	"slices"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// A notation is how a problem's course writes a state.
type notation struct {
	call    func(position) string // such as "lead(1, 2)"
	meaning phrase.Phrase
}

// bothEnds is the notation of a game that takes from either end.
func bothEnds() notation {
	return notation{
		call: func(at position) string { return fmt.Sprintf("lead(%d, %d)", at.Lo, at.Hi-1) },
		meaning: phrase.New("`lead(i, j)` is how many more points the player who moves next scores than the other, " +
			"when only the numbers at indexes `i` to `j` are left."),
	}
}

// States lists the right value of each state of a game, for a learner to compare with
// what their own program prints.
type States struct {
	Meaning phrase.Phrase // what a state is, and which states are left out
	Lines   []string      // such as "lead(1, 2) = 4"; each state comes after those that it needs
}

// States returns the states of a row's game, and no more than most of them. If the row
// has more, it returns those that use only the row's last numbers. So its cost depends
// on most, and hardly on the row's length.
func (p *Problem) States(row puzzles.Row, most int) States {
	var listed []position
	first := len(row) // the first index that the listed states use
	for first > 0 {
		wider := p.reachable(position{Lo: first - 1, Hi: len(row), M: 1})
		if len(wider) > most {
			break
		}
		listed = wider
		first--
	}

	states := States{Meaning: p.notation.meaning}
	if first > 0 {
		leftOut := phrase.New("The row has too many states to list, so these start at index %d.", first)
		states.Meaning = phrase.Join(" ", states.Meaning, leftOut)
	}
	search := p.Search(row)
	for _, at := range listed {
		states.Lines = append(states.Lines, fmt.Sprintf("%s = %d", p.notation.call(at), search.Lead(at)))
	}
	return states
}

// reachable returns a position and all that can follow it with a number left, shortest first.
func (p *Problem) reachable(start position) []position {
	found := []position{start}
	seen := map[position]bool{start: true}
	for i := 0; i < len(found); i++ {
		for _, next := range p.Method.Moves(found[i]) {
			if next.Lo < next.Hi && !seen[next] {
				seen[next] = true
				found = append(found, next)
			}
		}
	}
	slices.SortFunc(found, func(a, b position) int {
		return cmp.Or(cmp.Compare(a.Hi-a.Lo, b.Hi-b.Lo), cmp.Compare(a.Lo, b.Lo), cmp.Compare(a.M, b.M))
	})
	return found
}
