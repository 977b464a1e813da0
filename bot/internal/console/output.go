package console

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// A responder prints the reply to one request. It is a [chat.Responder].
type responder struct {
	console *Console
	request *chat.Request
	choices []chat.Choice
}

// Defer has nothing to do: a terminal has no deadline.
func (*responder) Defer(context.Context, bool) error { return nil }

func (r *responder) Suggest(_ context.Context, choices []chat.Choice) error {
	r.choices = choices
	return nil
}

func (r *responder) Reply(_ context.Context, reply chat.Reply) (store.ID, error) {
	at := message{id: r.request.ID}
	if reply.Edit {
		at.id, reply.Private = r.request.Message, r.request.MessagePrivate
	}
	if reply.Private {
		at.owner = r.request.User.ID
	}
	return at.id, r.console.draw(at, reply.Message)
}

// Post implements [chat.Publisher].
func (c *Console) Post(_ context.Context, post chat.Post) error {
	return c.draw(message{id: c.request().ID}, post.Message)
}

// Edit implements [chat.Publisher].
func (c *Console) Edit(_ context.Context, at chat.Place, m chat.Message) error {
	return c.draw(message{id: at.Message}, m)
}

// draw prints a message, new or edited, and keeps its buttons.
func (c *Console) draw(at message, m chat.Message) error {
	const remembered = 50
	for _, row := range m.Rows {
		at.buttons = append(at.buttons, row.Buttons...)
	}
	c.mu.Lock()
	c.messages = slices.DeleteFunc(c.messages, func(old message) bool { return old.id == at.id })
	if len(at.buttons) > 0 {
		c.messages = append(c.messages[max(0, len(c.messages)-remembered):], at)
	}
	paint := c.terminal.paint
	parts := []string{c.markdown(m.Content), paint(strong+colour(m.Colour), m.Title), c.markdown(m.Text), paint(dim, printable(m.Footer))}
	c.mu.Unlock()

	var err error
	if m.File != nil {
		path := filepath.Join(c.files, strconv.FormatInt(int64(at.id), 36)+"-"+m.File.Name)
		if err = os.MkdirAll(c.files, 0o700); err == nil {
			err = os.WriteFile(path, m.File.Data, 0o600)
		}
		if err == nil {
			parts = append(parts, "Saved "+path)
		}
	}
	var buttons []string
	for i, b := range at.buttons {
		if !b.Disabled {
			buttons = append(buttons, paint(strong, "("+strconv.Itoa(i+1)+")")+" "+b.Label)
		}
	}
	parts = append(parts, strings.Join(buttons, "   "))
	c.print(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n") + "\n")
	return err
}

var markup = regexp.MustCompile("(?s)\\\\.|```\n.*?\n```|`.*?`|\\*\\*?|\\|\\||<(t:|#|@&?)(\\d+)(:\\w)?>")

// markdown renders the part of Discord's Markdown that the bot writes. c.mu must be held.
func (c *Console) markdown(text string) string {
	emphasised := false
	return markup.ReplaceAllStringFunc(printable(text), func(mark string) string {
		switch mark[0] {
		case '\\':
			return mark[1:]
		case '`':
			return c.terminal.paint(code, strings.Trim(mark, "`\n"))
		case '*':
			if emphasised = !emphasised; emphasised {
				return c.terminal.escape(strong)
			}
			return c.terminal.escape(plain)
		case '|':
			return "░"
		}
		parts := markup.FindStringSubmatch(mark)
		number, _ := strconv.ParseInt(parts[2], 10, 64)
		if parts[1] == "t:" {
			return timestamp(time.Unix(number, 0), parts[3])
		}
		if name, known := c.names[store.ID(number)]; known {
			return parts[1][:1] + name
		}
		return parts[1][:1] + parts[2]
	})
}

func timestamp(t time.Time, style string) string {
	switch left := time.Until(t); {
	case style != ":R" || left < 0:
		return t.Format("2 January 2006 15:04")
	case left < 2*time.Minute:
		return fmt.Sprintf("in %.0f seconds", left.Seconds())
	case left < 2*time.Hour:
		return fmt.Sprintf("in %.0f minutes", left.Minutes())
	case left < 48*time.Hour:
		return fmt.Sprintf("in %.0f hours", left.Hours())
	default:
		return fmt.Sprintf("in %.0f days", left.Hours()/24)
	}
}

// printable keeps members' text from commanding the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

// OpenDM implements [chat.Publisher].
func (c *Console) OpenDM(context.Context, store.ID) (store.ID, error) { return 0, chat.ErrForbidden }

// Roles implements [chat.Publisher].
func (c *Console) Roles(context.Context, store.ID) (chat.Roles, error) {
	return chat.Roles{}, chat.ErrForbidden
}

// HasRole implements [chat.Publisher].
func (c *Console) HasRole(context.Context, chat.Grant) (bool, error) { return false, chat.ErrForbidden }

// SetRole implements [chat.Publisher].
func (c *Console) SetRole(context.Context, chat.Grant, bool, string) error { return chat.ErrForbidden }

// Invite implements [chat.Publisher].
func (c *Console) Invite(chat.Permissions) string { return "" }
