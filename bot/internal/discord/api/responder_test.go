package api

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/store"
)

func TestRepliesAreRetried(t *testing.T) {
	for name, c := range map[string]struct {
		fault     discordtest.Fault
		calls     int64
		delivered bool
	}{
		"429":                   {answerWith(429, `{"retry_after":0.01,"message":"slow"}`), 2, true},
		"500":                   {discordtest.FailWith(500, 0), 2, true},
		"503":                   {discordtest.FailWith(503, 0), 2, true},
		"502 that went through": {applyThenFail, 2, true},
		"a hang-up":             {hangUp, 2, true},
		"429 past the deadline": {answerWith(429, `{"retry_after":60,"message":"slow"}`), 1, false},
		"a bad body":            {discordtest.FailWith(400, 50035), 1, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			calls := r.Disturb("/callback", 1, c.fault)
			_, out := r.read(r.Type(member, "daily"))
			_, err := out.Reply(t.Context(), chat.Reply{Message: hello})
			if (err == nil) != c.delivered || calls.Load() != c.calls {
				t.Fatalf("%d calls, then %v", calls.Load(), err)
			}
		})
	}
}

// deferred defers an interaction, and returns its responder.
func (r *rig) deferred(x *discordtest.Exchange, private bool) chat.Responder {
	r.t.Helper()
	_, out := r.read(x)
	if err := out.Defer(r.t.Context(), private); err != nil {
		r.t.Fatal(err)
	}
	return out
}

func TestLateRepliesKeepTheirVisibility(t *testing.T) {
	for name, c := range map[string]struct {
		click, deferPrivately bool
		reply                 chat.Reply
		want                  string
	}{
		"public":           {false, false, chat.Reply{Message: hello}, "callback 5, PATCH"},
		"private":          {false, true, chat.Reply{Message: hello, Private: true}, "callback 5 private, PATCH"},
		"a refusal":        {false, false, chat.Reply{Message: hello, Private: true}, "callback 5, PATCH, POST private, DELETE"},
		"public after all": {false, true, chat.Reply{Message: hello}, "callback 5 private, PATCH, POST, DELETE"},
		"a ping":           {false, false, chat.Reply{Message: chat.Message{Content: "hello", PingUser: 7}}, "callback 5, PATCH, POST, DELETE"},
		"an edit":          {true, false, chat.Reply{Message: hello, Edit: true}, "callback 6, PATCH"},
		"a refused click":  {true, false, chat.Reply{Message: hello, Private: true}, "callback 6, POST private"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			x := r.Type(member, "daily")
			if c.click {
				x = r.Click(member, "next:1")
			}
			_, err := r.deferred(x, c.deferPrivately).Reply(t.Context(), c.reply)
			answers := x.Answers()
			if got := steps(answers); err != nil || got != c.want {
				t.Fatalf("got %s, want %s: %v", got, c.want, err)
			}
			said := slices.DeleteFunc(answers, func(a discordtest.Answer) bool { return a.Content != "hello" })
			if len(said) != 1 {
				t.Fatalf("the reply went out in %q", steps(said))
			}
		})
	}
}

func TestAPrivateReplyNeverFillsAPublicPlaceholder(t *testing.T) {
	r := newRig(t)
	x := r.Type(member, "daily")
	out := r.deferred(x, false)
	r.Disturb("@original", 1, discordtest.FailWith(400, 50035))
	_, err := out.Reply(t.Context(), chat.Reply{Message: hello, Private: true})
	if got := steps(x.Answers()); err == nil || got != "callback 5" {
		t.Fatal(got, err)
	}
}

func TestAPlaceholderThatStaysIsNotTheReplysFailure(t *testing.T) {
	r := newRig(t)
	out := r.deferred(r.Type(member, "daily"), false)
	r.Disturb("@original", 2, func(w http.ResponseWriter, request *http.Request, fake http.Handler) {
		if request.Method == http.MethodDelete {
			discordtest.Fail(w, 403, 50013)
			return
		}
		fake.ServeHTTP(w, request)
	})
	_, err := out.Reply(t.Context(), chat.Reply{Message: hello, Private: true})
	if err != nil || !strings.Contains(r.log.String(), "placeholder not deleted") {
		t.Fatal(err, &r.log)
	}
}

func TestLateRepliesGoOutSideBySide(t *testing.T) {
	const clients = 10
	r := newRig(t)
	var arrived, replying sync.WaitGroup
	arrived.Add(clients)
	r.Disturb("@original", clients, func(w http.ResponseWriter, request *http.Request, fake http.Handler) {
		arrived.Done()
		arrived.Wait() // none is answered until all are in flight
		fake.ServeHTTP(w, request)
	})
	for range clients {
		out := r.deferred(r.Type(member, "daily"), false)
		replying.Go(func() {
			if _, err := out.Reply(t.Context(), chat.Reply{Message: hello}); err != nil {
				t.Error(err)
			}
		})
	}
	replying.Wait()
}

func TestALargeUploadFollowsADeferral(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		x    *discordtest.Exchange
		size int
		want string
	}{
		{r.Type(member, "daily"), 100_000, "callback 4 private"},
		{r.Type(member, "daily"), 4_000_000, "callback 5 private, PATCH"},
		{r.Click(member, "export"), 10 << 20, "callback 6, POST private"},
	} {
		file := &chat.File{Name: "data.gz", Data: make([]byte, c.size)}
		answers := r.reply(c.x, chat.Reply{Message: chat.Message{File: file}, Private: true})
		if got := steps(answers); got != c.want || len(answers[len(answers)-1].File) != c.size {
			t.Errorf("%d bytes: got %s, want %s", c.size, got, c.want)
		}
	}
}

func TestAnAnnouncementFollowsTheEditAndMayFail(t *testing.T) {
	r := newRig(t)
	reply := chat.Reply{Message: hello, Edit: true, Announce: &chat.Message{Content: "<@7> your move", PingUser: 7}}
	answers := r.reply(r.Click(member, "accept:1"), reply)
	if steps(answers) != "callback 7, POST" || !slices.Equal(answers[1].Mentions.Users, []string{"7"}) {
		t.Fatalf("%+v", answers)
	}
	r.Disturb("/webhooks/", 1, discordtest.FailWith(404, 10015))
	answers = r.reply(r.Click(member, "accept:1"), reply)
	if steps(answers) != "callback 7" || !strings.Contains(r.log.String(), "announcement not delivered") {
		t.Fatal(answers, &r.log)
	}
}

func TestAReplyThatAsksLearnsItsID(t *testing.T) {
	r := newRig(t)
	reply := chat.Reply{Message: hello, Shown: func(context.Context, store.ID) error { return nil }}
	prompt, late := r.Type(member, "daily"), r.Type(member, "daily")
	_, out := r.read(prompt)
	for x, out := range map[*discordtest.Exchange]chat.Responder{prompt: out, late: r.deferred(late, false)} {
		if id, err := out.Reply(t.Context(), reply); err != nil || id != x.ID {
			t.Error(id, err)
		}
	}
}

func TestSuggestionsHaveTheOptionsType(t *testing.T) {
	r := newRig(t)
	twelve := []chat.Choice{{Name: "Twelve", Value: "12"}}
	for _, c := range []struct {
		optionType int
		choices    []chat.Choice
		want       string
	}{{3, twelve, `[map[name:"Twelve" value:"12"]]`}, {4, twelve, `[map[name:"Twelve" value:12]]`}, {4, nil, "[]"}} {
		x := r.Interact(0, fmt.Sprintf(`%s,"type":4,"data":{"name":"daily","options":[{"name":"n","type":%d,"value":"1","focused":true}]}`, member.Fields(), c.optionType))
		_, out := r.read(x)
		if err := out.Suggest(t.Context(), c.choices); err != nil {
			t.Fatal(err)
		}
		if a := x.Answers()[0]; a.How != "callback 8" || a.Choices == nil || fmt.Sprintf("%s", a.Choices) != c.want {
			t.Errorf("got %+v, want %s", a, c.want)
		}
	}
}

func TestAFollowUpIsNotRepeatedIfItMayHaveArrived(t *testing.T) {
	r := newRig(t)
	x := r.Click(member, "share:1")
	out := r.deferred(x, false)
	r.Disturb("/webhooks/", 1, applyThenFail)
	_, err := out.Reply(t.Context(), chat.Reply{Message: hello})
	if got := steps(x.Answers()); err == nil || got != "callback 6, POST" {
		t.Fatal(got, err)
	}
}

func TestWhereUploadsAreLimitedOnlyThePictureIsLeftOut(t *testing.T) {
	r := newRig(t)
	r.Disturb("", math.MaxInt64, func(w http.ResponseWriter, request *http.Request, fake http.Handler) {
		if strings.HasPrefix(request.Header.Get("Content-Type"), "multipart/") {
			discordtest.Fail(w, 403, 400001)
			return
		}
		fake.ServeHTTP(w, request)
	})
	prompt, late, clicked := r.Type(member, "daily"), r.Type(member, "daily"), r.Click(member, "next:1")
	_, out := r.read(prompt)
	for x, out := range map[*discordtest.Exchange]chat.Responder{prompt: out, late: r.deferred(late, false), clicked: r.deferred(clicked, false)} {
		_, err := out.Reply(t.Context(), chat.Reply{Message: chat.Message{Title: "Daily", Picture: board}})
		answers := x.Answers()
		if err != nil || answers[len(answers)-1].Embeds[0].Title != "Daily" {
			t.Error(steps(answers), err)
		}
	}
	_, out = r.read(r.Type(member, "daily"))
	if _, err := out.Reply(t.Context(), chat.Reply{Message: chat.Message{File: &board.File}}); !errors.Is(err, chat.ErrNoUploads) {
		t.Errorf("a file that is the point of a reply: %v", err)
	}
}

func TestTheSecondProcessLeavesTheFirstOnesMessageAlone(t *testing.T) {
	r := newRig(t)
	x := r.Type(member, "daily")
	r.deferred(x, false)
	_, second := r.read(x)
	deferring := second.Defer(t.Context(), false)
	_, replying := second.Reply(t.Context(), chat.Reply{Message: hello, Private: true})
	if !errors.Is(deferring, chat.ErrTaken) || !errors.Is(replying, chat.ErrTaken) {
		t.Errorf("deferring: %v; replying: %v", deferring, replying)
	}
	if got := steps(x.Answers()); got != "callback 5" {
		t.Errorf("Discord got %s", got)
	}
}
