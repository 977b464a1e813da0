package puzzles

import "predictbot/solver"

// A Level is a band of difficulty.
type Level string

// The levels, from easy to hard.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// LevelFor returns the level whose rows suit a rating. 1500 is medium.
func LevelFor(rating float64) Level {
	switch {
	case rating < 1250:
		return Easy
	case rating < 1650:
		return Medium
	case rating < 2050:
		return Hard
	default:
		return Expert
	}
}

// Rating estimates how hard r is, on the scale of members' ratings: from its
// length, how close its margin is, and how many rules of thumb it defeats. The
// formula is not fitted to people's play, and may change between releases.
func (r Row) Rating() float64 {
	margin := solver.Margin(r)
	rating := 500 + 130*float64(min(len(r), 15))
	if len(r)%2 == 0 {
		rating -= 150 // the even-length rule calls it
	}

	var size float64 // of the average number
	for _, number := range r {
		size += float64(abs(int64(number))) / float64(len(r))
	}
	rating += 100 * (1 - min(1, float64(abs(margin))/max(1, size)))

	for _, guess := range [...]int64{search(r, 0), search(r, 2), parityLookAhead(r)} {
		if len(r)%2 == 1 && Winner(guess) != Winner(margin) {
			rating += 70
		}
	}
	return rating
}

// A Theme is the idea that decides a row. Later releases may add themes.
type Theme string

// The themes. A row has the first one that applies.
const (
	// EvenLength: player 1 can take every odd place or every even place.
	EvenLength Theme = "even length"
	// Tie: perfect play ends level, which is a win for player 1.
	Tie Theme = "tie"
	// Valley: the row has no peak, so taking the larger end is perfect.
	Valley Theme = "valley"
	// PoisonedNeighbour: taking the larger end loses to the still larger number
	// that it uncovers. Where player 2 wins, that is true of both ends.
	PoisonedNeighbour Theme = "poisoned neighbour"
	// Parity: either end leaves player 2 an even row whose odd or even places win.
	Parity Theme = "parity"
	// GreedyTrap: always taking the larger end gives the wrong verdict.
	GreedyTrap Theme = "greedy trap"
	// Peaks: the row has peaks to fold, and no simpler idea decides it.
	Peaks Theme = "peaks"
)

// Theme returns the idea that decides r, which must not be empty.
func (r Row) Theme() Theme {
	margin := solver.Margin(r)
	switch {
	case len(r)%2 == 0:
		return EvenLength
	case margin == 0:
		return Tie
	case !r.hasPeak():
		return Valley
	case r.poisoned(margin):
		return PoisonedNeighbour
	case parityLookAhead(r) < 0:
		return Parity
	case Winner(search(r, 0)) != Winner(margin):
		return GreedyTrap
	default:
		return Peaks
	}
}

// hasPeak reports whether an inner number is at least as large as both its neighbours.
func (r Row) hasPeak() bool {
	for i := 1; i < len(r)-1; i++ {
		if r[i] >= r[i-1] && r[i] >= r[i+1] {
			return true
		}
	}
	return false
}

func (r Row) poisoned(margin int64) bool {
	// feeds: taking end uncovers a larger number, and taking that is a best reply.
	feeds := func(end solver.End) bool {
		taken, rest := r.take(end)
		uncovered, after := rest.take(end)
		return uncovered > taken && int64(uncovered)-solver.Margin(after) == solver.Margin(rest)
	}
	if margin < 0 {
		return feeds(solver.Left) && feeds(solver.Right)
	}
	larger, rest := r.take(r.largerEnd())
	return r[0] != r[len(r)-1] && feeds(r.largerEnd()) && int64(larger)-solver.Margin(rest) < 0
}
