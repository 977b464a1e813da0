package gateway

import (
	"context"
	"math/rand/v2"
	"time"
)

// timing holds the waits of a connection, so that tests can shorten them.
type timing struct {
	handshake  time.Duration // to open a connection
	probe      time.Duration // of silence, before an extra heartbeat
	silence    time.Duration // before the connection is given up
	identify   time.Duration // between two identifies in one bucket
	firstRetry time.Duration
	lastRetry  time.Duration // the longest pause during a short outage
	stable     time.Duration // how long a connection must last to reset the pauses
	download   time.Duration // to fetch an attachment
}

// realTiming brings a shard back within 20 seconds of the end of a short outage.
func realTiming() timing {
	return timing{
		handshake: 10 * time.Second, probe: 6 * time.Second, silence: 12 * time.Second, identify: 5200 * time.Millisecond,
		firstRetry: 500 * time.Millisecond, lastRetry: 6 * time.Second, stable: 30 * time.Second, download: 8 * time.Second,
	}
}

// A backoff gives growing pauses, with jitter so that shards don't retry in step.
type backoff struct {
	timing   timing
	failures int
}

func (b *backoff) next() time.Duration {
	const longOutage = 60 // failures, or about five minutes
	pause := min(b.timing.firstRetry<<min(b.failures, 10), b.timing.lastRetry)
	if b.failures++; b.failures > longOutage {
		pause *= 10
	}
	return jitter(pause)
}

func jitter(d time.Duration) time.Duration { return d/2 + rand.N(d/2+1) }

func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
