// Package gateway keeps the bot connected to Discord. It supervises a discordgo
// session for each shard, and hands every interaction to a handler. Reading and
// answering interactions is the job of package api.
package gateway

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"runtime/debug"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/pause"
	"predictbot/internal/setup"
	"predictbot/store"
)

const (
	// maxReplies bounds the goroutines that answer interactions. The dispatcher
	// says "busy" long before this; past it, there is no room even to say that.
	maxReplies   = 8192
	drainTimeout = 6 * time.Second
	// interactionsRemembered is how many are kept to recognise a repeat: over a minute's worth at 1,000 a second.
	interactionsRemembered = 1 << 16
)

// Config says where a Gateway connects, and as what.
type Config struct {
	Token      string
	API        *url.URL
	Guild      store.ID // register the commands only here, if set
	ShardCount int      // 0 for Discord's advice
	ShardIDs   []int    // nil for all

	// Admit may refuse the token's application, before anything is changed.
	Admit     func(context.Context, *api.Client, api.Application) error
	Commands  []chat.Command
	Translate api.Translator
	Log       *slog.Logger
	Metrics   *metrics.Metrics
}

// Listeners are told what comes from Discord.
type Listeners struct {
	Handle chat.Handler
	// Roster is given all of a shard's servers when they change, and every hour.
	Roster func(ctx context.Context, shard, count int, servers map[store.ID]bool) error
	// Joined is told of a server that has just added the bot. Like Roster, it is called again soon if it fails.
	Joined func(context.Context, api.Join) error
}

// A Gateway is the bot's connection to Discord. Its App makes it a [chat.Publisher].
type Gateway struct {
	Config
	*api.App
	listeners Listeners
	timing    timing
	client    *api.Client
	shards    []*shard
	replies   *semaphore.Weighted
	seen      *lru.Cache[store.ID, struct{}] // the latest interactions
}

// Open checks the token, registers the commands and plans the shards. It waits
// for as long as Discord is unreachable.
func Open(ctx context.Context, config Config) (*Gateway, error) {
	return open(ctx, config, realTiming())
}

func open(ctx context.Context, config Config, t timing) (*Gateway, error) {
	seen, err := lru.New[store.ID, struct{}](interactionsRemembered)
	if err != nil {
		return nil, err
	}
	g := &Gateway{
		Config: config, timing: t, seen: seen,
		client:  api.New(config.API, config.Token, config.Log),
		replies: semaphore.NewWeighted(maxReplies),
	}
	for failures := 0; ; failures++ {
		err := g.prepare(ctx)
		switch {
		case err == nil:
			return g, nil
		case errors.Is(err, api.ErrBadToken):
			return nil, api.ErrBadToken
		case api.Refused(err), setup.IsFault(err):
			return nil, err
		case ctx.Err() == nil:
			g.Log.Warn("can't reach Discord; trying again", "error", err)
		}
		if err := pause.For(ctx, t.backoff(failures)); err != nil {
			return nil, err
		}
	}
}

func (g *Gateway) prepare(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, g.timing.handshake)
	defer cancel()
	application, err := g.client.Application(ctx)
	if err != nil {
		return err
	}
	if err := g.Admit(ctx, g.client, application); err != nil {
		return err
	}
	g.Log.Info("invite the bot with this link", "url", application.Invite(chat.Posting))
	g.App, err = g.client.Register(ctx, application, g.Guild, g.Commands, g.Translate)
	if err != nil {
		return err
	}
	advice, err := g.client.Gateway(ctx)
	if err != nil {
		return err
	}
	g.planShards(advice)
	return nil
}

func (g *Gateway) planShards(advice api.GatewayAdvice) {
	if g.ShardCount == 0 {
		g.ShardCount = max(advice.Shards, 1)
	}
	buckets := make([]bucket, max(advice.Identifies.Concurrency, 1))
	for i := range buckets {
		buckets[i].turn = semaphore.NewWeighted(1)
	}
	for id := range g.ShardCount {
		if g.ShardIDs == nil || slices.Contains(g.ShardIDs, id) {
			g.shards = append(g.shards, &shard{
				Gateway: g, id: id, roster: newRoster(),
				bucket:  &buckets[id%len(buckets)],
				stagger: time.Duration(id/len(buckets)) * g.timing.identify,
			})
		}
	}
	g.client.Share(g.share())
}

// Shards returns the IDs of this process's shards, and how many there are in all processes together.
func (g *Gateway) Shards() (ids []int, count int) {
	for _, s := range g.shards {
		ids = append(ids, s.id)
	}
	return ids, g.ShardCount
}

// share returns this process's part of the shards, and so of the bot's rate limits.
func (g *Gateway) share() float64 { return float64(len(g.shards)) / float64(g.ShardCount) }

// Run serves interactions until ctx ends, or until Discord refuses the bot for
// good. Before it returns, it lets the replies in flight finish.
func (g *Gateway) Run(ctx context.Context, listeners Listeners) error {
	g.listeners = listeners
	replying, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	shards, running := errgroup.WithContext(ctx)
	for _, s := range g.shards {
		s.deliver = func(interaction []byte) { g.deliver(replying, interaction) }
		shards.Go(func() error { return s.run(running) })
		shards.Go(func() error { s.reportRoster(running); return nil })
	}
	err := shards.Wait()

	drain, cancel := context.WithTimeout(replying, drainTimeout)
	defer cancel()
	if g.replies.Acquire(drain, maxReplies) != nil {
		g.Log.Warn("stopping with replies still in flight")
	}
	return err
}

// Connected reports whether every shard of this process is connected.
func (g *Gateway) Connected() bool {
	return !slices.ContainsFunc(g.shards, func(s *shard) bool { return !s.connected.Load() })
}

// ShardConnected reports whether one of this process's shards is connected.
func (g *Gateway) ShardConnected(id int) bool {
	return slices.ContainsFunc(g.shards, func(s *shard) bool { return s.id == id && s.connected.Load() })
}

// Now is [api.Client.Now].
func (g *Gateway) Now() time.Time { return g.client.Now() }

// CheckClock is [api.Client.CheckClock].
func (g *Gateway) CheckClock(ctx context.Context) error { return g.client.CheckClock(ctx) }

// deliver runs on a session's reading goroutine, so it must not block.
func (g *Gateway) deliver(ctx context.Context, interaction []byte) {
	received := time.Now()
	if !g.replies.TryAcquire(1) {
		g.Metrics.Interactions.WithLabelValues("unknown", "dropped").Inc()
		return
	}
	go func() {
		defer func() {
			g.replies.Release(1)
			cause := recover()
			if cause != nil {
				g.Log.Error("answering an interaction panicked", "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		request, responder, err := g.Read(interaction, received)
		if err != nil {
			g.Log.Warn("ignored an interaction", "cause", err)
			return
		}
		repeat, _ := g.seen.ContainsOrAdd(request.ID, struct{}{})
		if repeat { // Discord may send any event more than once
			g.Log.Debug("ignored a repeat of an interaction", "interaction", request.ID)
			return
		}
		g.listeners.Handle(ctx, request, responder)
	}()
}
