package course

import (
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
)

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
