package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// lateTimeout bounds a reply that follows a deferral.
const lateTimeout = 30 * time.Second

// A responder answers one interaction. It is a [chat.Responder].
type responder struct {
	*Gateway
	request  *chat.Request
	deferred bool
	private  bool // as deferred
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
	body, err := r.rest.do(ctx, c)
	if codeOf(err) == codeAlreadyAcknowledged { // an attempt that seemed to fail went through
		return nil, nil
	}
	return body, err
}

// Defer leaves a clicked message as it is, so that either an edit or a new message can follow.
func (r *responder) Defer(ctx context.Context, private bool) error {
	type visibility struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	deferral := callback[visibility]{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if r.request.Kind == chat.Typed {
		deferral = callback[visibility]{discordgo.InteractionResponseDeferredChannelMessageWithSource, visibility{flags(private)}}
	}
	// Even if this seems to fail it may have arrived, and there is no time for another callback.
	r.deferred, r.private = true, private
	_, err := r.acknowledge(ctx, send(http.MethodPost, r.callbackPath(), deferral, nil))
	return err
}

func (r *responder) Reply(ctx context.Context, reply chat.Reply) (store.ID, error) {
	deliver := r.replyAtOnce
	if r.deferred {
		deliver = r.replyLate
	}
	body, err := deliver(ctx, reply)
	if err != nil || reply.Shown == nil || body == nil {
		return 0, err
	}
	var sent struct { // a message, or a callback's result
		ID       string
		Resource struct{ Message struct{ ID string } }
	}
	err = json.Unmarshal(body, &sent)
	return parseID(cmp.Or(sent.Resource.Message.ID, sent.ID)), err
}

func (r *responder) replyAtOnce(ctx context.Context, reply chat.Reply) ([]byte, error) {
	answer := callback[payload]{discordgo.InteractionResponseChannelMessageWithSource, newPayload(reply.Message, reply.Private && !reply.Edit)}
	if reply.Edit {
		answer.Type = discordgo.InteractionResponseUpdateMessage
	}
	path := r.callbackPath()
	if reply.Shown != nil {
		path += "?with_response=true"
	}
	return r.acknowledge(ctx, send(http.MethodPost, path, answer, reply.File))
}

func (r *responder) replyLate(ctx context.Context, reply chat.Reply) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, lateTimeout)
	defer cancel()
	typed := r.request.Kind == chat.Typed
	if reply.Edit || typed && reply.Private == r.private && reply.PingUser == 0 {
		return r.rest.do(ctx, editCall(r.original(r.request.Token), reply.Message))
	}
	if typed {
		// An edit can neither change visibility nor ping, and a follow-up would
		// only fill the placeholder, so that must go first.
		_, err := r.rest.do(ctx, call{method: http.MethodDelete, path: r.original(r.request.Token)})
		if err != nil && codeOf(err) != codeUnknownMessage {
			return nil, err
		}
	}
	return r.rest.do(ctx, send(http.MethodPost, r.webhook(r.request.Token), newPayload(reply.Message, reply.Private), reply.File))
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	type choice struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	offered := []choice{} // which Discord requires even when it is empty
	for _, c := range choices {
		offered = append(offered, choice(c))
	}
	answer := callback[map[string][]choice]{discordgo.InteractionApplicationCommandAutocompleteResult, map[string][]choice{"choices": offered}}
	_, err := r.acknowledge(ctx, send(http.MethodPost, r.callbackPath(), answer, nil))
	return err
}

func (g *Gateway) webhook(token string) string  { return "/webhooks/" + g.application + "/" + token }
func (g *Gateway) original(token string) string { return g.webhook(token) + "/messages/@original" }

func editCall(path string, m chat.Message) call {
	return send(http.MethodPatch, path, newPayload(m, false), m.File)
}
