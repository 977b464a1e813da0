package dispatch

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

func TestRateLimit(t *testing.T) {
	r, in := newRig(t, Command{Run: hello}), request(1)
	for range rateLimit {
		r.expect(in, "hello")
	}
	r.expect(in, "too fast")
	r.expect(request(2), "hello")
	in.ID = chat.IDAt(noon.Add(rateWindow))
	r.expect(in, "hello")
}

func TestRateLimiterForgetsWhoHasLeft(t *testing.T) {
	var l rateLimiter
	for i := range 100_000 {
		l.allow(store.ID(i), time.Unix(int64(i/100), 0))
	}
	if kept := len(l.current) + len(l.older); kept > 2000 {
		t.Fatalf("%d members are kept", kept)
	}
}

// A visit is a request for a slot, which it holds for a minute once it is through.
type visit struct {
	through atomic.Bool
	ended   chan error // gets what pass returned
}

// err returns why the visit was refused, or nil if it has not been. Only the first call tells.
func (v *visit) err() error {
	select {
	case err := <-v.ended:
		return err
	default:
		return nil
	}
}

// start returns once the visit is through, waiting or refused. It must be called in a bubble of package synctest.
func start(pass func(work func() error) error) *visit {
	v := &visit{ended: make(chan error, 1)}
	go func() {
		v.ended <- pass(func() error {
			v.through.Store(true)
			time.Sleep(time.Minute)
			return nil
		})
	}()
	synctest.Wait()
	return v
}

func (g *gate) visit(ctx context.Context, scope store.ID) *visit {
	return start(func(work func() error) error { return g.pass(ctx, scope, work) })
}

func (s *slots) visit(ctx context.Context, weight Weight, scope, member store.ID) *visit {
	return start(func(work func() error) error {
		return s.with(ctx, weight, usecase.Caller{Scope: scope, Member: member}, work)
	})
}

// finishVisits lets every visit take its turn and end.
func finishVisits() {
	time.Sleep(time.Hour)
	synctest.Wait()
}

func TestACrowdedScopeHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate(3, 2, 4)
		var crowd []*visit
		for range 4 {
			crowd = append(crowd, g.visit(t.Context(), 1))
		}
		if !crowd[1].through.Load() || crowd[2].through.Load() {
			t.Error("the scope does not have just its share")
		}
		if !g.visit(t.Context(), 2).through.Load() {
			t.Error("another scope is held up")
		}
		soon, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		fourth := g.visit(soon, 3)

		finishVisits()
		if !errors.Is(fourth.err(), errBusy) {
			t.Error("a fourth was not refused")
		}
		if !crowd[2].through.Load() || !crowd[3].through.Load() {
			t.Error("the scope's line did not move")
		}
		if len(g.lines) > 0 || !g.shared.TryAcquire(3) {
			t.Errorf("%d lines, or some slots, are kept", len(g.lines))
		}
	})
}

func TestAFullLineIsRefusedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer finishVisits()
		g := newGate(2, 1, 1)
		g.visit(t.Context(), 1)
		if second := g.visit(t.Context(), 1); !errors.Is(second.err(), errBusy) {
			t.Error("a second was not refused")
		}
	})
}

func TestHeavyWorkIsOneAtATimeAndLeavesQuickWorkItsSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer finishVisits()
		s, ctx := newSlots(), t.Context()
		for n := range store.ID(5) {
			if v := s.visit(ctx, Heavy, n, n); v.through.Load() != (n < 4) || v.err() != nil {
				t.Errorf("of five heavy requests, four should start and one wait; request %d did otherwise", n)
			}
		}
		if v := s.visit(ctx, Heavy, 99, 1); !errors.Is(v.err(), errStillWorking) {
			t.Error("a member's second heavy request was not refused")
		}
		if v := s.visit(ctx, Quick, 1, 1); !v.through.Load() {
			t.Error("quick work was held up")
		}
		finishVisits()
		if v := s.visit(ctx, Heavy, 99, 1); !v.through.Load() {
			t.Error("a heavy request was held up after the first had ended")
		}
	})
}

func TestAScopeThatWaitsOnDiscordQueuesApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer finishVisits()
		s, ctx := newSlots(), t.Context()
		for member := range store.ID(s.gates[Waiting].share) {
			if v := s.visit(ctx, Waiting, 1, member); !v.through.Load() {
				t.Error("a scope was held up within its share")
			}
		}
		if v := s.visit(ctx, Waiting, 1, 98); v.through.Load() {
			t.Error("a scope got past its share")
		}
		if v := s.visit(ctx, Waiting, 2, 99); !v.through.Load() {
			t.Error("another scope was held up")
		}
	})
}
