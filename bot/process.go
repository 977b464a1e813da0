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

// claimTimeout leaves time to defer the reply when the database is slow.
const claimTimeout = time.Second

// A process serves some shards, beside any others that share its database.
type process struct {
	*core
	config  Config
	discord *gateway.Gateway
	watch   *uptime.Watch
}

// run serves until ctx ends, Discord refuses the bot, or another release migrates the database.
func (p *process) run(ctx context.Context, languages say.Catalogue) error {
	if err := p.watch.Check(ctx, time.Now()); err != nil {
		return err
	}
	defer p.signOff(ctx)
	work, ctx := errgroup.WithContext(ctx)
	work.Go(func() error { return p.keepWatch(ctx) })
	work.Go(func() error {
		processes := p.discord.ShardCount / len(p.discord.Shards())
		return p.serve(ctx, languages, carrier{publisher: p.discord, processes: processes, run: p.listen})
	})
	return work.Wait()
}

func (p *process) keepWatch(ctx context.Context) error {
	for pause.For(ctx, uptime.CheckEvery) == nil {
		err := p.store.CheckFormat(ctx)
		if setup.IsFault(err) {
			return err
		}
		if err := p.watch.Check(ctx, time.Now()); err != nil {
			p.log.Debug("the record of running processes is out of reach", "error", err)
		}
	}
	return nil
}

func (p *process) signOff(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimTimeout)
	defer cancel()
	_ = p.watch.Stop(ctx, time.Now()) // its silence tells the same, a little later
}

func (p *process) listen(ctx context.Context, handle chat.Handler) error {
	if p.watch.Contested() { // the other process must learn of this one before both get an interaction
		if err := pause.For(ctx, 2*uptime.CheckEvery); err != nil {
			return err
		}
	}
	err := p.discord.Run(ctx, gateway.Listeners{
		Handle: func(ctx context.Context, r *chat.Request, out chat.Responder) {
			if p.claim(ctx, r.ID) {
				handle(ctx, r, out)
			}
		},
		Roster: func(ctx context.Context, shard, count int, servers map[store.ID]bool) error {
			return p.useCases.Servers.SyncServers(ctx, shard, count, servers, time.Now())
		},
		Joined: func(ctx context.Context, join api.Join) error {
			return p.useCases.Servers.Join(ctx, join.Server, join.Channel, join.Locale, time.Now())
		},
	})
	return asSetupFault(err, p.config)
}

// claim reports whether to answer an interaction. If the database can't tell, a second answer is better than none.
func (p *process) claim(ctx context.Context, id store.ID) bool {
	if !p.watch.Contested() {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, claimTimeout)
	defer cancel()
	mine, err := p.watch.Claim(ctx, id, time.Now())
	return mine || err != nil
}

// health takes nil for a process that has not started.
func (p *process) health(ctx context.Context) error {
	switch {
	case p == nil || !p.discord.Connected():
		return errors.New("a shard is not connected")
	case p.store.Ping(ctx) != nil:
		return errors.New("the database does not answer")
	}
	return nil
}
