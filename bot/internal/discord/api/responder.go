package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

const (
	// lateTimeout bounds what follows an interaction's callback, apart from its upload.
	lateTimeout = 30 * time.Second
	// slowLink is the least that an upload is expected to move in a second, in bytes.
	// A file that would take longer than that second is not risked in a callback.
	slowLink = 256 << 10
)

// A responder answers one interaction. It is a [chat.Responder].
type responder struct {
	app      *App
	request  *chat.Request
	focused  discordgo.ApplicationCommandOptionType // of the option being completed
	deferred bool
	private  bool // the visibility that was deferred
	taken    bool // another process acknowledged the interaction first
}

// A callback is the first answer to an interaction.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`

	files   []chat.File
	wantsID bool // of the message that it sends
}

// acknowledge makes the interaction's one callback, within its three seconds.
func (r *responder) acknowledge(ctx context.Context, c callback) ([]byte, error) {
	ctx, cancel := context.WithDeadline(ctx, r.request.Received.Add(discordgo.InteractionDeadline))
	defer cancel()
	path := "/interactions/" + r.request.ID.String() + "/" + r.request.Token + "/callback"
	if c.wantsID {
		path += "?with_response=true"
	}
	body, err := r.app.client.do(ctx, call{method: http.MethodPost, path: path, body: c, files: c.files})
	r.taken = r.taken || errors.Is(err, chat.ErrTaken)
	return body, err
}

// Defer leaves a clicked message as it is, so that either an edit or a new message can follow.
// A command or a form gets a placeholder, which shows that the bot is working.
func (r *responder) Defer(ctx context.Context, private bool) error {
	deferral := callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if r.request.Kind != chat.Clicked {
		deferral.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
		deferral.Data = map[string]discordgo.MessageFlags{"flags": flags(private)}
	}
	// Even if this seems to fail it may have arrived, and there is no time for another callback.
	r.deferred, r.private = true, private
	_, err := r.acknowledge(ctx, deferral)
	return err
}

func (r *responder) Reply(ctx context.Context, reply chat.Reply) (store.ID, error) {
	if reply.Form != nil {
		_, err := r.acknowledge(ctx, callback{Type: discordgo.InteractionResponseModal, Data: newModal(*reply.Form)})
		return 0, err
	}
	if !r.deferred && uploadTime(reply.File) > time.Second {
		r.warn("deferral not delivered", r.Defer(ctx, reply.Private))
	}
	if r.taken {
		return 0, chat.ErrTaken
	}
	deliver := r.replyAtOnce
	if r.deferred {
		deliver = r.replyLate
	}
	body, err := deliver(ctx, reply)
	if err != nil {
		return 0, err
	}
	if reply.Announce != nil {
		r.warn("announcement not delivered", r.sendAfterReply(ctx, *reply.Announce, false))
	}
	if reply.PrivateNote != nil {
		r.warn("private note not delivered", r.sendAfterReply(ctx, *reply.PrivateNote, true))
	}
	if reply.Shown == nil {
		return 0, nil
	}
	return messageID(body), nil
}

func uploadTime(file *chat.File) time.Duration {
	if file == nil {
		return 0
	}
	return time.Duration(len(file.Data)) * time.Second / slowLink
}

// messageID reads a message or a callback's result, and returns 0 if that does not tell.
func messageID(body []byte) store.ID {
	var sent struct {
		ID       decimal
		Resource struct{ Message struct{ ID decimal } }
	}
	_ = json.Unmarshal(body, &sent) // the reply is out all the same
	return cmp.Or(sent.Resource.Message.ID, sent.ID).id()
}

func (r *responder) replyAtOnce(ctx context.Context, reply chat.Reply) ([]byte, error) {
	how := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Edit {
		how = discordgo.InteractionResponseUpdateMessage
	}
	return withPictureIfAllowed(reply.Message, func(m chat.Message) ([]byte, error) {
		data := r.app.payload(m, reply.Private && !reply.Edit)
		return r.acknowledge(ctx, callback{Type: how, Data: data, files: filesOf(m), wantsID: reply.Shown != nil})
	})
}

func (r *responder) replyLate(ctx context.Context, reply chat.Reply) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, lateTimeout+uploadTime(reply.File))
	defer cancel()
	switch {
	case reply.Edit:
		return r.editOriginal(ctx, reply.Message)
	case r.request.Kind == chat.Clicked:
		return r.followUp(ctx, reply.Message, reply.Private)
	case reply.Private == r.private && reply.PingUser == 0 && reply.PingRole == 0:
		return r.editOriginal(ctx, reply.Message)
	default: // an edit can neither change visibility nor ping
		return r.replacePlaceholder(ctx, reply)
	}
}

// replacePlaceholder sends a reply as a new message. A follow-up would only fill
// a placeholder that is still loading, and has been reported to fail once that
// is deleted. So the placeholder is first filled with something that anyone may see.
func (r *responder) replacePlaceholder(ctx context.Context, reply chat.Reply) ([]byte, error) {
	_, err := r.editOriginal(ctx, chat.Message{Content: "⏳"})
	if err != nil && failureIn(err).Code != codeUnknownMessage {
		return nil, err
	}
	body, undelivered := r.followUp(ctx, reply.Message, reply.Private)
	_, err = r.app.client.do(ctx, call{method: http.MethodDelete, path: r.original()})
	if failureIn(err).Code != codeUnknownMessage {
		r.warn("placeholder not deleted", err)
	}
	return body, undelivered
}

func (r *responder) sendAfterReply(ctx context.Context, m chat.Message, private bool) error {
	ctx, cancel := context.WithTimeout(ctx, lateTimeout+uploadTime(m.File))
	defer cancel()
	_, err := r.followUp(ctx, m, private)
	return err
}

// followUp takes no nonce, so a second try could post twice.
func (r *responder) followUp(ctx context.Context, m chat.Message, private bool) ([]byte, error) {
	return r.app.deliver(ctx, call{method: http.MethodPost, path: r.app.webhook(r.request.Token), once: true}, m, private)
}

func (r *responder) editOriginal(ctx context.Context, m chat.Message) ([]byte, error) {
	return r.app.deliver(ctx, call{method: http.MethodPatch, path: r.original()}, m, false)
}

func (r *responder) original() string { return r.app.webhook(r.request.Token) + "/messages/@original" }

// warn logs err, if it is not nil. It is for a failure that does not make the reply fail.
func (r *responder) warn(what string, err error) {
	if err != nil {
		r.app.client.log.Warn(what, "interaction", r.request.ID, "error", err)
	}
}

// Suggest offers choices, with values of the option's type.
func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	offered := []discordgo.ApplicationCommandOptionChoice{} // which Discord requires even when it is empty
	for _, c := range choices[:min(len(choices), chat.MaxChoices)] {
		choice := discordgo.ApplicationCommandOptionChoice{Name: c.Name, Value: c.Value}
		if r.focused == discordgo.ApplicationCommandOptionInteger {
			choice.Value = json.Number(c.Value)
		}
		offered = append(offered, choice)
	}
	data := map[string][]discordgo.ApplicationCommandOptionChoice{"choices": offered}
	_, err := r.acknowledge(ctx, callback{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: data})
	return err
}
