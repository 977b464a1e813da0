package dispatch

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/usecase"
)

// ErrUnknownButton refuses a button that no release has sent.
var ErrUnknownButton = usecase.Refuse("I don't know that button. Run the command again for a fresh one.")

var errUnknownCommand = usecase.Refuse("I don't know that command. See /help for the ones that I do.")

// A route is a handler, and the command whose rules it is under.
type route struct {
	*Command
	handle            Handler
	weight            Weight
	numbers, optional int
}

type routes struct{ commands, buttons map[string]route }

func newRoutes(list []Command) (routes, error) {
	all := routes{commands: map[string]route{}, buttons: map[string]route{}}
	for _, c := range list {
		if slices.ContainsFunc(c.Options, isUnlimited) {
			return routes{}, fmt.Errorf("/%s has a text option with no limit on its length", c.Name)
		}
		all.commands[c.Name] = route{Command: &c, handle: c.Run, weight: c.Weight}
		for _, b := range c.Buttons {
			_, taken := all.buttons[b.Route]
			if taken {
				return routes{}, fmt.Errorf("two buttons have the route %q", b.Route)
			}
			all.buttons[b.Route] = route{Command: &c, handle: b.Click, weight: b.Weight, numbers: b.Numbers, optional: b.Optional}
		}
	}
	return all, nil
}

func isUnlimited(o chat.Option) bool {
	return o.Type == chat.Text && o.Choices == nil && o.MaxLength == 0
}

// find returns a request's route, and reads a button's numbers into r.
func (all routes) find(r *Request) route {
	if r.Kind == chat.Typed || r.Kind == chat.Completing {
		to, known := all.commands[r.Command]
		if !known {
			return refusing(errUnknownCommand)
		}
		return to
	}
	parts := strings.Split(r.Button, ":")
	for _, part := range parts[1:] {
		n, err := strconv.ParseUint(part, 10, 63)
		if err != nil {
			return refusing(ErrUnknownButton)
		}
		r.Numbers = append(r.Numbers, int64(n))
	}
	to, known := all.buttons[parts[0]]
	if !known || len(r.Numbers) < to.numbers || len(r.Numbers) > to.numbers+to.optional {
		return refusing(ErrUnknownButton)
	}
	r.Numbers = append(r.Numbers, make([]int64, to.numbers+to.optional-len(r.Numbers))...)
	return to
}

func refusing(refusal error) route {
	return route{
		Command: &Command{Command: chat.Command{Name: "unknown"}, Visibility: Private},
		handle:  func(context.Context, *Request) (chat.Reply, error) { return chat.Reply{}, refusal },
	}
}

// checkOptions refuses text that Discord's client should not have let through.
func (to route) checkOptions(r *Request) error {
	for _, option := range to.Options {
		value, given := r.Options[option.Name]
		switch {
		case !given || option.Type != chat.Text:
		case option.Choices == nil && utf8.RuneCountInString(value.Text) > option.MaxLength:
			return usecase.Refuse("The option %s takes %d characters at most. Shorten it and try again.", option.Name, option.MaxLength)
		case option.Choices != nil && !slices.Contains(option.Values(), value.Text):
			return usecase.Refuse("The option %s is one of %s. Choose one of those.", option.Name, strings.Join(option.Values(), ", "))
		}
	}
	return nil
}
