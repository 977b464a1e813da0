package dispatch

import (
	"slices"
	"sync"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

const (
	rateLimit  = 30
	rateWindow = 10 * time.Second
)

var errTooFast = usecase.Refuse("That's too fast for me. Wait ten seconds and try again.")

// A rateLimiter allows each member rateLimit interactions in any rateWindow. It
// keeps two windows' worth of members and drops the older whole, so its memory
// follows recent traffic. A token bucket would let twice the limit through.
type rateLimiter struct {
	mu             sync.Mutex
	since          time.Time
	current, older map[store.ID][]time.Time
}

func (l *rateLimiter) allow(member store.ID, at time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if at.Sub(l.since).Abs() >= rateWindow {
		l.since, l.current, l.older = at, map[store.ID][]time.Time{}, l.current
	}
	recent, seen := l.current[member]
	if !seen {
		recent = l.older[member]
	}
	recent = slices.DeleteFunc(recent, func(t time.Time) bool { return at.Sub(t).Abs() >= rateWindow })
	allowed := len(recent) < rateLimit
	if allowed {
		recent = append(recent, at)
	}
	l.current[member] = recent
	return allowed
}
