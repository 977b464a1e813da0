// Package bot runs predictbot, on Discord or in a terminal. It only wires
// together the packages under internal.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/console"
	"predictbot/bot/internal/gateway"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/scheduler"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

// stopTimeout bounds a shutdown. All that was shown is committed, so a database
// that hangs is not worth waiting for.
const stopTimeout = 9 * time.Second

// Run serves Discord until ctx ends, and then finishes the replies in flight and
// returns nil. Once it has opened the database, it rides out outages of that and
// of Discord, and returns an error only for what the host must mend.
func Run(ctx context.Context, config Config) error {
	if err := config.validate(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() {
		ended <- withCore(ctx, config, true, func(c *core) error { return c.serveDiscord(ctx, config) })
	}()
	var err error
	select {
	case err = <-ended:
	case <-ctx.Done():
		select {
		case err = <-ended:
		case <-time.After(stopTimeout):
			newLogger(config).Warn("stopping without waiting for the database")
		}
	}
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	if clean := newRedactor(config).clean(err.Error()); clean != err.Error() {
		return errors.New(clean)
	}
	return err
}

// RunConsole runs the bot on in and out until either the input or ctx ends. It
// keeps its state in the SQLite file at path, and attachments in a folder beside it.
func RunConsole(ctx context.Context, path string, in io.Reader, out io.Writer) error {
	return withCore(ctx, Config{DatabaseURL: path, LogLevel: slog.LevelWarn}, false, func(c *core) error {
		terminal, err := console.New(commands.Definitions(), c.dispatcher.Handle, in, out, filepath.Clean(path)+"-files")
		if err != nil {
			return err
		}
		return errors.Join(c.withScheduler(ctx, terminal, 1, terminal.Run), terminal.Close())
	})
}

// A core is what Discord and the console have in common.
type core struct {
	store      *store.Store
	trainer    *trainer.Trainer
	dispatcher *commands.Dispatcher
	metrics    *metrics.Metrics
	log        *slog.Logger
}

// unpredictable is the runtime's generator: seeded by the system, and safe for concurrent use.
type unpredictable struct{}

func (unpredictable) Uint64() uint64 { return rand.Uint64() }

func withCore(ctx context.Context, config Config, limitRate bool, run func(*core) error) error {
	db, err := store.Open(ctx, cmp.Or(config.DatabaseURL, defaultDatabase))
	if err != nil {
		return err
	}
	c := &core{store: db, trainer: trainer.New(db, unpredictable{}), metrics: metrics.New(), log: newLogger(config)}
	if c.dispatcher, err = commands.NewDispatcher(c.trainer, c.log, c.metrics, limitRate); err == nil {
		err = run(c)
	}
	return errors.Join(err, db.Close())
}

// withScheduler does scheduled work for as long as run lasts.
func (c *core) withScheduler(ctx context.Context, publisher chat.Publisher, processes int, run func(context.Context) error) error {
	var scheduling sync.WaitGroup
	defer scheduling.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &scheduler.Scheduler{Trainer: c.trainer, Publisher: publisher, Log: c.log, Metrics: c.metrics, Now: time.Now, Processes: processes}
	scheduling.Go(func() { s.Run(ctx) })
	return run(ctx)
}

func (c *core) serveDiscord(ctx context.Context, config Config) error {
	var opened atomic.Pointer[gateway.Gateway]
	if config.HTTPAddr != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.HTTPAddr)
		if err != nil {
			return fmt.Errorf("HTTP_ADDR: %w", err)
		}
		server := &http.Server{
			Handler:           c.metrics.Handler(func(ctx context.Context) error { return c.health(ctx, opened.Load()) }),
			ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute,
		}
		defer server.Close()
		c.log.Info("serving /healthz and /metrics", "address", listener.Addr())
		go func() { _ = server.Serve(listener) }() // it returns once it is closed
	}

	guild, _ := config.guild() // validate has checked it
	discord, err := gateway.Open(ctx, gateway.Config{
		Token: config.token(), API: config.api(), Guild: store.ID(guild), ShardCount: config.ShardCount, ShardIDs: config.ShardIDs,
		Commands: commands.Definitions(), Handle: c.dispatcher.Handle, Roster: c.syncServers, Log: c.log, Metrics: c.metrics,
	})
	if err != nil {
		return err
	}
	opened.Store(discord)
	processes := 1
	if len(config.ShardIDs) > 0 {
		processes = config.ShardCount / len(config.ShardIDs)
	}
	return c.withScheduler(ctx, discord, processes, discord.Run)
}

func (c *core) health(ctx context.Context, discord *gateway.Gateway) error {
	switch {
	case discord == nil || !discord.Connected():
		return errors.New("a shard is not connected")
	case c.store.Ping(ctx) != nil:
		return errors.New("the database does not answer")
	}
	return nil
}

func (c *core) syncServers(ctx context.Context, shard, count int, servers map[store.ID]bool) error {
	deleted, err := c.trainer.SyncServers(ctx, shard, count, servers, time.Now())
	for _, server := range deleted {
		c.log.Info("deleted the data of a server that removed the bot 30 days ago", "server", server)
	}
	return err
}
