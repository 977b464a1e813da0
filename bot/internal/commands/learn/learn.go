// Package learn holds /learn and /drill.
package learn

import "predictbot/bot/internal/dispatch"

// Commands returns the package's commands.
func Commands() []dispatch.Command { return nil }
