package bot

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"path/filepath"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/console"
)

// RunConsole runs the bot on in and out until either the input or ctx ends. It
// keeps its state in the SQLite file at path, and attachments in a folder beside it.
func RunConsole(ctx context.Context, path string, in io.Reader, out io.Writer) error {
	return withCore(ctx, Config{DatabaseURL: path, LogLevel: slog.LevelWarn}, func(c *core) error {
		terminal, err := console.New(commands.Definitions(), in, out, filepath.Clean(path)+"-files")
		if err != nil {
			return err
		}
		err = c.serve(ctx, carrier{publisher: terminal, console: true, run: terminal.Run})
		return errors.Join(err, terminal.Close())
	})
}
