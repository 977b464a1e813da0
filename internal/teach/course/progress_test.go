package course

import (
	"slices"
	"testing"

	"predictbot/internal/teach/problem"
)

// place returns the place of a right choice, or of a wrong one.
func place(p Progress, right bool) int {
	return slices.IndexFunc(p.graded().Choices, func(c choice) bool { return c.Right == right })
}

// pass answers the page rightly, if it asks, and goes on.
func pass(p Progress) Progress { return p.Answer(place(p, true)).Next() }

func TestAPageIsLeftOnlyByARightFirstTry(t *testing.T) {
	start := Progress{Problem: problem.Main()}.Resume()
	missed := start.Answer(place(start, false))
	if start.Next() != start || missed.Next() != missed {
		t.Fatal("Next left an open question")
	}
	if missed.Answer(place(start, false)) != missed || missed.Answer(9) != missed {
		t.Fatal("a choice counted twice, or one that isn't there counted")
	}
	again := pass(missed)
	if again.Page != 0 || again.Picks != 0 || again.Seed == start.Seed {
		t.Fatalf("after a miss, want a new question on the same page, got %+v", again)
	}
	right := again.Answer(place(again, true))
	if right.Answer(place(again, false)) != right || right.Next().Page != 1 {
		t.Fatalf("a right first try must close the question and lead on: %+v", right)
	}
}

func TestALessonIsDoneAtItsLastPage(t *testing.T) {
	p := Progress{Problem: problem.Main()}.Open(3)
	for range Lessons(problem.Main())[2].Pages() - 1 {
		if p.Done != 0 {
			t.Fatalf("done early: %+v", p)
		}
		p = pass(p)
	}
	if !p.Finished(3) || p.Back().Done != p.Done || p.Open(1).Done != p.Done || p.Next().Lesson != 4 {
		t.Fatalf("want lesson 3 done for good, and lesson 4 next: %+v", p)
	}
}

func TestTheEndLeadsToWhatWasSkipped(t *testing.T) {
	p := Progress{Problem: problem.Main()}.Open(2)
	for !p.AtEnd() {
		p = pass(p)
	}
	if p.Complete() || !slices.Equal(p.Unfinished(), []int{1}) || p.Answer(0) != p || p.Back() != p {
		t.Fatalf("want lesson 1 left: %+v", p)
	}
	p = p.Next()
	for range Lessons(problem.Main())[0].Pages() {
		p = pass(p)
	}
	if !p.AtEnd() || !p.Complete() || p.Next() != p {
		t.Fatalf("want the end straight after the one lesson that was left: %+v", p)
	}
}

func TestAPlaceThatIsGoneResumesNearby(t *testing.T) {
	for _, stored := range []Progress{{Problem: problem.Main(), Lesson: 2, Page: 99, Done: 1}} {
		p := stored.Resume()
		if p.Lesson != 2 || p.Page != 0 || p.Picks != 0 || p.Done != 1 {
			t.Errorf("%+v resumes at %+v", stored, p)
		}
	}
}

func TestEveryPageIsReadOnceAndInOrder(t *testing.T) {
	for _, p := range problem.All() {
		for l, lesson := range Lessons(p) {
			at := Progress{Problem: p}.Open(l + 1)
			read := []int{at.Page}
			for !at.OnLastPage() {
				next := pass(at)
				if next.Back().Page != at.Page || next.PageNumber() != at.PageNumber()+1 || next.Finished(l+1) != next.OnLastPage() {
					t.Fatalf("%d: %+v leads to %+v", p.Number, at, next)
				}
				at, read = next, append(read, next.Page)
			}
			slices.Sort(read)
			if len(slices.Compact(read)) != lesson.Pages() || at.graded().Asks() {
				t.Errorf("%d, lesson %d: read the pages %v", p.Number, l+1, read)
			}
		}
	}
}

func TestAStoredPageKeepsItsMeaningAmongAddedPages(t *testing.T) {
	for _, stored := range []struct {
		lesson, page, number int
		heading              string
	}{
		{2, 2, 4, "The gain"}, {2, 5, 7, "In short"}, {3, 0, 3, "With loops"}, {3, 1, 4, "At an interview"},
	} {
		p := Progress{Problem: problem.Numbered(1690), Lesson: stored.lesson, Page: stored.page}.Resume()
		if p.graded().Heading != stored.heading || p.PageNumber() != stored.number {
			t.Errorf("%+v is page %d, %q", stored, p.PageNumber(), p.graded().Heading)
		}
	}
}
