package learn_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	. "predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/course"
	"predictbot/bot/internal/drill"
	"predictbot/bot/internal/exercise/exercisetest"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/testpg"
	"predictbot/store"
)

var openCell = regexp.MustCompile(`d\[(\d)\]\[(\d)\] = \?`)

// solve answers a drill from what it shows, rightly or wrongly.
func solve(w *World, who Person, question Shown, right bool) Shown {
	w.T.Helper()
	row := question.Row()
	cell := openCell.FindStringSubmatch(question.String())
	if cell != nil {
		row = row[cell[1][0]-'0' : cell[2][0]-'0'+1]
	}
	label := fmt.Sprint(exercisetest.Lead(row))
	if question.Offers("Take left") {
		label = exercisetest.BestMove(row)
	}
	for _, button := range question.Rows[0].Buttons {
		if (button.Label == label) == right {
			return w.Send(who, question.Press(button.ID)).Is("edit").Lacks("= ?")
		}
	}
	w.T.Fatalf("want %s among the answers to:\n%v", label, question)
	return question
}

func drillOf(kind drill.Kind, level string) Options {
	return Options{"kind": {Text: string(kind)}, "level": {Text: level}}
}

func TestEveryKindGradesAndCounts(t *testing.T) {
	for name, location := range map[string]func(testing.TB) string{"SQLite": testdb.SQLite, "PostgreSQL": testpg.Database} {
		t.Run(name, func(t *testing.T) { everyKindGradesAndCounts(t, At(t, location(t))) })
	}
}

func everyKindGradesAndCounts(t *testing.T, w *World) {
	var want []trainer.DrillTally
	for _, kind := range drill.Kinds() {
		question := w.Run(Ada, "drill", drillOf(kind, "hard")).Is("private").Has("hard")
		question = w.Click(Ada, solve(w, Ada, question, true).Has("✅"), "Next")
		solve(w, Ada, question, false).Has("❌", "You chose", "Left end, minus the cell below", "1 of 2 right")
		want = append(want, trainer.DrillTally{Kind: string(kind), Tally: store.Tally{Played: 2, Right: 1}})
	}
	w.Run(Bob, "drill", nil).Has("= ?", "easy")
	pass(w, Ada, w.Run(Ada, "learn", nil)).Has("Page 2 of")
	if !slices.Equal(learning(w, Bob, Ada.ID).Drills, want) {
		t.Errorf("got %+v, want %+v", learning(w, Bob, Ada.ID), want)
	}
	if learning(w, Ada, Bob.ID).Drills != nil || learning(w, Ada.In(Guild+1), Ada.ID).Drills != nil {
		t.Error("a kind that was not played there has a tally")
	}
}

func TestATableIsResumedUntilItIsComplete(t *testing.T) {
	w := New(t)
	question := w.Run(Ada, "drill", drillOf(drill.Table, "easy"))
	row := question.Row()
	var result Shown
	for cell := 1; cell <= 6; cell++ {
		w.Restart()
		question = w.Run(Ada, "drill", Typed("kind", "table")).Has(fmt.Sprintf("cell %d of 6", cell), row.String())
		result = solve(w, Ada, question, cell != 2)
		if strings.Contains(result.String(), "Table complete") != (cell == 6) {
			t.Fatalf("after cell %d:\n%v", cell, result)
		}
	}
	w.Click(Ada, result, "Harder").Has("cell 1 of 10", "medium")
	w.Run(Ada, "drill", drillOf(drill.Table, "expert")).Has("cell 1 of 21")
}

func TestADrillIsAnsweredOnce(t *testing.T) {
	w := New(t)
	question := w.Run(Ada, "drill", nil)
	result := solve(w, Ada, question, false)
	for _, button := range question.Enabled() {
		w.ClickID(Bob, button.ID).Refused("someone else")
		w.ClickID(Ada, button.ID).Has(result.String())
	}
	next := w.Click(Ada, result, "Next")
	w.Click(Ada, result, "Next").Has(next.String())
	w.ClickID(Ada, fmt.Sprintf("drill.answer:%d:0:3:4", Ada.ID)).Has(next.String())
	w.ClickID(Ada, fmt.Sprintf("drill.next:%d:0:3:0", Ada.ID)).Has(next.String(), "0 of 1 right")
	w.ClickID(Ada, fmt.Sprintf("drill.answer:%d:4:3:0", Ada.ID)).Refused("don't know")
	w.ClickID(Ada, fmt.Sprintf("drill.answer:%d:1:1:0", Ada.ID)).Refused("gone")
}

func TestClicksAtOnceCountOnce(t *testing.T) {
	w := New(t)
	w.Run(Ada, "drill", nil)
	w.Run(Ada, "learn", nil)
	var clicks sync.WaitGroup
	for i := range 12 {
		clicks.Go(func() {
			_, drillErr := w.Trainer.AnswerDrill(t.Context(), caller(Ada), drill.Cell, 1, i%4)
			_, courseErr := w.Trainer.TurnPage(t.Context(), caller(Ada), 1, func(p course.Progress) course.Progress { return p.Answer(i % 3) })
			if drillErr != nil || courseErr != nil {
				t.Error(drillErr, courseErr)
			}
		})
	}
	clicks.Wait()
	played, picks := learning(w, Ada, Ada.ID).Drills[0].Played, bookmark(w, Ada).Picks.Places()
	if played != 1 || len(picks) != 1 {
		t.Errorf("the drill has %d answers, and the page has the picks %v", played, picks)
	}
}

func TestAButtonTellsNothingOfTheAnswer(t *testing.T) {
	w := New(t)
	for place, button := range w.Run(Ada, "drill", nil).Enabled() {
		want := fmt.Sprintf("drill.answer:%d:0:1:%d", Ada.ID, place)
		if button.ID != want {
			t.Errorf("got %s, want %s", button.ID, want)
		}
	}
}
