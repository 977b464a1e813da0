package bot

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/discord/gateway"
	"predictbot/store"
)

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
		Commands: commands.Definitions(), Roster: c.syncServers, Log: c.log, Metrics: c.metrics,
	})
	if err != nil {
		return err
	}
	opened.Store(discord)
	processes := 1
	if len(config.ShardIDs) > 0 {
		processes = config.ShardCount / len(config.ShardIDs)
	}
	return c.serve(ctx, carrier{publisher: discord, processes: processes, run: discord.Run})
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
