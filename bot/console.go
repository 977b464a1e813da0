package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/console"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/internal/runner"
	"predictbot/internal/say"
	"predictbot/store"
)

// RunConsole runs the bot on in and out, in a language such as "en", until either the input or ctx ends. It
// keeps its state in the SQLite file at path, and attachments in a folder beside it. judge runs the files of /code.
func RunConsole(ctx context.Context, path, language string, judge runner.Func, in io.Reader, out io.Writer) error {
	languages, err := say.Load(say.Locales)
	if err != nil {
		return err
	}
	code, _, _ := strings.Cut(strings.ToLower(language), "-")
	if !slices.Contains(languages.Codes(), code) {
		return fmt.Errorf("there is no language %q; choose one of %s", language, strings.Join(languages.Codes(), ", "))
	}
	config := Config{DatabaseURL: path, LogLevel: slog.LevelWarn}
	log := newLogger(config)
	return withDatabase(ctx, config, log, func(db *store.Store) error {
		terminal, err := console.New(commands.Definitions(), languages.For(code), in, out, filepath.Clean(path)+"-files")
		if err != nil {
			return err
		}
		c := core{log: log, metrics: metrics.New(), console: true, Services: dispatch.Services{
			UseCases: useCasesOn(db), Publisher: terminal, Languages: languages, Now: time.Now, Judge: runner.Direct(judge),
		}}
		err = c.serve(ctx, terminal.Run)
		return errors.Join(err, terminal.Close())
	})
}
