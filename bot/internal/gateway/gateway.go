// Package gateway connects the bot to Discord: it keeps a discordgo session
// alive for each shard, turns interactions into requests, and sends replies.
package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/metrics"
	"predictbot/store"
)

const (
	// maxReplies bounds the goroutines that answer interactions. The dispatcher
	// says "busy" long before this; past it, there is no room even to say that.
	maxReplies   = 4096
	drainTimeout = 6 * time.Second
)

// invitePermissions are what a daily post, and a reply with a picture, need.
const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

var errBadToken = errors.New("the token was rejected by Discord; reset it on the Developer Portal's Bot page, and put the new one in DISCORD_TOKEN")

// Config says where a Gateway connects, and whom it tells.
type Config struct {
	Token      string
	API        *url.URL
	Guild      store.ID // register the commands only here, if set
	ShardCount int      // 0 for Discord's advice
	ShardIDs   []int    // nil for all

	Commands []chat.Command
	Handle   chat.Handler
	// Roster is given all of a shard's servers when they change, and every hour.
	// It is called again soon if it fails.
	Roster  func(ctx context.Context, shard, count int, servers map[store.ID]bool) error
	Log     *slog.Logger
	Metrics *metrics.Metrics
}

// A Gateway is the bot's connection to Discord. It is a [chat.Publisher].
type Gateway struct {
	Config
	timing      timing
	rest        *client
	application string
	shards      []*shard
	replies     *semaphore.Weighted
}

// Open checks the token, registers the commands and plans the shards. It waits
// for as long as Discord is unreachable.
func Open(ctx context.Context, config Config) (*Gateway, error) {
	return open(ctx, config, realTiming())
}

func open(ctx context.Context, config Config, t timing) (*Gateway, error) {
	g := &Gateway{Config: config, timing: t, rest: newClient(config.API, config.Token), replies: semaphore.NewWeighted(maxReplies)}
	for retry := (backoff{timing: t}); ; {
		err := g.prepare(ctx)
		failure, answered := errors.AsType[*apiError](err)
		switch {
		case err == nil:
			return g, nil
		case answered && failure.Status == http.StatusUnauthorized:
			return nil, errBadToken
		case answered && !failure.temporary():
			return nil, err
		case ctx.Err() == nil:
			g.Log.Warn("can't reach Discord; trying again", "error", err)
		}
		if err := sleep(ctx, retry.next()); err != nil {
			return nil, err
		}
	}
}

func (g *Gateway) prepare(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, g.timing.handshake)
	defer cancel()
	app, err := get[struct {
		ID       string
		Installs map[string]json.RawMessage `json:"integration_types_config"`
	}](ctx, g.rest, "/applications/@me")
	if err != nil {
		return fmt.Errorf("look up the application (is DISCORD_API_URL right?): %w", err)
	}
	g.application = app.ID
	g.Log.Info("invite the bot with this link", "url",
		fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, invitePermissions))

	_, userInstalls := app.Installs["1"]
	if err := g.register(ctx, userInstalls || app.Installs == nil); err != nil {
		return err
	}

	advice, err := get[discordgo.GatewayBotResponse](ctx, g.rest, "/gateway/bot")
	if err != nil {
		return fmt.Errorf("look up the gateway: %w", err)
	}
	if g.ShardCount == 0 {
		g.ShardCount = max(advice.Shards, 1)
	}
	gate := newIdentifyGate(g, advice.SessionStartLimit.MaxConcurrency)
	for id := range g.ShardCount {
		if g.ShardIDs == nil || slices.Contains(g.ShardIDs, id) {
			g.shards = append(g.shards, &shard{Gateway: g, id: id, gate: gate, roster: newRoster()})
		}
	}
	// The global limit is the bot's, so a process takes its shards' share of it.
	g.rest.pace.SetLimit(rate.Limit(botCallsPerSecond * float64(len(g.shards)) / float64(g.ShardCount)))
	return nil
}

// Run serves interactions until ctx ends, or until Discord refuses the bot for
// good. Before it returns, it lets the replies in flight finish.
func (g *Gateway) Run(ctx context.Context) error {
	replying, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	shards, running := errgroup.WithContext(ctx)
	for _, s := range g.shards {
		s.deliver = func(i *discordgo.Interaction) { g.deliver(replying, i) }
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

// Connected reports whether every shard of this process is.
func (g *Gateway) Connected() bool {
	return !slices.ContainsFunc(g.shards, func(s *shard) bool { return !s.connected.Load() })
}

// deliver runs on a session's reading goroutine, so it must not block.
func (g *Gateway) deliver(ctx context.Context, i *discordgo.Interaction) {
	received := time.Now()
	if !g.replies.TryAcquire(1) {
		g.Metrics.Interactions.WithLabelValues("unknown", "dropped").Inc()
		return
	}
	go func() {
		defer func() {
			g.replies.Release(1)
			if cause := recover(); cause != nil {
				g.Log.Error("answering an interaction panicked", "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		request, ok := g.request(i, received)
		if !ok {
			g.Log.Warn("ignored an interaction that is malformed or of an unknown type")
			return
		}
		g.Handle(ctx, request, &responder{Gateway: g, request: request})
	}()
}
