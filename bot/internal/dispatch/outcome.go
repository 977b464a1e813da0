package dispatch

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/text"
)

// How a request ended is told to the member, the log and the metrics.

// maxContent is Discord's limit on a message.
const maxContent = 2000

func apology(failure error, r *Request) chat.Reply {
	refusal, refused := errors.AsType[*usecase.Refusal](failure)
	if !refused {
		return Aside(chat.Message{Content: "⚠️ " + r.Say("Sorry, something went wrong on my side. Try again in a moment. If it keeps happening, tell the person who runs me. Reference: %s", reference(r))})
	}
	var escaped []string
	for line := range strings.Lines(r.Word(refusal.Reason)) {
		escaped = append(escaped, md.Escape(line))
	}
	return Aside(chat.Message{Content: text.Shorten("⚠️ "+md.Lines(escaped...), maxContent)})
}

// reference is a short name for an interaction, by which an apology finds its log line.
func reference(r *Request) string { return strconv.FormatInt(int64(r.ID), 36) }

func (d *Dispatcher) record(to route, r *Request, failure, undelivered error) {
	log, outcome := d.config.Log, outcomeOf(failure)
	if outcome == "failed" {
		log.Error("interaction failed", "reference", reference(r), "command", to.Name, "scope", r.Caller.Scope, "error", failure)
	}
	if undelivered != nil {
		outcome = "undelivered"
		log.Warn("reply not delivered", "reference", reference(r), "command", to.Name, "error", undelivered)
	}
	if to.needs != 0 && failure == nil && r.Kind != chat.Completing {
		log.Info("moderator action", "server", r.Server, "moderator", r.User.ID, "command", to.Name, "options", describe(to.Options, r))
	}
	d.config.Metrics.Interactions.WithLabelValues(to.Name, outcome).Inc()
	d.config.Metrics.Latency.WithLabelValues(to.Name).Observe(time.Since(r.Received).Seconds())
}

func outcomeOf(failure error) string {
	_, refused := errors.AsType[*usecase.Refusal](failure)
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

// describe gives the log the button that a moderator pressed, or the options that they typed.
func describe(options []chat.Option, r *Request) string {
	parts := []string{r.Button}
	for _, option := range options {
		value, given := r.Options[option.Name]
		if given {
			parts = append(parts, option.Name+":"+describeValue(option.Type, value))
		}
	}
	return md.Join(" ", parts...)
}

func describeValue(kind chat.OptionType, value chat.Value) string {
	switch kind {
	case chat.Integer:
		return strconv.Itoa(value.Int)
	case chat.Boolean:
		return strconv.FormatBool(value.Bool)
	case chat.Member, chat.Channel, chat.Role:
		return cmp.Or(value.ID, value.User.ID).String()
	default:
		return text.Shorten(value.Text, 400)
	}
}
