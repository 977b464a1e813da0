package exercise

import (
	"fmt"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/explain"
)

// The figures in sentences. Each tells what its picture does, and gives no answer away.

// Alt implements [Figure].
func (b Board) Alt(l say.Language) string { return l.Say("The row is %v.", b.Game.Remaining()) }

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

// Alt implements [Figure].
func (l Line) Alt(in say.Language) string {
	var slots []string
	for j := range l.Row {
		age := in.Word(l.Age(j).Phrase())
		slots = append(slots, fmt.Sprint(l.Value(j), md.When(age != "", " ("+age+")")))
	}
	return in.Say("The row a is %v. The rolling line d holds %s. Slot %d is written next.", l.Row, strings.Join(slots, ", "), l.At.J)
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

// Alt implements [Figure].
func (p Part) Alt(l say.Language) string {
	row := l.Say("The row is %v, with its indexes from 0.", p.Row)
	return md.Sentences(row, md.When(p.Lit != Cell{}, l.Say("The part from index %d to %d is lit.", p.Lit.I, p.Lit.J)))
}

// Alt implements [Figure].
func (p Places) Alt(l say.Language) string {
	odd, even := explain.Places(p.Row)
	return l.Say("The 1st, 3rd and further odd places hold %v. The even places hold %v.", odd, even)
}

// Alt implements [Figure].
func (s Skyline) Alt(l say.Language) string {
	row := l.Say("The row %v, as bars.", s.Row)
	return md.Sentences(row, md.When(s.Peak > 0, l.Say("The peak %d is lit, with its neighbours.", s.Row[s.Peak])))
}
