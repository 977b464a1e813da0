package learn_test

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

var teacher = commandstest.Mod

func TestHomeworkCountsTheFirstRunOfALessonSinceItWasSet(t *testing.T) {
	t.Parallel()
	w := commandstest.At(t, testdb.New(t))
	set := func(title, lessons string) commandstest.Shown {
		return w.Run(teacher, "homework add", commandstest.Options{"title": {Text: title}, "due": {Text: "2031-01-10"}, "lessons": {Text: lessons}})
	}
	expectMarks := func(title, pattern string) {
		t.Helper()
		marks := w.Run(teacher, "homework report", commandstest.Typed("homework", title)).File.Data
		if !regexp.MustCompile(pattern).Match(marks) {
			t.Errorf("want %s in:\n%s", pattern, marks)
		}
	}
	missFirst := func(page commandstest.Shown) commandstest.Shown { return answer(w, ada, page, false) }

	finishLesson(w, ada, answer(w, ada, missFirst(w.Run(ada, "learn", lesson(2))), true))
	pass(w, ada, w.Run(ada, "learn", lesson(2))) // a run that is under way when the homework is set
	first := set("First", "2")
	page := w.Click(ada, first, "Start").Has("Item 1 of 1", "Page 1 of", "Due <t:")
	pass(w, ada, page).Has("Due <t:")
	page = w.Click(ada, first, "Start").Has("Page 2 of")
	w.Click(ada, finishLesson(w, ada, page), "Next").Has("Your score: 1 out of 1")

	second := set("Second", "1-2")
	finishLesson(w, ada.In(0), w.Run(ada.In(0), "learn", lesson(1)))
	missFirst(w.Run(ada, "learn", lesson(2)))
	w.Click(ada, second, "Start").Has("Item 2 of 2")
	expectMarks("Second", `,"0 of 1, unfinished",1,2,`)
	for range 2 { // neither starting again nor a perfect second run erases the miss
		finishLesson(w, ada, w.Run(ada, "learn", lesson(2)))
	}
	w.Click(ada, second, "Start").Has("Homework done", "Your score: 1.")
	expectMarks("Second", `,done,\d of \d,\d of \d,1\.\d+,2,`)
	expectMarks("First", `,done,\d of \d,1,1,`)
}

func TestPastedCodeFinishesHomework(t *testing.T) {
	w := commandstest.New(t)
	post := w.Run(teacher, "homework add", commandstest.Options{"title": {Text: "Week"}, "due": {Text: "2031-01-10"}, "code": {Text: "1406"}})
	task := w.Click(ada, post, "Start").Has("Item 1 of 1", "stoneGameIII", "Due <t:")
	w.Click(ada, w.Fill(ada, task, "Paste result", runChecker(w, task, solutionOf(1406))), "Next").Has("Homework done")
	w.Run(teacher, "homework report", commandstest.Typed("homework", "Week")).Has("Done: 1", "1 self-reported")
}

func TestTheSolutionIsWithheldWhileItIsHomework(t *testing.T) {
	t.Parallel()
	w := commandstest.At(t, testdb.New(t))
	expect := func(who commandstest.Person, number int, withheld bool) {
		t.Helper()
		for _, id := range []string{"learn.code:%d:0:0:%d", "learn.solution:%d:0:%d"} {
			reply := w.ClickID(who, fmt.Sprintf(id, who.ID, number))
			if withheld {
				reply.Refused("your homework")
			} else {
				reply.Has("```")
			}
		}
	}
	const class store.ID = 900
	ada, cy := ada, bob
	cy.ID, cy.Name = 104, "Cy"
	ada.Roles, cy.Roles = []store.ID{class}, []store.ID{class}
	post := w.Run(teacher, "homework add", commandstest.Options{
		"title": {Text: "Week"}, "due": {Text: "2031-01-07"}, "code": {Text: "486"}, "class": {ID: class},
	})
	expect(ada, 486, true) // before Start
	expect(ada, 1406, false)
	expect(bob, 486, false)
	for _, who := range []commandstest.Person{ada, cy, teacher} {
		w.Click(who, post, "Start")
	}
	expect(teacher, 486, false)
	expect(ada.In(0), 486, true)
	_, err := w.Progress.RecordVerdict(t.Context(), usecase.Caller{Member: ada.ID, At: w.Now}, problem.Main(), judge.Accepted)
	w.Must(err)
	expect(ada, 486, false)

	w.Run(teacher, "homework edit", commandstest.Options{"homework": {Text: "Week"}, "member": {User: cy.User}, "due": {Text: "2031-01-09"}})
	w.Wait(48 * time.Hour)
	expect(cy, 486, true)
	w.Wait(48 * time.Hour)
	expect(cy, 486, false)

	for _, due := range []string{"2031-01-20", "2031-06-01"} {
		w.Run(teacher, "homework add", commandstest.Options{"title": {Text: due}, "due": {Text: due}, "code": {Text: "1406"}, "class": {ID: class}})
	}
	expect(cy.In(0), 1406, true) // she has not started these, but was in the class lately
	w.Wait(90 * 24 * time.Hour)
	expect(cy.In(0), 1406, false)
}
