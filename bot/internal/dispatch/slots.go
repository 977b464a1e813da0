package dispatch

import (
	"context"
	"sync"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

var (
	errBusy         = usecase.Refuse("I'm busy right now. Try again in a moment.")
	errStillWorking = usecase.Refuse("I'm still working on your last request. Try again once I have answered it.")
)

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

// enter waits for a slot. The caller must call leave when it has done its work.
func (s *slots) enter(ctx context.Context, weight Weight, c usecase.Caller) (leave func(), err error) {
	if weight == Instant {
		return func() {}, nil
	}
	if weight == Quick || weight == Judging {
		return s.gates[weight].enter(ctx, c.Scope)
	}
	_, already := s.working.LoadOrStore(c.Member, true)
	if already {
		return nil, errStillWorking
	}
	done := func() { s.working.Delete(c.Member) }
	leaveGate, err := s.gates[weight].enter(ctx, c.Scope)
	if err != nil {
		done()
		return nil, err
	}
	return func() {
		leaveGate()
		done()
	}, nil
}

// A gate lets so many through at a time, and only a few of any one scope. The
// rest of a scope wait in a line of their own, where they delay nobody else.
type gate struct {
	shared      chan struct{}
	share       int // of the slots, for one scope
	longestLine int

	mu    sync.Mutex
	lines map[store.ID]*line // of the scopes that have anyone here
}

type line struct {
	slots   chan struct{}
	present int // waiting or through
}

func newGate(total, share, longestLine int) *gate {
	return &gate{shared: make(chan struct{}, total), share: share, longestLine: longestLine, lines: map[store.ID]*line{}}
}

func (g *gate) enter(ctx context.Context, scope store.ID) (leave func(), err error) {
	own := g.join(scope)
	if own == nil {
		return nil, errBusy
	}
	if !take(ctx, own.slots) {
		g.quit(scope)
		return nil, errBusy
	}
	if !take(ctx, g.shared) {
		<-own.slots
		g.quit(scope)
		return nil, errBusy
	}
	return func() {
		<-g.shared
		<-own.slots
		g.quit(scope)
	}, nil
}

// join returns nil if the scope's line is full.
func (g *gate) join(scope store.ID) *line {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.lines[scope]
	if own == nil {
		own = &line{slots: make(chan struct{}, g.share)}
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

// take reports false if ctx ends before a slot is free.
func take(ctx context.Context, slots chan<- struct{}) bool {
	select {
	case slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}
