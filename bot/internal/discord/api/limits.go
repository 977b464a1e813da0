package api

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"predictbot/bot/internal/pause"
)

// Discord allows a bot 50 calls a second. The rates and bursts of calls and lookups add up to that.
const (
	callsPerSecond, callBurst     = 40, 4
	lookupsPerSecond, lookupBurst = 4, 2
	// Discord states no rate for opening DMs, but blocks a bot that is quick about it.
	dmsPerSecond, dmBurst = 2, 2
	dmBackOff             = 30 * time.Second
)

// While Discord refuses the whole bot, calls pause for longer and longer. 10,000 refusals
// in ten minutes would have the host's address banned.
const firstBlock, longestBlock = time.Second, time.Minute

// A hold makes calls wait until a time. Most are on one route; these two are wider.
const (
	everyRoute = ""
	blocked    = "blocked" // every route but the gateway's lookup, which has pauses of its own
)

var errNoTurn = fmt.Errorf("a rate limit leaves no turn in time: %w", context.DeadlineExceeded)

// limits keeps the calls that use the bot's token within Discord's rate limits.
type limits struct {
	calls   *rate.Limiter
	lookups *rate.Limiter       // for the gateway's address, so that a shard does not queue behind posts
	dms     *rate.Limiter       // for opening DMs, which counts as a call too
	spare   *semaphore.Weighted // held by the one unhurried call that may wait for a turn

	mu    sync.Mutex
	holds map[string]time.Time // when each is over
	block time.Duration        // the last pause, until a call succeeds
}

func newLimits() *limits {
	return &limits{
		calls:   rate.NewLimiter(callsPerSecond, callBurst),
		lookups: rate.NewLimiter(lookupsPerSecond, lookupBurst),
		dms:     rate.NewLimiter(dmsPerSecond, dmBurst),
		spare:   semaphore.NewWeighted(1),
		holds:   map[string]time.Time{},
	}
}

// Share keeps c to a fraction of the bot's rate limits, where other processes use the rest.
func (c *Client) Share(fraction float64) {
	c.limits.calls.SetLimit(rate.Limit(callsPerSecond * fraction))
	c.limits.dms.SetLimit(rate.Limit(dmsPerSecond * fraction))
}

// await returns when a call may go. It fails at once if that would be after ctx's deadline.
func (l *limits) await(ctx context.Context, c call) error {
	if c.unhurried {
		if err := l.spare.Acquire(ctx, 1); err != nil {
			return err
		}
		defer l.spare.Release(1)
		for l.calls.Tokens() < 1 { // other calls are waiting
			if err := pause.For(ctx, time.Second/callsPerSecond); err != nil {
				return err
			}
		}
	}
	for {
		for _, pace := range l.paces(c) {
			if err := pace.Wait(ctx); err != nil {
				return err
			}
		}
		wait := l.held(c)
		if wait <= 0 {
			return nil
		}
		// After a hold it queues again, or all who were held would go at once.
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (l *limits) paces(c call) []*rate.Limiter {
	switch c.path {
	case gatewayPath:
		return []*rate.Limiter{l.lookups}
	case dmPath:
		return []*rate.Limiter{l.dms, l.calls}
	default:
		return []*rate.Limiter{l.calls}
	}
}

// learn holds later calls back for as long as an answer asks.
func (l *limits) learn(c call, header http.Header, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.hold(c.route(), seconds(number(header, "X-RateLimit-Reset-After")))
	}
	failure := failureIn(err)
	limited, wait := failure.Status == http.StatusTooManyRequests, seconds(failure.RetryAfter)
	switch {
	case err == nil && c.path != gatewayPath:
		l.block = 0
	case failure.ofWholeBot(), limited && wait == 0:
		if time.Until(l.holds[blocked]) <= 0 { // calls that fail during a pause do not double it again
			l.block = min(max(2*l.block, firstBlock), longestBlock)
			l.hold(blocked, l.block)
		}
	case failure.Code == codeOpeningDMsTooFast:
		l.hold(c.route(), max(dmBackOff, wait))
	case limited && (failure.Global || failure.Message == ""): // a proxy's limit is on every route too
		l.hold(everyRoute, wait)
	case limited:
		l.hold(c.route(), wait)
	}
}

// hold needs l.mu.
func (l *limits) hold(route string, length time.Duration) {
	now := time.Now()
	maps.DeleteFunc(l.holds, func(_ string, until time.Time) bool { return until.Before(now) })
	until := now.Add(length)
	if until.After(l.holds[route]) {
		l.holds[route] = until
	}
}

// held returns how much longer a call is held.
func (l *limits) held(c call) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	wait := max(time.Until(l.holds[c.route()]), time.Until(l.holds[everyRoute]))
	if c.path == gatewayPath {
		return wait
	}
	return max(wait, time.Until(l.holds[blocked]))
}

// route names the calls that share a limit: Discord tells them apart by their
// channel or server, and by no later ID.
func (c call) route() string {
	const afterFirstID = 3 // in "", "guilds", "1", "members", "2"
	path, _, _ := strings.Cut(c.path, "?")
	parts := strings.Split(path, "/")
	for i, part := range parts {
		if i >= afterFirstID {
			parts[i] = strings.Trim(part, "0123456789")
		}
	}
	return c.method + " " + strings.Join(parts, "/")
}

// number returns 0 for a header that is missing.
func number(header http.Header, name string) float64 {
	value, _ := strconv.ParseFloat(header.Get(name), 64)
	return value
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
