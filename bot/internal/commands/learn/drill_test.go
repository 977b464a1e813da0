package learn_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/exercise/exercisetest"
	"predictbot/internal/teach/problem"
	"predictbot/internal/testpg"
	"predictbot/store"
)

var openCell = regexp.MustCompile(`d\[(\d)\]\[(\d)\] = \?`)

// solve answers a drill from what it shows, rightly or wrongly.
func solve(w *commandstest.World, who commandstest.Person, question commandstest.Shown, right bool) commandstest.Shown {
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

func drillOf(kind drill.Kind, level string) commandstest.Options {
	return commandstest.Options{"kind": {Text: string(kind)}, "level": {Text: level}}
}

func TestEveryKindGradesAndCounts(t *testing.T) {
	for name, location := range map[string]func(testing.TB) string{"SQLite": testdb.SQLite, "PostgreSQL": testpg.Database} {
		t.Run(name, func(t *testing.T) { everyKindGradesAndCounts(t, commandstest.At(t, location(t))) })
	}
}

func everyKindGradesAndCounts(t *testing.T, w *commandstest.World) {
	var want []drill.Kind
	for _, kind := range []drill.Kind{drill.Cell, drill.Margin, drill.Move, drill.Table} {
		question := w.Run(ada, "drill", drillOf(kind, "hard")).Is("private").Has("hard")
		question = w.Click(ada, solve(w, ada, question, true).Has("✅"), "Next")
		solve(w, ada, question, false).Has("❌", "You chose", "Left end, minus the cell below", "1 of 2 right")
		want = append(want, kind)
	}
	w.Run(bob, "drill", nil).Has("= ?", "easy")
	pass(w, ada, w.Run(ada, "learn", nil)).Has("Page 2 of")
	counted := func(d progress.Drill, kind drill.Kind) bool {
		return d.Kind == kind && d.Tally == store.Tally{Played: 2, Right: 1}
	}
	if !slices.EqualFunc(learning(w, bob, ada.ID).Drills, want, counted) {
		t.Errorf("got %+v, want 1 of 2 in each of %v", learning(w, bob, ada.ID), want)
	}
	if learning(w, ada, bob.ID).Drills != nil || learning(w, ada.In(commandstest.Guild+1), ada.ID).Drills != nil {
		t.Error("a kind that was not played there has a tally")
	}
}

func TestATableIsResumedUntilItIsComplete(t *testing.T) {
	w := commandstest.New(t)
	question := w.Run(ada, "drill", drillOf(drill.Table, "easy"))
	row := question.Row()
	var result commandstest.Shown
	for cell := 1; cell <= 6; cell++ {
		w.Restart()
		question = w.Run(ada, "drill", commandstest.Typed("kind", "table")).Has(fmt.Sprintf("cell %d of 6", cell), row.String())
		result = solve(w, ada, question, cell != 2)
		if strings.Contains(result.String(), "Table complete") != (cell == 6) {
			t.Fatalf("after cell %d:\n%v", cell, result)
		}
	}
	w.Click(ada, result, "Harder").Has("cell 1 of 10", "medium")
	w.Run(ada, "drill", drillOf(drill.Table, "expert")).Has("cell 1 of 21")
}

func TestADrillIsAnsweredOnce(t *testing.T) {
	w := commandstest.New(t)
	question := w.Run(ada, "drill", nil)
	result := solve(w, ada, question, false)
	for _, button := range question.Enabled() {
		w.ClickID(bob, button.ID).Refused("someone else")
		w.ClickID(ada, button.ID).Has(result.String())
	}
	next := w.Click(ada, result, "Next")
	w.Click(ada, result, "Next").Has(next.String())
	w.ClickID(ada, fmt.Sprintf("drill.answer:%d:0:3:4", ada.ID)).Has(next.String())
	w.ClickID(ada, fmt.Sprintf("drill.next:%d:0:3:0", ada.ID)).Has(next.String(), "0 of 1 right")
	w.ClickID(ada, fmt.Sprintf("drill.answer:%d:5:3:0", ada.ID)).Refused("don't know")
	w.ClickID(ada, fmt.Sprintf("drill.answer:%d:1:1:0", ada.ID)).Refused("gone")
}

func TestClicksAtOnceCountOnce(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "drill", nil)
	w.Run(ada, "learn", nil)
	var clicks sync.WaitGroup
	for i := range 12 {
		clicks.Go(func() {
			_, drillErr := w.Progress.AnswerDrill(t.Context(), caller(ada), drill.Cell, 1, i%4)
			_, courseErr := w.Progress.TurnPage(t.Context(), caller(ada), problem.Numbered(486), 1, func(p course.Progress) course.Progress { return p.Answer(i % 3) })
			if drillErr != nil || courseErr != nil {
				t.Error(drillErr, courseErr)
			}
		})
	}
	clicks.Wait()
	played, picks := learning(w, ada, ada.ID).Drills[0].Played, bookmark(w, ada).Picks.Places()
	if played != 1 || len(picks) != 1 {
		t.Errorf("the drill has %d answers, and the page has the picks %v", played, picks)
	}
}

func TestAButtonTellsNothingOfTheAnswer(t *testing.T) {
	w := commandstest.New(t)
	for place, button := range w.Run(ada, "drill", nil).Enabled() {
		want := fmt.Sprintf("drill.answer:%d:0:1:%d", ada.ID, place)
		if button.ID != want {
			t.Errorf("got %s, want %s", button.ID, want)
		}
	}
}
