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

func (c shortCourse) codeIt() Lesson {
	return Lesson{
		Title:       phrase.New("The code"),
		HasSolution: true,
		pages:       []func(dice) Page{c.withLoops, c.codeInShort, c.withAMemo, c.recursionDepth},
		order:       []int{2, 3, 0, 1}, // the memo comes first, since that is what the learner has designed
	}
}

func (c shortCourse) withAMemo(d dice) Page {
	return Page{
		Heading:  d.Say("With a memo"),
		Teach:    d.Say("Here is your design, as a recursion. `p` has the prefix sums, and the memo `d` saves each state's lead."),
		Question: c.whatItReturns(d, c.Forms[c.MemoForm()]),
	}
}

func (c shortCourse) recursionDepth(d dice) Page {
	const pythonsLimit = 1000
	longest := c.Limits.Longest
	advice := d.Say("That is shallow enough for any language.")
	if longest >= pythonsLimit {
		advice = d.Say("Python stops at about %d calls unless you raise its limit with `sys.setrecursionlimit`. "+
			"LeetCode does that for you. A very deep recursion can crash in other languages too. Loops have no such limit.", pythonsLimit)
	}
	return Page{
		Heading: d.Say("Recursion depth"),
		Teach: d.Say("A call waits until the calls that it makes have returned, and each waiting call uses some memory. " +
			"The most calls that wait at the same time is the **recursion depth**."),
		Once: true,
		Question: question{
			Ask: d.Say("The longest row has %d numbers. About how deep does the recursion go on it?", longest),
			Choices: d.Numbers(int64(longest),
				mistake(longest/2, d.Say("That counts only one player's moves. The other player's moves are calls too.")),
				mistake(2, d.Say("There are two players, but every move is a new call, which waits for the moves after it.")),
				mistake(2*longest, d.Say("Every move removes at least one number, so no game has that many moves.")),
			),
			Working: md.Paragraphs(
				d.Say("If every move removes one number, about %d calls wait at once. The memo can't help, because it saves a lead only when its call ends.", longest),
				advice,
			),
		},
	}
}

func (c shortCourse) withLoops(d dice) Page {
	return Page{
		Heading:  d.Say("With loops"),
		Teach:    d.Say("Here it is bottom-up, with no recursion. `i` counts down, so each lead in `d` is ready before it is needed."),
		Question: c.whatItReturns(d, c.Forms[0]),
	}
}

// whatItReturns shows a form of the solution in Python, and asks for its answer to a small row.
func (c shortCourse) whatItReturns(d dice, form problem.Form) question {
	row := c.smallRow(d, 3)
	board := exercise.NewPiles(c.Problem, row, c.Search(row).Line(problem.Start(row))...)
	return question{
		Given:   md.Code("py", c.Solution(form, problem.Languages()[0])),
		Ask:     d.Say("What does it return for `%v`?", row),
		Choices: c.answers(d, row),
		Working: md.Sentences(board.Told(d.Language)...),
	}
}

func (c shortCourse) codeInShort(d dice) Page {
	return Page{
		Heading: d.Say("At an interview"),
		Teach: md.Paragraphs(
			d.Say("Say your five decisions aloud, and then the cost: the number of states, times the moves of each."),
			md.Lines(d.Say("With a memo: %v", c.Forms[c.MemoForm()].Cost), d.Say("With loops: %v", c.Forms[0].Cost)),
			d.Say("**Solution** has both versions, in five languages."),
		),
	}
}
