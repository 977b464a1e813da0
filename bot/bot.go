// Package bot runs predictbot, on Discord or in a terminal. It only wires
// together the packages under internal.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/gorilla/websocket"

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

// openDatabase logs which database it opens. Otherwise a host who starts the bot
// in the wrong folder would get empty boards, and no hint of why.
func openDatabase(ctx context.Context, config Config, log *slog.Logger) (*store.Store, error) {
	found, err := store.Inspect(ctx, config.database())
	if err != nil {
		return nil, err
	}
	switch {
	case found.Format == 0:
		log.Info("creating a new, empty database; if you have one already, stop and set DATABASE_URL to it", "database", found.Name)
	case found.Format < found.Latest:
		log.Info("upgrading the database", "database", found.Name, "format", found.Format, "to", found.Latest)
	default:
		log.Info("opening the database", "database", found.Name, "format", found.Format)
	}
	return store.Open(ctx, config.database())
}
