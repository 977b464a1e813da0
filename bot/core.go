package bot

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/scheduler"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/runner"
	"predictbot/internal/say"
	"predictbot/store"
)

// A core is what Discord and the console have in common.
type core struct {
	store    *store.Store
	useCases trainer.UseCases
	metrics  *metrics.Metrics
	log      *slog.Logger
}

// A carrier is what brings requests and takes messages: Discord or the console.
type carrier struct {
	publisher chat.Publisher
	processes int  // about how many share the publisher's rate limit
	console   bool // no rate limit, and no real server's scheduled work
	now       func() time.Time
	watch     *uptime.Watch  // nil in the console
	rivals    *uptime.Rivals // nil in the console
	judge     runner.Judge   // nil if members can't submit code
	run       func(context.Context, chat.Handler) error
}

// unpredictable is the runtime's generator: seeded by the system, and safe for concurrent use.
type unpredictable struct{}

func (unpredictable) Uint64() uint64 { return rand.Uint64() }

func withCore(ctx context.Context, config Config, figures *metrics.Metrics, run func(*core) error) error {
	log := newLogger(config)
	db, err := openDatabase(ctx, config, log)
	if err != nil {
		return err
	}
	err = run(&core{store: db, useCases: trainer.New(usecase.NewRunner(db, unpredictable{})), metrics: figures, log: log})
	return errors.Join(err, db.Close())
}

// serve answers requests and does scheduled work for as long as the carrier runs.
func (c *core) serve(ctx context.Context, languages say.Catalogue, via carrier) error {
	studio, err := chart.NewStudio()
	if err != nil {
		return err
	}
	services := dispatch.Services{
		UseCases: c.useCases, Studio: studio, Publisher: via.publisher, Languages: languages,
		Now: via.now, Watch: via.watch, Judge: via.judge,
	}
	dispatcher, err := dispatch.New(dispatch.Config{
		Services: services, Commands: commands.List(), Log: c.log, Metrics: c.metrics, LimitRate: !via.console, Rivals: via.rivals,
	})
	if err != nil {
		return err
	}
	var scheduling sync.WaitGroup
	defer scheduling.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &scheduler.Scheduler{Services: services, Log: c.log, Metrics: c.metrics, Processes: via.processes, Console: via.console}
	scheduling.Go(func() { s.Run(ctx) })
	return via.run(ctx, dispatcher.Handle)
}
