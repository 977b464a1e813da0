package explain

import (
	"cmp"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

// An idea is what decides a row, told both in one sentence and in full.
type idea struct {
	title string // if it is not the name of the row's theme
	why   string // one short sentence
	text  string
}

// Why says in one short sentence why a row's winner wins.
func Why(l say.Language, row puzzles.Row) string { return ideaOf(l, row).why }

// Idea explains what decides a row. It is read beside the board of
// [puzzles.Perfect], and says so wherever that line of play does something else.
func Idea(l say.Language, row puzzles.Row) Section {
	idea := ideaOf(l, row)
	theme := text.Capitalise(l.Word(deal.ThemeOf(row).Phrase()))
	return Section{cmp.Or(idea.title, theme), idea.text}
}

func ideaOf(l say.Language, row puzzles.Row) idea {
	if len(row) == 1 {
		only := l.Say("Player 1 must take the %d, and Player 2 is left with 0.", row[0])
		return idea{title: l.Say("One number"), why: only, text: only}
	}
	perfect := puzzles.Perfect(row)
	switch deal.ThemeOf(row) {
	case puzzles.EvenLength:
		return evenLength(l, perfect)
	case puzzles.Tie:
		return tie(l, perfect)
	case puzzles.Valley:
		return valley(l, perfect)
	case puzzles.PoisonedNeighbour:
		if perfect.Leader() == puzzles.Second {
			return twoBaits(l, perfect)
		}
		return oneBait(l, perfect)
	case puzzles.Parity:
		return parity(l, perfect)
	case puzzles.GreedyTrap:
		return greedyTrap(l, perfect)
	default:
		return trade(l, perfect)
	}
}

func evenLength(l say.Language, perfect puzzles.Game) idea {
	odd, even := Places(perfect.Row)
	guaranteed, margin := ParityLead(perfect.Row), solver.Margin(perfect.Row)
	rule := l.Say("In a row of even length, Player 1 can collect the 1st, 3rd, … numbers (`%s`) or the 2nd, 4th, … numbers (`%s`). "+
		"Player 2 can't stop that.", Addition(odd), Addition(even))
	better := l.Say("The better set wins by %d.", guaranteed)
	if guaranteed == 0 {
		better = l.Say("The sums are equal, and a tie goes to Player 1.")
	}

	taken, oneSet := picks(perfect, puzzles.First)
	var line string
	switch {
	case oneSet && guaranteed == 0:
		line = l.Say("In the game shown, Player 1 takes one of the sets.")
	case oneSet:
		line = l.Say("In the game shown, Player 1 takes that set.")
	case margin == guaranteed:
		line = l.Say("The game shown mixes the sets, for the same result: `%s`.", Addition(taken))
	default:
		line = l.Say("Player 1 does even better by mixing the sets: `%s` wins by %d.", Addition(taken), margin)
	}
	return idea{
		why:  l.Say("The row's length is even, so Player 1 can collect the better set of alternate numbers."),
		text: md.Sentences(rule, better, line),
	}
}

// picks returns what a player took, in order, and whether it all lay in odd
// places or all in even ones.
func picks(game puzzles.Game, player puzzles.Player) (taken puzzles.Row, oneSet bool) {
	var inSet [2]int
	for _, move := range game.Review() {
		if move.Player == player {
			taken = append(taken, move.Number)
			inSet[move.Index%2]++
		}
	}
	return taken, inSet[0] == 0 || inSet[1] == 0
}

func tie(l say.Language, perfect puzzles.Game) idea {
	first := OptionOn(perfect.Row, solver.End(perfect.Moves[0]))
	reply := l.Say("Taking the %v leaves `%v`. There, Player 2 can score only %d more than Player 1.", first.Phrase(), first.Rest, first.Taken)
	_, oneSet := picks(perfect, puzzles.Second)
	if oneSet {
		reply = l.Say("Taking the %v leaves `%v`. There, Player 2 can score only %d more than Player 1, by taking alternate numbers.",
			first.Phrase(), first.Rest, first.Taken)
	}
	other := OptionOn(perfect.Row, opposite(first.End))
	instead := l.Say("Taking the %v would do as well.", other.Phrase())
	if other.Lead < 0 {
		instead = l.Say("Taking the %v would lose by %d.", other.Phrase(), -other.Lead)
	}
	return idea{
		why:  l.Say("Player 1 takes the %v, and Player 2 can only tie. A tie goes to Player 1.", first.Phrase()),
		text: md.Sentences(l.Say("A tie goes to Player 1."), reply, l.Say("Both finish with %d.", perfect.Total(puzzles.First)), instead),
	}
}

func valley(l say.Language, perfect puzzles.Game) idea {
	return idea{
		why: l.Say("This row has no trap, so both players take the larger end. That is better for %v.", perfect.Leader().Phrase()),
		text: md.Sentences(
			l.Say("This row is shaped like a valley or a slope, so its largest number is always at an end. "+
				"Both players do best by taking the larger end."),
			result(l, perfect),
		),
	}
}

// twoBaits explains a row on which either first move uncovers a larger number for player 2.
func twoBaits(l say.Language, perfect puzzles.Game) idea {
	row, moves := perfect.Row, perfect.Review()
	left, right := OptionOn(row, solver.Left), OptionOn(row, solver.Right)
	traps := l.Say("Both ends are traps. Taking the %v uncovers the %d, and taking the %v uncovers the %d. "+
		"Player 2 takes the uncovered number, and wins by at least %d.",
		left.Phrase(), left.Uncovered(), right.Phrase(), right.Uncovered(), -solver.Margin(row))
	reply := moves[1]
	if reply.End != moves[0].End {
		traps = md.Sentences(traps, l.Say("In the game shown, Player 2 takes the %v, which is just as good.", End(reply.From, reply.End)))
	}
	return idea{
		why:  l.Say("Whichever end Player 1 takes, it uncovers a larger number for Player 2."),
		text: traps,
	}
}

// oneBait explains a row that player 1 wins only by taking the smaller end.
func oneBait(l say.Language, perfect puzzles.Game) idea {
	good := OptionOn(perfect.Row, solver.End(perfect.Moves[0]))
	bait := OptionOn(perfect.Row, opposite(good.End))
	return idea{
		why: l.Say("Player 1 takes the %v, because the %v would uncover the %d.", good.Phrase(), bait.Phrase(), bait.Uncovered()),
		text: l.Say("The larger end is a trap. Taking the %v uncovers the %d, and Player 1 then loses by %d. Taking the %v wins by %d.",
			bait.Phrase(), bait.Uncovered(), -bait.Lead, good.Phrase(), good.Lead),
	}
}

func parity(l say.Language, perfect puzzles.Game) idea {
	row := perfect.Row
	left, right := OptionOn(row, solver.Left), OptionOn(row, solver.Right)
	line := l.Say("In the game shown, Player 2 does just that, and wins by %d.", -solver.Margin(row))
	_, oneSet := picks(perfect, puzzles.Second)
	if !oneSet {
		line = l.Say("In the game shown, Player 2 picks differently, and wins by %d.", -solver.Margin(row))
	}
	return idea{
		why: l.Say("After any first move, Player 2 can take alternate numbers, and those add up to a win."),
		text: md.Sentences(l.Say("After any first move, Player 2 can collect alternate numbers of what is left. "+
			"That set is %d more than the other after the %v, or %d more after the %v. That outweighs Player 1's first number.",
			ParityLead(left.Rest), left.Phrase(), ParityLead(right.Rest), right.Phrase()), line),
	}
}

// greedyTrap explains the first move at which taking the larger end throws the game away.
func greedyTrap(l say.Language, perfect puzzles.Game) idea {
	greedy := puzzles.Greedy(perfect.Row)
	moves := greedy.Review()
	slip := moves[slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })]
	if hasEqualEnds(slip) {
		return idea{
			title: l.Say("Equal ends"),
			why:   l.Say("Taking the larger end leads to two equal ends, and only one of them works for %v.", slip.Player.Phrase()),
			text: md.Sentences(l.Say("Taking the larger end can lead to `%v`. Its ends are equal, so the numbers behind them decide. "+
				"%v loses by taking the %v, and wins by taking the %v, which is %d better.",
				slip.From, slip.Player.Phrase(), End(slip.From, slip.End), Alternative(slip), slip.Cost), result(l, perfect)),
		}
	}
	winner := greedy.Leader().Phrase()
	rule := l.Say("If both always took the larger end, %v would win.", winner)
	if slices.ContainsFunc(moves, hasEqualEnds) {
		rule = l.Say("If both always took the larger end, or the left one of two equal ends, %v would win.", winner)
	}
	better := l.Say("But at `%v`, %v should not take the %v. The %v is %d better.",
		slip.From, slip.Player.Phrase(), End(slip.From, slip.End), Alternative(slip), slip.Cost)
	return idea{
		why:  l.Say("Always taking the larger end is a trap here, and %v can avoid it.", slip.Player.Phrase()),
		text: md.Sentences(rule, better, result(l, perfect)),
	}
}

func hasEqualEnds(m puzzles.Move) bool { return len(m.From) > 1 && m.From[0] == m.From[len(m.From)-1] }

// trade explains a peak, choosing one that perfect play does trade for its neighbours if it can.
func trade(l say.Language, perfect puzzles.Game) idea {
	row := perfect.Row
	takers := make([]puzzles.Player, len(row))
	for _, move := range perfect.Review() {
		takers[move.Index] = move.Player
	}
	found := Peaks(row)
	traded := slices.IndexFunc(found, func(i int) bool { return takers[i-1] != takers[i] && takers[i+1] != takers[i] })
	peak := found[max(traded, 0)]
	var example string
	if traded >= 0 {
		example = l.Say("In the game shown, %v gets the %d, and %v gets both neighbours.",
			takers[peak].Phrase(), row[peak], takers[peak].Other().Phrase())
	}
	return idea{
		why: l.Say("Whoever gets the %d tends to lose its neighbours. Such trades favour %v here.", row[peak], perfect.Leader().Phrase()),
		text: md.Sentences(
			l.Say("The %d is a peak: it is at least as large as its neighbours, %d and %d. "+
				"Taking a neighbour uncovers it, so one player tends to get the peak and the other both neighbours.",
				row[peak], row[peak-1], row[peak+1]),
			example,
			l.Say("**By hand** shows how to add up all such trades."),
		),
	}
}

// result gives the totals of a finished game.
func result(l say.Language, game puzzles.Game) string {
	return l.Say("With perfect play, Player 1 gets %d and Player 2 gets %d.", game.Total(puzzles.First), game.Total(puzzles.Second))
}
