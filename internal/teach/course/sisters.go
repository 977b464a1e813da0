package course

import (
	"fmt"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/exercise"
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
	play := []func(dice) Page{c.aFirstMove}
	for move := range playedMoves {
		play = append(play, func(d dice) Page { return c.theBestMove(d, move) })
	}
	var design []func(dice) Page
	for _, decision := range c.Decisions {
		design = append(design, func(d dice) Page { return c.decide(d, decision) })
	}
	return []Lesson{
		{Title: phrase.New("Play it"), pages: append(play, c.theResult, c.playInShort)},
		{Title: phrase.New("Design it"), pages: append(design, c.designInShort)},
		{Title: phrase.New("The code"), HasSolution: true, pages: []func(dice) Page{c.theProgram, c.codeInShort}},
	}
}

// game draws a small row and its perfect game, whose first moves each have one best of a few choices.
func (c shortCourse) game(d dice) (puzzles.Row, *solver.Search, []solver.Move) {
	low := max(int(c.Limits.Low), -6)
	row := deal.Until(func() puzzles.Row { return d.Row(4+d.IntN(4), low, 9) }, func(row puzzles.Row) bool {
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
	board := exercise.Piles{Row: row}
	move := search.Moves(board.At())[1]
	taken := board.Taken(move)
	other := func(value int64) exercise.Mistake {
		return mistake(value, d.Say("Not %d. Read the rules again: what does a move score?", value))
	}
	return Page{
		Heading: c.Title(),
		Teach:   md.Sentences(d.Word(c.Rules), d.Say("Both play for the largest lead.")),
		Question: question{
			Row: row, Figure: board, Solved: exercise.Piles{Row: row, Moves: []solver.Move{move}},
			Given:   d.Say("Alice starts, and takes `%v`.", taken),
			Ask:     d.Say("What does she score?"),
			Choices: d.Numbers(move.Gain, other(taken.Sum()), other(row.Sum()-taken.Sum()), other(row.Sum()), other(int64(row[0])), other(int64(row[1]))),
			Working: d.Say("That is the move's **gain**: %d. Bob then moves on `%v`.", move.Gain, row[move.Next.Lo:move.Next.Hi]),
		},
	}
}

// theBestMove goes on with the game of the page before, unless a miss has asked for another.
func (c shortCourse) theBestMove(d dice, number int) Page {
	row, search, line := c.game(d.Earlier(number))
	board := exercise.Piles{Row: row, Moves: line[:number]}
	at := board.At()
	var options, workings []string
	var choices []choice
	for i, move := range search.Moves(at) {
		label, theirs := string(rune('A'+i)), search.Lead(move.Next)
		working := exercise.Minus(move.Gain, theirs)
		options = append(options, d.Say("take `%v`: gain %d, and the rest has a lead of %d", board.Taken(move), move.Gain, theirs))
		workings = append(workings, fmt.Sprintf("%s: `%s`", label, working))
		choices = append(choices, choice{Label: label, Text: options[i], Right: move == line[number]})
		if move != line[number] {
			choices[i].Correction = d.Say("%s is worth `%s`. Another move is worth more.", label, working)
		}
	}
	return Page{
		Heading: d.Say("Move %d", number+1),
		Teach:   d.Say("You play both sides. As in 486, a move is worth **its gain, minus the opponent's lead on the rest**."),
		Question: question{
			Row: row[at.Lo:at.Hi], Figure: board, Solved: exercise.Piles{Row: row, Moves: line[:number+1]},
			Given:   md.When(at.M > 1, d.Say("M is now %d.", at.M)),
			Ask:     d.Say("Which move is best for %s?", exercise.Name(number)),
			Choices: choices,
			Working: md.Lines(workings...),
		},
	}
}

func (c shortCourse) theResult(d dice) Page {
	row, _, line := c.game(d.Earlier(playedMoves))
	board := exercise.Piles{Row: row, Moves: line}
	scores := board.Scores()
	return Page{
		Heading: d.Say("The result"),
		Teach:   md.Lines(board.Told(d.Language)...),
		Question: question{
			Row: row, Figure: board,
			Given:   d.Word(c.Task),
			Ask:     d.Say("What does the function return?"),
			Choices: c.answers(d, row),
			Working: d.Say("Alice has %d and Bob %d, so her lead is `%s`.", scores[0], scores[1], exercise.Minus(scores[0], scores[1])),
		},
	}
}

// answers returns a row's answer, among those that other leads would give.
func (c shortCourse) answers(d dice, row puzzles.Row) []choice {
	answer, lead := c.Solve(row)
	choices := []choice{right(string(answer))}
	for _, other := range []int64{-lead, 0, lead + 2, lead - 2, 1, -1} {
		label := string(c.Method.Answer(other, row.Sum()))
		if len(choices) < 3 && !slices.ContainsFunc(choices, func(c choice) bool { return c.Label == label }) {
			choices = append(choices, wrong(label, d.Say("It is not %s. Alice's lead here is %d.", label, lead)))
		}
	}
	return d.Shuffled(choices...)
}

func (shortCourse) playInShort(d dice) Page {
	return Page{
		Heading: d.Say("In short"),
		Teach: md.Paragraphs(
			d.Say("The rules are new, and the idea is not: **gain, minus the opponent's lead on the rest**."),
			d.Say("A solution takes five decisions: the state, the moves, the gain, the base case and the answer. You make them next."),
		),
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

func (c shortCourse) theProgram(d dice) Page {
	row := d.Row(3, max(int(c.Limits.Low), -6), 9)
	board := exercise.Piles{Row: row, Moves: c.Search(row).Line(problem.Start(row))}
	return Page{
		Heading: d.Say("The program"),
		Teach:   d.Say("Here it is, bottom-up. `p` has the prefix sums, and `d` the leads."),
		Question: question{
			Given:   md.Code("py", c.Solution(c.Forms[0], problem.Languages()[0])),
			Ask:     d.Say("What does it return for `%v`?", row),
			Choices: c.answers(d, row),
			Working: md.Sentences(board.Told(d.Language)...),
		},
	}
}

func (c shortCourse) codeInShort(d dice) Page {
	return Page{
		Heading: d.Say("At an interview"),
		Teach: md.Paragraphs(
			d.Say("Say your five decisions aloud, and then the cost: the number of states, times the moves of each."),
			md.Bold(d.Word(c.Forms[0].Cost)),
			d.Say("**Solution** has the code in five languages."),
		),
	}
}
