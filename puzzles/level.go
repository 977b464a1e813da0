package puzzles

import "predictbot/internal/phrase"

// Phrase returns "Player 1" or "Player 2".
func (p Player) Phrase() phrase.Phrase { return phrase.New("Player %d", int(p)) }

// Phrase returns the level's name, which is empty for no level.
func (l Level) Phrase() phrase.Phrase {
	return map[Level]phrase.Phrase{
		Easy:   phrase.New("easy"),
		Medium: phrase.New("medium"),
		Hard:   phrase.New("hard"),
		Expert: phrase.New("expert"),
	}[l]
}

// Phrase returns the theme's name, which is empty for no theme.
func (t Theme) Phrase() phrase.Phrase {
	return map[Theme]phrase.Phrase{
		EvenLength:        phrase.In("theme", "even length"),
		Tie:               phrase.In("theme", "tie"),
		Valley:            phrase.In("theme", "valley"),
		PoisonedNeighbour: phrase.In("theme", "poisoned neighbour"),
		Parity:            phrase.In("theme", "parity"),
		GreedyTrap:        phrase.In("theme", "greedy trap"),
		Peaks:             phrase.In("theme", "peaks"),
	}[t]
}
