package course

import (
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func takeAnEnd(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return row[2] == slices.Max(row) })
	return Page{
		Heading: d.Say("Take an end"),
		Teach: md.Paragraphs(
			d.Say("A row of numbers lies between two players. They take turns, and Player 1 starts."),
			d.Say("On your turn you take the number at the **left end** or the **right end**, and add it to your total. "+
				"When the row is empty, the higher total wins."),
		),
		Row: row, Figure: board(row),
		Ask: d.Say("What may Player 1 take first?"),
		Choices: d.Shuffled(
			right(d.Say("%d or %d", row[0], row[4])),
			wrong(d.Say("%d or %d", row[0], row[1]), d.Say("The %d is not at an end until the %d is gone.", row[1], row[0])),
			wrong(d.Say("Any"), d.Say("The %d is tempting, but it is in the middle. Only the two ends can be taken.", row[2])),
		),
		Working: d.Say("Only the ends are open. Taking the %d would open the %d to Player 2.", row[0], row[1]),
	}
}

func oneNumber(d dice) Page {
	row := anyRow(d, 1)
	return Page{
		Heading: d.Say("One number"),
		Teach: md.Paragraphs(
			d.Say("Here is the puzzle: given a row, **does Player 1 win if both play perfectly?** By the end you will write the program that answers it."),
			d.Say("Start with the smallest row. A score is written with Player 1's total first."),
		),
		Row: row,
		Ask: d.Say("How does this game end?"),
		Choices: d.Shuffled(
			right(d.Word(explain.Score(puzzles.Perfect(row)))),
			wrong(d.In("a score", "%d to %d", 0, row[0]), d.Say("Player 1 moves first, so the %d is gone before Player 2 has a turn.", row[0])),
			wrong(d.In("a score", "%d to %d", row[0], row[0]), d.Say("The %d is both ends at once, but it can be taken only once.", row[0])),
		),
		Working: d.Say("Player 1 takes the %d, and nothing is left for Player 2.", row[0]),
	}
}

func twoNumbers(d dice) Page {
	row := anyRow(d, 2)
	larger, smaller := slices.Max(row), slices.Min(row)
	return Page{
		Heading: d.Say("Two numbers"),
		Teach:   d.Say("Now there is a choice. To play **perfectly** is to make the choice that gives you the largest total when the game ends."),
		Row:     row, Figure: board(row),
		Ask: d.Say("With perfect play, how does it end?"),
		Choices: d.Shuffled(
			right(d.Word(explain.Score(puzzles.Perfect(row)))),
			wrong(d.In("a score", "%d to %d", smaller, larger), d.Say("That has Player 1 taking the %d. Both ends are open, and the %d is larger.", smaller, larger)),
			wrong(d.In("a score", "%d to %d", row.Sum(), 0), d.Say("A turn takes one number. After the %d it is Player 2's turn, and the %d is theirs.", larger, smaller)),
		),
		Working: d.Say("Player 1 takes the %d and leaves the %d. Of two numbers, the player to move gets the larger.", larger, smaller),
	}
}

func threeNumbers(d dice) Page {
	row := anyRow(d, 3)
	game := puzzles.PerfectAfter(row, solver.Left)
	larger, smaller := slices.Max(row[1:]), slices.Min(row[1:])
	return Page{
		Heading: d.Say("Three numbers"),
		Teach:   d.Say("Put yourself in Player 1's place. Player 2 plays perfectly too, so never count on their help: whatever you leave, they make the most of it."),
		Row:     row, Figure: exercise.Board{Game: puzzles.Game{Row: row}.Take(solver.Left)},
		Given: d.Say("Say Player 1 takes the left %d, and Player 2 replies.", row[0]),
		Ask:   d.Say("What is Player 1's final total?"),
		Choices: d.Numbers(game.Total(puzzles.First),
			mistake(row[0]+larger, d.Say("That needs Player 2 to take the %d and leave you the %d. They won't.", smaller, larger)),
			mistake(row[0], d.Say("The game goes on until the row is empty. After the %d and Player 2's reply, one more number is Player 1's.", row[0])),
			mistake(row.Sum(), d.Say("That is the whole row. Player 2 gets one of `%v`.", row[1:])),
			mistake(larger, d.Say("The %d is what Player 2 takes. Player 1 has the other two numbers.", larger)),
		),
		Working: story(d, game),
	}
}

func tryBothEnds(d dice) Page {
	winner := puzzles.First + puzzles.Player(d.IntN(2))
	row := rowWhere(d, 3, wonBy(winner))
	correction := d.Say("Player 1 needs only one end that wins. Follow this one:")
	if winner == puzzles.Second {
		correction = d.Say("Two numbers against one is not always enough. This is the best that Player 1 can do:")
	}
	return Page{
		Heading: d.Say("Try both ends"),
		Teach:   d.Say("To find the winner, play out each of Player 1's first moves. If **either** one wins, Player 1 picks it. Player 2 wins only if both fail."),
		Row:     row, Figure: board(row),
		Ask:     d.Say("Who wins with perfect play?"),
		Choices: players(d, winner, md.Sentences(correction, story(d, puzzles.Perfect(row)))),
		Working: bothEnds(d, row),
	}
}

func ties(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return solver.Margin(row) == 0 })
	game := puzzles.Perfect(row)
	return Page{
		Heading: d.Say("Ties"),
		Teach:   d.Say("One last rule, which many programs get wrong: if the totals are equal, **Player 1 wins**."),
		Row:     row, Figure: board(row),
		Ask: d.Say("Who wins with perfect play?"),
		Choices: append(
			players(d, row.Winner(), d.Say("Player 2 must finish ahead to win, and can only draw level: %s.", explain.Score(game))),
			wrong(d.Say("Nobody"), d.Say("It does end %s, but this game has no draws. A tie has a winner.", explain.Score(game))),
		),
		Working: md.Sentences(story(d, game), d.Say("A tie goes to Player 1.")),
	}
}

func rulesInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("• Take turns, from either end."),
			d.Say("• Both players play perfectly."),
			d.Say("• The higher total wins, and Player 1 wins a tie."),
		),
		d.Say("So far the larger end has always been a best move. Is that the whole secret?"),
	)
}
