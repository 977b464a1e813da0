package bot

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/gateway"
	"predictbot/bot/internal/pause"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/internal/say"
	"predictbot/internal/setup"
	"predictbot/store"
)

// A process serves some shards, beside any others that share its database.
type process struct {
	*core
	config  Config
	discord *gateway.Gateway
	watch   *uptime.Watch
	rivals  *uptime.Rivals
}

func newProcess(c *core, config Config, discord *gateway.Gateway) *process {
	return &process{
		core: c, config: config, discord: discord,
		watch:  uptime.NewWatch(c.useCases.Runner, discord),
		rivals: uptime.NewRivals(c.useCases.Runner, discord),
	}
}

// run serves until ctx ends, Discord refuses the bot, or another release migrates the database.
func (p *process) run(ctx context.Context, languages say.Catalogue) error {
	if err := p.watch.Check(ctx); err != nil {
		return err
	}
	if err := p.rivals.Check(ctx); err != nil {
		return err
	}
	defer p.signOff(ctx)
	work, ctx := errgroup.WithContext(ctx)
	for _, check := range []func(context.Context) error{p.store.CheckFormat, p.watch.Check, p.rivals.Check} {
		work.Go(func() error { return p.repeat(ctx, check) })
	}
	work.Go(func() error {
		own, count := p.discord.Shards()
		return p.serve(ctx, languages, carrier{
			publisher: p.discord, processes: count / len(own),
			now: p.discord.Now, watch: p.watch, rivals: p.rivals, judge: watchRunner(ctx, p.config, p.log), run: p.listen,
		})
	})
	return work.Wait()
}

// repeat runs a check every second, until ctx ends or it finds something that the host must fix.
func (p *process) repeat(ctx context.Context, check func(context.Context) error) error {
	const limit = time.Minute // a connection can go silent without closing
	for pause.For(ctx, uptime.CheckEvery) == nil {
		checking, cancel := context.WithTimeout(ctx, limit)
		err := check(checking)
		cancel()
		if setup.IsFault(err) {
			return err
		}
		if err != nil {
			p.log.Debug("a routine check failed", "error", err)
		}
	}
	return nil
}

// signOff records that the process has ended. If that fails, its silence says the same a little later.
func (p *process) signOff(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = p.rivals.Stop(ctx)
	_ = p.watch.Check(ctx)
}

func (p *process) listen(ctx context.Context, handle chat.Handler) error {
	if p.rivals.Possible() {
		if err := pause.For(ctx, uptime.Notice); err != nil {
			return err
		}
	}
	err := p.discord.Run(ctx, gateway.Listeners{
		Handle: handle,
		Roster: func(ctx context.Context, shard, count int, servers map[store.ID]bool) error {
			return p.useCases.Servers.SyncServers(ctx, shard, count, servers, p.discord.Now())
		},
		Joined: func(ctx context.Context, join api.Join) error {
			return p.useCases.Servers.Join(ctx, join.Server, join.Channel, join.Locale, p.discord.Now())
		},
	})
	return asSetupFault(err, p.config)
}

// health says why the bot can't answer, if it can't. p is nil until the process has started.
func (p *process) health(ctx context.Context) error {
	switch {
	case p == nil || !p.discord.Connected():
		return errors.New("a shard is not connected")
	case p.store.Ping(ctx) != nil:
		return errors.New("the database does not answer")
	}
	return nil
}
