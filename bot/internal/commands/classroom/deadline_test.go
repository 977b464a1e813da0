package classroom_test

import (
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/internal/md"
)

func utc(day, hour, minute int) time.Time {
	return time.Date(2031, 1, day, hour, minute, 0, 0, time.UTC)
}

func TestADeadlineKeepsTheTimeThatWasTyped(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", typed("timezone", "Europe/Berlin"))
	for due, want := range map[string]time.Time{
		"2031-01-10":                      utc(10, 23, 0).Add(-time.Second),
		"2031-01-10 17:00":                utc(10, 16, 0),
		"2031-01-10T17:00:00":             utc(10, 16, 0),
		"2031-01-10 00:00":                utc(9, 23, 0),
		"January 10, 2031, 5:30 PM":       utc(10, 16, 30),
		"10 January 2031 at 5pm":          utc(10, 16, 0),
		"10 de janeiro de 2031 às 17h30":  utc(10, 16, 30),
		"10 de enero de 2031 a las 17:00": utc(10, 16, 0),
	} {
		setRandom(w, due, due, 0).Has(md.Absolute(want))
	}
}

func TestAChangeOfZoneMakesNoWorkLate(t *testing.T) {
	onEachEngine(t, func(w *world) {
		w.Run(mod, "settings", typed("timezone", "America/Los_Angeles"))
		post := setRandom(w, "Unit", "2031-01-10 17:00", 0)
		w.Now = utc(11, 0, 55)
		work(w, ada, post).Has("Due " + md.Absolute(utc(11, 1, 0)))
		work(w, ada, post, true, true).Lacks("late")
		w.Now = utc(11, 1, 5)
		work(w, bob, post).Has("will be marked late")
		work(w, bob, post, true, false).Has("it is marked late")
		if marks := string(homeworkReport(w, "Unit").File.Data); !strings.Contains(marks, ",2031-01-10 16:55:") {
			w.T.Errorf("want the time in the server's zone:\n%s", marks)
		}
		w.Run(mod, "settings", typed("timezone", "Asia/Tokyo"))
		expectLines(w, "Unit", "Ada,<@101>,done,right,right,2,2,TIME,", "Bob,<@102>,late,right,wrong,1,2,TIME,")
	})
}

func TestAnEditKeepsTheMarks(t *testing.T) {
	onEachEngine(t, func(w *world) {
		edit := func(given options) shown {
			given["homework"] = chat.Value{Text: "Unit"}
			return w.Run(mod, "homework edit", given)
		}
		post := setRandom(w, "Unit", "2031-01-08", 0)
		edit(options{}).Refused("what to change")
		edit(options{"member": {User: ada.User}}).Refused("Give due")
		edit(options{"member": {User: ada.User}, "due": {Text: "2031-01-07"}}).Refused("before the class's")
		edit(options{"member": {User: ada.User}, "due": {Text: "2031-01-12 09:00"}})
		homeworkReport(w, "Unit").Has("Not started: 1 · Ada")

		w.Now = utc(10, 12, 0)
		work(w, ada, post).Has("Due " + md.Absolute(utc(12, 9, 0)))
		work(w, ada, post, true, true)
		work(w, bob, post, false, true)
		expectLines(w, "Unit", "Ada,<@101>,done,right,right,2,2,TIME,", "Bob,<@102>,late,wrong,right,1,2,TIME,")

		w.Now = utc(20, 12, 0)
		edit(options{"due": {Text: "2031-01-07"}}).Refused("has passed")
		edit(options{"due": {Text: "2031-01-11 08:00"}, "title": {Text: "Renamed"}}).Lacks("could not")
		w.Publisher.Edited(post.ID).Has("Renamed", md.Absolute(utc(11, 8, 0)))
		expectLines(w, "Renamed", "Ada,<@101>,done,right,right,2,2,TIME,", "Bob,<@102>,done,wrong,right,1,2,TIME,")
		w.Run(mod, "moderate log", nil).Has("Moved a member's deadline", "Changed the homework")

		w.Publisher.Deleted = post.ID
		w.Run(mod, "homework edit", options{"homework": {Text: "Renamed"}, "title": {Text: "Again"}}).Has("could not correct its post")
	})
}

func TestHelpKeepsUnfinishedHomework(t *testing.T) {
	w := commandstest.New(t)
	done, half, absent, outsider := enrol(w, 1, "Done"), enrol(w, 2, "Half"), enrol(w, 3, "Absent"), student(4, "Outsider")
	post := setRandom(w, "Unit", "2031-01-08", classA)
	work(w, done, post, true, true)
	work(w, half, post, true)
	expect := func(want map[string]bool) {
		t.Helper()
		for _, who := range []person{done, half, absent, outsider} {
			if w.Run(who, "help", nil).Offers("Unit") != want[who.Name] {
				t.Errorf("on %v, %s's help is wrong", w.Now, who.Name)
			}
		}
	}
	expect(map[string]bool{"Done": true, "Half": true, "Absent": true})
	w.Wait(5 * day)
	expect(map[string]bool{"Half": true, "Absent": true})
	w.Wait(60 * day)
	expect(map[string]bool{"Half": true})
}

func TestAClassGetsOneReminderUnlessEveryoneIsDone(t *testing.T) {
	onEachEngine(t, func(w *world) {
		keen, absent := enrol(w, 1, "Keen"), enrol(w, 2, "Absent")
		setRandom(w, "No class", "2031-01-10", 0)
		setRandom(w, "Too soon", "2031-01-06", classA)
		setRandom(w, "Removed", "2031-01-10", classA)
		w.Click(mod, w.Run(mod, "homework remove", typed("homework", "Removed")), "Confirm")
		work(w, keen, setRandom(w, "Moved", "2031-01-08", classA), true, true)
		w.Run(mod, "homework edit", options{"homework": {Text: "Moved"}, "due": {Text: "2031-01-10 17:00"}})
		allDone := setRandom(w, "All done", "2031-01-10", classA)
		work(w, keen, allDone, true, true)
		work(w, absent, allDone, false, false)
		setRandom(w, "Missed while down", "2031-01-14", classA)

		for _, step := range []struct {
			at    time.Time
			posts int
		}{{utc(6, 13, 0), 0}, {utc(9, 16, 59), 0}, {utc(9, 17, 0), 1}, {utc(10, 1, 0), 1}, {utc(15, 1, 0), 1}} {
			w.Now = step.at
			w.Work()
			if got := len(w.Publisher.Posts(commandstest.Channel)); got != step.posts {
				w.T.Fatalf("%d reminders by %v", got, step.at)
			}
		}
		reminder := w.Publisher.Posts(commandstest.Channel)[0].Has("Moved", "due soon")
		if reminder.PingRole != classA {
			w.T.Error("the reminder does not ping the class")
		}
		w.Click(absent, reminder, "Start").Has("Item 1 of 2")
	})
}
