package course

import (
	"slices"

	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
)

func evenRows(d dice) Page {
	row := rowWhere(d, 6, func(row puzzles.Row) bool { return explain.ParityLead(row) > 0 })
	odd, even := explain.Places(row)
	better, worse := odd, even
	if even.Sum() > odd.Sum() {
		better, worse = even, odd
	}
	correction := d.Say("That end belongs to the set `%s`. The other set makes %d.", explain.Addition(worse), better.Sum())
	return Page{
		Heading: d.Say("Even rows"),
		Teach: d.Say("Split a row of even length into two sets: its 1st, 3rd, … numbers and its 2nd, 4th, …. The ends are in different sets. " +
			"Take one, and both ends that you leave are in the **other** set. Whichever your opponent takes uncovers one of yours, so you can collect a whole set."),
		Row: row, Figure: exercise.Places{Row: row},
		Ask: d.Say("Which end starts on the better set?"),
		Choices: []choice{
			exercise.Graded(d.Say("Take left (%d)", row[0]), odd.Sum() > even.Sum(), correction),
			exercise.Graded(d.Say("Take right (%d)", row[5]), even.Sum() > odd.Sum(), correction),
		},
		Working: d.Say("`%s` beats `%s`. One set is always at least as good as the other, so **Player 1 never loses an even row**. "+
			"Perfect play may win by more.", explain.Addition(better), explain.Addition(worse)),
	}
}

func oddRows(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return explain.ParityLead(row[1:]) > int64(row[0]) })
	rest := row[1:]
	gap := explain.ParityLead(rest)
	odd, even := explain.Places(rest)
	better, worse := max(odd.Sum(), even.Sum()), min(odd.Sum(), even.Sum())
	return Page{
		Heading: d.Say("Odd rows"),
		Teach:   d.Say("On a row of odd length, that **parity** trick changes hands: any first move leaves an even row, and now Player 2 picks a set."),
		Row:     row, Figure: exercise.Places{Row: rest},
		Given: d.Say("Player 1 takes the left %d.", row[0]),
		Ask:   d.Say("On `%v`, how far ahead does the better set put Player 2?", rest),
		Choices: d.Numbers(gap,
			mistake(-gap, d.Say("That picks the set worth %d. Player 2 moves first here, and can have the one worth %d.", worse, better)),
			mistake(better, d.Say("That is the better set's total. Player 1 gets the other set, worth %d.", worse)),
			mistake(gap-int64(row[0]), d.Say("That also subtracts Player 1's %d. Count only `%v` for now.", row[0], rest)),
		),
		Working: d.Say("`%s`, more than Player 1's %d, so that move loses. If both ends fail this way, Player 2 wins. "+
			"If not, the test proves nothing: Player 2 may do better than collect a set.", explain.Minus(better, worse), row[0]),
	}
}

func stoneGame(d dice) Page {
	row := rowWhere(d, 6, func(row puzzles.Row) bool { return row.Sum()%2 == 1 })
	odd, even := explain.Places(row)
	return Page{
		Heading: "LeetCode 877",
		Once:    true,
		Teach: d.Say("The same ideas solve other problems on LeetCode. **Stone Game** is this very game, with two promises: the row's length is even, " +
			"and its sum is odd. Your program solves it unchanged, but there is a shorter one."),
		Row: row,
		Ask: d.Say("On rows like this one, when does Player 1 win?"),
		Choices: d.Lettered(
			rightText(d.Say("always")),
			wrongText(d.Say("only if the 1st, 3rd, … are the better set"), d.Say("The sets here make %d and %d, and Player 1 may have **either**.", odd.Sum(), even.Sum())),
			wrongText(d.Say("only if the largest number is an end"), d.Say("Wherever the %d is, Player 1 can pick the better set: %d against %d.",
				slices.Max(row), max(odd.Sum(), even.Sum()), min(odd.Sum(), even.Sum()))),
		),
		Working: d.Say("The length is even, so Player 1 picks a set: here %d or %d. The sum is odd, so they can't tie. The solution is `return True`.", odd.Sum(), even.Sum()),
	}
}

func beyondInShort(d dice) Page {
	return inShort(d,
		d.Say("• Player 1 never loses an even row."),
		d.Say("For a new game of turns and totals, ask three things. Which indexes describe what is left? What does each move gain? Where does it stop?"),
		d.Say("Then the lead is the best of: **gain, minus the opponent's lead on what is left**."),
		d.Say("That recipe needs both players to score, and both to play for the largest lead. "+
			"It does not fit a game in which only one player scores, or in which the last move wins."),
	)
}
