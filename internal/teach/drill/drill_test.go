package drill

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/exercise/exercisetest"
	"predictbot/puzzles"
)

// eachDrill runs a subtest for each kind and level, with a run of questions as Next gives them.
func eachDrill(t *testing.T, count int, test func(*testing.T, Kind, []exercise.Page)) {
	for _, kind := range Kinds() {
		for _, level := range []puzzles.Level{puzzles.Easy, puzzles.Medium, puzzles.Hard, puzzles.Expert} {
			t.Run(fmt.Sprint(kind, " ", level), func(t *testing.T) {
				d, questions := Drill{Kind: kind, Level: level}, make([]exercise.Page, count)
				for i := range questions {
					questions[i], d = d.Question(say.Language{}), d.Next(level)
				}
				test(t, kind, questions)
			})
		}
	}
}

func askedCell(q exercise.Page) exercise.Cell {
	var c exercise.Cell
	_, err := fmt.Sscanf(q.Ask, "`d[%d][%d] = ?`", &c.I, &c.J)
	if err != nil {
		return exercise.Corner(q.Row)
	}
	return c
}

func TestEveryAnswerAndSumIsTrue(t *testing.T) {
	eachDrill(t, 100, func(t *testing.T, kind Kind, questions []exercise.Page) {
		for _, q := range questions {
			exercisetest.Check(t, q)
			if kind == Code { // package toolchain runs its lines
				continue
			}
			want, choices := fmt.Sprint(exercisetest.Lead(askedCell(q).Of(q.Row))), 4
			if kind == Move {
				want, choices = exercisetest.BestMove(q.Row), 2
			}
			if q.Answer().Label != want || len(q.Choices) != choices {
				t.Fatalf("want %s among %d: %+v", want, choices, q)
			}
		}
	})
}

func TestTheAnswerStandsOutNeitherByPlaceNorBySize(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws thousands of questions")
	}
	const count = 1200
	eachDrill(t, count, func(t *testing.T, kind Kind, questions []exercise.Page) {
		if kind == Code {
			t.Skip("its choices vary in number, and have no size")
		}
		choices := len(questions[0].Choices)
		places, ranks := make([]int, choices), make([]int, choices)
		for _, q := range questions {
			places[slices.Index(q.Choices, q.Answer())]++
			switch {
			case kind != Move:
				ranks[rankOfAnswer(q)]++
			case exercise.StepOn(q.Row).GreedFails():
				ranks[0]++
			default:
				ranks[1]++
			}
		}
		t.Log("by place", places, "by size", ranks)
		if max(slices.Max(places), slices.Max(ranks)) > count/choices+count*7/100 {
			t.Error("one place or size is right too often")
		}
	})
}

func TestATableShowsTheSourcesAndNothingAhead(t *testing.T) {
	eachDrill(t, 50, func(t *testing.T, kind Kind, questions []exercise.Page) {
		for _, q := range questions {
			table, isTable := q.Figure.(exercise.Table)
			if isTable != (kind == Cell || kind == Table) {
				t.Fatalf("the figure is %#v", q.Figure)
			}
			if !isTable {
				continue
			}
			order, asked := exercise.FillOrder(len(q.Row)), askedCell(q)
			for i, cell := range order {
				known := i < slices.Index(order, asked)
				if table.Known(cell) != known || q.Solved.(exercise.Table).Known(cell) != (known || cell == asked) {
					t.Fatalf("asking %v, %v is shown wrongly:\n%s\n%s", asked, cell, table.Text(say.Language{}), q.Solved.Text(say.Language{}))
				}
			}
			if !strings.Contains(table.Text(say.Language{}), "<?>") || len(table.Lit()) != 2 || strings.Contains(table.Text(say.Language{}), "()") {
				t.Fatalf("want the cell marked and two sources lit:\n%s", table.Text(say.Language{}))
			}
		}
	})
}

func TestATableDrillAsksEveryCellOfOneRow(t *testing.T) {
	d := Drill{Kind: Table, Level: puzzles.Medium, Seed: 7}
	row := d.Question(say.Language{}).Row
	for i, cell := range exercise.FillOrder(len(row)) {
		q := d.Question(say.Language{})
		if !slices.Equal(q.Row, row) || askedCell(q) != cell || d.Last() != (cell == exercise.Corner(row)) {
			t.Fatalf("question %d: %+v", i, q)
		}
		if !reflect.DeepEqual(q, d.Question(say.Language{})) {
			t.Fatalf("question %d is not rebuilt as it was", i)
		}
		d = d.Next(d.Level)
	}
	if d.Cell != 0 || slices.Equal(d.Question(say.Language{}).Row, row) {
		t.Errorf("want a new table after the last cell, got %+v", d)
	}
}

func TestTheLevelFollowsResults(t *testing.T) {
	for _, test := range []struct {
		played, right int
		want          puzzles.Level
	}{{0, 0, puzzles.Easy}, {1000, 500, puzzles.Easy}, {10, 9, puzzles.Medium}, {30, 27, puzzles.Hard}, {60, 54, puzzles.Expert}} {
		got := LevelFor(test.played, test.right)
		if got != test.want {
			t.Errorf("%d of %d: got %s, want %s", test.right, test.played, got, test.want)
		}
	}
}

func BenchmarkQuestion(b *testing.B) {
	for _, kind := range Kinds() {
		b.Run(string(kind), func(b *testing.B) {
			d := Drill{Kind: kind, Level: puzzles.Expert}
			for b.Loop() {
				d.Seed++
				d.Question(say.Language{})
			}
		})
	}
}

func TestEveryDrillHoldsInEveryLanguage(t *testing.T) {
	catalogue := saytest.Real(t)
	for _, kind := range Kinds() {
		for seed := range int64(40) {
			d := Drill{Kind: kind, Level: puzzles.Medium, Seed: seed}
			for _, code := range catalogue.Codes() {
				exercisetest.CheckLike(t, d.Question(catalogue.For(code)), d.Question(say.Language{}))
			}
		}
	}
}
