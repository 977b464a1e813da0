package explain

import (
	"slices"
	"strings"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

// An idea is what decides a row, at two lengths.
type idea struct {
	title string
	why   string // one short sentence
	text  string
}

// Why says in one short sentence why a row's winner wins.
func Why(l say.Language, row puzzles.Row) string { return ideaOf(l, row).why }

// Idea explains what decides a row. It is read beside the board of
// [puzzles.Perfect], and says so wherever that line of play does something else.
func Idea(l say.Language, row puzzles.Row) Section {
	idea := ideaOf(l, row)
	return Section{idea.title, idea.text}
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
	odd, even := Places(widen(perfect.Row))
	floor, margin := ParityLead(perfect.Row), solver.Margin(perfect.Row)
	rule := l.Say("With an even count, Player 1 can take all the odd places (`%s`) or all the even ones (`%s`), "+
		"whatever Player 2 does.", addition(odd), addition(even))
	better := l.Say("The better set leads by %d.", floor)
	if floor == 0 {
		better = l.Say("They are level, and a tie goes to Player 1.")
	}

	taken, oneSet := picks(perfect, puzzles.First)
	var line string
	switch {
	case oneSet && floor == 0:
		line = l.Say("Perfect play takes one of them.")
	case oneSet:
		line = l.Say("Perfect play takes that set.")
	case margin == floor:
		line = l.Say("The play shown mixes the sets, for the same result: `%s`.", addition(taken))
	default:
		line = l.Say("That is only a floor: perfect play mixes the sets, takes `%s` and leads by %d.", addition(taken), margin)
	}
	return idea{
		title: Name(l, puzzles.EvenLength),
		why:   l.Say("With an even count, Player 1 can always take the better of the odd and the even places."),
		text:  sentences(rule, better, line),
	}
}

// picks returns what a player took, in order, and whether it all lay in odd
// places or all in even ones.
func picks(game puzzles.Game, player puzzles.Player) (taken []int64, oneSet bool) {
	var inSet [2]int
	for _, move := range game.Review() {
		if move.Player == player {
			taken = append(taken, int64(move.Number))
			inSet[move.Index%2]++
		}
	}
	return taken, inSet[0] == 0 || inSet[1] == 0
}

func tie(l say.Language, perfect puzzles.Game) idea {
	row, first := perfect.Row, perfect.Review()[0]
	taken, rest := End(row, first.End), without(row, first.End)
	reply := l.Say("The %v leaves `%v`, where Player 2's best play wins back exactly %d.", taken, rest, first.Number)
	_, oneSet := picks(perfect, puzzles.Second)
	if oneSet {
		reply = l.Say("The %v leaves `%v`, where Player 2's best play wins back exactly %d, by taking every other number.",
			taken, rest, first.Number)
	}
	other := l.Say("The %v would do as well.", Alternative(first))
	lead := value(row, opposite(first.End))
	if lead < 0 {
		other = l.Say("The %v would lose by %d.", Alternative(first), -lead)
	}
	return idea{
		title: Name(l, puzzles.Tie),
		why:   l.Say("After the %v, Player 2 can only draw level, and a tie goes to Player 1.", taken),
		text:  sentences(l.Say("A tie goes to Player 1, so keeping level is enough."), reply, l.Say("That ends %v.", Score(perfect)), other),
	}
}

func valley(l say.Language, perfect puzzles.Game) idea {
	return idea{
		title: Name(l, puzzles.Valley),
		why:   l.Say("The row hides no trap, so both take the larger end, and that favours %v.", perfect.Leader().Phrase()),
		text: l.Say("No inner number is at least as large as both its neighbours, so there is no trap: "+
			"taking the larger end is perfect for both players. That ends %v.", Score(perfect)),
	}
}

// twoBaits explains a row on which either first move feeds player 2.
func twoBaits(l say.Language, perfect puzzles.Game) idea {
	row, moves := perfect.Row, perfect.Review()
	left, right := inFrom(row, solver.Left, 1), inFrom(row, solver.Right, 1)
	text := l.Say("Both ends are bait: the %v uncovers the %d, and the %v uncovers the %d. "+
		"By taking what is uncovered, Player 2 ends at least %d ahead.",
		End(row, solver.Left), left, End(row, solver.Right), right, -solver.Margin(row))
	reply := moves[1]
	if reply.End != moves[0].End {
		text = sentences(text, l.Say("In the play shown, the %v does as well.", End(reply.From, reply.End)))
	}
	return idea{
		title: Name(l, puzzles.PoisonedNeighbour),
		why:   l.Say("Either end uncovers a larger number for Player 2."),
		text:  text,
	}
}

// oneBait explains a row that player 1 wins only by taking the smaller end.
func oneBait(l say.Language, perfect puzzles.Game) idea {
	row, good := perfect.Row, solver.End(perfect.Moves[0])
	bait := opposite(good)
	return idea{
		title: Name(l, puzzles.PoisonedNeighbour),
		why: l.Say("Player 1 takes the %v, because the %v would uncover the %d.",
			End(row, good), End(row, bait), inFrom(row, bait, 1)),
		text: l.Say("The larger end is bait: the %v uncovers the %d, and Player 1 then loses by %d. The %v wins by %d.",
			End(row, bait), inFrom(row, bait, 1), -value(row, bait), End(row, good), value(row, good)),
	}
}

func parity(l say.Language, perfect puzzles.Game) idea {
	row := perfect.Row
	line := l.Say("The play shown keeps to one set, and Player 2 ends %d ahead.", -solver.Margin(row))
	_, oneSet := picks(perfect, puzzles.Second)
	if !oneSet {
		line = l.Say("The play shown mixes the sets, and Player 2 ends %d ahead.", -solver.Margin(row))
	}
	return idea{
		title: Name(l, puzzles.Parity),
		why:   l.Say("Either end leaves an even count, and every other number of it is enough for Player 2."),
		text: sentences(l.Say("Either end leaves an even count, so Player 2 can take its odd places or its even ones. "+
			"That gains them at least %d after the %v, and at least %d after the %v: each time more than Player 1 took.",
			ParityLead(without(row, solver.Left)), End(row, solver.Left),
			ParityLead(without(row, solver.Right)), End(row, solver.Right)), line),
	}
}

// greedyTrap explains the first move at which taking the larger end throws the game away.
func greedyTrap(l say.Language, perfect puzzles.Game) idea {
	greedy := puzzles.Greedy(perfect.Row)
	moves := greedy.Review()
	slip := moves[slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })]
	shown := l.Say("Perfect play, shown here, ends %v.", Score(perfect))
	if hasEqualEnds(slip) {
		return idea{
			title: l.Say("Equal ends"),
			why:   l.Say("Taking the larger end leads to two equal ends, and only one of them works for %v.", slip.Player.Phrase()),
			text: sentences(l.Say("Taking the larger end can lead to `%v`, where size is no guide: what lies behind the ends decides. "+
				"For %v the %v loses, and the %v wins, being %d better.",
				slip.From, slip.Player.Phrase(), End(slip.From, slip.End), Alternative(slip), slip.Cost), shown),
		}
	}
	score, leader := Score(greedy), greedy.Leader().Phrase()
	rule := l.Say("If both always took the larger end, it would end %v, in favour of %v.", score, leader)
	if slices.ContainsFunc(moves, hasEqualEnds) {
		rule = l.Say("If both always took the larger end (the left of equals), it would end %v, in favour of %v.", score, leader)
	}
	better := l.Say("But at `%v`, %v would grab the %v, and the %v is %d better.",
		slip.From, slip.Player.Phrase(), End(slip.From, slip.End), Alternative(slip), slip.Cost)
	return idea{
		title: Name(l, puzzles.GreedyTrap),
		why:   l.Say("Always taking the larger end is a trap here, and %v can avoid it.", slip.Player.Phrase()),
		text:  sentences(rule, better, shown),
	}
}

func hasEqualEnds(m puzzles.Move) bool { return len(m.From) > 1 && m.From[0] == m.From[len(m.From)-1] }

// trade explains a peak, choosing one that perfect play does trade for its neighbours if it can.
func trade(l say.Language, perfect puzzles.Game) idea {
	row := widen(perfect.Row)
	takers := make([]puzzles.Player, len(row))
	for _, move := range perfect.Review() {
		takers[move.Index] = move.Player
	}
	found := Peaks(row)
	traded := slices.IndexFunc(found, func(i int) bool { return takers[i-1] != takers[i] && takers[i+1] != takers[i] })
	peak := found[max(traded, 0)]
	working := Fold{Row: row, Peak: peak}.Working()
	how := l.Say("A peak trades for its two neighbours, so the three count as one number, `%s`.", working)
	if traded >= 0 {
		how = l.Say("It is a trade: %v gets the peak and %v both neighbours, so the three count as one number, `%s`.",
			takers[peak].Phrase(), takers[peak].Other().Phrase(), working)
	}
	_, valley := Folds(perfect.Row)
	return idea{
		title: Name(l, puzzles.Peaks),
		why:   l.Say("Peaks like the %d trade for their neighbours, and the balance favours %v.", row[peak], perfect.Leader().Phrase()),
		text: sentences(
			l.Say("The %d is a peak between %d and %d.", row[peak], row[peak-1], row[peak+1]),
			how,
			l.Say("Folding every peak like that leaves `%s`, which puts %v ahead by %d.",
				strings.Join(numerals(valley), " "), perfect.Leader().Phrase(), abs(solver.Margin(perfect.Row))),
		),
	}
}

// PlayedOut says why a row's winner wins with no idea but the rules: by how each first move ends.
func PlayedOut(l say.Language, row puzzles.Row) string {
	left, right := puzzles.PerfectAfter(row, solver.Left), puzzles.PerfectAfter(row, solver.Right)
	both := l.Say("Starting with the %v ends %v, and starting with the %v ends %v.", End(row, solver.Left), Score(left), End(row, solver.Right), Score(right))
	switch {
	case row.Winner() == puzzles.Second:
		return sentences(both, l.Say("Player 1 is behind either way."))
	case solver.Margin(row) == 0:
		return sentences(both, l.Say("A tie goes to Player 1."))
	}
	return sentences(both, l.Say("Player 1 needs only one end that wins."))
}
