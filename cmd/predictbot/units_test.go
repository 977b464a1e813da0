package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// systemd reads an environment file by other rules than the bot reads .env: a comment after a value becomes part of it.
func TestTheUnitsLeaveTheSettingsToTheBot(t *testing.T) {
	for _, name := range []string{"predictbot.service", "predictbot-backup.service"} {
		unit, err := os.ReadFile(filepath.Join("..", "..", name))
		if err != nil {
			t.Fatal(err)
		}
		if bytes.Contains(unit, []byte("Environment")) || !bytes.Contains(unit, []byte("\nWorkingDirectory=/var/lib/predictbot\n")) {
			t.Errorf("%s must start the bot in the folder of its .env, and set nothing itself", name)
		}
	}
}
