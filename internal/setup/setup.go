// Package setup tells a host what is wrong with how the bot is set up.
package setup

import (
	"errors"
	"fmt"
)

// Settings returns the names that the bot reads from the environment or .env.
func Settings() []string {
	return []string{"DISCORD_TOKEN", "DATABASE_URL", "DISCORD_GUILD_ID", "DISCORD_API_URL", "HTTP_ADDR", "SHARD_COUNT", "SHARD_IDS", "RUNNER_SOCKET", "LOG_LEVEL"}
}

type fault struct{ error }

func (f fault) Unwrap() error { return f.error }

// Faultf is [fmt.Errorf] for an error that only the host can fix, so that
// starting the program again would not help.
func Faultf(format string, args ...any) error { return fault{fmt.Errorf(format, args...)} }

// IsFault reports whether err is, or wraps, an error from [Faultf].
func IsFault(err error) bool { return errors.As(err, new(fault)) }

// ExitCode returns the status that err should end the program with.
func ExitCode(err error) int {
	const misconfigured = 78 // EX_CONFIG in sysexits.h; the systemd unit stops on it
	if IsFault(err) {
		return misconfigured
	}
	return 1
}
