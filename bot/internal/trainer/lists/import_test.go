package lists_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
)

func newTeacher(t testing.TB) (*lists.Keeper, usecase.Caller) {
	teacher := usecase.Caller{ID: 1, At: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC), Scope: 1 << 40, Member: 7, Name: "Teacher"}
	return lists.New(usecase.NewRunner(testdb.Open(t, testdb.SQLite(t)), testdb.Seeded(1))), teacher
}

func TestAGenerationThatArrivesTwiceHappensOnce(t *testing.T) {
	t.Parallel()
	tr, teacher := newTeacher(t)
	first, err1 := tr.GeneratePuzzles(t.Context(), teacher, puzzles.Easy, 3)
	second, err2 := tr.GeneratePuzzles(t.Context(), teacher, puzzles.Easy, 3)
	saved, err3 := tr.Puzzles(t.Context(), teacher)
	err := errors.Join(err1, err2, err3)
	if err != nil || !reflect.DeepEqual(first, second) || !reflect.DeepEqual(first, saved) {
		t.Fatal(first, second, saved, err)
	}
}

// BenchmarkLargestImport moves and renames all of a full server's puzzles, which
// is the longest that a moderator can hold the writer.
func BenchmarkLargestImport(b *testing.B) {
	tr, teacher := newTeacher(b)
	list := make([]puzzles.Puzzle, puzzles.MaxPuzzles)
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
