package gateway

import (
	"context"
	"log/slog"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/metrics"
	"predictbot/store"
)

var member = discordtest.Member{Number: 1}

// A rig is a Gateway and its fake Discord. Change config, timing and the listeners before start.
type rig struct {
	*discordtest.Server
	t      *testing.T
	config Config
	timing timing
	Listeners
	gateway *Gateway
	stop    context.CancelFunc
	ended   chan struct{}
	err     error // Run's, once ended
}

func newRig(t *testing.T) *rig {
	if testing.Short() {
		t.Skip("it waits for real connections and heartbeats")
	}
	t.Parallel()
	r := &rig{Server: discordtest.New(t), t: t, Listeners: Listeners{Handle: hello}, ended: make(chan struct{})}
	base, _ := url.Parse(r.URL)
	r.config = Config{
		Token: discordtest.Token, API: base, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(),
		Admit: func(context.Context, *api.Client, api.Application) error { return nil },
	}
	r.Roster = func(context.Context, int, int, map[store.ID]bool) error { return nil }
	r.timing = realTiming()
	r.timing.identify, r.timing.firstRetry, r.timing.lastRetry = 10*time.Millisecond, 5*time.Millisecond, 20*time.Millisecond
	return r
}

func hello(ctx context.Context, _ *chat.Request, out chat.Responder) {
	_, _ = out.Reply(ctx, chat.Reply{Message: chat.Message{Content: "hello"}})
}

func (r *rig) open() {
	r.t.Helper()
	var err error
	r.gateway, err = open(r.t.Context(), r.config, r.timing)
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) launch() {
	r.open()
	var ctx context.Context
	ctx, r.stop = context.WithCancel(r.t.Context())
	go func() { r.err = r.gateway.Run(ctx, r.Listeners); close(r.ended) }()
	r.t.Cleanup(func() { <-r.ended })
}

func (r *rig) start() {
	r.t.Helper()
	r.launch()
	r.awaitOnline()
}

func (r *rig) awaitOnline() {
	r.t.Helper()
	discordtest.Await(r.t, "a connection", func() bool { return r.gateway.Connected() && r.ConnFor(0) != nil })
}

func (r *rig) next(x *discordtest.Exchange) discordtest.Answer {
	r.t.Helper()
	answer, err := x.Next(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return answer
}

func (r *rig) expectService() {
	r.t.Helper()
	r.awaitOnline()
	if answer := r.next(r.Type(member, "predict")); answer.Content != "hello" {
		r.t.Fatalf("got %+v", answer)
	}
}

// once returns a hook that misbehaves on one connection, and lets the rest in.
func once(misbehave func(*discordtest.Conn)) func(*discordtest.Conn) bool {
	var done atomic.Bool
	return func(c *discordtest.Conn) bool {
		if done.Swap(true) {
			return true
		}
		misbehave(c)
		return false
	}
}
