package commands

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/testdb"
	"predictbot/internal/testpg"
	"predictbot/puzzles"
	"predictbot/store"
)

// testdata/format1.db was saved by the first release, with a record of every
// kind, and these are buttons that it sent. Neither ever changes: a release
// with a new format adds a fixture of its own.
func playOnFromFormat1(t *testing.T, location string) {
	w := worldAt(t, location)
	w.now = time.Date(2031, 1, 7, 12, 5, 0, 0, time.UTC)

	w.run(mod, "settings", nil).has("<#5>", "18:30", "Europe/Berlin", "<@&7>", "<@&8>")
	w.run(mod, "puzzle list", nil).has("Café", "1 played, 1 right", "daily for 2031-03-14")
	w.run(ada, "leaderboard", nil).has("#1 Ada · 40")
	w.run(ada, "review", nil).has("1 due")
	w.run(ada, "stats", nil).has("Daily streak: 1", "Duels: 1662?")

	w.clickID(ada, "explain:2119787861770240000").has("The first move")
	w.clickID(ada, "prove:2119787861770240000").has("You are Player")
	w.clickID(ada, "call.1:2120151226908672000").has("✅", "Answer streak: 1")
	w.clickID(ada, "next:2119787861770240000").has("Who wins")
	w.clickID(bob, "hint:2120151231102976000:0").has("Hint")
	w.playOut(bob, w.clickID(bob, "take.left:2120151231102976000:0"), puzzles.Perfect).has("You won")
	w.clickID(ada, "resign:2120151218520064000:0").has("Daily #2", "Daily streak: 2")
	w.clickID(bob, "duel.take.right:2120151235297280000:0").has("Player 2 to move")
	w.clickID(bob, "quiz.call.2:2120151247880192000").has("Your answer is in")
	w.reveal().has("1 of 2")
}

func format1(t *testing.T) string {
	data, err := os.ReadFile(filepath.Join("testdata", "format1.db"))
	path := testdb.SQLite(t)
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal(err)
	}
	return path
}

func TestFormat1PlaysOn(t *testing.T) { playOnFromFormat1(t, format1(t)) }

func TestFormat1PlaysOnAfterACopyToPostgres(t *testing.T) {
	location := testpg.Database(t)
	if _, err := store.Copy(t.Context(), format1(t), location); err != nil {
		t.Fatal(err)
	}
	playOnFromFormat1(t, location)
}

func TestReleasedButtonsAreStillRouted(t *testing.T) {
	w := newWorld(t)
	for numbers, routes := range map[int]string{
		0: "privacy privacy.download privacy.delete privacy.confirm",
		1: "call.1 call.2 next explain prove daily share puzzles quiz.call.1 quiz.call.2 quiz.explain quiz.next " +
			"duel.pick.1 duel.pick.2 duel.accept duel.decline duel.withdraw duel.resign duel.claim duel.rematch duel.explain",
		2: "take.left take.right hint resign duel.take.left duel.take.right",
		4: "board",
	} {
		for route := range strings.FieldsSeq(routes) {
			if to, ok := w.buttons[route]; !ok || to.numbers != numbers {
				t.Errorf("%s no longer takes %d numbers", route, numbers)
			}
			delete(w.buttons, route)
		}
	}
	for route := range w.buttons {
		t.Errorf("add the new route %s to this test", route)
	}
}
