package course

import (
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
	"predictbot/solver"
)

func playGreedily(d dice) Page {
	row := rowWhere(d, 4, func(row puzzles.Row) bool { return puzzles.Greedy(row).Leader() == puzzles.Second })
	game := puzzles.Greedy(row)
	moves, sorted := game.Review(), slices.Sorted(slices.Values(row))
	return Page{
		Heading: d.Say("The obvious plan"),
		Teach:   d.Say("A **greedy** player always takes the larger end, and looks no further. See how that goes on four numbers."),
		Row:     row, Figure: board(row),
		Given: d.Say("Both players are greedy."),
		Ask:   d.Say("What is Player 1's final total?"),
		Choices: d.Numbers(game.Total(puzzles.First),
			mistake(game.Total(puzzles.Second), d.Say("That is Player 2's total. Player 1 starts with the %d, and also has the third turn.", moves[0].Number)),
			mistake(row[0]+row[3], d.Say("That is the two ends together. But after the %d, the ends are those of `%v`, and Player 2 picks first.", moves[0].Number, moves[1].From)),
			mistake(sorted[3]+sorted[1], d.Say("That starts with the %d, which is not at an end. The larger end is the %d.", sorted[3], moves[0].Number)),
			mistake(moves[0].Number, d.Say("The %d is only the first turn. Player 1 has the third as well.", moves[0].Number)),
		),
		Working: story(d, game) + " " + d.Say("Player 1 took the larger end every time, and lost."),
	}
}

func whatItUncovers(d dice) Page {
	row, step := stepWhere(d, 4, func(s exercise.Step) bool { return s.GreedFails() && s.Worse.Lead < 0 })
	return Page{
		Heading: d.Say("What it uncovers"),
		Teach: d.Say("A move does two things. It gains you a number, and it **uncovers** the one behind it for your opponent. " +
			"Greed sees only the first."),
		Row: row, Figure: board(row),
		Ask:     d.Say("You are Player 1. Which end wins?"),
		Choices: step.Moves(d, d.Say("The %d is bait. %s", step.Worse.Taken, story(d, puzzles.PerfectAfter(row, step.Worse.End)))),
		Working: md.Lines(bothEnds(d, row), d.Say("The smaller end wins, because it keeps the best number covered.")),
	}
}

func noQuickRule(d dice) Page {
	row, step := stepWhere(d, 4, func(s exercise.Step) bool {
		return s.Better.Uncovered() > s.Worse.Uncovered() && s.Better.Lead > 0 && s.Worse.Lead < 0
	})
	return Page{
		Heading: d.Say("No quick rule"),
		Teach: d.Say("So is the rule to uncover the smaller number? Don't trust that either. " +
			"Play each end out to the last number, and see."),
		Row: row, Figure: board(row),
		Ask: d.Say("You are Player 1. Which end wins?"),
		Choices: step.Moves(d, d.Say("The %d uncovers less, and still loses. %s",
			step.Worse.Taken, story(d, puzzles.PerfectAfter(row, step.Worse.End)))),
		Working: md.Lines(bothEnds(d, row), d.Say("This time it paid to uncover the larger number.")),
	}
}

func theSameGame(d dice) Page {
	row := rowWhere(d, 4, func(row puzzles.Row) bool { return oneBestEnd(row[1:]) })
	rest := row[1:]
	worse := exercise.StepOn(rest).Worse
	game := puzzles.Perfect(rest)
	mover, other := totals(game)
	return Page{
		Heading: d.Say("The same game, smaller"),
		Teach: d.Say("Looking to the end sounds like hard work. But see what a move leaves: a shorter row, with your opponent to start. " +
			"That is **the same game**, and you can already solve three numbers."),
		Row: row, Figure: exercise.Board{Game: puzzles.Game{Row: row}.Take(solver.Left)},
		Given: d.Say("Player 1 takes the left %d, and leaves `%v`.", row[0], rest),
		Ask:   d.Say("What total does Player 2 collect, with perfect play?"),
		Choices: d.Numbers(mover,
			mistake(other, d.Say("That is what Player 1 gets from `%v`. Player 2 starts there, and so takes two of the three.", rest)),
			mistake(puzzles.PerfectAfter(rest, worse.End).Total(puzzles.First), d.Say("That starts with the %d. Player 2 does better with the other end.", worse.Taken)),
			mistake(rest.Sum()-int64(slices.Min(rest)), d.Say("That has Player 1 settling for the %d. But after Player 2's move, Player 1 takes the larger of the last two.", slices.Min(rest))),
			mistake(rest.Sum(), d.Say("That is all of `%v`. Player 1 has a turn in between.", rest)),
		),
		Working: d.Say("Whoever starts on `%v` collects %d, and the other player %d. It makes no difference that the starter is called Player 2.", rest, mover, other),
	}
}

func greedInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("• The larger end can uncover something better."),
			d.Say("• To be sure, try both ends and look to the last number."),
			d.Say("• A move leaves the same game on a shorter row, with the roles swapped."),
		),
		d.Say("Trying every move, and expecting the best reply to each, is called **minimax**. Next, a way to sum up a whole game in one number."),
	)
}
