package api

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/discord/discordtest"
)

// skew moves Discord's clock, and has the client hear from it.
func (r *rig) skew(d time.Duration) {
	r.t.Helper()
	r.Set(func(b *discordtest.Behaviour) { b.Skew = d })
	if _, err := r.client.Application(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) expectTime(want time.Time) {
	r.t.Helper()
	if got := r.client.Now(); got.Sub(want).Abs() > clockTolerance {
		r.t.Fatalf("the time is %v, want %v", got, want)
	}
}

func TestTheTimeIsDiscords(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		skew   time.Duration
		logged string
	}{
		{2 * time.Second, ""},
		{-365 * 24 * time.Hour, "365 days ahead of Discord's"},
		{-365 * 24 * time.Hour, ""},
		{95 * 24 * time.Hour, "95 days behind Discord's"},
		{0, "agrees with Discord's again"},
	} {
		r.log.Reset()
		r.skew(c.skew)
		r.expectTime(time.Now().Add(c.skew))
		if log := r.log.String(); !strings.Contains(log, c.logged) || c.logged == "" && log != "" {
			t.Errorf("at a skew of %v the log has %q, want %q", c.skew, log, c.logged)
		}
	}
}

func TestAfterTheMachineSleepsTheTimeIsAskedFor(t *testing.T) {
	r := newRig(t)
	calls := r.Disturb("", 0, nil)
	if err := r.client.CheckClock(t.Context()); err != nil || calls.Load() != 0 {
		t.Fatalf("%d calls with a steady clock: %v", calls.Load(), err)
	}
	r.client.clock.machine = r.client.clock.machine.Add(-20 * time.Hour)
	r.expectTime(time.Now().Add(-20 * time.Hour)) // the machine's word alone moves nothing
	if err := r.client.CheckClock(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.expectTime(time.Now())
}

func TestASlowReplyOrAMissingDateBlamesNoClock(t *testing.T) {
	sent := time.Now().Add(-time.Minute)
	for _, date := range []string{sent.UTC().Format(http.TimeFormat), ""} {
		if c := newClock(); c.learn(date, sent) {
			t.Errorf("after the date %q, the clock is %v ahead", date, c.ahead)
		}
	}
}
