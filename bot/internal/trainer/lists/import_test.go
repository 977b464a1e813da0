package lists_test

import (
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/list"
)

func newTeacher(t testing.TB) (*lists.Service, usecase.Caller) {
	teacher := usecase.Caller{ID: 1, At: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC), Scope: 1 << 40, Member: 7, Name: "Teacher"}
	return lists.New(usecase.NewRunner(testdb.Open(t, testdb.SQLite(t)), testdb.Seeded(1))), teacher
}

// BenchmarkLargestImport moves and renames all of a full server's puzzles, which
// is the longest that a moderator can hold the writer.
func BenchmarkLargestImport(b *testing.B) {
	tr, teacher := newTeacher(b)
	list := make([]puzzles.Puzzle, list.MaxPuzzles)
	for b.Loop() {
		teacher.ID++
		for i := range list {
			day := puzzles.DateOf(teacher.At) + puzzles.Date(i) + puzzles.Date(teacher.ID)
			list[i] = puzzles.Puzzle{Row: puzzles.Row{int32(i), 19, 1, 12, 7, 4, 15, 8, 6}, Title: fmt.Sprint("Puzzle for ", day), Date: day}
		}
		result, err := tr.ImportPuzzles(b.Context(), teacher, list, true)
		if err != nil || result.Added+result.Changed != len(list) {
			b.Fatal(result, err)
		}
	}
}
