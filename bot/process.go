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
	"predictbot/internal/runner"
	"predictbot/internal/setup"
	"predictbot/store"
)

// A process serves some shards, beside any others that share its database.
type process struct {
	core
	config  Config
	store   *store.Store
	discord *gateway.Gateway
}

// run serves until ctx ends, Discord refuses the bot, or another release migrates the database.
func (p *process) run(ctx context.Context) error {
	own, count := p.discord.Shards()
	p.processes = count / len(own)
	p.Publisher, p.Now = p.discord, p.discord.Now
	p.Watch, p.rivals = uptime.NewWatch(p.Runner, p.discord), uptime.NewRivals(p.Runner, p.discord)
	if err := p.Watch.Check(ctx); err != nil {
		return err
	}
	if err := p.rivals.Check(ctx); err != nil {
		return err
	}
	defer p.signOff(ctx)
	work, ctx := errgroup.WithContext(ctx)
	for _, check := range []func(context.Context) error{p.store.CheckFormat, p.Watch.Check, p.rivals.Check} {
		work.Go(func() error { return p.repeat(ctx, check) })
	}
	if p.config.RunnerSocket != "" {
		client := runner.NewClient(p.config.RunnerSocket, p.log)
		client.Watch(ctx)
		p.Judge = client
	}
	work.Go(func() error { return p.serve(ctx, p.listen) })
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
	_ = p.Watch.Check(ctx)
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
			return p.Servers.SyncServers(ctx, shard, count, servers, p.discord.Now())
		},
		Joined: func(ctx context.Context, join api.Join) error {
			return p.Servers.Join(ctx, join.Server, join.Channel, join.Locale, p.discord.Now())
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
