// Package trainer holds the bot's use cases: rounds, dailies, streaks, points,
// ratings, duels, quizzes and scheduled work. It calls nothing of Discord's, though
// it keeps the IDs and tokens by which messages are found again.
package trainer

import (
	"math/rand/v2"
	"sync"
	"time"

	"predictbot/store"
)

// A Trainer runs use cases. It is safe for concurrent use.
type Trainer struct {
	store  *store.Store
	random *rand.Rand
	zones  sync.Map // names to *time.Location, since loading one reads a file
}

// New returns a Trainer that draws rows from source, which must be safe for concurrent use.
func New(db *store.Store, source rand.Source) *Trainer {
	return &Trainer{store: db, random: rand.New(source)}
}

func (t *Trainer) zone(name string) (*time.Location, error) {
	known, ok := t.zones.Load(name)
	if ok {
		return known.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		t.zones.Store(name, zone)
	}
	return zone, err
}
