package dispatch

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

var (
	errTooFast      = usecase.Refuse("That's too fast for me. Wait ten seconds and try again.")
	errBusy         = usecase.Refuse("I'm busy right now. Try again in a moment.")
	errStillWorking = usecase.Refuse("I'm still working on your last request. Try again once I have answered it.")
)

const (
	rateLimit  = 30
	rateWindow = 10 * time.Second
)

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

func (w Weight) timeout() time.Duration {
	switch w {
	case Heavy:
		return 3 * time.Minute
	case Judging:
		return 14 * time.Minute // Discord takes a reply for 15
	default:
		return 15 * time.Second
	}
}

// slots shares out the work. A request draws, reads and writes only while it has
// a slot, so a scope's few slots also bound its place in every queue behind them:
// the easels, the readers, the writer and Discord's rate limits.
type slots struct {
	gates   map[Weight]*gate
	working sync.Map // the members with heavy or waiting work under way
}

func newSlots() *slots {
	return &slots{gates: map[Weight]*gate{
		Quick:   newGate(256, 8, 3072),
		Waiting: newGate(256, 2, 3072),    // Discord's limits are shared, and opening DMs is the slowest
		Heavy:   newGate(4, 1, 32),        // fewer than the store has readers
		Judging: newGate(1024, 128, 3072), // more than the runner lets wait
	}}
}

// with waits for a slot, and holds it while it does the work.
func (s *slots) with(ctx context.Context, weight Weight, c usecase.Caller, work func() error) error {
	if weight == Instant {
		return work()
	}
	if weight == Heavy || weight == Waiting {
		_, already := s.working.LoadOrStore(c.Member, true)
		if already {
			return errStillWorking
		}
		defer s.working.Delete(c.Member)
	}
	return s.gates[weight].pass(ctx, c.Scope, work)
}

// A gate lets so many through at a time, and only a few of any one scope. The
// rest of a scope wait in a line of their own, where they delay nobody else.
type gate struct {
	shared      *semaphore.Weighted
	share       int64 // of the slots, for one scope
	longestLine int

	mu    sync.Mutex
	lines map[store.ID]*line // of the scopes that have anyone here
}

type line struct {
	slots   *semaphore.Weighted
	present int // waiting or through
}

func newGate(total, share int64, longestLine int) *gate {
	return &gate{shared: semaphore.NewWeighted(total), share: share, longestLine: longestLine, lines: map[store.ID]*line{}}
}

// pass does the work in one of the scope's slots. It returns errBusy if the line is full, or if ctx ends first.
func (g *gate) pass(ctx context.Context, scope store.ID, work func() error) error {
	own := g.join(scope)
	if own == nil {
		return errBusy
	}
	defer g.quit(scope)
	if own.slots.Acquire(ctx, 1) != nil {
		return errBusy
	}
	defer own.slots.Release(1)
	if g.shared.Acquire(ctx, 1) != nil {
		return errBusy
	}
	defer g.shared.Release(1)
	return work()
}

// join returns nil if the scope's line is full.
func (g *gate) join(scope store.ID) *line {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.lines[scope]
	if own == nil {
		own = &line{slots: semaphore.NewWeighted(g.share)}
		g.lines[scope] = own
	}
	if own.present == g.longestLine {
		return nil
	}
	own.present++
	return own
}

func (g *gate) quit(scope store.ID) {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.lines[scope]
	own.present--
	if own.present == 0 {
		delete(g.lines, scope)
	}
}
