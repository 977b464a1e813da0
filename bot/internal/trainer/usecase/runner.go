package usecase

import (
	"math/rand/v2"
	"sync"
	"time"

	"predictbot/store"
)

// A Runner runs use cases. It is safe for concurrent use.
type Runner struct {
	Store  *store.Store
	Random *rand.Rand
	zones  sync.Map // names to *time.Location, since loading one reads a file
}

// NewRunner returns a Runner that draws from source, which must be safe for concurrent use.
func NewRunner(db *store.Store, source rand.Source) *Runner {
	return &Runner{Store: db, Random: rand.New(source)}
}

// Zone returns the time zone of a name.
func (r *Runner) Zone(name string) (*time.Location, error) {
	known, ok := r.zones.Load(name)
	if ok {
		return known.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, err
	}
	r.zones.Store(name, zone)
	return zone, nil
}
