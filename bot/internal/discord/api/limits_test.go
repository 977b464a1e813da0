package api

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/store"
)

func TestRateLimitsHoldLaterCalls(t *testing.T) {
	for name, c := range map[string]struct {
		answer      discordtest.Fault
		holdsOthers bool
	}{
		"global 429": {answerWith(429, `{"retry_after":600,"global":true,"message":"slow"}`), true},
		"route 429":  {answerWith(429, `{"retry_after":600,"message":"slow"}`), false},
		"an empty bucket": {func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset-After", "600")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Disturb("/guilds/", 1, c.answer)
			held := func(grant chat.Grant) bool {
				err := r.app.SetRole(r.within(time.Minute), grant, true, "")
				return errors.Is(err, errNoTurn) && errors.Is(err, context.DeadlineExceeded) // which callers go by
			}
			if held(chat.Grant{Server: 3, Member: 7, Role: 9}) {
				t.Error("the first call was held")
			}
			if !held(chat.Grant{Server: 3, Member: 8, Role: 10}) {
				t.Error("a call for the same server was not held")
			}
			if held(chat.Grant{Server: 4, Member: 7, Role: 9}) != c.holdsOthers {
				t.Errorf("another server's call should be held: %v", c.holdsOthers)
			}
			r.sent(hello) // replies are exempt
		})
	}
}

// exhaust leaves a limiter no turn for an hour.
func exhaust(l *rate.Limiter) {
	l.SetLimit(rate.Every(time.Hour))
	l.ReserveN(time.Now(), l.Burst())
}

func TestEveryCountedCallIsPacedButIdentifiesAndRepliesDoNotQueue(t *testing.T) {
	r := newRig(t)
	exhaust(r.client.limits.calls)
	for name, call := range map[string]func(context.Context) error{
		"Post":        func(ctx context.Context) error { return r.post(ctx, dailyPost(0)) },
		"Edit":        func(ctx context.Context) error { return r.app.Edit(ctx, chat.Place{Message: 6}, hello) },
		"SetRole":     func(ctx context.Context) error { return r.app.SetRole(ctx, chat.Grant{}, true, "") },
		"HasRole":     func(ctx context.Context) error { _, err := r.app.HasRole(ctx, chat.Grant{}); return err },
		"Roles":       func(ctx context.Context) error { _, err := r.app.Roles(ctx, 3); return err },
		"OpenDM":      func(ctx context.Context) error { _, err := r.app.OpenDM(ctx, 7); return err },
		"Application": func(ctx context.Context) error { _, err := r.client.Application(ctx); return err },
	} {
		if err := call(r.within(time.Minute)); !errors.Is(err, errNoTurn) || chat.Lasting(err) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := r.client.Gateway(r.within(time.Minute)); err != nil {
		t.Error(err)
	}
	r.sent(hello)
}

func TestOpeningDMsHoldsUpNoPost(t *testing.T) {
	for name, slow := range map[string]func(*rig){
		"the pace is used up": func(r *rig) { exhaust(r.client.limits.dms) },
		"Discord objects":     func(r *rig) { r.Disturb(dmPath, 1, discordtest.FailWith(400, 40003)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			slow(r)
			for range 2 {
				if _, err := r.app.OpenDM(r.within(dmBackOff/2), 7); err == nil || chat.Lasting(err) {
					t.Fatal(err)
				}
			}
			if err := r.post(r.within(dmBackOff/2), dailyPost(0)); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestAProcessTakesItsShareOfTheLimits(t *testing.T) {
	client := newRig(t).client
	client.Share(0.5)
	if l := client.limits; l.calls.Limit() != 20 || l.dms.Limit() != 1 {
		t.Fatalf("%v calls and %v DMs a second", l.calls.Limit(), l.dms.Limit())
	}
}

func TestARefusalOfTheWholeBotHoldsEveryRouteForLongerAndLonger(t *testing.T) {
	for _, refusal := range []apiError{{Status: 403, Code: 40333}, {Status: 403}, {Status: 401}, {Status: 429}} {
		synctest.Test(t, func(t *testing.T) {
			l, began, calls := newLimits(), time.Now(), 0
			for ; time.Since(began) < 10*time.Minute; calls++ {
				post := call{path: messagesPath(store.ID(calls))}
				if err := l.await(t.Context(), post); err != nil {
					t.Fatal(err)
				}
				l.learn(post, nil, &refusal)
			}
			if calls > 20 || l.held(call{path: gatewayPath}) > 0 {
				t.Errorf("%v: %d calls in ten minutes", &refusal, calls)
			}
		})
	}
}

func TestAnUnhurriedCallLetsOthersGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, turns := newLimits(), make(chan bool, 200)
		queue := func(unhurried bool) {
			for range 100 {
				go func() {
					if l.await(t.Context(), call{unhurried: unhurried}) == nil {
						turns <- unhurried
					}
				}()
			}
			synctest.Wait()
		}
		queue(true)
		queue(false)
		lastPost := 0
		for turn := range 200 {
			if !<-turns {
				lastPost = turn
			}
		}
		if lastPost > 100+callBurst {
			t.Fatalf("the last post had turn %d", lastPost)
		}
	})
}
