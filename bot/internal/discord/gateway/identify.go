package gateway

import (
	"context"
	"time"

	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/pause"
)

// An identifyGate keeps identifies within Discord's two limits: one every five
// seconds in each bucket of shards, and a daily quota.
type identifyGate struct {
	gateway *Gateway
	buckets []chan time.Time // each holds its next free moment, except while a shard has it
}

func newIdentifyGate(g *Gateway, concurrency int) *identifyGate {
	gate := &identifyGate{gateway: g}
	for range max(concurrency, 1) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		gate.buckets = append(gate.buckets, bucket)
	}
	return gate
}

// stagger returns the wait before a shard's first identify. It puts shards in
// order, also across processes that start together.
func (gate *identifyGate) stagger(shard int) time.Duration {
	return time.Duration(shard/len(gate.buckets)) * gate.gateway.timing.identify
}

// enter waits until a shard may identify, and returns where. The shard must then
// call leave, and say whether it did.
func (gate *identifyGate) enter(ctx context.Context, shard int) (address string, leave func(identified bool), err error) {
	bucket := gate.buckets[shard%len(gate.buckets)]
	var free time.Time
	select {
	case free = <-bucket:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	leave = func(identified bool) {
		if identified {
			free = time.Now().Add(gate.gateway.timing.identify)
		}
		bucket <- free
	}
	if err := pause.For(ctx, time.Until(free)); err != nil {
		leave(false)
		return "", nil, err
	}
	address, err = gate.awaitQuota(ctx)
	if err != nil {
		leave(false)
		return "", nil, err
	}
	return address, leave, nil
}

// awaitQuota goes by Discord's own count, which holds across crashes and
// processes. The same answer gives the gateway's address.
func (gate *identifyGate) awaitQuota(ctx context.Context) (address string, err error) {
	g := gate.gateway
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
