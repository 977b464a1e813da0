package commands_test

import (
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/commands/screen"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

func TestPredict(t *testing.T) {
	w := commandstest.New(t)
	round := w.Run(ada, "predict", nil).Is("public").Has("medium", "wins ties").Lacks("Player 1 wins", "Player 2 wins")
	if round.Picture.Alt == "" || !strings.Contains(round.Picture.Text(), "^") {
		t.Error("the board has no alt text, or no text for a terminal")
	}
	w.Run(ada, "predict", typed("level", "easy")).Has(round.Row().String(), "already started")
	w.Click(bob, round, "Player 1").Refused("someone else's")
	result := w.Call(ada, round, true).Is("edit").Has(screen.Verdict(say.Language{}, round.Row().Winner()), "Answer streak: 1", " + ", "You earned 2 points", "? (+", "The ? goes away")
	w.Click(ada, result, "Prove it").Is("public").Has("You are "+round.Row().Winner().String(), "practice, no points")
	result = w.Call(ada, w.Click(ada, result, "Next").Is("edit"), false).Has("Answer streak: 0", "? (-", "Earn back 2 points", "</learn:").Lacks("The ? goes away")
	result = w.Call(ada, w.Click(ada, result, "Next"), true).Has("You earned back 2 points")
	w.Call(ada, w.Click(ada, result, "Next").Has("-# Two players"), false).Lacks("</learn:")

	private := w.Run(ada.In(0), "predict", options{"private": {Bool: true}}).Is("private")
	w.Click(ada.In(0), w.Call(ada.In(0), private, true).Has("Answer streak: 1"), "Prove it").Is("private")
}

func TestAChangeOfLevelIsAnnounced(t *testing.T) {
	w := commandstest.New(t)
	result := w.Call(ada, w.Run(ada, "predict", nil), true)
	for !strings.Contains(result.Text, "is now **hard**") {
		result = w.Call(ada, w.Click(ada, result, "Next").Has("medium"), true).Lacks("(+0)")
	}
	w.Call(ada, w.Click(ada, result, "Next").Has("hard"), false).Has("easier: your level in </predict:0> is now medium")
}

func TestPlay(t *testing.T) {
	w := commandstest.New(t)
	game := w.Run(ada, "play", typed("numbers", "1 5 233 7")).Has("You are Player 1")
	if resign := game.Rows[1].Buttons[1]; resign.Label != "Resign" || resign.Style != chat.Quiet {
		t.Errorf("want a grey Resign below the moves, got %v", game.Rows)
	}
	hint := w.Click(ada, game, "Hint").Is("private").Has("If you take the 1 on the left", "You finish with 234").Lacks("Take the left")
	w.Click(ada, hint, "Show the move").Has("Take the 1 on the left", "win by 222")
	lost := w.PlayOut(ada, game, puzzles.Greedy).Has("You lost, 12 to 234", "You: 7 + 5 = 12", "When the row was `[1, 5, 233, 7]`, the 1 on the left was a better move than the 7 on the right")
	w.Click(ada, game, "Hint").Is("edit").Has("You lost")
	w.Click(ada, w.Click(ada, w.Click(ada, lost, "Retry"), "Take right"), "Hint").Has("You lose whichever end you take")

	w.PlayOut(ada, w.Run(ada, "play", typed("numbers", "2 2")), puzzles.Perfect).Has("You won", "A tie")
	rated := w.Run(ada, "play", nil)
	rated.Button("Hint (lose the points)")
	w.Click(ada, rated, "Resign").Has("You lost", "Game rating")
	w.Run(ada, "play", typed("numbers", "1 **two** 3")).Refused(`\*\*two\*\*`)
	w.Run(ada, "play", options{"numbers": {Text: "1 2"}, "puzzle": {Text: "x"}}).Refused("just one")
}

func TestALostGameIsExplainedAndRetriedAtItsBlunder(t *testing.T) {
	w := commandstest.New(t)
	game := w.Click(ada, w.Run(ada, "play", typed("numbers", "9 8 1 5 233 7")), "Take left")
	lost := w.PlayOut(ada, game, puzzles.Greedy)
	explained := w.Click(ada, lost, "Explain").Is("private").Has("`[1, 5, 233, 7]`", "🟩🔻")
	table := w.Click(ada, explained, "Table").Is("edit").Has("d[")
	w.Click(ada, w.Click(ada, table, "By hand"), "Game").Has(explained.String())
	w.Click(ada, table, "Lesson 6").Is("private").Has("Lesson 6 of")
	w.Click(bob, explained, "Table").Refused("someone else's")

	retry := w.Click(ada, lost, "Retry").Is("public").Has("`[1, 5, 233, 7]`", "You: 9 · Bot: 8", "practice, no points")
	if won := w.PlayOut(ada, retry, puzzles.Perfect).Has("You won"); won.Offers("Retry") {
		t.Error("a won game can be retried")
	}
	w.Run(ada, "review", nil).Has("left to review: 1")
}

func TestSolve(t *testing.T) {
	w := commandstest.New(t)
	solved := w.Run(ada, "solve", typed("numbers", "0 0 7 6 5 6 1")).Is("private").Has("Player 2 wins")
	w.Restart()
	w.Click(ada, solved, "By hand").Is("edit").Has("By hand · Player 2 wins")
	w.Prune(w.Now.Add(8 * day))
	w.Click(ada, solved, "Table").Refused("/solve again")
	w.Run(ada, "solve", typed("numbers", strings.Repeat("1 2 ", 1500))).Has("Player 1 wins", "…", "3000 numbers")

	round := w.Run(ada, "predict", nil)
	w.Run(ada, "solve", typed("numbers", round.Row().String())).Has("counts as a miss")
	w.Call(ada, round, true).Has("counts as a miss", "Answer streak: 0", "(-")
}

func TestTheWidestRowsFitEveryScreen(t *testing.T) {
	w := commandstest.New(t)
	explanations := []shown{w.Click(ada, w.PlayOut(ada, w.Run(ada, "play", typed("numbers", widest)), puzzles.Greedy), "Explain")}
	for _, numbers := range []string{widest, widest[12:], "7"} {
		explanations = append(explanations, w.Run(ada, "solve", typed("numbers", numbers)).Has(" wins"))
	}
	for _, explanation := range explanations {
		w.Click(ada, w.Click(ada, w.Click(ada, explanation, "Table"), "By hand"), "Idea").Is("edit")
	}
}

func TestNextStaysOnATheme(t *testing.T) {
	w := commandstest.New(t)
	for _, theme := range puzzles.Themes() {
		round := w.Run(ada, "predict", typed("theme", string(theme)))
		for range 4 {
			note := "look-alike"
			if deal.ThemeOf(round.Row()) == theme {
				note = "as you asked"
			}
			round = w.Click(ada, w.Call(ada, round.Has(string(theme), "practice, no points").Lacks("look-alike"), true).Has(note).Lacks("rating: "), "Next")
		}
		w.PlayOut(ada, w.Run(ada, "play", typed("theme", string(theme))), puzzles.Perfect).Has("You won")
	}
	w.Run(ada, "leaderboard", nil).Has("Nobody is on this")
}

func TestNextAfterARetryOrAProofKeepsTheThemeAndLevel(t *testing.T) {
	w := commandstest.New(t)
	lost := w.PlayOut(ada, w.Run(ada, "play", options{"theme": {Text: "greedy trap"}, "level": {Text: "hard"}}), puzzles.Greedy)
	retried := w.PlayOut(ada, w.Click(ada, lost, "Retry"), puzzles.Perfect)
	w.Click(ada, retried, "Next").Has("greedy trap · level: hard · practice")

	called := w.Call(bob, w.Run(bob, "predict", typed("level", "expert")), true)
	proved := w.PlayOut(bob, w.Click(bob, called, "Prove it"), puzzles.Perfect)
	w.Click(bob, proved, "Next").Has("expert · counts for your rating")
}

func TestReview(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "review", nil).Is("private").Has("Nothing to review")
	missed := w.Call(ada, w.Run(ada, "predict", nil), false)
	review := w.Run(ada, "review", nil).Is("private").Has(missed.Row().String(), "Review", "left to review: 1")
	w.Click(ada, w.Call(ada, review, true).Has("(practice doesn't change it)", "review this row again <t:", "left to review: 0"), "Next").Is("edit").Has("next review will be ready")
}

func TestRush(t *testing.T) {
	w := commandstest.New(t)
	first := w.Run(ada, "rush", nil).Is("public").Has("Score: 0", "ends <t:")
	w.Click(bob, first, "Player 1").Refused("someone else's")
	w.Run(ada, "solve", typed("numbers", first.Row().String())).Refused("your rush")
	run := w.Call(ada, w.Call(ada, first, true), false).Has("Score: 1", "❌⚪⚪")
	w.Restart()
	w.Click(ada, first, "Player 1").Is("edit").Has(run.String())
	w.Run(ada, "rush", nil).Has(run.String())
	w.Run(bob, "leaderboard", typed("board", "rush")).Has("#1 Ada · 1 right answer")

	missed := run.Row()
	last := w.Call(ada, run, false)
	over := w.Click(ada, last, last.Row().Winner().Other().String()).Has("Rush over", "Score: 1", "best score yet", "rank #1", missed.String())
	w.Click(ada, over, "Review").Is("private").Has("left to review: 3")

	again := w.Click(ada, over, "Play again").Has("Score: 0")
	w.Wait(3 * time.Minute)
	w.Click(ada, again, again.Row().Winner().String()).Has("Rush over", "Score: 0", "Your best: 1").Lacks("got wrong")
	w.Run(ada, "stats", nil).Has("Best rush: 1", "Points: 0", "Rating: 1500?")
}
