package api

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/store"
)

const channel store.ID = 5

// dailyPost returns a post that was first tried some time ago.
func dailyPost(ago time.Duration) chat.Post {
	return chat.Post{
		Channel: channel, Key: "key", FirstTry: time.Now().Add(-ago),
		Message: chat.Message{Content: "<@&7>", PingRole: 7, Title: "Daily", Picture: board, Rows: []chat.Row{
			chat.Buttons(chat.Button{Label: "Rules", URL: "https://a.example"}, chat.Button{Label: "Play", ID: "daily:1"}),
		}},
	}
}

func TestAPostGoesOutOnce(t *testing.T) {
	r := newRig(t)
	r.Disturb("/channels/", 1, applyThenFail)
	err := errors.Join(r.post(t.Context(), dailyPost(0)), r.post(t.Context(), dailyPost(0)))
	r.ForgetNonces()
	err = errors.Join(err, r.post(t.Context(), dailyPost(time.Hour)))
	posts := r.Record().Posts
	if err != nil || len(posts) != 1 || !slices.Equal(posts[0].Mentions.Roles, []string{"7"}) || posts[0].File == nil {
		t.Fatalf("%+v, %v", posts, err)
	}

	r.Disturb("/channels/", 1, discordtest.FailWith(403, 50001)) // the history can't be read
	if err := r.post(t.Context(), dailyPost(time.Hour)); err != nil || len(r.Record().Posts) != 2 {
		t.Fatalf("a post in doubt was not sent: %v", err)
	}
}

func TestAPostThatLostItsEmbedSaysSo(t *testing.T) {
	r := newRig(t)
	r.Set(func(b *discordtest.Behaviour) { b.NoEmbeds = []store.ID{channel} })
	for _, ago := range []time.Duration{0, time.Hour} {
		if err := r.post(t.Context(), dailyPost(ago)); !errors.Is(err, chat.ErrNoEmbeds) {
			t.Errorf("first tried %v ago: %v", ago, err)
		}
	}
	if err := r.post(t.Context(), chat.Post{Channel: channel, Message: hello, Key: "plain"}); err != nil {
		t.Errorf("a post with no embed to lose: %v", err)
	}
}

func TestWithoutAttachFilesOnlyThePictureIsLeftOut(t *testing.T) {
	r := newRig(t)
	r.Set(func(b *discordtest.Behaviour) { b.NoFiles = []store.ID{channel} })
	post := dailyPost(0)
	if err := errors.Join(r.post(t.Context(), post), r.app.Edit(t.Context(), chat.Place{Channel: channel, Message: 6}, post.Message)); err != nil {
		t.Fatal(err)
	}
	for _, m := range []discordtest.Message{r.PostsIn(channel)[0], r.Edited(6)} {
		if m.Embeds[0].Title != "Daily" || m.Embeds[0].Image.URL != "" || len(m.Attachments) > 0 {
			t.Errorf("%+v", m)
		}
	}
}

func TestLastingFailuresAreNamed(t *testing.T) {
	r := newRig(t)
	for answer, want := range map[[2]int]error{
		{404, 10003}: chat.ErrGone, {404, 10011}: chat.ErrGone, {404, 10007}: chat.ErrNoMember,
		{403, 50013}: chat.ErrForbidden, {403, 50001}: chat.ErrForbidden, {403, 60003}: chat.ErrForbidden,
		{400, 50007}: chat.ErrForbidden, {403, 50278}: chat.ErrNoServer, {403, 987654}: chat.ErrForbidden,
		{400, 50035}: chat.ErrRejected, {413, 40005}: chat.ErrRejected,
		// A proxy's answer, or a refusal of the whole bot, says nothing of one server.
		{400, 0}: nil, {404, 0}: nil, {401, 0}: ErrBadToken,
		{403, 0}: chat.ErrBotRefused, {403, 40333}: chat.ErrBotRefused, {403, 20026}: chat.ErrBotRefused, {403, 40004}: chat.ErrBotRefused,
	} {
		r.client.limits = newLimits()
		r.Disturb("/channels/", 1, discordtest.FailWith(answer[0], answer[1]))
		err := r.post(t.Context(), chat.Post{Channel: channel, Message: hello})
		if err == nil || !errors.Is(errors.Unwrap(err), want) {
			t.Errorf("%v: got %v", answer, err)
		}
	}
}

func TestAnEditTriesTheTokenAndThenTheChannel(t *testing.T) {
	r := newRig(t)
	x := r.Type(member, "daily")
	r.reply(x, chat.Reply{Message: hello})
	at, closed := chat.Place{Token: x.Token, Channel: channel, Message: 6}, chat.Message{Content: "closed"}
	byID := r.Disturb(x.Token+"/messages/6", 0, nil)
	if err := r.app.Edit(t.Context(), at, closed); err != nil || steps(x.Answers()) != "PATCH" || byID.Load() != 1 || r.Edited(6).Content != "" {
		t.Fatal(err)
	}
	x.Expire()
	if err := r.app.Edit(t.Context(), at, closed); err != nil || r.Edited(6).Content != "closed" {
		t.Fatal(err)
	}
	if err := r.app.Edit(t.Context(), at, closed); err != nil || byID.Load() != 2 {
		t.Fatalf("the dead token was tried again: %v", err)
	}
	at.Message = 0
	if err := r.app.Edit(t.Context(), at, closed); !errors.Is(err, chat.ErrGone) {
		t.Fatal(err)
	}
}

func TestErrorsHoldNoToken(t *testing.T) {
	r := newRig(t)
	r.Disturb("/webhooks/", maxAttempts, hangUp)
	err := r.app.Edit(r.within(200*time.Millisecond), chat.Place{Token: "secret"}, hello)
	if err == nil || strings.Contains(err.Error(), "secret") {
		t.Fatal(err)
	}
}

func TestADMIsAPostThatItsUserMayRefuse(t *testing.T) {
	r := newRig(t)
	r.expect(map[string]string{`POST /users/@me/channels {"recipient_id":"7"}`: `{"id":"8"}`})
	dm, err := r.app.OpenDM(t.Context(), 7)
	if err != nil || dm != 8 {
		t.Fatal(dm, err)
	}
	r.Disturb("/channels/8/", 1, discordtest.FailWith(403, 50007))
	if err := r.post(t.Context(), chat.Post{Channel: dm, Message: hello, Key: "1"}); !errors.Is(err, chat.ErrForbidden) {
		t.Fatal(err)
	}
	if err := r.post(t.Context(), chat.Post{Channel: dm, Message: hello, Key: "2"}); err != nil || len(r.PostsIn(dm)) != 1 {
		t.Fatal(err)
	}
}
