package puzzles

import "predictbot/internal/phrase"

// A Theme is the idea that decides a row.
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
	// GreedyTrap: always taking the larger end gives the wrong winner.
	GreedyTrap Theme = "greedy trap"
	// Peaks: the row has peaks to fold, and no simpler idea decides it.
	Peaks Theme = "peaks"
)

// Themes returns every theme. Buttons hold indexes into it, so a new theme goes last.
func Themes() []Theme {
	return []Theme{
		EvenLength,
		Tie,
		Valley,
		PoisonedNeighbour,
		Parity,
		GreedyTrap,
		Peaks,
	}
}

// Phrase returns the theme's name, which is empty for no theme. A name that is a
// term from the course says what it means, since a newcomer sees it too.
func (t Theme) Phrase() phrase.Phrase {
	return map[Theme]phrase.Phrase{
		EvenLength:        phrase.In("theme", "even length"),
		Tie:               phrase.In("theme", "tie"),
		Valley:            phrase.In("theme", "valley (falls, then rises)"),
		PoisonedNeighbour: phrase.In("theme", "poisoned neighbour"),
		Parity:            phrase.In("theme", "parity (every other number)"),
		GreedyTrap:        phrase.In("theme", "greedy trap"),
		Peaks:             phrase.In("theme", "peaks (big numbers inside)"),
	}[t]
}
