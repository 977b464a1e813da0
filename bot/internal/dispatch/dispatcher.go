package dispatch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// deferAfter leaves half of Discord's 3 seconds for the deferral to get through.
const deferAfter = 1500 * time.Millisecond

// Config is what a Dispatcher serves, and with what.
type Config struct {
	Services
	Commands  []Command
	Log       *slog.Logger
	Metrics   *metrics.Metrics
	LimitRate bool           // refuse a member past 30 interactions in 10 seconds
	Rivals    *uptime.Rivals // nil if no other process can get the same requests
}

// A Dispatcher answers requests. It is safe for concurrent use.
type Dispatcher struct {
	config Config
	routes routes
	rates  rateLimiter
	slots  *slots
}

// New returns a Dispatcher, or an error if the commands contradict each other.
func New(config Config) (*Dispatcher, error) {
	routes, err := newRoutes(config.Commands)
	if err != nil {
		return nil, err
	}
	return &Dispatcher{config: config, routes: routes, slots: newSlots()}, nil
}

// Handle answers one request. It is a [chat.Handler].
func (d *Dispatcher) Handle(ctx context.Context, in *chat.Request, out chat.Responder) {
	r := &Request{Request: in, Services: d.config.Services, out: out, Caller: usecase.Caller{
		ID: in.ID, At: chat.TimeOf(in.ID), Scope: cmp.Or(in.Server, in.User.ID), Member: in.User.ID, Name: in.User.Name, Roles: in.Roles,
		Username: in.User.Username, ServerLocale: in.ServerLocale,
	}}
	r.Language = r.Languages.For(in.Locale)
	to := d.routes.find(r)
	answer := d.reply
	if r.Kind == chat.Completing {
		answer = d.suggest
	}
	failure, undelivered := answer(ctx, to, r)
	if errors.Is(undelivered, chat.ErrTaken) { // the process that answered counts it
		return
	}
	d.record(to, r, failure, undelivered)
}

func (d *Dispatcher) reply(ctx context.Context, to route, r *Request) (failure, undelivered error) {
	reply, failure := d.prepare(ctx, to, r)
	if errors.Is(failure, chat.ErrTaken) {
		return nil, failure
	}
	if failure != nil {
		reply = apology(failure, r)
	}
	message, undelivered := r.out.Reply(ctx, reply)
	if errors.Is(undelivered, chat.ErrNoUploads) {
		refusal := usecase.Refuse("Discord is limiting uploads in this server, so I can't send the file. Try again later.")
		_, undelivered = r.out.Reply(ctx, apology(refusal, r))
		return refusal, undelivered
	}
	if reply.Shown != nil || reply.Lost != nil {
		failure = safely(func() error { return followUp(ctx, reply, message, undelivered == nil) })
	}
	return failure, undelivered
}

// prepare runs the request's handler, and defers the reply if that is needed.
// It returns [chat.ErrTaken] if the request is another process's to answer.
func (d *Dispatcher) prepare(ctx context.Context, to route, r *Request) (chat.Reply, error) {
	r.stopDeferring = func() {}
	switch {
	case to.weight == Instant: // it can't be deferred, and it changes nothing, so any process may run it
	case d.config.Rivals != nil && d.config.Rivals.Possible():
		if err := d.claim(ctx, to, r); err != nil {
			return chat.Reply{}, err
		}
	default:
		r.stopDeferring = d.deferIfSlow(ctx, to, r)
	}
	defer r.stopDeferring()
	return d.run(ctx, to, r)
}

// claim settles which of two processes acts on a request, and returns nil if it is this one.
//
// Both defer the reply, and Discord accepts only the first deferral. That needs no database,
// so it meets Discord's deadline. But if Discord's answer is lost, a process can't tell
// whether it was first. So each process that may have been first also claims the request in the database.
func (d *Dispatcher) claim(ctx context.Context, to route, r *Request) error {
	if taken := d.deferReply(ctx, to, r); taken {
		return chat.ErrTaken
	}
	ctx, cancel := context.WithTimeout(ctx, Quick.timeout())
	defer cancel()
	first, err := d.config.Rivals.Claim(ctx, r.ID)
	if err != nil {
		return err
	}
	if !first {
		return chat.ErrTaken
	}
	return nil
}

func (d *Dispatcher) run(ctx context.Context, to route, r *Request) (reply chat.Reply, err error) {
	if d.config.LimitRate && !d.rates.allow(r.User.ID, r.Caller.At) {
		return reply, errTooFast
	}
	ctx, cancel := context.WithTimeout(ctx, to.weight.timeout())
	defer cancel()
	err = d.work(ctx, to, to.weight, r, func() (err error) {
		reply, err = to.handle(ctx, r)
		return err
	})
	if r.Kind == chat.Typed && to.Visibility == Private {
		reply.Private = true
	}
	return reply, err
}

// suggest offers nothing where it can't answer in time, since autocomplete can't be deferred or refused.
func (d *Dispatcher) suggest(ctx context.Context, to route, r *Request) (failure, undelivered error) {
	var choices []chat.Choice
	if to.Complete != nil {
		ctx, cancel := context.WithTimeout(ctx, deferAfter)
		defer cancel()
		failure = d.work(ctx, to, Quick, r, func() (err error) {
			choices, err = to.Complete(ctx, r, r.Text(r.Focused))
			return err
		})
	}
	return failure, r.out.Suggest(ctx, choices)
}

// work waits for the turn of the request's scope, checks the member's permissions and options, and runs fn.
func (d *Dispatcher) work(ctx context.Context, to route, weight Weight, r *Request, fn func() error) error {
	checked := func() error {
		if weight != Instant {
			if err := r.ExcuseDowntime(ctx); err != nil {
				return err
			}
		}
		if err := r.Authorize(ctx, to.needs); err != nil {
			return err
		}
		if err := to.checkOptions(r); err != nil {
			return err
		}
		return fn()
	}
	return safely(func() error { return d.slots.with(ctx, weight, r.Caller, checked) })
}

// deferIfSlow tells Discord to wait if stop is not called in time. Once stop has
// returned, the responder is free for the reply.
func (d *Dispatcher) deferIfSlow(ctx context.Context, to route, r *Request) (stop func()) {
	deferred := make(chan struct{})
	timer := time.AfterFunc(time.Until(r.Received.Add(deferAfter)), func() {
		defer close(deferred)
		d.deferReply(ctx, to, r)
	})
	return sync.OnceFunc(func() {
		if !timer.Stop() {
			<-deferred
		}
	})
}

// deferReply tells Discord to wait, and reports whether another process has done so first.
func (d *Dispatcher) deferReply(ctx context.Context, to route, r *Request) (taken bool) {
	err := safely(func() error { return r.out.Defer(ctx, likelyPrivate(ctx, to, r)) })
	taken = errors.Is(err, chat.ErrTaken)
	if err != nil && !taken {
		d.config.Log.Warn("deferral not delivered", "reference", reference(r), "error", err)
	}
	return taken
}

// likelyPrivate predicts the visibility of a reply that is not ready, and errs towards private.
func likelyPrivate(ctx context.Context, to route, r *Request) bool {
	if r.Kind != chat.Typed || to.Visibility != Chosen {
		return to.Visibility == Private
	}
	ctx, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
	defer cancel()
	server, err := r.Runner.Server(ctx, r.Caller)
	if err != nil {
		return r.WantsPrivate(true)
	}
	return r.WantsPrivate(server.Private)
}

func followUp(ctx context.Context, reply chat.Reply, message store.ID, delivered bool) error {
	ctx, cancel := context.WithTimeout(ctx, Quick.timeout())
	defer cancel()
	switch {
	case delivered && reply.Shown != nil:
		return reply.Shown(ctx, message)
	case !delivered && reply.Lost != nil:
		return reply.Lost(ctx)
	}
	return nil
}

// safely turns a panic into an error, so that it costs one reply and not the process.
func safely(fn func() error) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return fn()
}
