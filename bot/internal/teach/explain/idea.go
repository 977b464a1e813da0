package explain

import (
	"fmt"
	"slices"
	"strings"

	"predictbot/puzzles"
	"predictbot/solver"
)

// An idea is what decides a row, at two lengths.
type idea struct {
	title string
	why   string // one short sentence
	text  string
}

// Why says in one short sentence why a row's winner wins.
func Why(row puzzles.Row) string { return ideaOf(row).why }

// Idea explains what decides a row. It is read beside the board of
// [puzzles.Perfect], and says so wherever that line of play does something else.
func Idea(row puzzles.Row) Section {
	idea := ideaOf(row)
	return Section{idea.title, idea.text}
}

func ideaOf(row puzzles.Row) idea {
	if len(row) == 1 {
		only := fmt.Sprintf("Player 1 must take the %d, and Player 2 is left with 0.", row[0])
		return idea{title: "One number", why: only, text: only}
	}
	perfect := puzzles.Perfect(row)
	switch row.Theme() {
	case puzzles.EvenLength:
		return evenLength(perfect)
	case puzzles.Tie:
		return tie(perfect)
	case puzzles.Valley:
		return valley(perfect)
	case puzzles.PoisonedNeighbour:
		if perfect.Leader() == puzzles.Second {
			return twoBaits(perfect)
		}
		return oneBait(perfect)
	case puzzles.Parity:
		return parity(perfect)
	case puzzles.GreedyTrap:
		return greedyTrap(perfect)
	default:
		return trade(perfect)
	}
}

func evenLength(perfect puzzles.Game) idea {
	odd, even := Places(widen(perfect.Row))
	floor, margin := ParityLead(perfect.Row), solver.Margin(perfect.Row)
	rule := fmt.Sprintf("With an even count, Player 1 can take all the odd places (`%s`) or all the even ones (`%s`), "+
		"whatever Player 2 does. ", addition(odd), addition(even))
	if floor == 0 {
		rule += "They are level, and a tie goes to Player 1."
	} else {
		rule += fmt.Sprintf("The better set leads by %d.", floor)
	}

	taken, oneSet := picks(perfect, puzzles.First)
	var line string
	switch {
	case oneSet && floor == 0:
		line = "Perfect play takes one of them."
	case oneSet:
		line = "Perfect play takes that set."
	case margin == floor:
		line = fmt.Sprintf("The play shown mixes the sets, for the same result: `%s`.", addition(taken))
	default:
		line = fmt.Sprintf("That is only a floor: perfect play mixes the sets, takes `%s` and leads by %d.", addition(taken), margin)
	}
	return idea{
		title: Name(puzzles.EvenLength),
		why:   "With an even count, Player 1 can always take the better of the odd and the even places.",
		text:  rule + " " + line,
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

func tie(perfect puzzles.Game) idea {
	row, first := perfect.Row, perfect.Review()[0]
	var how string
	_, oneSet := picks(perfect, puzzles.Second)
	if oneSet {
		how = ", by taking every other number"
	}
	other := fmt.Sprintf("The %s would do as well.", Alternative(first))
	lead := value(row, opposite(first.End))
	if lead < 0 {
		other = fmt.Sprintf("The %s would lose by %d.", Alternative(first), -lead)
	}
	return idea{
		title: Name(puzzles.Tie),
		why:   fmt.Sprintf("After the %s, Player 2 can only draw level, and a tie goes to Player 1.", endName(row, first.End)),
		text: fmt.Sprintf("A tie goes to Player 1, so keeping level is enough. The %s leaves `%v`, "+
			"where Player 2's best play wins back exactly %d%s. That ends %s. %s",
			endName(row, first.End), without(row, first.End), first.Number, how, Score(perfect), other),
	}
}

func valley(perfect puzzles.Game) idea {
	return idea{
		title: Name(puzzles.Valley),
		why:   fmt.Sprintf("The row hides no trap, so both take the larger end, and that favours %v.", perfect.Leader()),
		text: "No inner number is at least as large as both its neighbours, so there is no trap: " +
			fmt.Sprintf("taking the larger end is perfect for both players. That ends %s.", Score(perfect)),
	}
}

// twoBaits explains a row on which either first move feeds player 2.
func twoBaits(perfect puzzles.Game) idea {
	row, moves := perfect.Row, perfect.Review()
	left, right := inFrom(row, solver.Left, 1), inFrom(row, solver.Right, 1)
	text := fmt.Sprintf("Both ends are bait: the %s uncovers the %d, and the %s uncovers the %d. "+
		"By taking what is uncovered, Player 2 ends at least %d ahead.",
		endName(row, solver.Left), left, endName(row, solver.Right), right, -solver.Margin(row))
	reply := moves[1]
	if reply.End != moves[0].End {
		text += fmt.Sprintf(" In the play shown, the %s does as well.", endName(reply.From, reply.End))
	}
	return idea{
		title: Name(puzzles.PoisonedNeighbour),
		why:   "Either end uncovers a larger number for Player 2.",
		text:  text,
	}
}

// oneBait explains a row that player 1 wins only by taking the smaller end.
func oneBait(perfect puzzles.Game) idea {
	row, good := perfect.Row, solver.End(perfect.Moves[0])
	bait := opposite(good)
	return idea{
		title: Name(puzzles.PoisonedNeighbour),
		why: fmt.Sprintf("Player 1 takes the %s, because the %s would uncover the %d.",
			endName(row, good), endName(row, bait), inFrom(row, bait, 1)),
		text: fmt.Sprintf("The larger end is bait: the %s uncovers the %d, and Player 1 then loses by %d. The %s wins by %d.",
			endName(row, bait), inFrom(row, bait, 1), -value(row, bait), endName(row, good), value(row, good)),
	}
}

func parity(perfect puzzles.Game) idea {
	row := perfect.Row
	line := "keeps to one set"
	_, oneSet := picks(perfect, puzzles.Second)
	if !oneSet {
		line = "mixes the sets"
	}
	return idea{
		title: Name(puzzles.Parity),
		why:   "Either end leaves an even count, and every other number of it is enough for Player 2.",
		text: fmt.Sprintf("Either end leaves an even count, so Player 2 can take its odd places or its even ones. "+
			"That gains them at least %d after the %s, and at least %d after the %s: each time more than Player 1 took. "+
			"The play shown %s, and Player 2 ends %d ahead.",
			ParityLead(without(row, solver.Left)), endName(row, solver.Left),
			ParityLead(without(row, solver.Right)), endName(row, solver.Right), line, -solver.Margin(row)),
	}
}

// greedyTrap explains the first move at which taking the larger end throws the game away.
func greedyTrap(perfect puzzles.Game) idea {
	greedy := puzzles.Greedy(perfect.Row)
	moves := greedy.Review()
	slip := moves[slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })]
	shown := fmt.Sprintf("Perfect play, shown here, ends %s.", Score(perfect))
	if hasEqualEnds(slip) {
		return idea{
			title: "Equal ends",
			why:   fmt.Sprintf("Taking the larger end leads to two equal ends, and only one of them works for %v.", slip.Player),
			text: fmt.Sprintf("Taking the larger end can lead to `%v`, where size is no guide: what lies behind the ends decides. "+
				"For %v the %s loses, and the %s wins, being %d better. %s",
				slip.From, slip.Player, endName(slip.From, slip.End), Alternative(slip), slip.Cost, shown),
		}
	}
	rule := "the larger end"
	if slices.ContainsFunc(moves, hasEqualEnds) {
		rule += " (the left of equals)"
	}
	return idea{
		title: Name(puzzles.GreedyTrap),
		why:   fmt.Sprintf("Always taking the larger end is a trap here, and %v can avoid it.", slip.Player),
		text: fmt.Sprintf("If both always took %s, it would end %s, in favour of %v. But at `%v`, %v would grab the %s, "+
			"and the %s is %d better. %s", rule, Score(greedy), greedy.Leader(),
			slip.From, slip.Player, endName(slip.From, slip.End), Alternative(slip), slip.Cost, shown),
	}
}

func hasEqualEnds(m puzzles.Move) bool { return len(m.From) > 1 && m.From[0] == m.From[len(m.From)-1] }

// trade explains a peak, choosing one that perfect play does trade for its neighbours if it can.
func trade(perfect puzzles.Game) idea {
	row := widen(perfect.Row)
	takers := make([]puzzles.Player, len(row))
	for _, move := range perfect.Review() {
		takers[move.Index] = move.Player
	}
	found := Peaks(row)
	peak, how := found[0], "A peak trades for its two neighbours"
	traded := slices.IndexFunc(found, func(i int) bool { return takers[i-1] != takers[i] && takers[i+1] != takers[i] })
	if traded >= 0 {
		peak = found[traded]
		how = fmt.Sprintf("It is a trade: %v gets the peak and %v both neighbours", takers[peak], takers[peak].Other())
	}
	_, valley := Folds(perfect.Row)
	return idea{
		title: Name(puzzles.Peaks),
		why:   fmt.Sprintf("Peaks like the %d trade for their neighbours, and the balance favours %v.", row[peak], perfect.Leader()),
		text: fmt.Sprintf("The %d is a peak between %d and %d. %s, so the three count as one number, `%s`. "+
			"Folding every peak like that leaves `%s`, which puts %v ahead by %d.",
			row[peak], row[peak-1], row[peak+1], how, Fold{Row: row, Peak: peak}.Working(),
			strings.Join(numerals(valley), " "), perfect.Leader(), abs(solver.Margin(perfect.Row))),
	}
}
