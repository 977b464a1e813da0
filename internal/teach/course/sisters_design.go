package course

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
)

func (c shortCourse) designIt() Lesson {
	var pages []func(dice) Page
	for _, decision := range c.Decisions {
		pages = append(pages, func(d dice) Page { return c.decide(d, decision) })
	}
	return Lesson{
		Title: phrase.New("Design it"),
		pages: append(pages, c.designInShort, prefixSums),
		order: []int{0, 1, 6, 2, 3, 4, 5}, // prefix sums come just before the gain
	}
}

// decide runs each wrong choice, with the other decisions right, to find the row that exposes it.
func (c shortCourse) decide(d dice, decision problem.Decision) Page {
	choices := []choice{rightText(d.Word(decision.Right))}
	for _, bug := range decision.Wrong {
		f := bug.SmallestFailure(c.Problem)
		exposed := d.Say("With that choice, the program returns %s on `%v`, where the answer is %s.", string(f.Got), f.Row, string(f.Want))
		choices = append(choices, wrongText(d.Word(bug.Choice), md.Sentences(exposed, d.Word(bug.Cause))))
	}
	return Page{
		Heading:  d.Word(decision.Heading),
		Teach:    md.Paragraphs(d.Word(decision.Teach), md.Small(d.Word(c.Rules))),
		Once:     true,
		Question: question{Ask: d.Word(decision.Ask), Choices: d.Lettered(choices...), Working: d.Word(decision.Why)},
	}
}

func prefixSums(d dice) Page {
	row := anyRow(d, 5) // its numbers differ, so no wrong subtraction gives the right sum
	part := exercise.InTurn(d, cell{I: 1, J: 3}, cell{I: 2, J: 3}, cell{I: 1, J: 2}, cell{I: 2, J: 4})
	sumOfFirst := func(k int) int64 { return row[:k].Sum() }
	indexes, numbers, sums := "k   ", "a[k]", "p[k]"
	for k := range len(row) + 1 {
		indexes += fmt.Sprintf("%4d", k)
		sums += fmt.Sprintf("%4d", sumOfFirst(k))
	}
	for _, number := range row {
		numbers += fmt.Sprintf("%4d", number)
	}
	subtraction := func(from, to int) string { return fmt.Sprintf("p[%d] - p[%d]", to, from) }
	otherSum := func(from, to int) choice {
		return wrong(subtraction(from, to), d.Say("That is `%s`, the sum of `%v`. You want the sum of `%v`.",
			exercise.Minus(sumOfFirst(to), sumOfFirst(from)), row[from:to], part.Of(row)))
	}
	from, to := part.I, part.J+1
	return Page{
		Heading: d.Say("Prefix sums"),
		Teach: md.Paragraphs(
			d.Say("A move scores the sum of several numbers. Adding them up again at every move is slow, so add up the row once, at the start."),
			d.Say("Let `p[k]` be the sum of the first `k` numbers of the row `a`. These are its **prefix sums**. "+
				"For example, `p[0]` is 0, and `p[2]` is `%s`.", addition(row[:2])),
			d.Say("To add up `a[i]` to `a[j]`, take the sum of everything up to `a[j]`, and subtract the sum of everything before `a[i]`."),
		),
		Question: question{
			Given:   block(indexes, numbers, sums),
			Ask:     d.Say("Which gives the sum of `a[%d]` to `a[%d]`?", part.I, part.J),
			Choices: d.Shuffled(right(subtraction(from, to)), otherSum(from, to-1), otherSum(from+1, to), otherSum(from-1, to-1)),
			Working: d.Say("`%s`, which is `%s`. In general, the sum of `a[i]` to `a[j]` is `p[j+1] - p[i]`. "+
				"To build the list, start from 0 and use `p[k+1] = p[k] + a[k]`.",
				exercise.Minus(sumOfFirst(to), sumOfFirst(from)), spaced(part.Of(row), " + ")),
		},
	}
}

func (c shortCourse) designInShort(d dice) Page {
	var decided []string
	for _, decision := range c.Decisions {
		decided = append(decided, "• "+md.Bold(d.Word(decision.Heading)+":")+" "+d.Word(decision.Right))
	}
	return Page{
		Heading: d.Say("In short"),
		Teach:   md.Paragraphs(md.Lines(decided...), d.Say("Those five are the program. Try to write it before you go on.")),
	}
}
