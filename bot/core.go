package bot

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/scheduler"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A core is the bot without its carrier, which is Discord or the console. Whichever
// runs it fills in all of the Services but the Studio, and then calls serve.
type core struct {
	dispatch.Services
	log       *slog.Logger
	metrics   *metrics.Metrics
	console   bool           // no rate limit, and no real server's scheduled work
	processes int            // about how many share the publisher's rate limit
	rivals    *uptime.Rivals // nil in the console
}

// serve answers requests and does scheduled work for as long as the carrier runs.
func (c *core) serve(ctx context.Context, carrier func(context.Context, chat.Handler) error) error {
	c.Studio = chart.NewStudio()
	dispatcher, err := dispatch.New(dispatch.Config{
		Services: c.Services, Commands: commands.List(), Log: c.log, Metrics: c.metrics, LimitRate: !c.console, Rivals: c.rivals,
	})
	if err != nil {
		return err
	}
	var scheduling sync.WaitGroup
	defer scheduling.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &scheduler.Scheduler{Services: c.Services, Log: c.log, Metrics: c.metrics, Processes: c.processes, Console: c.console}
	scheduling.Go(func() { s.Run(ctx) })
	return carrier(ctx, dispatcher.Handle)
}

// useCasesOn returns the use cases, with rows that nobody can foresee.
func useCasesOn(db *store.Store) trainer.UseCases {
	return trainer.New(usecase.NewRunner(db, unpredictable{}))
}

// unpredictable is the runtime's generator: seeded by the system, and safe for concurrent use.
type unpredictable struct{}

func (unpredictable) Uint64() uint64 { return rand.Uint64() }

// withDatabase keeps the database open while use runs. It logs which one it opens. Otherwise
// a host who starts the bot in the wrong folder would get empty boards, and no hint of why.
func withDatabase(ctx context.Context, config Config, log *slog.Logger, use func(*store.Store) error) error {
	found, err := store.Inspect(ctx, config.database())
	if err != nil {
		return err
	}
	switch {
	case found.Format == 0:
		log.Info("creating a new, empty database; if you have one already, stop and set DATABASE_URL to it", "database", found.Name)
	case found.Format < found.Latest:
		log.Info("upgrading the database", "database", found.Name, "format", found.Format, "to", found.Latest)
	default:
		log.Info("opening the database", "database", found.Name, "format", found.Format)
	}
	db, err := store.Open(ctx, config.database())
	if err != nil {
		return err
	}
	err = use(db)
	return errors.Join(err, db.Close())
}
