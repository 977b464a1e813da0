package bot

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"strings"

	"predictbot/internal/runner"
	"predictbot/internal/setup"
)

// watchRunner returns the runner that the host has set up, or nil if there is none.
func watchRunner(ctx context.Context, config Config, log *slog.Logger) runner.Judge {
	if config.RunnerSocket == "" {
		return nil
	}
	client := runner.NewClient(config.RunnerSocket, log)
	client.Watch(ctx)
	return client
}

// checkRunner only warns, since the bot works without a runner.
func checkRunner(ctx context.Context, config Config) setup.Finding {
	const subject = "Runner"
	if config.RunnerSocket == "" {
		return setup.Findingf(setup.OK, subject, "RUNNER_SOCKET is not set, so /code gives members a checker to run themselves")
	}
	languages, err := runner.NewClient(config.RunnerSocket, newLogger(config)).Ask(ctx)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return setup.Findingf(setup.Warn, subject, "this user may not open the socket in RUNNER_SOCKET; add the bot's user to the runner's group, and restart the bot")
	case err != nil:
		return setup.Findingf(setup.Warn, subject, "no runner answers at RUNNER_SOCKET, so members can't submit code; check the path, and start predictbot runner")
	}
	return setup.Findingf(setup.OK, subject, "answers at %s, and judges %s", config.RunnerSocket, strings.Join(languages, ", "))
}
