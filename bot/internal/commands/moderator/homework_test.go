package moderator_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/store"
)

const classList = "numbers,title\n2 4 55 6 8,Week A 1\n3 9 1 2 7,Week A 2\n"

// setHomework sets two puzzles, due on Friday.
func setHomework(w *commandstest.World) commandstest.Shown {
	w.Run(mod, "puzzle import", file(classList))
	return w.Run(mod, "homework add", options{"title": {Text: "Week A"}, "due": {Text: "2031-01-10"}, "puzzles": {Text: "week a"}}).Is("public")
}

func student(n int, name string) commandstest.Person {
	return commandstest.Person{User: chat.User{ID: store.ID(200 + n), Name: name}, Server: commandstest.Guild}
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
	if marks := string(homeworkReport(w, "Week A").File.Data); !strings.HasSuffix(marks, "done,right,right\n") {
		t.Error(marks)
	}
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
		page := w.Click(who, post, "Start").Is("private").Has("Item 1 of 2", "teacher sees")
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
	const want = "\ufeffmember,mention,status,Week A 1,Week A 2\n'=Keen,<@200>,done,right,wrong\nAbsent,<@204>,not started,,\n" +
		"Cheat,<@201>,done,right,right\nHalf,<@202>,started,wrong,\nLate,<@203>,late,right,right\n"
	if got := string(report.File.Data); got != want {
		t.Errorf("got:\n%s", got)
	}
	if grid := w.Click(mod, report, "Show the grid").Is("private"); grid.Picture == nil {
		t.Error("the grid has no picture")
	}
	w.Run(keen, "review", nil).Has("[3, 9, 1, 2, 7]")

	w.ClickID(half, "privacy.confirm")
	w.Click(mod, w.Run(mod, "moderate reset", options{"member": {User: late.User}}), "Confirm")
	homeworkReport(w, "Week A").Has("Started: 0", "Late: 0")
	w.Run(mod, "homework remove", options{"homework": {Text: "Week A"}})
	w.Click(keen, post, "Start").Refused("removed")
	w.Run(mod, "moderate log", nil).Has("Set the homework “Week A”", "Removed the homework “Week A”")
}

func TestHomeworkThatMakesNoSenseIsRefused(t *testing.T) {
	w := commandstest.New(t)
	for cause, given := range map[string]options{
		"lessons": {"due": {Text: "2031-01-10"}},
		"passed":  {"due": {Text: "2031-01-05"}, "lessons": {Text: "1"}},
		"soon":    {"due": {Text: "soon"}, "lessons": {Text: "1"}},
		"12":      {"due": {Text: "2031-01-10"}, "lessons": {Text: "1-12"}},
		"Nothing": {"due": {Text: "2031-01-10"}, "puzzles": {Text: "Nothing"}},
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

// BenchmarkHomeworkReport has a class of 1,000 who have each done ten lessons, 25 puzzles and the code.
func BenchmarkHomeworkReport(b *testing.B) {
	path := testdb.SQLite(b)
	w := commandstest.At(b, path)
	w.Run(mod, "puzzle generate", options{"level": {Text: "easy"}, "count": {Int: 25}})
	w.Run(mod, "homework add", options{
		"title": {Text: "All"}, "due": {Text: "2031-01-10"}, "puzzles": {Text: "Easy"}, "lessons": {Text: "1-10"}, "code": {Text: "486"},
	})
	testdb.Exec(b, path, `CREATE TEMP TABLE n AS WITH RECURSIVE r(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM r WHERE i < 1999) SELECT i FROM r;
		INSERT INTO members SELECT scope, i, 'Student ' || i, FALSE`+strings.Repeat(", 0", 22)+` FROM homework, n;
		INSERT INTO students SELECT scope, id, i, 1 FROM homework, n;
		INSERT INTO marks SELECT scope, homework, i, place, 1, 1 + (i + place) % 2, FALSE, 1 FROM assigned, n;
		INSERT INTO lessons SELECT n.i, n.i, 486, l.i - 999, 7, 3, 1 FROM n, n AS l WHERE l.i < 1010;
		INSERT INTO solutions SELECT i, i, 486, 'accepted', 2, 1 FROM n`)
	for b.Loop() {
		w.Click(mod, homeworkReport(w, "All").Has("Done: 1000"), "Show the grid")
	}
}
