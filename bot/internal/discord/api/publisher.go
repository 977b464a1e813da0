package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// nonceLife is how long Discord is trusted to drop a message whose nonce it has
// seen. It promises only "a few minutes".
const nonceLife = 2 * time.Minute

const dmPath = "/users/@me/channels"

// A posted is what matters of a message in a channel.
type posted struct {
	ID         decimal
	Embeds     []struct{}
	Components []struct {
		Components []struct {
			CustomID string                   `json:"custom_id"`
			Entries  []struct{ Value string } `json:"options"`
		}
	}
}

// offers reports whether m has a button or a menu entry with an ID.
func (m posted) offers(id string) bool {
	for _, row := range m.Components {
		for _, c := range row.Components {
			if c.CustomID == id || len(c.Entries) > 0 && c.Entries[0].Value == id {
				return true
			}
		}
	}
	return false
}

// Post implements [chat.Publisher].
func (a *App) Post(ctx context.Context, post chat.Post) (store.ID, error) {
	out, err := a.findPost(ctx, post)
	if err != nil {
		return 0, err
	}
	if out.ID == 0 {
		out, err = a.sendPost(ctx, post)
		if err != nil {
			return 0, err
		}
	}
	// Without Embed Links, Discord drops the embed and reports a success.
	if hasEmbed(post.Message) && len(out.Embeds) == 0 {
		return 0, chat.ErrNoEmbeds
	}
	return out.ID.id(), nil
}

// findPost looks in the channel for an attempt that went through unseen, once
// its nonce may be forgotten. Without Read Message History it finds nothing.
// The ID is 0 if nothing was found.
func (a *App) findPost(ctx context.Context, post chat.Post) (posted, error) {
	id := firstButton(post.Rows)
	if id == "" || a.client.Now().Sub(post.FirstTry) <= nonceLife {
		return posted{}, nil
	}
	since := chat.IDAt(post.FirstTry.Add(-10 * time.Second)) // clocks differ
	history, err := get[[]posted](ctx, a.client, messagesPath(post.Channel)+"?limit=100&after="+since.String())
	if errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected) {
		return posted{}, nil
	}
	if err != nil {
		return posted{}, err
	}
	for _, m := range history {
		if m.offers(id) {
			return m, nil
		}
	}
	return posted{}, nil
}

// firstButton returns the first ID in some rows. A link has none.
func firstButton(rows []chat.Row) string {
	for _, row := range rows {
		for _, b := range row.Buttons {
			if b.ID != "" {
				return b.ID
			}
		}
	}
	return ""
}

func (a *App) sendPost(ctx context.Context, post chat.Post) (posted, error) {
	return withPictureIfAllowed(post.Message, func(m chat.Message) (posted, error) {
		p := a.payload(m, false)
		p.Nonce, p.EnforceNonce = post.Key, post.Key != ""
		return fetch[posted](ctx, a.client, call{method: http.MethodPost, path: messagesPath(post.Channel), body: p, files: filesOf(m)})
	})
}

// withPictureIfAllowed delivers m, and then m without its picture if uploads are limited
// or a permission is lacking. Discord does not say which, and it may be Attach Files.
func withPictureIfAllowed[T any](m chat.Message, deliver func(chat.Message) (T, error)) (T, error) {
	answer, err := deliver(m)
	code := failureIn(err).Code
	if m.Picture == nil || code != codeMissingPermissions && code != codeUploadsLimited {
		return answer, err
	}
	m.Picture = nil
	return deliver(m)
}

// Edit implements [chat.Publisher].
func (a *App) Edit(ctx context.Context, at chat.Place, m chat.Message) error {
	return a.reach(at, func(path string) error {
		_, err := a.deliver(ctx, call{method: http.MethodPatch, path: path, unhurried: at.Unhurried}, m, false)
		return err
	})
}

// deliver makes a call with a message as its body.
func (a *App) deliver(ctx context.Context, c call, m chat.Message, private bool) ([]byte, error) {
	return withPictureIfAllowed(m, func(m chat.Message) ([]byte, error) {
		c.body, c.files = a.payload(m, private), filesOf(m)
		return a.client.do(ctx, c)
	})
}

// OpenDM implements [chat.Publisher]. Only a post tells whether the user takes DMs.
func (a *App) OpenDM(ctx context.Context, user store.ID) (store.ID, error) {
	recipient := map[string]string{"recipient_id": user.String()}
	channel, err := fetch[struct{ ID decimal }](ctx, a.client, call{method: http.MethodPost, path: dmPath, body: recipient})
	if err != nil {
		return 0, err
	}
	return channel.ID.id(), nil
}

func (a *App) webhook(token string) string { return "/webhooks/" + a.ID.String() + "/" + token }

func messagesPath(channel store.ID) string { return "/channels/" + channel.String() + "/messages" }

// Check implements [chat.Publisher].
func (a *App) Check(ctx context.Context, at chat.Place) error {
	return a.reach(at, func(path string) error {
		_, err := a.client.do(ctx, call{method: http.MethodGet, path: path})
		return err
	})
}

// reach acts on a message. It tries the token first, because that works even in a channel that the bot can't see.
func (a *App) reach(at chat.Place, act func(path string) error) error {
	if at.Token != "" && !a.deadTokens.Contains(at.Token) {
		// A reply that came as a follow-up is not the token's original, so its ID is the surer name.
		name := "@original"
		if at.Message != 0 {
			name = at.Message.String()
		}
		err := act(a.webhook(at.Token) + "/messages/" + name)
		if !errors.Is(err, chat.ErrGone) {
			return err
		}
		a.deadTokens.Add(at.Token, struct{}{})
	}
	if at.Message == 0 {
		return chat.ErrGone
	}
	return act(messagesPath(at.Channel) + "/" + at.Message.String())
}
