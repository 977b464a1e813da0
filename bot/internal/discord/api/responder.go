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
	app          *App
	request      *chat.Request
	wantsNumbers bool // the option being completed is an integer
	deferred     bool
	private      bool // the visibility that was deferred
	taken        bool // another process acknowledged the interaction first
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitzero"`
}

func (r *responder) callbackPath() string {
	return "/interactions/" + r.request.ID.String() + "/" + r.request.Token + "/callback"
}

// acknowledge makes the interaction's one callback, within its three seconds.
func (r *responder) acknowledge(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithDeadline(ctx, r.request.Received.Add(discordgo.InteractionDeadline))
	defer cancel()
	body, err := r.app.client.do(ctx, c)
	failure, answered := errors.AsType[*apiError](err)
	if !answered || failure.Code != codeAlreadyAcknowledged {
		return body, err
	}
	if failure.repeated { // an attempt that seemed to fail went through
		return nil, nil
	}
	r.taken = true
	return nil, err
}

// Defer leaves a clicked message as it is, so that either an edit or a new message can follow.
// A command or a form gets a placeholder, which shows that the bot is working.
func (r *responder) Defer(ctx context.Context, private bool) error {
	type visibility struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	deferral := callback[visibility]{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if r.request.Kind != chat.Clicked {
		deferral = callback[visibility]{discordgo.InteractionResponseDeferredChannelMessageWithSource, visibility{flags(private)}}
	}
	// Even if this seems to fail it may have arrived, and there is no time for another callback.
	r.deferred, r.private = true, private
	_, err := r.acknowledge(ctx, send(http.MethodPost, r.callbackPath(), deferral))
	return err
}

func (r *responder) Reply(ctx context.Context, reply chat.Reply) (store.ID, error) {
	if reply.Form != nil {
		_, err := r.acknowledge(ctx, send(http.MethodPost, r.callbackPath(), callback[modal]{discordgo.InteractionResponseModal, newModal(*reply.Form)}))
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
	path := r.callbackPath()
	if reply.Shown != nil {
		path += "?with_response=true"
	}
	return withPictureIfAllowed(reply.Message, func(m chat.Message) ([]byte, error) {
		answer := callback[payload]{how, r.app.payload(m, reply.Private && !reply.Edit)}
		return r.acknowledge(ctx, send(http.MethodPost, path, answer, filesOf(m)...))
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
	if err != nil && codeOf(err) != codeUnknownMessage {
		return nil, err
	}
	body, undelivered := r.followUp(ctx, reply.Message, reply.Private)
	_, err = r.app.client.do(ctx, call{method: http.MethodDelete, path: r.original()})
	if codeOf(err) != codeUnknownMessage {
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
	return withPictureIfAllowed(m, func(m chat.Message) ([]byte, error) {
		post := send(http.MethodPost, r.app.webhook(r.request.Token), r.app.payload(m, private), filesOf(m)...)
		post.once = true
		return r.app.client.do(ctx, post)
	})
}

func (r *responder) original() string { return r.app.webhook(r.request.Token) + "/messages/@original" }

// warn logs err, if it is not nil. It is for a failure that does not make the reply fail.
func (r *responder) warn(what string, err error) {
	if err != nil {
		r.app.client.log.Warn(what, "interaction", r.request.ID, "error", err)
	}
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	offer := suggestions[string]
	if r.wantsNumbers {
		offer = suggestions[json.Number]
	}
	_, err := r.acknowledge(ctx, offer(r.callbackPath(), choices))
	return err
}

// suggestions returns the callback that offers choices, with values of the option's type.
func suggestions[T string | json.Number](path string, choices []chat.Choice) call {
	type choice struct {
		Name  string `json:"name"`
		Value T      `json:"value"`
	}
	type offer struct {
		Choices []choice `json:"choices"`
	}
	offered := []choice{} // which Discord requires even when it is empty
	for _, c := range choices[:min(len(choices), chat.MaxChoices)] {
		offered = append(offered, choice{c.Name, T(c.Value)})
	}
	return send(http.MethodPost, path, callback[offer]{discordgo.InteractionApplicationCommandAutocompleteResult, offer{offered}})
}

func (r *responder) editOriginal(ctx context.Context, m chat.Message) ([]byte, error) {
	return r.app.edit(ctx, call{path: r.original()}, m)
}
