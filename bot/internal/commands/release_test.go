package commands_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/dispatch"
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
		w.Run(mod, "puzzle list", nil).Has("Café", "1 played", "14 March 2031")
		w.Run(ada, "leaderboard", nil).Has("#1 Ada · 40")
		w.Run(ada, "review", nil).Has("left to review: 1")
		w.Run(ada, "stats", nil).Has("Daily streak: 1", "duel rating 1662?")

		w.ClickID(ada, "explain:2119787861770240000").Has(" wins", "Player 1: ")
		w.ClickID(ada, "prove:2119787861770240000").Has("You are Player")
		w.ClickID(ada, "call.1:2120151226908672000").Has("✅", "Answer streak: 1")
		w.ClickID(ada, "next:2119787861770240000").Has("Who wins")
		w.ClickID(bob, "hint:2120151231102976000:0").Has("Hint")
		w.PlayOut(bob, w.ClickID(bob, "take.left:2120151231102976000:0"), puzzles.Perfect).Has("You won")
		w.ClickID(ada, "resign:2120151218520064000:0").Has("Daily #2", "Daily streak: 2")
		w.ClickID(bob, "duel.take.right:2120151235297280000:0").Has("Player 2 to move")
		w.ClickID(bob, "quiz.call.2:2120151247880192000").Has("You answered")

		after(w, 6*time.Hour, shown{ID: 55}).Has("1 of 2")
		w.Publisher.Posts(5)[0].Has("Daily #2", "1 of 1 predicted right")
		w.Wait(7 * day)
		w.Work()
		w.Run(ada, "stats", nil).Has("1 week won")
	})
}

func TestFormat2PlaysOn(t *testing.T) {
	inEveryForm(t, "format2", func(w *commandstest.World) {
		w.Now = time.Date(2031, 1, 13, 12, 1, 0, 0, time.UTC)
		w.Run(mod, "settings", nil).Has("<#5>", "18:30", "Europe/Berlin")
		w.Run(mod, "reward list", nil).Has("<@&77>")
		w.Run(mod, "moderate log", nil).Has("Hid a member from the boards: Bob", "Added “Café”")
		w.Run(mod, "moderate report", nil).Has("Members: 2 · rounds: 5")
		w.Run(ada, "stats", nil).Has("Points: 60", "1 week won", "Best rush: 1", "drills: cell 0%", "a perfect score on a Sunday")
		w.Run(ada, "leaderboard", typed("period", "last-week")).Has("#1 Ada · 30")
		w.Run(ada, "remind", nil).Has("19:00", "Europe/Berlin")
		w.Run(ada, "learn", nil).Has("Lesson 2 of")
		w.Call(ada, w.Run(ada, "predict", typed("level", "easy")), true).Has("earned back")

		w.ClickID(ada, "call.1:2122324727824384000").Has("Score: 2")
		w.ClickID(ada, "call.1:2122324660715520000").Has("parity")
		w.ClickID(ada, "drill.answer:101:0:3:0").Has("❌ The answer is 4", "[5, 7, 6, 2]", "You chose 8", "0 of 2 right")
		w.ClickID(ada, "study:2122324664909824000:3:2").Has("keeps the larger, 222")
		w.PlayOut(bob, w.ClickID(bob, "take.left:2122324698464256000:0"), puzzles.Perfect).Has("You won")
		w.ClickID(bob, "duel.take.left:2122324702658560000:0").Has("Player 2 to move", "easy")
		w.ClickID(mod, "undo:2122324618772480000")
		w.Run(mod, "puzzle list", nil).Has("Café").Lacks("Pi day")

		quiz := shown{ID: 2122324715241472000}
		after(w, 2*time.Minute, quiz).Has("Round 1 of 2", "#1 Ada · 1")
		after(w, time.Minute, quiz).Has("Round 2 of 2")
		expectDMs(w, 14, "18:00", 1)[0].Has("2-day streak")
		w.Publisher.Posts(5)[0].Has("Daily #3")

		champion := chat.Grant{Server: commandstest.Guild, Member: ada.ID, Role: commandstest.Reward}
		w.Publisher.Held[champion] = true
		w.Wait(14 * day)
		w.Work()
		if w.Publisher.Held[champion] {
			w.T.Error("the role that was given is not taken back")
		}
	})
}

func TestFormat3PlaysOn(t *testing.T) {
	inEveryForm(t, "format3", func(w *commandstest.World) {
		w.Now = time.Date(2031, 1, 13, 12, 3, 0, 0, time.UTC)
		w.Run(mod, "settings", nil).Has("Europe/Lisbon", "Saturday, Sunday", "Português")
		w.Run(mod, "moderate log", nil).Has("Set the homework “Week”", "Made rest days of 2031-01-14")
		w.Run(ada, "stats", nil).Has("1 week won", "Lessons done: 1 of", "problems solved: 1 of", "drills: code")

		w.ClickID(ada, "homework.call.1:2122324631355392000:2").Has("Item 3 of 4")
		w.ClickID(bob, "homework.start:2122324631355392000").Has("Item 1 of 4")
		report := w.Run(mod, "homework report", typed("homework", "Week")).Has("Done: 1", "Started: 1")
		if marks := string(report.File.Data); !strings.Contains(marks, "Ada,<@101>,done,") || !strings.Contains(marks, ",right,") || !strings.Contains(marks, "accepted, self-reported") || !strings.Contains(marks, "looked up") {
			w.T.Error(marks)
		}
		w.ClickID(bob, "learn.answer:102:1:0:1140:0").Has("Stone Game II")
		w.ClickID(mod, "quiz.reveal:2122324828487680000").Has("Round 1 of 2", "#1 Bob · 1")

		w.Daily(bob)
		after(w, time.Minute, shown{ID: 1}).Has("Finished: 2")
	})
}

func TestFormat4PlaysOn(t *testing.T) {
	inEveryForm(t, "format4", func(w *commandstest.World) {
		w.Now = time.Date(2031, 1, 8, 12, 5, 0, 0, time.UTC)
		w.Run(mod, "settings", nil).Has("Excused days", "7 January 2031")
		w.Daily(ada).Has("Daily streak: 2")

		w.Run(ada, "solve", typed("numbers", "1 5 2")).Refused("Rows")
		w.ClickID(ada, "homework.call.2:2120512624918528000:1").Has("✅", "[15, 15, 7, 11, 1, 5, 5]")
		w.ClickID(ada, "learn.answer:101:2:1:486:2120512633307136000").Has("Item 1 of 1", "Lesson 1 of")
		w.ClickID(ada, "states:486:9:3:3:43:0:0").Has("[1, 2, 1]", "lead(0, 2) = 0")
		if code := w.ClickID(mod, "homework.code:2120512629112832000").File; !strings.Contains(string(code.Data), "Ada-101-wrong.py") {
			w.T.Errorf("the zip lacks Ada's code: %q", code.Data)
		}

		// Bob deleted his data after starting, and has an extension until the 15th.
		w.Now = time.Date(2031, 1, 14, 12, 0, 0, 0, time.UTC)
		student := bob
		student.Roles = []store.ID{900}
		work := w.ClickID(student, "homework.start:2120512624918528000")
		for range 2 {
			work = w.Click(student, w.Call(student, work, true), "Next")
		}
		work.Has("Homework done", "restarted").Lacks("late")
		w.Run(mod, "homework report", typed("homework", "Rows")).Has("<@&900>", "Done: 2", "Late: 0")
	})
}

func TestReleasedButtonsAreStillRouted(t *testing.T) {
	routed := map[string]dispatch.Button{}
	for _, c := range commands.List() {
		for _, b := range c.Buttons {
			routed[b.Route] = b
		}
	}
	for line := range strings.Lines(string(fixture(t, "buttons.txt"))) {
		route, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		b, known := routed[route]
		numbers := strings.Count(line, ":")
		if !known || numbers < b.Numbers || numbers > b.Numbers+b.Optional {
			t.Errorf("this was released, and is gone or changed: %s", line)
		}
		delete(routed, route)
	}
	for route, b := range routed {
		t.Errorf("add this to testdata/buttons.txt, to keep it forever: %s", route+strings.Repeat(":N", b.Numbers))
	}
}

func TestEveryButtonCopesWithARecordThatIsGone(t *testing.T) {
	w := commandstest.New(t)
	for _, c := range commands.List() {
		for _, b := range c.Buttons {
			for _, id := range danglingIDs(b, mod.ID) {
				if w.ClickID(mod, id).Failed {
					t.Fatal(id, &w.Logs)
				}
			}
		}
	}
}

// danglingIDs returns IDs of a route that name no record. Many routes start with the only
// member who may click them, so some of the IDs start with that member, and reach the handler.
func danglingIDs(b dispatch.Button, member store.ID) []string {
	const huge = "9223372036854775807"
	count := b.Numbers + b.Optional
	if count == 0 {
		return []string{b.Route}
	}
	var ids []string
	for _, first := range []string{"0", huge, member.String()} {
		for _, filler := range []string{"0", "1"} {
			numbers := slices.Repeat([]string{filler}, count)
			numbers[0] = first
			ids = append(ids, b.Route+":"+strings.Join(numbers, ":"))
			for i := 1; i < count; i++ {
				oneHuge := slices.Clone(numbers)
				oneHuge[i] = huge
				ids = append(ids, b.Route+":"+strings.Join(oneHuge, ":"))
			}
		}
	}
	return ids
}
