package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/gateway"
	"predictbot/bot/internal/metrics"
	"predictbot/internal/say"
	"predictbot/store"
)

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
	return withCore(ctx, config, figures, func(c *core) error {
		if err := claimDatabase(ctx, c.store, discord.Application); err != nil {
			return err
		}
		p := newProcess(c, config, discord)
		serving.Store(p)
		return p.run(ctx, languages)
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
