package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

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
	lookups *rate.Limiter // for the gateway's address, so that a shard does not queue behind posts
	dms     *rate.Limiter // for opening DMs, which counts as a call too
	spare   chan struct{} // held by the one unhurried call that may wait for a turn

	mu    sync.Mutex
	holds map[string]time.Time // when each is over
	block time.Duration        // the last pause, until a call succeeds
}

func newLimits() *limits {
	return &limits{
		calls:   rate.NewLimiter(callsPerSecond, callBurst),
		lookups: rate.NewLimiter(lookupsPerSecond, lookupBurst),
		dms:     rate.NewLimiter(dmsPerSecond, dmBurst),
		spare:   make(chan struct{}, 1),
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
		if err := l.awaitLull(ctx); err != nil {
			return fmt.Errorf("%w: %w", errNoTurn, err)
		}
		defer func() { <-l.spare }()
	}
	for {
		for _, pace := range l.paces(c) {
			if err := pace.Wait(ctx); err != nil {
				return fmt.Errorf("%w: %w", errNoTurn, err)
			}
		}
		wait := l.held(c)
		if wait <= 0 {
			return nil
		}
		if !hasTime(ctx, wait) {
			return errNoTurn
		}
		// After a hold it queues again, or all who were held would go at once.
		if err := pause.For(ctx, wait); err != nil {
			return fmt.Errorf("%w: %w", errNoTurn, err)
		}
	}
}

// awaitLull takes l.spare, and returns once no other call is waiting.
func (l *limits) awaitLull(ctx context.Context) error {
	select {
	case l.spare <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	for l.calls.Tokens() < 1 {
		if err := pause.For(ctx, time.Second/callsPerSecond); err != nil {
			<-l.spare
			return err
		}
	}
	return nil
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
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.hold(c.route(), seconds(number(header, "X-RateLimit-Reset-After")))
	}
	failure, answered := errors.AsType[*apiError](err)
	switch {
	case err == nil && c.path != gatewayPath:
		l.mu.Lock()
		defer l.mu.Unlock()
		l.block = 0
	case !answered:
	case failure.ofWholeBot(), failure.Status == http.StatusTooManyRequests && failure.RetryAfter == 0:
		l.lengthenBlock()
	case failure.Code == codeOpeningDMsTooFast:
		l.hold(c.route(), max(dmBackOff, seconds(failure.RetryAfter)))
	case failure.Status != http.StatusTooManyRequests:
	case failure.Global || failure.Message == "": // a proxy's limit is on every route too
		l.hold(everyRoute, seconds(failure.RetryAfter))
	default:
		l.hold(c.route(), seconds(failure.RetryAfter))
	}
}

// lengthenBlock doubles the pause. Calls that fail during a pause do not double it again.
func (l *limits) lengthenBlock() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Until(l.holds[blocked]) <= 0 {
		l.block = min(max(2*l.block, firstBlock), longestBlock)
		l.holds[blocked] = time.Now().Add(l.block)
	}
}

func (l *limits) hold(route string, length time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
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
