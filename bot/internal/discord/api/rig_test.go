package api

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/internal/phrase"
)

var (
	member = discordtest.Member{Number: 1}
	hello  = chat.Message{Content: "hello"}
	board  = &chat.Picture{File: chat.File{Name: "a.png", Data: []byte("png")}, Alt: "coins"}
)

// A rig is a registered App and its fake Discord.
type rig struct {
	*discordtest.Server
	t      testing.TB
	client *Client
	app    *App
	log    strings.Builder
}

func newRig(t testing.TB) *rig {
	t.Helper()
	r := &rig{Server: discordtest.New(t), t: t}
	base, _ := url.Parse(r.URL)
	r.client = New(base, discordtest.Token, slog.New(slog.NewTextHandler(&r.log, nil)))
	application, err := r.client.Application(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	r.app, err = r.client.Register(t.Context(), application, 0, []chat.Command{{Name: "daily"}, {Name: "puzzle add"}}, shout)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) read(x *discordtest.Exchange) (*chat.Request, chat.Responder) {
	r.t.Helper()
	request, out, err := r.app.Read(x.Event, time.Now())
	if err != nil {
		r.t.Fatal(err)
	}
	return request, out
}

// reply answers an interaction, and returns the calls that Discord got.
func (r *rig) reply(x *discordtest.Exchange, reply chat.Reply) []discordtest.Answer {
	r.t.Helper()
	_, out := r.read(x)
	if _, err := out.Reply(r.t.Context(), reply); err != nil {
		r.t.Fatal(err)
	}
	return x.Answers()
}

// sent returns a message as Discord gets it.
func (r *rig) sent(m chat.Message) discordtest.Message {
	r.t.Helper()
	return r.reply(r.Type(member, "daily"), chat.Reply{Message: m})[0].Message
}

// within returns a context for a call that must not have to wait long.
func (r *rig) within(limit time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(r.t.Context(), limit)
	r.t.Cleanup(cancel)
	return ctx
}

func steps(answers []discordtest.Answer) string {
	var all []string
	for _, answer := range answers {
		if answer.Private() {
			answer.How += " private"
		}
		all = append(all, answer.How)
	}
	return strings.Join(all, ", ")
}

func applyThenFail(w http.ResponseWriter, r *http.Request, fake http.Handler) {
	fake.ServeHTTP(httptest.NewRecorder(), r)
	w.WriteHeader(http.StatusBadGateway)
}

func hangUp(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func answerWith(status int, body string) discordtest.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// expect gives the bot an answer to each call, and fails on any other call. A call is written as
// its method and path, then any body, and then any reason for the audit log.
func (r *rig) expect(answers map[string]string) (calls *atomic.Int64) {
	return r.Disturb("", math.MaxInt64, func(w http.ResponseWriter, request *http.Request, _ http.Handler) {
		body, _ := io.ReadAll(request.Body)
		reason, _ := url.PathUnescape(request.Header.Get("X-Audit-Log-Reason"))
		call := fmt.Sprintf("%s %s %s%s", request.Method, strings.TrimPrefix(request.URL.Path, "/api/v10"), body, reason)
		answer, expected := answers[strings.TrimSpace(call)]
		if !expected || request.Header.Get("Authorization") != "Bot "+discordtest.Token {
			r.t.Errorf("unexpected call: %s", call)
		}
		fmt.Fprint(w, answer)
	})
}

// shout translates into one language.
func shout(p phrase.Phrase) map[string]string {
	return map[string]string{"pt-BR": strings.ToUpper(p.String())}
}

func (r *rig) post(ctx context.Context, post chat.Post) error {
	_, err := r.app.Post(ctx, post)
	return err
}
