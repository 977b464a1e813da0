package deal

import (
	"predictbot/puzzles"
	"predictbot/solver"
)

// A rule is a way to choose a move without solving the row. It scores taking
// each end of four numbers or more, and the higher score is its move.
type rule func(row puzzles.Row) (left, right int64)

// goodRules returns the two rules that a beginner learns: mind what an end
// uncovers, and play for parity.
func goodRules() []rule { return []rule{weighing(1, -1, 0), playParity} }

// simpleRules returns parity, and the weighings of two numbers from an end.
func simpleRules() []rule { return append(weighings(0), playParity) }

// allRules returns parity, the weighings of three numbers from an end, and the
// ways of looking one or two moves ahead.
func allRules() []rule {
	return append(weighings(-1, 0, 1),
		// Of the weights in between, these win the most rows that the others lose.
		weighing(2, -3, 1), weighing(3, -2, 1),
		playParity, foreseeParity,
		uncoverLeast, counting(2), counting(3), counting(4),
		searching(1), searching(2),
	)
}

// weighing scores an end by a weighted sum of the three numbers nearest to it.
func weighing(first, second, third int64) rule {
	return func(row puzzles.Row) (left, right int64) {
		last := len(row) - 1
		left = first*int64(row[0]) + second*int64(row[1]) + third*int64(row[2])
		right = first*int64(row[last]) + second*int64(row[last-1]) + third*int64(row[last-2])
		return left, right
	}
}

// weighings returns every weighing of the first two numbers by -1, 0 or 1, and
// of the third by one of thirds.
func weighings(thirds ...int64) []rule {
	var rules []rule
	for _, first := range [...]int64{1, 0, -1} {
		for _, second := range [...]int64{-1, 0, 1} {
			for _, third := range thirds {
				if first != 0 || second != 0 || third != 0 {
					rules = append(rules, weighing(first, second, third))
				}
			}
		}
	}
	return rules
}

// playParity takes from the better of an even row's odd and even places. On an
// odd row it expects the opponent to.
func playParity(row puzzles.Row) (left, right int64) {
	if len(row)%2 == 1 {
		return parityAfter(row)
	}
	sum := alternatingSum(row)
	return sum, -sum
}

// foreseeParity is playParity, but on an even row it also tries both replies.
func foreseeParity(row puzzles.Row) (left, right int64) {
	if len(row)%2 == 1 {
		return parityAfter(row)
	}
	return lookAhead(row, parityLookAhead)
}

// uncoverLeast leaves the opponent the smallest best pick.
func uncoverLeast(row puzzles.Row) (left, right int64) {
	return -leadAfter(row[1:], 1), -leadAfter(row[:len(row)-1], 1)
}

// counting plays for the best lead after so many picks, by either player.
func counting(picks int) rule {
	estimate := func(rest puzzles.Row) int64 { return leadAfter(rest, picks-1) }
	return func(row puzzles.Row) (left, right int64) { return lookAhead(row, estimate) }
}

// searching tries both ends for so many picks, and imagines greedy play from there.
func searching(picks int) rule {
	estimate := func(rest puzzles.Row) int64 { return search(rest, picks-1) }
	return func(row puzzles.Row) (left, right int64) { return lookAhead(row, estimate) }
}

// lookAhead scores an end by its number, less the opponent's estimated lead on the rest.
func lookAhead(row puzzles.Row, estimate func(rest puzzles.Row) int64) (left, right int64) {
	last := len(row) - 1
	return int64(row[0]) - estimate(row[1:]), int64(row[last]) - estimate(row[:last])
}

// leadAfter is the mover's lead if the game stopped after so many picks: at least
// one, and no more than the row has.
func leadAfter(row puzzles.Row, picks int) int64 {
	last := len(row) - 1
	if picks == 1 {
		return int64(max(row[0], row[last]))
	}
	return max(int64(row[0])-leadAfter(row[1:], picks-1), int64(row[last])-leadAfter(row[:last], picks-1))
}

// A trial sets rules, on the side that can win a row, against the solver.
//
// A rule gets the benefit of every doubt: it chooses rightly between equal
// scores, and plays the last three numbers perfectly. So a rule that loses a
// trial loses however it breaks ties.
type trial struct {
	row   puzzles.Row
	table *solver.Table
}

func newTrial(row puzzles.Row) trial { return trial{row: row, table: solver.NewTable(row)} }

// winners counts the rules that win, and stops counting once there are more than limit.
func (t trial) winners(rules []rule, limit int) int {
	count := 0
	for _, play := range rules {
		if t.wonBy(play) {
			count++
		}
		if count > limit {
			break
		}
	}
	return count
}

// winner returns the side that can win, and the most points that it can give up and still do so.
func (t trial) winner() (side puzzles.Player, spare int64) {
	margin := t.table.Margin(0, len(t.row)-1)
	if puzzles.Winner(margin) == puzzles.First {
		return puzzles.First, margin
	}
	return puzzles.Second, -margin - 1
}

func (t trial) wonBy(play rule) bool {
	winner, spare := t.winner()
	if winner == puzzles.First {
		return t.ruleMoves(play, 0, len(t.row)-1, spare)
	}
	return t.solverMoves(play, 0, len(t.row)-1, spare)
}

// ruleMoves reports whether play wins from the part first..last, given that it
// can spare so many points of what perfect play would bring.
func (t trial) ruleMoves(play rule, first, last int, spare int64) bool {
	if last-first < 3 {
		return true
	}
	left, right := play(t.row[first : last+1])
	needed := t.table.Margin(first, last) - spare
	if left >= right && t.solverMoves(play, first+1, last, t.table.Value(first, last, solver.Left)-needed) {
		return true
	}
	return right >= left && t.solverMoves(play, first, last-1, t.table.Value(first, last, solver.Right)-needed)
}

// solverMoves is ruleMoves with the solver to move.
func (t trial) solverMoves(play rule, first, last int, spare int64) bool {
	switch {
	case spare < 0:
		return false
	case t.table.Best(first, last) == solver.Left:
		return t.ruleMoves(play, first+1, last, spare)
	default:
		return t.ruleMoves(play, first, last-1, spare)
	}
}

// realChoices counts the winner's turns, in perfect play, on which the other end would lose.
func (t trial) realChoices() int {
	winner, spare := t.winner()
	first, last := 0, len(t.row)-1
	choices := 0
	for mover := puzzles.First; first < last; mover = mover.Other() {
		gap := abs(t.table.Value(first, last, solver.Left) - t.table.Value(first, last, solver.Right))
		if mover == winner && gap > spare {
			choices++
		}
		if t.table.Best(first, last) == solver.Left {
			first++
		} else {
			last--
		}
	}
	return choices
}
