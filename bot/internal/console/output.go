package console

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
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
		c.terminal.Println(c.terminal.paint(strong, reply.Form.Label) + "\n" + c.language.Say("Type or paste it on one line. An empty line closes the form.") + "\n")
		return 0, nil
	}
	at := r.place(r.request.ID, reply.Private)
	if reply.Edit {
		at = r.place(r.request.Message, r.request.MessagePrivate)
	}
	c.draw(at, reply.Message)
	// A new message with no buttons, such as a refusal, leaves the buttons above it in reach.
	if reply.Edit || len(newKeypad(reply.Rows)) > 0 {
		c.latestReply[at.owner] = c.drawings
	}
	if reply.Announce != nil {
		c.draw(r.place(c.nextID(), false), *reply.Announce)
	}
	if reply.PrivateNote != nil {
		c.draw(r.place(c.nextID(), true), *reply.PrivateNote)
	}
	return at.id, nil
}

// place returns a message in the request's channel.
func (r *responder) place(id store.ID, private bool) message {
	at := message{id: id, inDM: r.request.Server == 0}
	if private || at.inDM {
		at.owner = r.request.User.ID
	}
	return at
}

// draw prints a message, new or edited, and keeps its buttons.
func (c *Console) draw(at message, m chat.Message) {
	c.drawings++
	at.drawn, at.buttons = c.drawings, newKeypad(m.Rows)
	c.messages = slices.DeleteFunc(c.messages, func(old message) bool { return old.id == at.id })
	if len(at.buttons) > 0 {
		c.messages = append(c.messages[max(0, len(c.messages)-remembered):], at)
	}

	paint := c.terminal.paint
	var heading string
	if at.inDM {
		heading = paint(dim, c.language.Say("DM to %s", c.name(at.owner)))
	}
	parts := []string{heading, c.markdown(m.Content), paint(strong+colour(m.Colour.RGB()), text.Printable(m.Title)), c.markdown(m.Text)}
	parts = append(parts, c.picture(at.id, m.Picture), c.attachment(at.id, m.File), paint(dim, text.Printable(m.Footer)), c.markdown(m.Postscript))
	parts = append(parts, c.rows(m.Rows)...)
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	c.terminal.Println(strings.Join(parts, "\n") + "\n")
}

// picture returns a picture's text, or else saves it and says where.
func (c *Console) picture(message store.ID, picture *chat.Picture) string {
	switch {
	case picture == nil:
		return ""
	case picture.Text != nil:
		return text.Printable(strings.TrimRight(picture.Text(), "\n"))
	default:
		return c.attachment(message, &picture.File)
	}
}

// attachment saves a file and says where, or says that it could not.
func (c *Console) attachment(message store.ID, file *chat.File) string {
	if file == nil {
		return ""
	}
	name := strconv.FormatInt(int64(message), 36) + "-" + file.Name
	if err := c.save(name, file.Data); err != nil {
		return c.warning(err)
	}
	return c.language.Say("Saved %s", filepath.Join(c.files, name))
}

// save writes a file in the console's folder. Its error is for the member to read.
func (c *Console) save(name string, data []byte) error {
	if err := os.MkdirAll(c.files, 0o700); err != nil {
		return phrase.Errorf("I could not make the folder %s. Check that you may write there.", c.files)
	}
	if err := os.WriteFile(filepath.Join(c.files, name), data, 0o600); err != nil {
		return phrase.Errorf("I could not save a file in %s. Check that you may write there, and that the disk is not full.", c.files)
	}
	return nil
}

// warning returns an error as the bot shows a refusal.
func (c *Console) warning(err error) string {
	return "⚠️ " + text.Printable(c.language.Word(phrase.Of(err)))
}
