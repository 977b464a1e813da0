package classroom_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/testpg"
	"predictbot/store"
)

type (
	options = commandstest.Options
	shown   = commandstest.Shown
	person  = commandstest.Person
	world   = commandstest.World
)

var (
	ada, bob, mod = commandstest.Ada, commandstest.Bob, commandstest.Mod
	typed, file   = commandstest.Typed, commandstest.File
)

const day = 24 * time.Hour

// onEachEngine runs a test on SQLite, and on PostgreSQL if there is a server.
func onEachEngine(t *testing.T, test func(*world)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(commandstest.At(t, testdb.SQLite(t))) })
	t.Run("postgres", func(t *testing.T) { test(commandstest.At(t, testpg.Database(t))) })
}

// setRandom sets two random rows for a class, or with 0 for everyone.
func setRandom(w *world, title, due string, class store.ID) shown {
	return w.Run(mod, "homework add", options{"title": {Text: title}, "due": {Text: due}, "random": {Int: 2}, "class": {ID: class}}).Is("public")
}

// work starts homework, answers its next puzzles rightly or wrongly, and returns the screen after them.
func work(w *world, who person, post shown, right ...bool) shown {
	w.T.Helper()
	page := w.Click(who, post, "Start")
	for _, r := range right {
		page = w.Click(who, w.Call(who, page, r), "Next")
	}
	return page
}

// expectLines requires a report's CSV to have just these lines after its header. Times are left out.
func expectLines(w *world, title string, want ...string) {
	w.T.Helper()
	data := regexp.MustCompile(`\d{4}-\d\d-\d\d [\d:]+`).ReplaceAllString(string(homeworkReport(w, title).File.Data), "TIME")
	if got := strings.Split(strings.TrimSpace(data), "\n")[1:]; !slices.Equal(got, want) {
		w.T.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const classList = "numbers,title\n2 4 55 6 8,Week A 1\n3 9 1 2 7,Week A 2\n"

// setHomework sets two puzzles, due on Friday.
func setHomework(w *commandstest.World) commandstest.Shown {
	w.Run(mod, "puzzle import", file(classList))
	return w.Run(mod, "homework add", options{"title": {Text: "Week A"}, "due": {Text: "2031-01-10"}, "puzzles": {Text: "week a"}}).Is("public")
}

func student(n int, name string) commandstest.Person {
	return commandstest.Person{User: chat.User{ID: store.ID(200 + n), Name: name, Username: fmt.Sprint("user", n)}, Server: commandstest.Guild}
}

func homeworkReport(w *commandstest.World, title string) commandstest.Shown {
	return w.Run(mod, "homework report", options{"homework": {Text: title}})
}

func TestAMissFromBeforeHomeworkWasSetDoesNotCount(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(classList))
	w.Call(ada, w.Run(ada, "predict", typed("puzzle", "Week A 1")), false)
	w.Call(ada, w.Run(ada, "predict", typed("puzzle", "Week A 2")), true)
	page := w.Click(ada, setHomework(w), "Start")
	page = w.Click(ada, w.Click(ada, page, "Player 2"), "Next")
	w.Call(ada, page, true)
	expectLines(w, "Week A", "Ada,<@101>,done,right,right,2,2,TIME,")
}

func TestNoQuizOrDailyCanPublishHomework(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(classList))
	quiz := w.Run(mod, "quiz", options{"puzzles": {Text: "Week A"}, "hosted": {Bool: true}})
	w.Run(mod, "homework add", options{"title": {Text: "A"}, "due": {Text: "2031-01-10"}, "puzzles": {Text: "Week A"}}).Refused("still running")
	w.Click(mod, quiz, "Stop")
	setHomework(w)
	w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Week A 2"}, "date": {Text: "2031-01-10"}}).Refused("in homework")
	w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Week A 2"}, "date": {Text: "2031-01-11"}}).Has("Puzzle changed")
}

func TestAWeekOfHomework(t *testing.T) {
	w := commandstest.New(t)
	keen, cheat, half, late, absent := student(0, "=Keen"), student(1, "Cheat"), student(2, "Half"), student(3, "Late"), student(4, "Absent")
	w.Click(absent, w.Run(mod, "homework add", options{"title": {Text: "Earlier"}, "due": {Text: "2031-01-07"}, "lessons": {Text: "1"}}), "Start")
	post := setHomework(w)
	w.Run(keen, "predict", options{"puzzle": {Text: "Week A 1"}}).Refused("no puzzle")
	w.Run(mod, "puzzle remove", options{"puzzle": {Text: "Week A 2"}})
	do := func(who commandstest.Person, calls ...bool) commandstest.Shown {
		page := w.Click(who, post, "Start").Is("private").Has("Item 1 of 2", "every round that you play")
		for _, right := range calls {
			result := w.Call(who, page, right)
			w.Click(who, page, "Player 1").Has(result.Title) // a second try
			page = w.Click(who, result, "Next")
		}
		return page
	}
	do(keen, true, false).Has("Homework done")
	w.Run(cheat, "solve", options{"numbers": {Text: "8 6 55 4 2"}}).Refused("in homework")
	page := w.Click(cheat, post, "Start")
	w.Call(cheat, w.Click(cheat, w.Click(cheat, page, "Player 2"), "Next"), true)
	do(half, false)
	w.Restart()
	w.Click(half, w.Run(half, "help", nil), "Week A").Has("Item 2 of 2")
	w.Wait(5 * 24 * time.Hour)
	do(late, true, true)

	report := homeworkReport(w, "week a").Is("private").Has("Done: 2", "Late: 1", "Started: 1", "Not started: 1 · Absent", "Week A 1 · 3 of 4 right")
	const header = "\ufeffmember,mention,status,Week A 1,Week A 2,score,out of,finished,note\n"
	if got := string(report.File.Data); !strings.HasPrefix(got, header) {
		t.Errorf("got:\n%s", got)
	}
	expectLines(w, "Week A",
		"'=Keen,<@200>,done,right,wrong,1,2,TIME,", "Absent,<@204>,not started,,,0,2,,", "Cheat,<@201>,done,right,right,2,2,TIME,",
		"Half,<@202>,started,wrong,,0,2,,", "Late,<@203>,late,right,right,2,2,TIME,")
	if grid := w.Click(mod, report, "Show the grid").Is("private"); grid.Picture == nil {
		t.Error("the grid has no picture")
	}
	w.Run(keen, "review", nil).Has("[3, 9, 1, 2, 7]")

	w.ClickID(half, "privacy.confirm")
	w.Click(mod, w.Run(mod, "moderate reset", options{"member": {User: late.User}}), "Confirm")
	homeworkReport(w, "Week A").Has("Started: 0", "Late: 0")
	asked := w.Run(mod, "homework remove", typed("homework", "Week A")).Has("marks of 2 students")
	w.Click(mod, asked, "Cancel").Has("Week A")
	w.Click(keen, asked, "Confirm").Refused("moderator")
	w.Click(mod, asked, "Confirm").Has("Homework removed")
	w.Click(keen, post, "Start").Refused("removed")
	w.Run(mod, "moderate log", nil).Has("Set the homework “Week A”", "Removed the homework “Week A”")
}

func TestHomeworkThatMakesNoSenseIsRefused(t *testing.T) {
	w := commandstest.New(t)
	for cause, given := range map[string]options{
		"lessons":        {"due": {Text: "2031-01-10"}},
		"passed":         {"due": {Text: "2031-01-05"}, "lessons": {Text: "1"}},
		"random":         {"due": {Text: "2031-01-10"}, "lessons": {Text: "1"}, "level": {Text: "hard"}},
		"zone":           {"due": {Text: "2031-01-10 17:00 UTC"}, "lessons": {Text: "1"}},
		"time of day":    {"due": {Text: "2031-01-10 25:00"}, "lessons": {Text: "1"}},
		"UTC has passed": {"due": {Text: "2031-01-06 11:00"}, "lessons": {Text: "1"}},
		"300":            {"due": {Text: "2031-12-01"}, "lessons": {Text: "1"}},
		"soon":           {"due": {Text: "soon"}, "lessons": {Text: "1"}},
		"12":             {"due": {Text: "2031-01-10"}, "lessons": {Text: "1-12"}},
		"Nothing":        {"due": {Text: "2031-01-10"}, "puzzles": {Text: "Nothing"}},
	} {
		given["title"] = chat.Value{Text: "Week"}
		w.Run(mod, "homework add", given).Refused(cause)
	}
	for n := range 100 {
		w.Run(mod, "homework add", options{"title": {Text: fmt.Sprint("Week ", n)}, "due": {Text: "2031-01-10"}, "code": {Text: "486"}}).Is("public")
	}
	w.Run(mod, "homework add", options{"title": {Text: "More"}, "due": {Text: "2031-01-10"}, "code": {Text: "486"}}).Refused("100")
	w.Prune(w.Now.AddDate(1, 0, 1))
	w.Run(mod, "homework list", nil).Has("No homework")
}

func TestTheTeacherAloneIsToldWhichPuzzlesWereTaken(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(classList))
	for _, who := range []person{ada, ada, bob} {
		w.Call(who, w.Run(who, "predict", typed("puzzle", "Week A 2")), true)
	}
	note := setHomework(w).Lacks("Week A 1").PrivateNote.Text
	if !strings.Contains(note, "Week A 1** · 0 members") || !strings.Contains(note, "Week A 2** · 2 members") {
		t.Error(note)
	}
}

func TestEachStudentKeepsTheirOwnRandomRows(t *testing.T) {
	onEachEngine(t, func(w *world) {
		post := setRandom(w, "Own", "2031-01-10", 0).Has("2 puzzles")
		first := work(w, ada, post).Row().String()
		work(w, bob, post).Lacks(first)
		w.Restart()
		work(w, ada, post).Has(first)
		w.ClickID(ada, strings.Replace(post.Button("Start"), "start", "call.1", 1)+":1").Refused("not open")
		work(w, ada, post, true, false).Has("Your score: 1 out of 2")
		expectLines(w, "Own", "Ada,<@101>,done,right,wrong,1,2,TIME,", "Bob,<@102>,started,,,0,2,,")
	})
}

func TestDeletingOnesDataLeavesANoteUntilTheDeadline(t *testing.T) {
	onEachEngine(t, func(w *world) {
		cheat, leaver := student(1, "Cheat"), student(2, "Leaver")
		download := func(who person) string {
			var data strings.Builder
			_, err := w.Store.WriteMember(w.T.Context(), &data, who.ID, 0, func() bool { return false })
			w.Must(err)
			return data.String()
		}
		post := setHomework(w)
		for _, who := range []person{cheat, leaver} {
			work(w, who, post, false, false)
			if !strings.Contains(download(who), who.Username) {
				w.T.Error("the download lacks the username")
			}
			w.ClickID(who, "privacy.confirm")
			w.ClickID(who, "privacy.confirm")
		}
		w.Wait(day)
		w.Work()
		w.Prune(w.Now)
		if kept := download(leaver); !strings.Contains(kept, "students") || strings.Contains(kept, leaver.Username) || strings.Contains(kept, leaver.Name) {
			w.T.Errorf("want only the ID:\n%s", kept)
		}
		work(w, cheat, post, true, true).Has("restarted")

		w.Wait(5 * day)
		w.Prune(w.Now)
		if kept := download(leaver); kept != "{}\n" {
			w.T.Errorf("want nothing after the deadline:\n%s", kept)
		}
		expectLines(w, "Week A", "Cheat,<@201>,done,right,right,2,2,TIME,restarted")
	})
}
