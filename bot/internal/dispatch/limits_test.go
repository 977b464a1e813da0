package dispatch

import (
	"context"
	"errors"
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
	through bool
	err     error
}

// start returns once the visit is through, waiting or refused. It must be called in a bubble of package synctest.
func start(pass func(work func() error) error) *visit {
	v := &visit{}
	go func() {
		v.err = pass(func() error {
			v.through = true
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
		if !crowd[1].through || crowd[2].through {
			t.Error("the scope does not have just its share")
		}
		if !g.visit(t.Context(), 2).through {
			t.Error("another scope is held up")
		}
		soon, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		fourth := g.visit(soon, 3)

		finishVisits()
		if !errors.Is(fourth.err, errBusy) {
			t.Errorf("a fourth got in: %+v", fourth)
		}
		if !crowd[2].through || !crowd[3].through {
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
		if second := g.visit(t.Context(), 1); !errors.Is(second.err, errBusy) {
			t.Errorf("%+v", second)
		}
	})
}

func TestHeavyWorkIsOneAtATimeAndLeavesQuickWorkItsSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer finishVisits()
		s, ctx := newSlots(), t.Context()
		for n := range store.ID(5) {
			if v := s.visit(ctx, Heavy, n, n); v.through != (n < 4) || v.err != nil {
				t.Errorf("heavy request %d: %+v", n, v)
			}
		}
		if v := s.visit(ctx, Heavy, 99, 1); !errors.Is(v.err, errStillWorking) {
			t.Errorf("a member's second heavy request: %+v", v)
		}
		if v := s.visit(ctx, Quick, 1, 1); !v.through {
			t.Errorf("quick work beside it: %+v", v)
		}
		finishVisits()
		if v := s.visit(ctx, Heavy, 99, 1); !v.through {
			t.Errorf("a heavy request after the first has ended: %+v", v)
		}
	})
}

func TestAScopeThatWaitsOnDiscordQueuesApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer finishVisits()
		s, ctx := newSlots(), t.Context()
		for member := range store.ID(s.gates[Waiting].share) {
			if v := s.visit(ctx, Waiting, 1, member); !v.through {
				t.Errorf("within its share: %+v", v)
			}
		}
		if v := s.visit(ctx, Waiting, 1, 98); v.through {
			t.Errorf("past its share: %+v", v)
		}
		if v := s.visit(ctx, Waiting, 2, 99); !v.through {
			t.Errorf("another scope: %+v", v)
		}
	})
}
