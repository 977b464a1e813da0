package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	. "predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/course"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

func caller(who Person) trainer.Caller { return trainer.Caller{Scope: who.Server, Member: who.ID} }

func bookmark(w *World, who Person) trainer.Bookmark {
	w.T.Helper()
	b, err := w.Trainer.Bookmark(w.T.Context(), caller(who))
	w.Must(err)
	return b
}

func learning(w *World, asker Person, member store.ID) trainer.Learning {
	w.T.Helper()
	l, err := w.Trainer.Learning(w.T.Context(), caller(asker), member)
	w.Must(err)
	return l
}

func lesson(number int) Options { return Options{"lesson": {Int: number}} }

// answer presses the right answer on a page of the course, or the first wrong one.
func answer(w *World, who Person, page Shown, right bool) Shown {
	w.T.Helper()
	choices := bookmark(w, who).Current().Choices
	for place, choice := range choices {
		if choice.Right() == right {
			return w.Send(who, page.Press(page.Rows[0].Buttons[place].ID)).Is("edit")
		}
	}
	w.T.Fatalf("no such answer on:\n%v", page)
	return page
}

// pass answers rightly, if the page asks, and presses Next.
func pass(w *World, who Person, page Shown) Shown {
	w.T.Helper()
	if !page.Offers("Next") {
		page = answer(w, who, page, true).Has("✅")
	}
	return w.Click(who, page, "Next")
}

// finishLesson returns the last page of the lesson that is open.
func finishLesson(w *World, who Person, page Shown) Shown {
	w.T.Helper()
	for !strings.Contains(page.Footer, "Lesson done") {
		page = pass(w, who, page)
	}
	return page
}

func TestTheWholeCourse(t *testing.T) {
	w := New(t)
	page := w.Run(Ada, "learn", nil).Is("private")
	for i := range course.Lessons() {
		page.Has(fmt.Sprintf("Lesson %d of 10", i+1)).Lacks("Course complete")
		page = w.Click(Ada, finishLesson(w, Ada, page), "Next")
		done := learning(w, Bob, Ada.ID)
		if done.LessonsDone != i+1 || done.Lessons != 10 {
			t.Fatalf("after lesson %d: %+v", i+1, done)
		}
	}
	page.Has("🎓 Course complete")
	for _, solution := range course.Solutions() {
		w.Click(Ada, page, solution.Language).Is("edit").Has("in "+solution.Language, "predictTheWinner")
	}
	rows := w.Click(Ada, page, "Test rows").Has("[0,0,7,6,5,6,1]", "Case 2: true", "Case 3: false")
	w.Click(Ada, rows, "Continue").Has("Course complete")
	w.Run(Ada, "learn", nil).Has("Course complete")
}

func TestAMissBringsACorrectionAndALikeQuestion(t *testing.T) {
	w := New(t)
	first := w.Run(Ada, "learn", lesson(3))
	missed := answer(w, Ada, first, false).Has("❌", "Lesson 3 of 10")
	disabled := slices.DeleteFunc(slices.Clone(missed.Rows[0].Buttons), func(b chat.Button) bool { return !b.Disabled })
	if missed.Offers("Next") || len(disabled) != 1 || !slices.Equal(missed.Row(), first.Row()) {
		t.Fatalf("want another try on the same row, less the one choice:\n%v\n%v", missed, missed.Rows)
	}
	again := w.Click(Ada, answer(w, Ada, missed, true).Has("✅", "one more like it"), "Next").Has("Page 1 of")
	if slices.Equal(again.Row(), first.Row()) {
		t.Fatalf("want a new row:\n%v", again)
	}
	w.Click(Ada, pass(w, Ada, again).Has("Page 2 of"), "Back").Has("Page 1 of")
}

func TestProgressIsTheSameEverywhere(t *testing.T) {
	w := New(t)
	page := pass(w, Ada, w.Run(Ada, "learn", lesson(6)))
	w.Restart()
	for _, server := range []store.ID{Guild, Guild + 1, 0} {
		resumed := w.Run(Ada.In(server), "learn", nil)
		if resumed.String() != page.String() {
			t.Fatalf("in %d, want:\n%v\ngot:\n%v", server, page, resumed)
		}
	}
	w.Run(Bob, "learn", nil).Has("Lesson 1 of 10", "Page 1 of")
}

func TestStaleAndStrangeClicksChangeNothing(t *testing.T) {
	w := New(t)
	open := w.Run(Ada, "learn", nil)
	answered := answer(w, Ada, open, true)
	next := w.Click(Ada, answered, "Next")
	before := bookmark(w, Ada)
	for _, button := range slices.Concat(open.Rows[0].Buttons, answered.Enabled()[:2]) {
		w.ClickID(Bob, button.ID).Refused("someone else")
		if button.Label != "Lessons" && w.ClickID(Ada, button.ID).Is("edit").String() != next.String() {
			t.Errorf("%s did not redraw the page", button.ID)
		}
	}
	w.ClickID(Ada, fmt.Sprintf("learn.next:%d:%d", Ada.ID, before.Step)).Has("Page 2 of")
	w.ClickID(Ada, fmt.Sprintf("learn.answer:%d:%d:7", Ada.ID, before.Step)).Has("Page 2 of")
	w.ClickID(Ada, fmt.Sprintf("learn.jump:%d:%d:11", Ada.ID, before.Step)).Refused("don't know")
	w.ClickID(Ada, fmt.Sprintf("learn.solution:%d:5", Ada.ID)).Refused("don't know")
	w.ClickID(Ada, "learn.open:11").Refused("lessons 1 to 10")
	if bookmark(w, Ada) != before || bookmark(w, Bob).Step != 0 {
		t.Errorf("the bookmark moved from %+v to %+v", before, bookmark(w, Ada))
	}
}

func TestJumpingKeepsWhatIsDone(t *testing.T) {
	w := New(t)
	done := finishLesson(w, Ada, w.Run(Ada, "learn", lesson(2)))
	list := w.Click(Ada, done, "Lessons").Has("✅ 2. Why greed fails", "⬜ 1. The rules", "1 of 10 lessons")
	w.Click(Ada, list, "7. ").Is("edit").Has("Lesson 7 of 10")
	w.ClickID(Ada, "learn.open:0").Is("private").Has("Lesson 7 of 10")
	last := finishLesson(w, Ada, w.ClickID(Ada, "learn.open:10").Is("private"))
	w.Click(Ada, last, "Practise").Is("private").Has("Margin = ?")

	end := w.Click(Ada, last, "Next").Has("still to do: 1, 3, 4").Lacks("Course complete")
	w.Click(Ada, end, "Next").Has("Lesson 1 of 10")
}

func TestATerminalGetsEveryFigureAsText(t *testing.T) {
	w := New(t)
	page := w.Run(Ada, "learn", lesson(course.TableLesson))
	if page.File == nil || !strings.Contains(page.File.Text(), "i=3") || !strings.Contains(page.File.Alt, page.File.Text()) {
		t.Fatalf("want the table in text and in the alt text: %+v", page.File)
	}
}
