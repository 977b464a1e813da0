package gateway

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// nonceLife is how long Discord is trusted to drop a message whose nonce it has
// seen. It promises only "a few minutes".
const nonceLife = 2 * time.Minute

// Post implements [chat.Publisher]. The message's first button must have an ID
// that no earlier post in its channel has.
func (g *Gateway) Post(ctx context.Context, post chat.Post) error {
	path := "/channels/" + post.Channel.String() + "/messages"
	if time.Since(post.FirstTry) > nonceLife {
		if out, err := g.alreadyPosted(ctx, path, post); out || err != nil {
			return err
		}
	}
	p := newPayload(post.Message, false)
	p.Nonce, p.EnforceNonce = post.Key, true
	_, err := g.rest.do(ctx, send(http.MethodPost, path, p, post.File))
	return err
}

// alreadyPosted looks in the channel for an attempt that went through unseen.
// Without Read Message History it finds nothing.
func (g *Gateway) alreadyPosted(ctx context.Context, path string, post chat.Post) (bool, error) {
	type message struct{ Components []component }
	since := chat.IDAt(post.FirstTry.Add(-10 * time.Second)) // clocks differ
	history, err := get[[]message](ctx, g.rest, path+"?limit=100&after="+since.String())
	if errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected) {
		return false, nil
	}
	return slices.ContainsFunc(history, func(m message) bool {
		return len(m.Components) > 0 &&
			slices.ContainsFunc(m.Components[0].Components, func(c component) bool { return c.CustomID == post.Rows[0].Buttons[0].ID })
	}), err
}

// Edit implements [chat.Publisher]. The token comes first because it works even
// in a channel that the bot can't see.
func (g *Gateway) Edit(ctx context.Context, at chat.Place, m chat.Message) error {
	if at.Token != "" {
		_, err := g.rest.do(ctx, editCall(g.original(at.Token), m))
		if code := codeOf(err); code != codeUnknownWebhook && code != codeInvalidWebhookToken {
			return err
		}
	}
	if at.Message == 0 {
		return chat.ErrGone
	}
	_, err := g.rest.do(ctx, editCall("/channels/"+at.Channel.String()+"/messages/"+at.Message.String(), m))
	return err
}

// OpenDM implements [chat.Publisher].
func (g *Gateway) OpenDM(context.Context, store.ID) (store.ID, error) { return 0, chat.ErrForbidden }

// Roles implements [chat.Publisher].
func (g *Gateway) Roles(context.Context, store.ID) (chat.Roles, error) {
	return chat.Roles{}, chat.ErrForbidden
}

// HasRole implements [chat.Publisher].
func (g *Gateway) HasRole(context.Context, chat.Grant) (bool, error) { return false, chat.ErrForbidden }

// SetRole implements [chat.Publisher].
func (g *Gateway) SetRole(context.Context, chat.Grant, bool, string) error { return chat.ErrForbidden }

// Invite implements [chat.Publisher].
func (g *Gateway) Invite(chat.Permissions) string { return "" }
