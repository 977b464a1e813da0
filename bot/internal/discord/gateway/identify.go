package gateway

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/pause"
)

// A bucket is the shards of which only one may identify in five seconds.
type bucket struct {
	turn *semaphore.Weighted // guards free
	free time.Time           // when the next may identify
}

// identify starts a new session, within Discord's two limits: the bucket's pace and a daily quota.
func (s *shard) identify(ctx context.Context, sock *socket) error {
	if err := s.bucket.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.bucket.turn.Release(1)
	if err := pause.For(ctx, time.Until(s.bucket.free)); err != nil {
		return err
	}
	address, err := s.awaitQuota(ctx)
	if err != nil {
		return err
	}
	s.session = s.newSession(address)
	err = s.handshake(ctx, sock)
	if err != nil { // there is nothing to resume
		s.session = nil
	}
	if !sock.mayIdentify.Load() { // the identify went out
		s.bucket.free = time.Now().Add(s.timing.identify)
	}
	return err
}

// awaitQuota goes by Discord's own count, which holds across crashes and
// processes. The same answer gives the gateway's address.
func (g *Gateway) awaitQuota(ctx context.Context) (address string, err error) {
	for {
		asking, cancel := context.WithTimeout(ctx, g.timing.handshake)
		advice, err := g.client.Gateway(asking)
		cancel()
		if err != nil {
			return "", err
		}
		wait, allowed := quotaWait(advice.Identifies)
		if wait > 0 {
			g.Log.Warn("few identifies are left today, so waiting; is the bot restarting in a loop?",
				"remaining", advice.Identifies.Remaining, "wait", wait.Round(time.Second))
		}
		if err := pause.For(ctx, wait); err != nil {
			return "", err
		}
		if allowed {
			return advice.URL, nil
		}
	}
}

// quotaWait lets half the quota go freely, spreads the rest over the time until
// it resets, and never touches the last tenth. If it does not allow an identify
// after the wait, the quota must be looked up again.
func quotaWait(quota api.IdentifyQuota) (wait time.Duration, allowed bool) {
	switch {
	case quota.Plentiful():
		return 0, true
	case quota.Spare() > 0:
		return quota.UntilReset() / time.Duration(quota.Spare()), true
	default:
		return quota.UntilReset() + time.Second, false
	}
}
