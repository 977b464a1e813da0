// Package bot runs predictbot, on Discord or in a terminal. It only wires
// together the packages under internal.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/gateway"
	"predictbot/bot/internal/metrics"
	"predictbot/internal/say"
	"predictbot/internal/setup"
	"predictbot/store"
)

// stopTimeout limits how long a shutdown waits. Everything that members have been
// shown is already committed, so a database that hangs is not worth waiting for.
const stopTimeout = 9 * time.Second

// Run serves Discord until ctx ends, and then finishes the replies in flight and
// returns nil. Once it has opened the database, it rides out outages of that and
// of Discord, and returns an error only for what the host must fix.
func Run(ctx context.Context, config Config) error {
	if err := config.validate(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- serveDiscord(ctx, config) }()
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
	return newRedactor(config).cleanError(err)
}

// serveDiscord asks Discord whose the token is before it opens the database, since opening may migrate it.
func serveDiscord(ctx context.Context, config Config) error {
	found, err := store.Inspect(ctx, config.database())
	if err != nil {
		return err
	}
	languages, err := say.Load(say.Locales)
	if err != nil {
		return err
	}
	log, figures := newLogger(config), metrics.New()
	var serving atomic.Pointer[process]
	if config.HTTPAddr != "" {
		server, err := serveHTTP(ctx, config.HTTPAddr, log, figures.Handler(func(ctx context.Context) error { return serving.Load().health(ctx) }))
		if err != nil {
			return err
		}
		defer server.Close()
	}

	guild, _ := config.guild() // validate has checked it
	discord, err := gateway.Open(ctx, gateway.Config{
		Token: config.token(), API: config.apiURL(), Guild: store.ID(guild), ShardCount: config.ShardCount, ShardIDs: config.ShardIDs,
		Commands: commands.Definitions(), Translate: languages.Translations, Log: log, Metrics: figures,
		Admit: func(ctx context.Context, client *api.Client, application api.Application) error {
			return admit(ctx, found, client, application)
		},
	})
	if err != nil {
		return asSetupFault(err, config)
	}
	return withDatabase(ctx, config, log, func(db *store.Store) error {
		if err := claimDatabase(ctx, db, discord.Application); err != nil {
			return err
		}
		p := &process{core: core{log: log, metrics: figures}, config: config, store: db, discord: discord}
		p.UseCases, p.Languages = useCasesOn(db), languages
		serving.Store(p)
		return p.run(ctx)
	})
}

func serveHTTP(ctx context.Context, address string, log *slog.Logger, handler http.Handler) (*http.Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("HTTP_ADDR: %w", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute}
	log.Info("serving /healthz and /metrics", "address", listener.Addr())
	go func() { _ = server.Serve(listener) }() // it returns once it is closed
	return server, nil
}

// asSetupFault marks an error from the gateway as one that the host must fix. The exception
// is a bot that has outgrown its shards: after a restart, it asks Discord for their number again.
func asSetupFault(err error, config Config) error {
	if err == nil {
		return nil
	}
	const shardingRequired = 4011
	closed, _ := errors.AsType[*websocket.CloseError](err)
	outgrown := closed != nil && closed.Code == shardingRequired && config.ShardCount == 0
	if outgrown {
		return err
	}
	return setup.Faultf("%w", err)
}
