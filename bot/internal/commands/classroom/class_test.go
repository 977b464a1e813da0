package classroom_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

const classA, classB store.ID = 900, 901

func setRole(w *world, who person, role store.ID, held bool) {
	w.Publisher.Held[chat.Grant{Server: who.Server, Member: who.ID, Role: role}] = held
}

// enrol returns a student of classA.
func enrol(w *world, n int, name string) person {
	who := student(n, name)
	setRole(w, who, classA, true)
	return who
}

func TestAReportIsOfItsOwnClass(t *testing.T) {
	onEachEngine(t, func(w *world) {
		former := enrol(w, 1, "Former")
		work(w, former, setRandom(w, "Last term", "2031-01-10", classA))
		setRole(w, former, classA, false)

		w.Wait(90 * day)
		keen, absent, other := enrol(w, 2, "Keen"), enrol(w, 3, "Absent"), student(4, "Other")
		enrol(w, 5, "Never seen")
		setRole(w, other, classB, true)
		setRole(w, mod, classA, true)
		work(w, absent, setRandom(w, "Earlier", "2031-04-08", classA))
		work(w, other, setRandom(w, "Theirs", "2031-04-08", classB))
		post := setRandom(w, "Unit", "2031-04-10", classA)
		if post.PingRole != classA || post.PrivateNote == nil {
			w.T.Error("want a ping, and a warning that the role can't be mentioned")
		}
		w.Click(other, post, "Start").Refused("another class")
		work(w, keen, post, true, true)
		if strings.Contains(w.Logs.String(), "homework.start") {
			w.T.Error("a student's click was logged as a moderator's action")
		}
		work(w, mod, post).Has("preview")
		work(w, mod, post, true, true)
		homeworkReport(w, "Unit").Has("Done: 1", "Not started: 2 · Absent", "includes 1 member")

		w.Wait(10 * day)
		work(w, enrol(w, 6, "Joiner"), setRandom(w, "Later", "2031-04-30", classA))
		expectLines(w, "Unit", "Absent,<@203>,not started,,,0,2,,", "Keen,<@202>,done,right,right,2,2,TIME,")
		w.Publisher.Fail = chat.ErrForbidden
		homeworkReport(w, "Unit").Has("Not started: 1", "did not tell me")
	})
}

func TestTheGridDrawsTheUsernameForANameThatItCannot(t *testing.T) {
	grid := func(name string) []byte {
		w := commandstest.At(t, testdb.SQLite(t))
		work(w, student(1, name), setRandom(w, "Unit", "2031-01-10", 0))
		return w.Click(mod, homeworkReport(w, "Unit"), "Show the grid").Picture.Data
	}
	if username := grid("user1"); !bytes.Equal(grid("李明"), username) || bytes.Equal(grid("Ada"), username) {
		t.Error("want the username for 李明 alone")
	}
}

func TestTheTeacherDownloadsJudgedCode(t *testing.T) {
	onEachEngine(t, func(w *world) {
		judged, stuck, reported := student(1, "../Ada L."), student(2, "李明"), student(3, "Reported")
		post := w.Run(mod, "homework add", options{"title": {Text: "Code"}, "due": {Text: "2031-01-10"}, "code": {Text: "486"}})
		w.ClickID(mod, fmt.Sprint("homework.code:", post.ID)).Refused("No student")
		start := func(who person) usecase.Caller {
			work(w, who, post)
			return usecase.Caller{Scope: who.Server, Member: who.ID, At: w.Now}
		}
		submit := func(who person, code string, verdict judge.Outcome) {
			s := store.Submission{Problem: 486, Homework: post.ID, Language: "python", Code: code, Verdict: string(verdict)}
			_, err := w.Progress.RecordSubmission(w.T.Context(), start(who), s)
			w.Must(err)
		}
		submit(judged, "first", judge.Wrong)
		submit(judged, "second", judge.Accepted)
		submit(stuck, "third", judge.Wrong)
		submit(mod, "preview", judge.Accepted)
		_, err := w.Progress.RecordVerdict(w.T.Context(), start(reported), problem.Main(), judge.Accepted)
		w.Must(err)

		report := homeworkReport(w, "Code").Has("1 judged by me, 1 self-reported").Lacks("first try")
		expectLines(w, "Code",
			`../Ada L.,<@201>,done,"accepted, judged",1,1,TIME,`,
			`Reported,<@203>,done,"accepted, self-reported",1,1,TIME,`,
			`李明,<@202>,started,"wrong, judged",0,1,,`)
		w.Click(judged, report, "Download the code").Refused("moderator")
		data := w.Click(mod, report, "Download the code").Is("private").File.Data
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		w.Must(err)
		files := map[string]string{}
		for _, f := range archive.File {
			code, err := fs.ReadFile(archive, f.Name)
			w.Must(err)
			files[f.Name] = string(code)
		}
		if want := map[string]string{"_Ada_L_-201-accepted.py": "second", "李明-202-wrong.py": "third"}; !reflect.DeepEqual(files, want) {
			w.T.Errorf("got %v", files)
		}
	})
}

func TestTheGradebookHasNumbersDatesAndText(t *testing.T) {
	onEachEngine(t, func(w *world) {
		w.Run(mod, "homework grades", nil).Refused("no homework")
		w.Run(mod, "settings", typed("timezone", "Asia/Tokyo"))
		keen, late, other := enrol(w, 1234567890123456589, "=李明"), enrol(w, 2, "007"), student(3, "Other")
		setRole(w, other, classB, true)
		first, second := setRandom(w, "=First", "2031-01-07 17:00", classA), setRandom(w, "Second", "2031-01-14", classA)
		work(w, other, setRandom(w, "Theirs", "2031-01-14", classB), true, true)
		work(w, mod, first, true, true)
		work(w, keen, first, true, true)
		work(w, keen, second, true, false)
		w.Wait(3 * day)
		work(w, late, first, false, true)

		open := func(given options) *excelize.File {
			book, err := excelize.OpenReader(bytes.NewReader(w.Run(mod, "homework grades", given).Is("private").File.Data))
			w.Must(err)
			return book
		}
		expectRows := func(book *excelize.File, sheet string, want ...[]string) {
			w.T.Helper()
			got, err := book.GetRows(sheet, excelize.Options{RawCellValue: true})
			w.Must(err)
			if !reflect.DeepEqual(got, want) {
				w.T.Errorf("got %q", got)
			}
		}
		book := open(options{"class": {ID: classA}})
		expectRows(book, "Grades",
			[]string{"member", "username", "id", "=First", "Second", "total", "out of", "late", "restarted"},
			[]string{"007", "user2", "202", "1", "", "1", "4", "1", "0"},
			[]string{"=李明", keen.Username, "1234567890123456789", "2", "1", "3", "4", "0", "0"})
		for cell, isText := range map[string]bool{"A2": true, "A3": true, "C3": true, "D1": true, "D2": false, "D3": false, "F3": false} {
			kind, err := book.GetCellType("Grades", cell)
			w.Must(err)
			if (kind == excelize.CellTypeInlineString) != isText {
				w.T.Errorf("%s has the type %v", cell, kind)
			}
		}
		serial, err := book.GetCellValue("Homework", "B2", excelize.Options{RawCellValue: true})
		w.Must(err)
		if want := "47855.708333"; len(serial) < len(want) || serial[:len(want)] != want { // 17:00 on 7 January 2031
			w.T.Errorf("the deadline is %s", serial)
		}
		everyone, err := open(nil).GetRows("Grades")
		w.Must(err)
		if want := []string{"Other", "user3", "203", "", "", "2", "2", "2", "0", "0"}; len(everyone) != 4 || !slices.Equal(everyone[3], want) {
			w.T.Errorf("got %q", everyone)
		}
	})
}

// largeClass has 1,000 students who have done some pieces of homework, each of three lessons, 20 random rows and code.
func largeClass(b *testing.B, pieces int) *world {
	location := testdb.New(b)
	w := commandstest.At(b, location)
	for n := range pieces {
		w.Run(mod, "homework add", options{
			"title": {Text: fmt.Sprint("Week ", n)}, "due": {Text: "2031-01-10"}, "random": {Int: 20}, "lessons": {Text: "1-3"}, "code": {Text: "486"},
		}).Is("public")
	}
	testdb.Exec(b, location, `CREATE TEMP TABLE n AS WITH RECURSIVE r(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM r WHERE i < 1999) SELECT i FROM r;
		INSERT INTO members SELECT scope, i, 'Student ' || i, FALSE`+strings.Repeat(", 0", 22)+`, 'user' || i FROM servers, n;
		INSERT INTO students (scope, homework, member, started_at) SELECT scope, id, i, set_at FROM homework, n;
		INSERT INTO marks (scope, homework, member, place, numbers, round, called, solved, looked_up, answered_at)
			SELECT scope, homework, member, i - 1000, '[3, 9, 1, 2, 7, 14, 5]', 1, 1, (member + i) % 3 > 0, FALSE, started_at FROM students CROSS JOIN n WHERE i < 1020;
		INSERT INTO lesson_runs SELECT member, member, 486, i - 999, started_at, 7, 3, started_at FROM students CROSS JOIN n WHERE i < 1003;
		INSERT INTO solutions SELECT i, i, 486, 'accepted', 2, 1, TRUE FROM n`)
	return w
}

func BenchmarkHomeworkReport(b *testing.B) {
	w := largeClass(b, 10)
	for b.Loop() {
		w.Click(mod, homeworkReport(w, "Week 9").Has("Done: 1000"), "Show the grid")
	}
}

func BenchmarkGradebook(b *testing.B) {
	w := largeClass(b, 100)
	for b.Loop() {
		w.Run(mod, "homework grades", nil).Has("Students: 1000 · pieces of homework: 100")
	}
}
