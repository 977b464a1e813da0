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
// Its first lesson is in this file, and the other two are in sisters_code.go.
type shortCourse struct{ *problem.Problem }

func (c shortCourse) lessons() []Lesson {
	return []Lesson{c.playIt(), c.designIt(), c.codeIt()}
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

// playedMoves is how many moves of a game the learner makes, a page to each.
const playedMoves = 3

func (c shortCourse) playIt() Lesson {
	pages := []func(dice) Page{c.aFirstMove}
	for move := range playedMoves {
		pages = append(pages, func(d dice) Page { return c.theBestMove(d, move) })
	}
	return Lesson{Title: phrase.New("Play it"), pages: append(pages, c.theResult, c.playInShort)}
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
		Question: question{
			Row: row, Figure: board, Solved: after,
			Given:   md.Sentences(board.Limit(d.Language), d.Say("Alice starts, and takes `%v`.", taken)),
			Ask:     d.Say("What does she score?"),
			Choices: d.Numbers(move.Gain, other(taken.Sum()), other(row.Sum()-taken.Sum()), other(row.Sum()), other(int64(row[0])), other(int64(row[1]))),
			Working: md.Sentences(
				d.Say("That is the move's **gain**: %d. Bob then moves on `%v`.", move.Gain, after.Rest()),
				md.When(c.HasM, d.Say("Alice took %d numbers, so M grows to %d.", len(taken), move.Next.M)),
			),
		},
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
		option := choice{Label: string(rune('A' + i)), Right: move == line[number]}
		option.Text = d.Say("take `%v`: gain %d, and the rest has a lead of %d", board.Taken(move), move.Gain, theirs)
		if c.HasM {
			option.Text = d.Say("take `%v`: gain %d, and with M = %d the rest has a lead of %d", board.Taken(move), move.Gain, move.Next.M, theirs)
		}
		working := exercise.Minus(move.Gain, theirs)
		if !option.Right {
			option.Correction = d.Say("%s is worth `%s`. Another move is worth more.", option.Label, working)
		}
		workings = append(workings, fmt.Sprintf("%s: `%s`", option.Label, working))
		choices = append(choices, option)
	}
	return Page{
		Heading: d.Say("Move %d", number+1),
		Teach:   d.Say("You play both sides. As in 486, a move is worth **its gain, minus the opponent's lead on the rest**."),
		Question: question{
			Row: board.Rest(), Figure: board, Solved: after,
			Given:   board.Limit(d.Language),
			Ask:     d.Say("Which move is best for %s?", exercise.Name(number)),
			Choices: choices,
			Working: md.Lines(workings...),
		},
	}
}

func (c shortCourse) theResult(d dice) Page {
	row, _, line := c.game(d.Earlier(playedMoves))
	board := exercise.NewPiles(c.Problem, row, line...)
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

func (shortCourse) playInShort(d dice) Page {
	return Page{
		Heading: d.Say("In short"),
		Teach: md.Paragraphs(
			d.Say("The rules are new, and the idea is not: **gain, minus the opponent's lead on the rest**."),
			d.Say("A solution takes five decisions: the state, the moves, the gain, the base case and the answer. You make them next."),
		),
	}
}
