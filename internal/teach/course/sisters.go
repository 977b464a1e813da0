package course

import (
	"fmt"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

// A shortCourse takes a learner who knows 486 to a sister problem.
type shortCourse struct{ *problem.Problem }

// playedMoves is how many moves of a game the learner makes, a page to each.
const playedMoves = 3

func (c shortCourse) lessons() []Lesson {
	var moves, decisions pages
	for move := range playedMoves {
		moves = append(moves, func(d dice) Page { return c.theBestMove(d, move) })
	}
	for _, decision := range c.Decisions {
		decisions = append(decisions, func(d dice) Page { return c.decide(d, decision) })
	}
	return []Lesson{
		{
			Title: phrase.New("Play it"),
			pages: slices.Concat(pages{c.aFirstMove}, moves, pages{c.theResult, playInShort}),
		},
		{
			Title: phrase.New("Design it"),
			pages: append(decisions, c.designInShort, prefixSums),
			order: []int{0, 1, 6, 2, 3, 4, 5}, // prefix sums come just before the gain
		},
		{
			Title:       phrase.New("The code"),
			HasSolution: true,
			pages:       pages{c.withLoops, c.codeInShort, c.withAMemo, c.recursionDepth},
			order:       []int{2, 3, 0, 1}, // the memo comes first, since that is what the learner has designed
		},
	}
}

// smallRow draws a row of different digits, with negative ones if the problem allows them.
func (c shortCourse) smallRow(d dice, length int) puzzles.Row {
	return d.Row(length, max(int(c.Limits.Low), -6), 9)
}

// answers returns a row's answer, among those that other leads would give.
func (c shortCourse) answers(d dice, row puzzles.Row) []choice {
	answer, lead := c.Solve(row)
	choices := []choice{right(string(answer))}
	for _, other := range []int64{-lead, 0, lead + 2, lead - 2, 1, -1} {
		label := string(c.Method.Answer(other, row.Sum()))
		offered := slices.ContainsFunc(choices, func(c choice) bool { return c.Label == label })
		if len(choices) < 3 && !offered {
			choices = append(choices, wrong(label, d.Say("It is not %s. Alice's lead here is %d.", label, lead)))
		}
	}
	return d.Shuffled(choices...)
}

// game draws a small row and its perfect game, whose first moves each have one best of a few choices.
func (c shortCourse) game(d dice) (puzzles.Row, *solver.Search, []solver.Move) {
	row := deal.Until(func() puzzles.Row { return c.smallRow(d, 4+d.IntN(4)) }, func(row puzzles.Row) bool {
		search, at := c.Search(row), problem.Start(row)
		line := search.Line(at)
		if len(line) < playedMoves || len(line) > playedMoves+1 {
			return false
		}
		for _, best := range line[:playedMoves] {
			moves := search.Moves(at)
			asGood := slices.ContainsFunc(moves, func(m solver.Move) bool { return m != best && search.Worth(m) == search.Worth(best) })
			if asGood || len(moves) < 2 || len(moves) > exercise.MostChoices {
				return false
			}
			at = best.Next
		}
		return true
	})
	search := c.Search(row)
	return row, search, search.Line(problem.Start(row))
}

func (c shortCourse) aFirstMove(d dice) Page {
	row, search, _ := c.game(d)
	board := exercise.NewPiles(c.Problem, row)
	move := search.Moves(board.At())[1]
	taken, after := board.Taken(move), exercise.NewPiles(c.Problem, row, move)
	other := func(value int64) exercise.Mistake {
		return mistake(value, md.Sentences(d.Say("Not %d. Here are the rules again.", value), d.Word(c.Rules)))
	}
	return Page{
		Heading: c.Title(),
		Teach:   md.Sentences(d.Word(c.Rules), d.Say("Each plays for the largest **lead**: their own score minus the other's.")),
		Row:     row, Figure: board, Solved: after,
		Given:   md.Sentences(board.Limit(d.Language), d.Say("Alice starts, and takes `%v`.", taken)),
		Ask:     d.Say("What does she score?"),
		Choices: d.Numbers(move.Gain, other(taken.Sum()), other(row.Sum()-taken.Sum()), other(row.Sum()), other(int64(row[0])), other(int64(row[1]))),
		Working: md.Sentences(
			d.Say("That is the move's **gain**: %d. Bob then moves on `%v`.", move.Gain, after.Rest()),
			md.When(c.HasM, d.Say("Alice took %d numbers, so M grows to %d.", len(taken), move.Next.M)),
		),
	}
}

// theBestMove goes on with the game of the page before, unless a miss has asked for another.
func (c shortCourse) theBestMove(d dice, number int) Page {
	row, search, line := c.game(d.Earlier(number))
	after := exercise.NewPiles(c.Problem, row, line[:number+1]...)
	board := after.Before(number)
	var workings []string
	var choices []choice
	for i, move := range search.Moves(board.At()) {
		theirs := search.Lead(move.Next)
		letter, working := string(rune('A'+i)), explain.Minus(move.Gain, theirs)
		option := exercise.Graded(letter, move == line[number], d.Say("%s is worth `%s`. Another move is worth more.", letter, working))
		option.Text = d.Say("take `%v`: gain %d, and the rest has a lead of %d", board.Taken(move), move.Gain, theirs)
		if c.HasM {
			option.Text = d.Say("take `%v`: gain %d, and with M = %d the rest has a lead of %d", board.Taken(move), move.Gain, move.Next.M, theirs)
		}
		workings = append(workings, fmt.Sprintf("%s: `%s`", letter, working))
		choices = append(choices, option)
	}
	return Page{
		Heading: d.Say("Move %d", number+1),
		Teach:   d.Say("You play both sides. As in 486, a move is worth **its gain, minus the opponent's lead on the rest**."),
		Row:     board.Rest(), Figure: board, Solved: after,
		Given:   board.Limit(d.Language),
		Ask:     d.Say("Which move is best for %s?", exercise.Name(number)),
		Choices: choices,
		Working: md.Lines(workings...),
	}
}

func (c shortCourse) theResult(d dice) Page {
	row, _, line := c.game(d.Earlier(playedMoves))
	board := exercise.NewPiles(c.Problem, row, line...)
	scores := board.Scores()
	return Page{
		Heading: d.Say("The result"),
		Teach:   md.Lines(board.Told(d.Language)...),
		Row:     row, Figure: board,
		Given:   d.Word(c.Task),
		Ask:     d.Say("What does the function return?"),
		Choices: c.answers(d, row),
		Working: d.Say("Alice has %d and Bob %d, so her lead is `%s`.", scores[0], scores[1], explain.Minus(scores[0], scores[1])),
	}
}

func playInShort(d dice) Page {
	return inShort(d,
		d.Say("The rules are new, and the idea is not: **gain, minus the opponent's lead on the rest**."),
		d.Say("A solution takes five decisions: the state, the moves, the gain, the base case and the answer. You make them next."),
	)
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
		Heading: d.Word(decision.Heading),
		Teach:   md.Paragraphs(d.Word(decision.Teach), md.Small(d.Word(c.Rules))),
		Once:    true,
		Ask:     d.Word(decision.Ask), Choices: d.Lettered(choices...), Working: d.Word(decision.Why),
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
			explain.Minus(sumOfFirst(to), sumOfFirst(from)), row[from:to], part.Of(row)))
	}
	from, to := part.I, part.J+1
	return Page{
		Heading: d.Say("Prefix sums"),
		Teach: md.Paragraphs(
			d.Say("A move scores the sum of several numbers. Adding them up again at every move is slow, so add up the row once, at the start."),
			d.Say("Let `p[k]` be the sum of the first `k` numbers of the row `a`. These are its **prefix sums**. "+
				"For example, `p[0]` is 0, and `p[2]` is `%s`.", explain.Addition(row[:2])),
			d.Say("To add up `a[i]` to `a[j]`, take the sum of everything up to `a[j]`, and subtract the sum of everything before `a[i]`."),
		),
		Given:   block(indexes, numbers, sums),
		Ask:     d.Say("Which gives the sum of `a[%d]` to `a[%d]`?", part.I, part.J),
		Choices: d.Shuffled(right(subtraction(from, to)), otherSum(from, to-1), otherSum(from+1, to), otherSum(from-1, to-1)),
		Working: d.Say("`%s`, which is `%s`. In general, the sum of `a[i]` to `a[j]` is `p[j+1] - p[i]`. "+
			"To build the list, start from 0 and use `p[k+1] = p[k] + a[k]`.",
			explain.Minus(sumOfFirst(to), sumOfFirst(from)), spaced(part.Of(row), " + ")),
	}
}

func (c shortCourse) designInShort(d dice) Page {
	var decided []string
	for _, decision := range c.Decisions {
		decided = append(decided, "• "+md.Bold(d.Word(decision.Heading)+":")+" "+d.Word(decision.Right))
	}
	return inShort(d, md.Lines(decided...), d.Say("Those five are the program. Try to write it before you go on."))
}

func (c shortCourse) withAMemo(d dice) Page {
	page := c.whatItReturns(d, c.Forms[c.MemoForm()])
	page.Heading = d.Say("With a memo")
	page.Teach = d.Say("Here is your design, as a recursion. `p` has the prefix sums, and the memo `d` saves each state's lead.")
	return page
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
		Ask:  d.Say("The longest row has %d numbers. About how deep does the recursion go on it?", longest),
		Choices: d.Numbers(int64(longest),
			mistake(longest/2, d.Say("That counts only one player's moves. The other player's moves are calls too.")),
			mistake(2, d.Say("There are two players, but every move is a new call, which waits for the moves after it.")),
			mistake(2*longest, d.Say("Every move removes at least one number, so no game has that many moves.")),
		),
		Working: md.Paragraphs(
			d.Say("If every move removes one number, about %d calls wait at once. The memo can't help, because it saves a lead only when its call ends.", longest),
			advice,
		),
	}
}

func (c shortCourse) withLoops(d dice) Page {
	page := c.whatItReturns(d, c.Forms[0])
	page.Heading = d.Say("With loops")
	page.Teach = d.Say("Here it is bottom-up, with no recursion. `i` counts down, so each lead in `d` is ready before it is needed.")
	return page
}

// whatItReturns shows a form of the solution in Python, and asks for its answer to a small row.
func (c shortCourse) whatItReturns(d dice, form problem.Form) Page {
	row := c.smallRow(d, 3)
	board := exercise.NewPiles(c.Problem, row, c.Search(row).Line(problem.Start(row))...)
	return Page{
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
