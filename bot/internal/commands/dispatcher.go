package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

const (
	// deferAfter leaves half of Discord's 3 seconds for the deferral to get through.
	deferAfter   = 1500 * time.Millisecond
	workTimeout  = 15 * time.Second
	maxInFlight  = 512
	unknownRoute = "unknown"
)

const (
	errUnknownButton = trainer.Refusal("I don't know that button. Run the command again for a fresh one.")
	errBusy          = trainer.Refusal("I'm busy right now. Try again in a moment.")
	errTooFast       = trainer.Refusal("That's too fast for me. Wait ten seconds and try again.")
)

// A Dispatcher routes requests to commands. It alone owns limits, permissions,
// deferral, panic recovery, logging and turning errors into replies.
type Dispatcher struct {
	trainer *trainer.Trainer
	studio  *chart.Studio
	log     *slog.Logger
	metrics *metrics.Metrics
	rates   *rateLimiter // nil for no limit
	working chan struct{}

	commands map[string]route
	buttons  map[string]route
}

type route struct {
	*command
	handle  handler
	numbers int
}

// NewDispatcher returns a Dispatcher for every command. With limitRate, it
// refuses a member past 30 interactions in 10 seconds.
func NewDispatcher(t *trainer.Trainer, log *slog.Logger, m *metrics.Metrics, limitRate bool) (*Dispatcher, error) {
	studio, err := chart.NewStudio()
	if err != nil {
		return nil, err
	}
	d := &Dispatcher{
		trainer: t, studio: studio, log: log, metrics: m, working: make(chan struct{}, maxInFlight),
		commands: map[string]route{}, buttons: map[string]route{},
	}
	if limitRate {
		d.rates = &rateLimiter{}
	}
	for _, c := range list() {
		d.commands[c.Name] = route{command: &c, handle: c.run}
		for _, b := range c.buttons {
			if _, taken := d.buttons[b.route]; taken {
				return nil, fmt.Errorf("two buttons have the route %q", b.route)
			}
			d.buttons[b.route] = route{command: &c, handle: b.click, numbers: b.numbers}
		}
	}
	return d, nil
}

// Handle answers one request. It is a [chat.Handler].
func (d *Dispatcher) Handle(ctx context.Context, in *chat.Request, out chat.Responder) {
	r := &request{Request: in, trainer: d.trainer, studio: d.studio, caller: trainer.Caller{
		ID: in.ID, At: chat.TimeOf(in.ID), Scope: cmp.Or(in.Server, in.User.ID), Member: in.User.ID, Name: in.User.Name,
	}}
	to := d.route(r)
	answer := d.reply
	if r.Kind == chat.Completing {
		answer = d.suggest
	}
	failure, undelivered := answer(ctx, to, r, out)

	outcome := outcomeOf(failure)
	if outcome == "failed" {
		d.log.Error("interaction failed", "reference", reference(r), "command", to.Name, "scope", r.caller.Scope, "error", failure)
	}
	if undelivered != nil {
		outcome = "undelivered"
		d.log.Warn("reply not delivered", "reference", reference(r), "command", to.Name, "error", undelivered)
	}
	if to.Needs != 0 && failure == nil && r.Kind == chat.Typed {
		d.log.Info("moderator action", "server", r.Server, "moderator", r.User.ID, "command", to.Name, "options", describe(to.Options, r))
	}
	d.metrics.Interactions.WithLabelValues(to.Name, outcome).Inc()
	d.metrics.Latency.WithLabelValues(to.Name).Observe(time.Since(r.Received).Seconds())
}

// route finds a request's handler, and reads a button's numbers into r.
func (d *Dispatcher) route(r *request) route {
	if r.Kind != chat.Clicked {
		if to, ok := d.commands[r.Command]; ok {
			return to
		}
		return refusing(trainer.Refusal("I don't know that command. See /help for the ones that I do."))
	}
	parts := strings.Split(r.Button, ":")
	for _, part := range parts[1:] {
		n, err := strconv.ParseUint(part, 10, 63)
		if err != nil {
			return refusing(errUnknownButton)
		}
		r.numbers = append(r.numbers, int64(n))
	}
	if to, ok := d.buttons[parts[0]]; ok && to.numbers == len(r.numbers) {
		return to
	}
	return refusing(errUnknownButton)
}

func refusing(refusal error) route {
	return route{
		command: &command{Command: chat.Command{Name: unknownRoute}, visibility: private},
		handle:  func(context.Context, *request) (chat.Reply, error) { return chat.Reply{}, refusal },
	}
}

func (d *Dispatcher) reply(ctx context.Context, to route, r *request, out chat.Responder) (failure, undelivered error) {
	deferral := make(chan error, 1)
	timer := time.AfterFunc(time.Until(r.Received.Add(deferAfter)), func() { deferral <- out.Defer(ctx, d.likelyPrivate(ctx, to, r)) })

	var reply chat.Reply
	failure = errTooFast
	if d.rates == nil || d.rates.allow(r.User.ID, r.caller.At) {
		failure = d.work(ctx, workTimeout, to, r, func(ctx context.Context) (err error) {
			reply, err = to.handle(ctx, r)
			return err
		})
	}
	if failure != nil {
		reply = apology(failure, r)
	} else if r.Kind == chat.Typed && to.visibility == private {
		reply.Private = true
	}

	if !timer.Stop() {
		if err := <-deferral; err != nil {
			d.log.Warn("deferral not delivered", "reference", reference(r), "error", err)
		}
	}
	if len(reply.Buttons) > 0 {
		reply.Rows = []chat.Row{chat.Buttons(reply.Buttons...)}
	}
	message, undelivered := out.Reply(ctx, reply)
	if reply.Shown != nil || reply.Lost != nil {
		failure = followUp(ctx, reply, message, undelivered == nil)
	}
	return failure, undelivered
}

func followUp(ctx context.Context, reply chat.Reply, message store.ID, delivered bool) error {
	ctx, cancel := context.WithTimeout(ctx, workTimeout)
	defer cancel()
	switch {
	case delivered && reply.Shown != nil:
		return reply.Shown(ctx, message)
	case !delivered && reply.Lost != nil:
		return reply.Lost(ctx)
	}
	return nil
}

// suggest offers nothing where it can't answer in time, since autocomplete can't be deferred or refused.
func (d *Dispatcher) suggest(ctx context.Context, to route, r *request, out chat.Responder) (failure, undelivered error) {
	var choices []chat.Choice
	if to.complete != nil {
		failure = d.work(ctx, deferAfter, to, r, func(ctx context.Context) (err error) {
			choices, err = to.complete(ctx, r, r.text(r.Focused))
			return err
		})
	}
	return failure, out.Suggest(ctx, choices)
}

// work runs fn if there is room for it and the member may.
func (d *Dispatcher) work(ctx context.Context, timeout time.Duration, to route, r *request, fn func(context.Context) error) (err error) {
	select {
	case d.working <- struct{}{}:
	default:
		return errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer func() {
		cancel()
		<-d.working
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := d.authorize(ctx, to.Needs, r); err != nil {
		return err
	}
	return fn(ctx)
}

// authorize checks again what Discord checked, since admins can open a command to anyone.
func (d *Dispatcher) authorize(ctx context.Context, needs chat.Permissions, r *request) error {
	switch {
	case needs == 0:
		return nil
	case r.caller.Personal():
		return trainer.Refusal("That is for the moderators of a server that has added the bot. Use it there.")
	case r.Permissions&(needs|chat.ManageServer|chat.Administrator) != 0:
		return nil
	case needs == chat.ManageServer:
		return trainer.Refusal("That needs the Manage Server permission. Ask someone who has it.")
	}
	server, err := d.trainer.Server(ctx, r.caller)
	if err == nil && !slices.Contains(r.Roles, server.ModeratorRole) {
		err = trainer.Refusal("That needs the Moderate Members permission, or the moderators' role from /settings. Ask a moderator.")
	}
	return err
}

// likelyPrivate predicts the visibility of a reply that is not ready, and errs towards private.
func (d *Dispatcher) likelyPrivate(ctx context.Context, to route, r *request) bool {
	if r.Kind == chat.Clicked || to.visibility != chosen {
		return to.visibility == private
	}
	ctx, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
	defer cancel()
	server, err := d.trainer.Server(ctx, r.caller)
	return r.wantsPrivate(err != nil || server.Private)
}

func apology(failure error, r *request) chat.Reply {
	text := "Sorry, something went wrong on my side. Try again in a moment. Reference: " + reference(r)
	if refusal, ok := errors.AsType[trainer.Refusal](failure); ok {
		text = escape(string(refusal))
	}
	return aside(chat.Message{Content: shorten("⚠️ "+text, maxContent)})
}

// reference is a short name for an interaction, by which an apology finds its log line.
func reference(r *request) string { return strconv.FormatInt(int64(r.ID), 36) }

func outcomeOf(failure error) string {
	_, refused := errors.AsType[trainer.Refusal](failure)
	switch {
	case failure == nil:
		return "ok"
	case errors.Is(failure, errBusy):
		return "busy"
	case errors.Is(failure, errTooFast):
		return "limited"
	case refused:
		return "refused"
	default:
		return "failed"
	}
}

// describe lists the options of a moderator's command for the log.
func describe(options []chat.Option, r *request) string {
	var parts []string
	for _, option := range options {
		value, given := r.Options[option.Name]
		if !given {
			continue
		}
		text := shorten(value.Text, 400)
		switch option.Type {
		case chat.Integer:
			text = strconv.Itoa(value.Int)
		case chat.Boolean:
			text = strconv.FormatBool(value.Bool)
		case chat.Member, chat.Channel, chat.Role:
			text = cmp.Or(value.ID, value.User.ID).String()
		default:
		}
		parts = append(parts, option.Name+":"+text)
	}
	return strings.Join(parts, " ")
}
