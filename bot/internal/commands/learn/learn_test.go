package learn_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

var ada, bob = commandstest.Ada, commandstest.Bob

func caller(who commandstest.Person) usecase.Caller {
	return usecase.Caller{Scope: who.Server, Member: who.ID}
}

func bookmark(w *commandstest.World, who commandstest.Person) progress.Bookmark {
	w.T.Helper()
	b, err := w.Progress.Bookmark(w.T.Context(), who.ID, problem.Numbered(486))
	w.Must(err)
	return b
}

func learning(w *commandstest.World, asker commandstest.Person, member store.ID) progress.Learning {
	w.T.Helper()
	l, err := w.Progress.Learning(w.T.Context(), caller(asker), member)
	w.Must(err)
	return l
}

func lesson(number int) commandstest.Options { return commandstest.Options{"lesson": {Int: number}} }

// answer presses the right answer on a page of the course, or the first wrong one.
func answer(w *commandstest.World, who commandstest.Person, page commandstest.Shown, right bool) commandstest.Shown {
	w.T.Helper()
	choices := bookmark(w, who).Shown(say.Language{}).Choices
	for place, choice := range choices {
		if choice.Right == right {
			return w.Send(who, page.Press(page.Rows[0].Buttons[place].ID)).Is("edit")
		}
	}
	w.T.Fatalf("no such answer on:\n%v", page)
	return page
}

// pass answers rightly, if the page asks, and presses Next.
func pass(w *commandstest.World, who commandstest.Person, page commandstest.Shown) commandstest.Shown {
	w.T.Helper()
	if !page.Offers("Next") {
		page = answer(w, who, page, true).Has("✅")
	}
	return w.Click(who, page, "Next")
}

// finishLesson returns the last page of the lesson that is open.
func finishLesson(w *commandstest.World, who commandstest.Person, page commandstest.Shown) commandstest.Shown {
	w.T.Helper()
	for !strings.Contains(page.Footer, "Lesson done") {
		page = pass(w, who, page)
	}
	return page
}

func TestTheWholeCourse(t *testing.T) {
	w := commandstest.New(t)
	page := w.Run(ada, "learn", nil).Is("private")
	for i := range 10 {
		page.Has(fmt.Sprintf("Lesson %d of 10", i+1)).Lacks("Course complete")
		page = w.Click(ada, finishLesson(w, ada, page), "Next")
		done := learning(w, ada, ada.ID)
		if done.LessonsDone != i+1 || done.Lessons != 19 || learning(w, bob, ada.ID).LessonsDone != 0 {
			t.Fatalf("after lesson %d: %+v", i+1, done)
		}
	}
	page.Has("Course complete", "First try: ").Lacks("🎓", "another look")
	solutions := w.Click(ada, page, "Solution")
	for _, button := range solutions.Enabled() {
		if strings.HasPrefix(button.ID, "learn.solution") {
			w.ClickID(ada, button.ID).Is("edit").Has("predictTheWinner")
		}
	}
	rows := w.Click(ada, page, "Test rows").Has("[0,0,7,6,5,6,1]", "The answers, in order: ")
	w.Click(ada, rows, "Continue").Has("Course complete")
	w.Run(ada, "learn", nil).Has("Course complete")
}

func TestAMissBringsACorrectionAndALikeQuestion(t *testing.T) {
	w := commandstest.New(t)
	first := w.Run(ada, "learn", lesson(3))
	missed := answer(w, ada, first, false).Has("❌", "Lesson 3 of 10")
	disabled := slices.DeleteFunc(slices.Clone(missed.Rows[0].Buttons), func(b chat.Button) bool { return !b.Disabled })
	if missed.Offers("Next") || len(disabled) != 1 || !slices.Equal(missed.Row(), first.Row()) {
		t.Fatalf("want another try on the same row, less the one choice:\n%v\n%v", missed, missed.Rows)
	}
	again := w.Click(ada, answer(w, ada, missed, true).Has("✅", "one more like it"), "Next").Has("Page 1 of")
	if slices.Equal(again.Row(), first.Row()) {
		t.Fatalf("want a new row:\n%v", again)
	}
	w.Click(ada, pass(w, ada, again).Has("Page 2 of"), "Back").Has("Page 1 of")
}

func TestProgressIsTheSameEverywhere(t *testing.T) {
	w := commandstest.New(t)
	page := pass(w, ada, w.Run(ada, "learn", lesson(6)))
	w.Restart()
	for _, server := range []store.ID{commandstest.Guild, commandstest.Guild + 1, 0} {
		resumed := w.Run(ada.In(server), "learn", nil)
		if resumed.String() != page.String() {
			t.Fatalf("in %d, want:\n%v\ngot:\n%v", server, page, resumed)
		}
	}
	w.Run(bob, "learn", nil).Has("Lesson 1 of 10", "Page 1 of")
}

func TestStaleAndStrangeClicksChangeNothing(t *testing.T) {
	w := commandstest.New(t)
	open := w.Run(ada, "learn", nil)
	answered := answer(w, ada, open, true)
	next := w.Click(ada, answered, "Next")
	before := bookmark(w, ada)
	for _, button := range slices.Concat(open.Rows[0].Buttons, answered.Enabled()[:2]) {
		w.ClickID(bob, button.ID).Refused("someone else")
		if button.Label != "Lessons" && w.ClickID(ada, button.ID).Is("edit").String() != next.String() {
			t.Errorf("%s did not redraw the page", button.ID)
		}
	}
	w.ClickID(ada, fmt.Sprintf("learn.next:%d:%d", ada.ID, before.Step)).Has("Page 2 of")
	w.ClickID(ada, fmt.Sprintf("learn.answer:%d:%d:7", ada.ID, before.Step)).Has("Page 2 of")
	w.ClickID(ada, fmt.Sprintf("learn.jump:%d:%d:12", ada.ID, before.Step)).Refused("don't know")
	w.ClickID(ada, fmt.Sprintf("learn.solution:%d:15", ada.ID)).Refused("don't know")
	w.ClickID(ada, "learn.open:12").Refused("lessons 1 to 11")
	if !reflect.DeepEqual(bookmark(w, ada), before) || bookmark(w, bob).Step != 0 {
		t.Errorf("the bookmark moved from %+v to %+v", before, bookmark(w, ada))
	}
}

func TestJumpingKeepsWhatIsDone(t *testing.T) {
	w := commandstest.New(t)
	done := finishLesson(w, ada, w.Run(ada, "learn", lesson(2)))
	list := w.Click(ada, done, "Lessons").Has("✅ 2. Why greed fails", "⬜ 1. The rules", "1 of 10 lessons")
	w.Click(ada, list, "7. ").Is("edit").Has("Lesson 7 of 10")
	pass(w, ada, w.ClickID(ada, "learn.open:0").Is("private").Has("Lesson 7 of 10"))
	w.ClickID(ada, "learn.open:7").Has("Page 2 of")
	last := finishLesson(w, ada, w.ClickID(ada, "learn.open:10").Is("private"))
	w.Click(ada, last, "Practise").Is("private").Has("Margin = ?")

	end := w.Click(ada, last, "Next").Has("still to do: 1, 3, 4").Lacks("Course complete")
	w.Click(ada, end, "Next").Has("Lesson 1 of 10")
}

func TestATerminalGetsEveryFigureAsText(t *testing.T) {
	w := commandstest.New(t)
	page := w.Run(ada, "learn", lesson(course.TableLesson))
	if page.Picture == nil || !strings.Contains(page.Picture.Text(), "i=3") {
		t.Fatalf("want the table in text: %+v", page.Picture)
	}
}

func TestTheLessonOnTheMemoInvitesCode(t *testing.T) {
	w := commandstest.New(t)
	last := finishLesson(w, ada, w.Run(ada, "learn", lesson(5)))
	w.Click(ada, last.Has("fast enough for LeetCode"), "Write the code").Has("predictTheWinner")
}
