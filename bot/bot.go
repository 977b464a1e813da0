// Package bot runs predictbot, on Discord or in a terminal. It only wires
// together the packages under internal.
package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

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
		ended <- withCore(ctx, config, func(c *core) error { return c.serveDiscord(ctx, config) })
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

func openDatabase(ctx context.Context, config Config, _ *slog.Logger) (*store.Store, error) {
	return store.Open(ctx, cmp.Or(config.DatabaseURL, defaultDatabase))
}
