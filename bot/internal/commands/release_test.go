package commands_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/testpg"
	"predictbot/puzzles"
	"predictbot/store"
)

// The files in testdata were saved by releases, with a record of every kind, and
// the buttons here are ones that those sent. None of them ever changes: a release
// with a new format adds fixtures of its own.

func fixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func sqliteFixture(t testing.TB, format string) string {
	path := testdb.SQLite(t)
	if err := os.WriteFile(path, fixture(t, format+".db"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// inEveryForm plays on from a format's SQLite file, from a copy of that in
// PostgreSQL, and from its PostgreSQL dump.
func inEveryForm(t *testing.T, format string, playOn func(*commandstest.World)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { playOn(commandstest.At(t, sqliteFixture(t, format))) })
	t.Run("copied", func(t *testing.T) {
		location := testpg.Database(t)
		if _, err := store.Copy(t.Context(), sqliteFixture(t, format), location); err != nil {
			t.Fatal(err)
		}
		playOn(commandstest.At(t, location))
	})
	t.Run("postgres", func(t *testing.T) {
		location := testpg.Database(t)
		testdb.Exec(t, location, string(fixture(t, format+".sql")))
		playOn(commandstest.At(t, location))
	})
}

func TestFormat1PlaysOn(t *testing.T) {
	inEveryForm(t, "format1", func(w *commandstest.World) {
		w.Now = time.Date(2031, 1, 7, 12, 5, 0, 0, time.UTC)
		w.Run(mod, "settings", nil).Has("<#5>", "18:30", "Europe/Berlin", "<@&7>", "<@&8>")
		w.Run(mod, "puzzle list", nil).Has("Café", "1 played", "2031-03-14")
		w.Run(ada, "leaderboard", nil).Has("#1 Ada · 40")
		w.Run(ada, "review", nil).Has("1 due")
		w.Run(ada, "stats", nil).Has("Daily streak: 1", "duels 1662?")

		w.ClickID(ada, "explain:2119787861770240000").Has(" wins", "Player 1: ")
		w.ClickID(ada, "prove:2119787861770240000").Has("You are Player")
		w.ClickID(ada, "call.1:2120151226908672000").Has("✅", "Answer streak: 1")
		w.ClickID(ada, "next:2119787861770240000").Has("Who wins")
		w.ClickID(bob, "hint:2120151231102976000:0").Has("Hint")
		w.PlayOut(bob, w.ClickID(bob, "take.left:2120151231102976000:0"), puzzles.Perfect).Has("You won")
		w.ClickID(ada, "resign:2120151218520064000:0").Has("Daily #2", "Daily streak: 2")
		w.ClickID(bob, "duel.take.right:2120151235297280000:0").Has("Player 2 to move")
		w.ClickID(bob, "quiz.call.2:2120151247880192000").Has("Your answer is in")

		after(w, 6*time.Hour, shown{ID: 55}).Has("1 of 2")
		w.Publisher.Posts(5)[0].Has("Daily #2", "1 played")
		w.Wait(7 * day)
		w.Work()
		w.Run(ada, "stats", nil).Has("1 week won")
	})
}

func TestReleasedButtonsAreStillRouted(t *testing.T) {
	routed := map[string]int{}
	for _, c := range commands.List() {
		for _, b := range c.Buttons {
			routed[b.Route] = b.Numbers
		}
	}
	for line := range strings.Lines(string(fixture(t, "buttons.txt"))) {
		route, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		numbers, known := routed[route]
		if !known || numbers != strings.Count(line, ":") {
			t.Errorf("this was released, and is gone or changed: %s", line)
		}
		delete(routed, route)
	}
	for route, numbers := range routed {
		t.Errorf("add this to testdata/buttons.txt, to keep it forever: %s", route+strings.Repeat(":N", numbers))
	}
}

func TestEveryButtonCopesWithARecordThatIsGone(t *testing.T) {
	w := commandstest.New(t)
	for _, c := range commands.List() {
		for _, b := range c.Buttons {
			for _, number := range []string{":0", ":9223372036854775807"} {
				w.ClickID(mod, b.Route+strings.Repeat(number, b.Numbers)).Lacks("went wrong")
			}
		}
	}
}
