package bot

import (
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/setup"
	"predictbot/internal/testpg"
)

func onBothEngines(t *testing.T, test func(t *testing.T, discord *discordtest.Server, database string)) {
	t.Parallel()
	for engine, newDatabase := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testpg.Database} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			test(t, discordtest.New(t), newDatabase(t))
		})
	}
}

func TestOfTwoProcessesOnAShardOneAnswers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		old := launch(t, discord, database)
		launch(t, discord, database)
		callbacks := discord.Disturb("/callback", 0, nil)
		const members = 20
		for n := range members {
			expectServed(t, discord, discordtest.Member{Number: n})
		}
		if err := errors.Join(old.Process.Signal(syscall.SIGTERM), old.Wait()); err != nil || callbacks.Load() != 2*members {
			t.Fatalf("%d callbacks for %d interactions: %v", callbacks.Load(), 2*members, err)
		}
		expectServed(t, discord, discordtest.Member{Number: members})
	})
}

func TestAProcessStopsWhenTheDatabaseIsMigratedUnderIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		p := launch(t, discord, database)
		testdb.Exec(t, database, `INSERT INTO predictbot_migrations (version_id, is_applied) VALUES (999, TRUE)`)
		if p.Wait() == nil || p.ProcessState.ExitCode() != 78 {
			t.Fatal(p.ProcessState)
		}
	})
}

func TestAnotherApplicationsDatabaseIsRefusedUntilItIsAdopted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		testdb.Open(t, database)
		testdb.Exec(t, database, `INSERT INTO owners VALUES (-1, 9)`)
		config := Config{Token: discordtest.Token, APIURL: discord.URL, DatabaseURL: database, Log: io.Discard}
		err := Run(t.Context(), config)
		if !setup.IsFault(err) || !strings.Contains(err.Error(), "predictbot adopt") || discord.Record().Commands != nil {
			t.Fatal(err)
		}
		if _, err := Adopt(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		launch(t, discord, database)
		expectServed(t, discord, discordtest.Member{})
	})
}
