package learn_test

import (
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// runChecker puts a solution in the checker that a message carries, and returns what it prints.
func runChecker(w *commandstest.World, task commandstest.Shown, solution string) string {
	w.T.Helper()
	if testing.Short() {
		w.T.Skip("it runs a toolchain")
	}
	if _, err := exec.LookPath("python3"); err != nil {
		w.T.Skip(err)
	}
	slot := regexp.MustCompile(`.*` + judge.Slot + `.*`)
	python := exec.CommandContext(w.T.Context(), "python3", "-")
	python.Stdin = strings.NewReader(slot.ReplaceAllLiteralString(string(task.File.Data), solution))
	printed, err := python.Output()
	w.Must(err)
	return string(printed)
}

func solutionOf(number int) string {
	p := problem.Numbered(number)
	return p.Solution(p.Forms[0], problem.Languages()[0])
}

func TestFromAWrongAnswerToAcceptedCode(t *testing.T) {
	w := commandstest.New(t)
	task := w.Run(ada, "code", nil).Is("private").Has("predictTheWinner", judge.Slot)
	wrong := w.Fill(ada, task, "Paste result", "noise\n"+runChecker(w, task, strings.Replace(solutionOf(486), ">= 0", "> 0", 1))).Has("Wrong answer", "tie", "lead(0, 0) = 0")
	explained := w.Click(ada, wrong, "Explain").Is("private").Has(wrong.Row().String(), "lead(0, 0) = 0")
	w.Click(ada, explained, "Lesson").Has("Lesson")
	w.Click(ada, wrong, "Lesson").Is("private").Has("Lesson")

	printed := runChecker(w, task, solutionOf(486))
	w.Fill(ada, wrong, "Paste result", printed[:len(printed)-9]).Refused("cut short")
	w.Fill(bob, w.Run(bob, "code", nil), "Paste result", printed).Refused("another")
	w.Fill(ada, w.Run(ada, "code", commandstest.Typed("problem", "1690")), "Paste result", printed).Refused("486")
	w.Fill(ada, wrong, "Paste result", printed).Has("Accepted")
	w.Run(ada, "stats", nil).Has("problems solved: 1 of 4", "Points: 0")
}

func TestEachSisterHasACourseOfItsOwnThatLeadsToTheCode(t *testing.T) {
	w := commandstest.New(t)
	for _, p := range problem.All()[1:] {
		number := commandstest.Typed("problem", strconv.Itoa(p.Number))
		page := w.Run(ada, "learn", number).Has("Lesson 1 of 3")
		random := rand.New(rand.NewPCG(0, 486))
		for !strings.Contains(page.String(), "Course complete") {
			if page.Offers("Next") {
				page = w.Click(ada, page, "Next")
			} else {
				answers := page.Rows[0].Buttons
				page = w.Send(ada, page.Press(answers[random.IntN(len(answers))].ID))
			}
		}
		w.Click(ada, page.Has("First try: "), "Write the code").Has(p.Function)
	}
	w.Run(ada, "learn", nil).Has("Lesson 1 of 10", "Page 1 of")
}

func TestAMissedPageComesBackInReviewAsAFreshQuestion(t *testing.T) {
	w := commandstest.New(t)
	missed := answer(w, ada, w.Run(ada, "learn", lesson(3)), false)
	again := w.Run(ada, "review", nil).Is("private").Has("Review")
	if slices.Equal(again.Row(), missed.Row()) {
		t.Fatalf("the same row again:\n%v", again)
	}
	w.Send(bob, again.Press(again.Enabled()[0].ID)).Refused("someone else")
	w.Send(ada, again.Press(again.Enabled()[0].ID)).Is("edit").Button("Next")
}
