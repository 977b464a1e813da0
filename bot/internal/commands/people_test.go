package commands_test

import (
	"strings"
	"time"

	"predictbot/bot/internal/commands/commandstest"
)

type (
	options = commandstest.Options
	shown   = commandstest.Shown
)

const day = 24 * time.Hour

var (
	ada, bob, mod = commandstest.Ada, commandstest.Bob, commandstest.Mod
	typed         = commandstest.Typed

	// widest has the longest numbers that a row to play can have.
	widest = strings.Repeat("-2147483648 2147483647 -2147483647 ", 10)
)
