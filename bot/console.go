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
	"predictbot/bot/internal/metrics"
	"predictbot/internal/runner"
	"predictbot/internal/say"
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
	return withCore(ctx, Config{DatabaseURL: path, LogLevel: slog.LevelWarn}, metrics.New(), func(c *core) error {
		terminal, err := console.New(commands.Definitions(), languages.For(code), in, out, filepath.Clean(path)+"-files")
		if err != nil {
			return err
		}
		err = c.serve(ctx, languages, carrier{publisher: terminal, console: true, now: time.Now, judge: runner.Direct(judge), run: terminal.Run})
		return errors.Join(err, terminal.Close())
	})
}
