package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discordtest"
)

func applyThenFail(w http.ResponseWriter, r *http.Request, next http.Handler) {
	next.ServeHTTP(httptest.NewRecorder(), r)
	w.WriteHeader(http.StatusBadGateway)
}

func limited(body string) func(http.ResponseWriter, *http.Request, http.Handler) {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, body)
	}
}

func TestRepliesAreRetried(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault     func(http.ResponseWriter, *http.Request, http.Handler)
		calls     int64
		delivered bool
	}{
		"429":                   {limited(`{"retry_after":0.01,"message":"slow"}`), 2, true},
		"500":                   {failWith(500, 0), 2, true},
		"503":                   {failWith(503, 0), 2, true},
		"502 that went through": {applyThenFail, 2, true},
		"a hang-up":             {func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }, 2, true},
		"429 past the deadline": {limited(`{"retry_after":60,"message":"slow"}`), 1, false},
		"a bad body":            {failWith(400, 50035), 1, false},
	} {
		t.Run(name, func(t *testing.T) {
			r, result := newRig(t), make(chan error)
			r.config.Handle = func(ctx context.Context, _ *chat.Request, out chat.Responder) {
				_, err := out.Reply(ctx, chat.Reply{Message: chat.Message{Content: "hello"}})
				result <- err
			}
			r.start()
			calls := r.intercept("/callback", 1, c.fault)
			r.Type(member, "predict")
			if err := <-result; (err == nil) != c.delivered || calls.Load() != c.calls {
				t.Fatalf("%d calls, then %v", calls.Load(), err)
			}
		})
	}
}

func TestLateRepliesKeepTheirVisibility(t *testing.T) {
	t.Parallel()
	hello := chat.Message{Content: "hello"}
	for name, c := range map[string]struct {
		click, deferPrivately bool
		reply                 chat.Reply
		want                  string
	}{
		"public":          {false, false, chat.Reply{Message: hello}, "callback 5, PATCH"},
		"private":         {false, true, chat.Reply{Message: hello, Private: true}, "callback 5 private, PATCH"},
		"a refusal":       {false, false, chat.Reply{Message: hello, Private: true}, "callback 5, DELETE, POST private"},
		"a ping":          {false, false, chat.Reply{Message: chat.Message{Content: "<@7>", PingUser: 7}}, "callback 5, DELETE, POST"},
		"an edit":         {true, false, chat.Reply{Message: hello, Edit: true}, "callback 6, PATCH"},
		"a refused click": {true, false, chat.Reply{Message: hello, Private: true}, "callback 6, POST private"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.config.Handle = func(ctx context.Context, _ *chat.Request, out chat.Responder) {
				_ = out.Defer(ctx, c.deferPrivately)
				_, _ = out.Reply(ctx, c.reply)
			}
			r.start()
			var x *discordtest.Exchange
			if c.click {
				x = r.Click(member, "next:1")
			} else {
				x = r.Type(member, "predict")
			}
			var steps []string
			for answer := (discordtest.Answer{}); answer.Content == ""; {
				answer = r.next(x)
				steps = append(steps, answer.How+map[bool]string{true: " private"}[answer.Private()])
			}
			if got := strings.Join(steps, ", "); got != c.want {
				t.Fatalf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestLateRepliesGoOutSideBySide(t *testing.T) {
	const clients = 10
	r := newRig(t)
	hello := r.config.Handle
	r.config.Handle = func(ctx context.Context, in *chat.Request, out chat.Responder) {
		_ = out.Defer(ctx, false)
		hello(ctx, in, out)
	}
	r.start()
	var arrived sync.WaitGroup
	arrived.Add(clients)
	r.intercept("@original", clients, func(w http.ResponseWriter, request *http.Request, next http.Handler) {
		arrived.Done()
		arrived.Wait() // none is answered until all are in flight
		next.ServeHTTP(w, request)
	})
	var exchanges []*discordtest.Exchange
	for range clients {
		exchanges = append(exchanges, r.Type(member, "predict"))
	}
	for _, x := range exchanges {
		if _, err := x.Result(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnEditReplacesEverythingAndPingsNobody(t *testing.T) {
	r := newRig(t)
	r.config.Handle = replyWith(chat.Reply{Edit: true, Message: chat.Message{Content: "@everyone"}})
	r.start()
	a := r.next(r.Click(member, "next:1"))
	if a.How != "callback 7" || a.Embeds == nil || a.Components == nil || a.Attachments == nil || a.Mentions.Parse == nil || len(a.Mentions.Parse) > 0 {
		t.Fatalf("%#v", a)
	}
}

func TestAPictureIsListedWithItsAltText(t *testing.T) {
	r := newRig(t)
	r.config.Handle = replyWith(chat.Reply{Message: chat.Message{Title: "Look", File: &chat.File{Name: "a.png", Data: []byte("png"), Alt: "coins"}}})
	r.start()
	a := r.next(r.Type(member, "solve"))
	if got := fmt.Sprint(a.Attachments, a.Embeds[0].Image, string(a.File)); got != "[{0 a.png coins}] {attachment://a.png}png" {
		t.Fatal(got)
	}
}

func TestNoSuggestionsIsAnEmptyList(t *testing.T) {
	r := newRig(t)
	r.config.Handle = func(ctx context.Context, _ *chat.Request, out chat.Responder) { _ = out.Suggest(ctx, nil) }
	r.start()
	if a := r.next(r.Interact(0, member.Fields()+`,"type":4,"data":{"name":"play"}`)); a.How != "callback 8" || a.Choices == nil {
		t.Fatalf("%#v", a)
	}
}

func TestErrorsHoldNoToken(t *testing.T) {
	r := newRig(t)
	g := r.open()
	r.intercept("/webhooks/", maxAttempts, func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) })
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if err := g.Edit(ctx, chat.Place{Token: "secret"}, chat.Message{}); err == nil || strings.Contains(err.Error(), "secret") {
		t.Fatal(err)
	}
}

func dailyPost(firstTry time.Time) chat.Post {
	return chat.Post{
		Channel: 5, Key: "key", FirstTry: firstTry,
		Message: chat.Message{Content: "<@&7>", PingRole: 7, Rows: []chat.Row{chat.Buttons(chat.Button{Label: "Play", ID: "daily:1"})}},
	}
}

func TestAPostGoesOutOnce(t *testing.T) {
	r := newRig(t)
	g := r.open()
	r.intercept("/channels/", 1, applyThenFail)
	err := errors.Join(g.Post(t.Context(), dailyPost(time.Now())), g.Post(t.Context(), dailyPost(time.Now())))
	r.ForgetNonces()
	err = errors.Join(err, g.Post(t.Context(), dailyPost(time.Now().Add(-time.Hour))))
	if posts := r.Record().Posts; err != nil || len(posts) != 1 || !slices.Equal(posts[0].Mentions.Roles, []string{"7"}) {
		t.Fatalf("%+v, %v", posts, err)
	}

	r.intercept("/channels/", 1, failWith(403, 50001)) // the history can't be read
	if err := g.Post(t.Context(), dailyPost(time.Now().Add(-time.Hour))); err != nil || len(r.Record().Posts) != 2 {
		t.Fatalf("a post in doubt was not sent: %v", err)
	}
}

func TestLastingFailuresAreNamed(t *testing.T) {
	r := newRig(t)
	g := r.open()
	for answer, want := range map[[2]int]error{
		{404, 10003}: chat.ErrGone, {403, 50013}: chat.ErrForbidden, {403, 50001}: chat.ErrForbidden, {400, 50035}: chat.ErrRejected, {403, 0}: nil, {403, 40333}: nil,
	} {
		r.intercept("/channels/", 1, failWith(answer[0], answer[1]))
		if err := g.Post(t.Context(), dailyPost(time.Now())); err == nil || !errors.Is(errors.Unwrap(err), want) {
			t.Errorf("%v: got %v", answer, err)
		}
	}
}

func TestRateLimitsHoldLaterCalls(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		answer      func(http.ResponseWriter, *http.Request, http.Handler)
		holdsOthers bool
	}{
		"global 429": {limited(`{"retry_after":600,"global":true,"message":"slow"}`), true},
		"route 429":  {limited(`{"retry_after":600,"message":"slow"}`), false},
		"an empty bucket": {func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset-After", "600")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.start()
			calls := r.intercept("/channels/", 1, c.answer)
			for i, limit := range []time.Duration{time.Minute, 100 * time.Millisecond, time.Minute} {
				post := dailyPost(time.Now())
				if i == 2 {
					post.Channel++
				}
				if i == 2 && c.holdsOthers {
					limit = 100 * time.Millisecond
				}
				ctx, cancel := context.WithTimeout(t.Context(), limit)
				_ = r.gateway.Post(ctx, post) // the count of calls tells
				cancel()
			}
			if want := map[bool]int64{true: 1, false: 2}[c.holdsOthers]; calls.Load() != want {
				t.Fatalf("%d calls, want %d", calls.Load(), want)
			}
			r.expectService() // replies are exempt
		})
	}
}

func TestAnEditFallsBackToTheChannel(t *testing.T) {
	r := newRig(t)
	g := r.open()
	if err := g.Edit(t.Context(), chat.Place{Token: "expired", Channel: 5, Message: 6}, chat.Message{Content: "closed"}); err != nil || r.Edited(6).Content != "closed" {
		t.Fatal(err)
	}
	if err := g.Edit(t.Context(), chat.Place{Token: "expired", Channel: 5}, chat.Message{}); !errors.Is(err, chat.ErrGone) {
		t.Fatal(err)
	}
}

func TestDownloadsStayOnAllowedHostsAndEnd(t *testing.T) {
	r := newRig(t)
	r.timing.download = time.Second
	g := r.open()
	var strayed atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer elsewhere.Close()
	r.intercept("/files/", 100, func(w http.ResponseWriter, request *http.Request, _ http.Handler) {
		switch request.URL.Path {
		case "/files/list":
			fmt.Fprint(w, "1 2 3")
		case "/files/away":
			http.Redirect(w, request, elsewhere.URL, http.StatusFound)
		case "/files/slow":
			<-request.Context().Done()
		default:
			http.NotFound(w, request)
		}
	})
	for address, want := range map[string]error{
		elsewhere.URL: errForeignHost, r.URL + "/files/away": errForeignHost, r.URL + "/files/slow": errDownload, r.URL + "/files/none": errDownload,
	} {
		if _, err := g.download(t.Context(), address); !errors.Is(err, want) || strayed.Load() {
			t.Errorf("%s: %v", address, err)
		}
	}
	file, err := g.download(t.Context(), r.URL+"/files/list")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if data, _ := io.ReadAll(file); string(data) != "1 2 3" {
		t.Fatalf("read %q", data)
	}
}
