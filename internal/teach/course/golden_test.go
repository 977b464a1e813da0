package course

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"predictbot/internal/say"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

var update = flag.Bool("update", false, "rewrite testdata/questions.golden")

// An open question is stored as its seed, and its buttons name a choice by its place.
// A change to this file therefore needs a migration that asks open questions afresh.
func TestASeedGivesTheSameQuestion(t *testing.T) {
	var got strings.Builder
	pin := func(name string, seed int64, q exercise.Page) {
		fmt.Fprintf(&got, "%s seed %d: %v %q", name, seed, q.Row, q.Ask)
		for _, c := range q.Choices {
			fmt.Fprintf(&got, " | %s%s", map[bool]string{true: "*"}[c.Right], strings.TrimSpace(c.Label+" "+c.Text))
		}
		got.WriteByte('\n')
	}
	seeds := []int64{1, 2, 1<<47 + 1}
	for _, p := range problem.All() {
		for l, lesson := range Lessons(p) {
			for page := range lesson.Pages() {
				for _, seed := range seeds {
					pin(fmt.Sprintf("%d lesson %d page %d", p.Number, l+1, page+1), seed, lesson.Page(say.Language{}, page, seed))
				}
			}
		}
	}
	for _, kind := range drill.Kinds() {
		for _, level := range []puzzles.Level{puzzles.Easy, puzzles.Medium, puzzles.Hard, puzzles.Expert} {
			for i, seed := range seeds {
				d := drill.Drill{Kind: kind, Level: level, Seed: seed}
				d.Cell = i % d.Questions()
				pin(fmt.Sprint("drill ", kind, " ", level), seed, d.Question(say.Language{}))
			}
		}
	}

	const path = "testdata/questions.golden"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(got.String()) {
		if !strings.Contains(string(want), line) {
			t.Errorf("not in %s: %s", path, line)
		}
	}
	if got.Len() != len(want) {
		t.Errorf("%s has other questions", path)
	}
}
