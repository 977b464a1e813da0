package console

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// remembered is how many messages back a button can be pressed.
const remembered = 50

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
	c := r.console
	c.mu.Lock()
	defer c.mu.Unlock()
	if reply.Form != nil {
		c.form = &chat.Request{Button: reply.Form.ID, Message: r.request.Message, MessagePrivate: r.request.MessagePrivate}
		c.print(c.terminal.paint(strong, reply.Form.Label) + "\n" + c.language.Say("Type or paste it on one line. An empty line closes the form.") + "\n")
		return 0, nil
	}
	at := r.place(r.request.ID, reply.Private)
	if reply.Edit {
		at = r.place(r.request.Message, r.request.MessagePrivate)
	}
	err := c.draw(at, reply.Message)
	if reply.Announce != nil {
		_ = c.draw(r.place(c.nextID(), false), *reply.Announce) // its failure is not the reply's
	}
	return at.id, err
}

// place returns a message in the request's channel.
func (r *responder) place(id store.ID, private bool) message {
	at := message{id: id, inDM: r.request.Server == 0}
	if private || at.inDM {
		at.owner = r.request.User.ID
	}
	return at
}

// draw prints a message, new or edited, and keeps its buttons. c.mu must be held.
func (c *Console) draw(at message, m chat.Message) error {
	at.buttons = newKeypad(m.Rows)
	c.messages = slices.DeleteFunc(c.messages, func(old message) bool { return old.id == at.id })
	if len(at.buttons) > 0 {
		c.messages = append(c.messages[max(0, len(c.messages)-remembered):], at)
	}

	paint := c.terminal.paint
	var heading string
	if at.inDM {
		heading = paint(dim, c.language.Say("DM to %s", c.name(at.owner)))
	}
	picture, pictureErr := c.picture(at.id, m.Picture)
	file, fileErr := c.attachment(at.id, m.File)
	parts := []string{heading, c.markdown(m.Content), paint(strong+colour(m.Colour), printable(m.Title)), c.markdown(m.Text)}
	parts = append(parts, picture, file, paint(dim, printable(m.Footer)), c.markdown(m.Postscript))
	parts = append(parts, c.rows(m.Rows)...)
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	c.print(strings.Join(parts, "\n") + "\n")
	return errors.Join(pictureErr, fileErr)
}

// picture returns a picture's text, or else saves it and says where.
func (c *Console) picture(message store.ID, picture *chat.Picture) (string, error) {
	switch {
	case picture == nil:
		return "", nil
	case picture.Text != nil:
		return printable(strings.TrimRight(picture.Text(), "\n")), nil
	default:
		return c.attachment(message, &picture.File)
	}
}

// attachment saves a file and says where.
func (c *Console) attachment(message store.ID, file *chat.File) (string, error) {
	if file == nil {
		return "", nil
	}
	name := strconv.FormatInt(int64(message), 36) + "-" + file.Name
	if err := c.save(name, file.Data); err != nil {
		return "", err
	}
	return c.language.Say("Saved %s", filepath.Join(c.files, name)), nil
}

func (c *Console) save(name string, data []byte) error {
	if err := os.MkdirAll(c.files, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(c.files, name), data, 0o600)
}
