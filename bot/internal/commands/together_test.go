package commands

import (
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestDuel(t *testing.T) {
	w := newWorld(t)
	m := w.run(ada, "duel", options{"opponent": {User: bob.User}}).is("public").has("<@102>", "Ada challenges Bob")
	if m.PingUser != bob.ID {
		t.Error("the opponent is not pinged")
	}
	m = w.click(bob, m, "Accept").is("edit").has("Bob, one side", "<t:").lacks("<@")
	winner := m.row().Winner()
	m = w.click(bob, m, winner.String()).has("Player 1 to move")
	for strings.Contains(m.Title, "to move") {
		if strings.Contains(m.Title, winner.String()) {
			m = w.click(bob, m, "Take "+puzzles.Greedy(m.row()).Review()[0].End.String())
		} else {
			m = w.click(ada, m, "Take "+puzzles.Perfect(m.row()).Review()[0].End.String())
		}
	}
	m.has(verdict(winner.Other()), "Ada beat Bob", "goes to "+winner.String(), "It turned when Bob took", "Ada 1662? (+162)")
	w.click(bob, m, "Explain").is("private").has("blunder", "Ada:")
	w.click(mod, m, "Explain").refused("two others")
	w.run(ada, "leaderboard", typed("board", "duels")).has("#1 Ada · 1662?", "#2 Bob · 1338?")
	w.run(ada, "stats", nil).has("Duels: 1662?")
	rematch := w.click(bob, m, "Rematch").is("edit").has("Bob challenges Ada", "Ada sees the row and picks")
	w.click(ada, rematch, "Decline").has("Ada declined")

	open := w.run(ada, "duel", nil).has("challenges anyone")
	w.now = w.now.Add(15 * time.Minute)
	w.click(bob, open, "Accept").has("expired").lacks("[")
}

func (w *world) reveal() shown {
	w.t.Helper()
	w.now = w.now.Add(time.Hour)
	due, err := w.trainer.DueQuizzes(w.t.Context(), w.now)
	if err != nil || len(due) != 1 {
		w.t.Fatal(due, err)
	}
	q, err := w.trainer.ClaimReveal(w.t.Context(), due[0], w.now)
	if err != nil || w.trainer.RevealDone(w.t.Context(), due[0]) != nil {
		w.t.Fatal(err)
	}
	checkLimits(w.t, QuizView(q))
	return shown{Reply: chat.Reply{Message: QuizView(q)}, t: w.t}
}

func TestQuiz(t *testing.T) {
	w := newWorld(t)
	quiz := w.run(ada, "quiz", options{"seconds": {Int: 600}}).is("public").has("closes <t:").lacks("Player 1 wins", "Player 2 wins")
	winner := quiz.row().Winner()
	w.click(ada, quiz, winner.Other().String()).is("private").lacks("✅", "❌", "wins")
	w.click(ada, quiz, winner.String()).has("first answer stands: " + winner.Other().String())
	for n := range store.ID(200) {
		w.click(person{User: chat.User{ID: 1000 + n, Name: strings.Repeat("_", 32)}, server: guild}, quiz, winner.String())
	}
	revealed := w.reveal().has(verdict(winner), "200 of 201", "200 for "+winner.String(), "(3.0 s)", "Perfect play")
	w.click(bob, quiz, "Player 1").refused("closed")
	w.click(bob, revealed, "Explain").is("private").has("The first move")
	w.click(bob, revealed, "Another round").is("edit").lacks(quiz.row().String())
	w.reveal().has("Nobody answered")
}
