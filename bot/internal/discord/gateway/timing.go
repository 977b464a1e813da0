package gateway

import (
	"time"

	"predictbot/bot/internal/pause"
)

// timing holds the waits of a connection, so that tests can shorten them.
type timing struct {
	handshake  time.Duration // to open a connection
	silence    time.Duration // after a heartbeat, before the connection is given up
	identify   time.Duration // between two identifies in one bucket
	firstRetry time.Duration
	lastRetry  time.Duration // the longest pause during a short outage
	stable     time.Duration // how long a connection must last to reset the pauses
}

// realTiming brings a shard back within 20 seconds of the end of a short outage.
func realTiming() timing {
	return timing{
		handshake: 10 * time.Second, silence: 12 * time.Second, identify: 5200 * time.Millisecond,
		firstRetry: 500 * time.Millisecond, lastRetry: 6 * time.Second, stable: 30 * time.Second,
	}
}

// backoff returns the pause after a failure that followed so many others. It
// grows, and has jitter so that shards don't retry in step.
func (t timing) backoff(earlier int) time.Duration {
	const longOutage = 60 // failures, or about five minutes
	wait := min(t.firstRetry<<min(earlier, 10), t.lastRetry)
	if earlier >= longOutage {
		wait *= 10
	}
	return pause.Jitter(wait)
}
