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

var errUnknownCommand = usecase.Refuse("I don't know that command. Use /help to see my commands.")

// A route is a handler, and the command whose rules it is under.
type route struct {
	*Command
	button Button // zero for the command itself
	handle Handler
	weight Weight
	needs  chat.Permissions
}

type routes struct{ commands, buttons map[string]route }

func newRoutes(list []Command) (routes, error) {
	all := routes{commands: map[string]route{}, buttons: map[string]route{}}
	for _, c := range list {
		if slices.ContainsFunc(c.Options, isUnlimited) {
			return routes{}, fmt.Errorf("/%s has a text option with no limit on its length", c.Name)
		}
		all.commands[c.Name] = route{Command: &c, handle: c.Run, weight: c.Weight, needs: c.Needs}
		for _, b := range c.Buttons {
			_, taken := all.buttons[b.Route]
			if taken {
				return routes{}, fmt.Errorf("two buttons have the route %q", b.Route)
			}
			to := route{Command: &c, button: b, weight: b.Weight}
			if !b.Public {
				to.needs = c.Needs
			}
			all.buttons[b.Route] = to
		}
	}
	return all, nil
}

func isUnlimited(o chat.Option) bool {
	return o.Type == chat.Text && o.Choices == nil && o.MaxLength == 0
}

// find returns a request's route, or one that refuses it.
func (all routes) find(r *Request) route {
	if r.Kind != chat.Typed && r.Kind != chat.Completing {
		return all.findButton(r.Button)
	}
	to, known := all.commands[r.Command]
	if !known {
		return refusing(errUnknownCommand)
	}
	return to
}

func (all routes) findButton(id string) route {
	parts := strings.Split(id, ":")
	name, written := parts[0], parts[1:]
	to, known := all.buttons[name]
	b := to.button
	if !known || len(written) < b.Numbers || len(written) > b.Numbers+b.Optional {
		return refusing(ErrUnknownButton)
	}
	numbers := make([]int64, b.Numbers+b.Optional)
	for i, digits := range written {
		number, err := strconv.ParseUint(digits, 10, 63)
		if err != nil {
			return refusing(ErrUnknownButton)
		}
		numbers[i] = int64(number)
	}
	to.handle = func(ctx context.Context, r *Request) (chat.Reply, error) { return b.click(ctx, r, numbers) }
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
			return usecase.Refuse("The %s option can have at most %d characters. Shorten it and try again.", option.Name, option.MaxLength)
		case option.Choices != nil && !slices.Contains(option.Values(), value.Text):
			return usecase.Refuse("The %s option must be one of these: %s.", option.Name, strings.Join(option.Values(), ", "))
		}
	}
	return nil
}
