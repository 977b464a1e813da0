package deal

import (
	"predictbot/puzzles"
	"predictbot/solver"
)

// Rating estimates how hard r is, on the scale of members' ratings: from its
// length, how close its margin is, and how many rules of thumb it defeats. The
// formula is not fitted to people's play, and may change between releases.
func Rating(r puzzles.Row) float64 {
	margin := solver.Margin(r)
	rating := 500 + 130*float64(min(len(r), 15))
	if len(r)%2 == 0 {
		rating -= 150 // the even-length rule decides it
	}

	var size float64 // of the average number
	for _, number := range r {
		size += float64(abs(int64(number))) / float64(len(r))
	}
	rating += 100 * (1 - min(1, float64(abs(margin))/max(1, size)))

	for _, guess := range [...]int64{search(r, 0), search(r, 2), parityLookAhead(r)} {
		if len(r)%2 == 1 && puzzles.Winner(guess) != puzzles.Winner(margin) {
			rating += 70
		}
	}
	return rating
}

// ThemeOf returns the idea that decides r, which must not be empty.
func ThemeOf(r puzzles.Row) puzzles.Theme {
	margin := solver.Margin(r)
	switch {
	case len(r)%2 == 0:
		return puzzles.EvenLength
	case margin == 0:
		return puzzles.Tie
	case !hasPeak(r):
		return puzzles.Valley
	case poisoned(r, margin):
		return puzzles.PoisonedNeighbour
	case parityLookAhead(r) < 0:
		return puzzles.Parity
	case puzzles.Winner(search(r, 0)) != puzzles.Winner(margin):
		return puzzles.GreedyTrap
	default:
		return puzzles.Peaks
	}
}

// hasPeak reports whether an inner number is at least as large as both its neighbours.
func hasPeak(r puzzles.Row) bool {
	for i := 1; i < len(r)-1; i++ {
		if r[i] >= r[i-1] && r[i] >= r[i+1] {
			return true
		}
	}
	return false
}

func poisoned(r puzzles.Row, margin int64) bool {
	// feeds: taking end uncovers a larger number, and taking that is a best reply.
	feeds := func(end solver.End) bool {
		taken, rest := r.Take(end)
		uncovered, after := rest.Take(end)
		return uncovered > taken && int64(uncovered)-solver.Margin(after) == solver.Margin(rest)
	}
	if margin < 0 {
		return feeds(solver.Left) && feeds(solver.Right)
	}
	larger, rest := r.Take(r.LargerEnd())
	return r[0] != r[len(r)-1] && feeds(r.LargerEnd()) && int64(larger)-solver.Margin(rest) < 0
}
