package api

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// clockTolerance is how far the machine's clock may be from Discord's and still count as right.
const clockTolerance = 5 * time.Second

// A clock tells the time as Discord has it, from the Date header of Discord's replies.
// That header has whole seconds only, so the machine's clock is used while it agrees.
//
// Between two replies a clock counts on with the machine's monotonic clock. So
// setting the machine's clock does not move it, and it stands still while the machine sleeps.
type clock struct {
	asking *semaphore.Weighted // held while Discord is asked for the time

	mu      sync.Mutex
	setAt   time.Time     // with a monotonic reading
	machine time.Time     // what the machine's clock showed then
	ahead   time.Duration // how far the machine's clock was ahead of Discord's, or 0 if it was right
}

func newClock() *clock {
	now := time.Now()
	return &clock{asking: semaphore.NewWeighted(1), setAt: now, machine: now.Round(0)}
}

func (c *clock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.machine.Add(time.Since(c.setAt) - c.ahead)
}

// jumped reports whether the machine has slept, or its clock has been set, since the last reply.
func (c *clock) jumped() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	expected := c.machine.Add(now.Sub(c.setAt))
	return now.Sub(expected).Abs() > clockTolerance
}

// learn takes the Date header of a reply to a request that was sent at some time.
// It reports whether that changes how far the machine's clock is ahead.
func (c *clock) learn(header string, sent time.Time) (changed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	c.setAt, c.machine = now, now.Round(0)
	date, err := http.ParseTime(header)
	if err != nil { // a proxy has dropped the header
		return false
	}
	// Discord wrote the date at some point during the call, and rounded it down.
	most := c.machine.Sub(date)
	least := most - now.Sub(sent) - time.Second
	fits := func(ahead time.Duration) bool { return least-clockTolerance <= ahead && ahead <= most+clockTolerance }
	switch {
	case fits(c.ahead):
		return false
	case fits(0):
		c.ahead = 0
	default:
		c.ahead = most - time.Second/2
	}
	return true
}

// Now returns the time by Discord's clock. Before Discord's first reply, it is the machine's.
func (c *Client) Now() time.Time { return c.clock.now() }

// CheckClock asks Discord for the time if the machine has slept, or its clock
// has been set, since the last reply. Otherwise it returns at once.
func (c *Client) CheckClock(ctx context.Context) error {
	if !c.clock.jumped() {
		return nil
	}
	if err := c.clock.asking.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.clock.asking.Release(1)
	if !c.clock.jumped() { // another caller has just asked
		return nil
	}
	_, err := c.Application(ctx) // any reply will do
	return err
}

// ClockProblem says in words how wrong the machine's clock is. It returns "" if the clock is right.
func (c *Client) ClockProblem() string {
	c.clock.mu.Lock()
	ahead := c.clock.ahead
	c.clock.mu.Unlock()
	if ahead == 0 {
		return ""
	}
	direction := "ahead of"
	if ahead < 0 {
		direction = "behind"
	}
	const day = 24 * time.Hour
	amount := ahead.Abs().Round(time.Second).String()
	if ahead.Abs() >= 2*day {
		amount = fmt.Sprintf("%d days", ahead.Abs().Round(day)/day)
	}
	return fmt.Sprintf("this machine's clock is %s %s Discord's, so the bot uses Discord's time; set the clock right", amount, direction)
}

// setClock learns the time from a reply, and logs when the machine's clock goes wrong or comes right.
func (c *Client) setClock(reply http.Header, sent time.Time) {
	if !c.clock.learn(reply.Get("Date"), sent) {
		return
	}
	problem := c.ClockProblem()
	if problem == "" {
		c.log.Info("this machine's clock agrees with Discord's again")
		return
	}
	c.log.Warn(problem)
}
