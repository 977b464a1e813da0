package commands_test

import (
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestDuel(t *testing.T) {
	w := commandstest.New(t)
	challenge := w.Run(ada, "duel", options{"opponent": {User: bob.User}}).Is("public").Has("<@102>", "Ada challenges Bob")
	m := w.Click(bob, challenge, "Accept").Is("edit").Has("Ada against Bob", "Bob, which player", "<t:").Lacks("<@")
	if challenge.PingUser != bob.ID || m.Announce.PingUser != ada.ID || w.Click(bob, challenge, "Accept").Announce != nil {
		t.Error("want each member pinged once")
	}
	winner := m.Row().Winner()
	m = w.Click(bob, m, winner.String()).Has("Player 1 to move", "Bob, "+winner.String())
	for m.Offers("Take left") {
		who, strategy := ada, puzzles.Perfect
		if strings.Contains(m.Title, winner.String()) {
			who, strategy = bob, puzzles.Greedy
		}
		m = w.Click(who, m, "Take "+strategy(m.Row()).Review()[0].End.String())
	}
	m.Has(screen.Verdict(say.Language{}, winner.Other()), "Ada beat Bob", "is a win for "+winner.String(), "Bob made the last mistake", "Ada 1600? (+100)")
	w.Click(mod, m, "Explain").Refused("two other members")
	w.Run(ada, "leaderboard", typed("board", "duels")).Has("#1 Ada · 1600?", "#2 Bob · 1400?")

	w.Lose(bob, m.Press(m.Button("Rematch")))
	rematch := w.Click(bob, m, "Rematch").Is("public").Has("Bob challenges Ada", "Ada will see the row")
	w.Click(ada, m, "Rematch").Is("edit").Has("Ada beat Bob", "rematch has been offered")
	w.Click(bob, m, "Explain").Is("private").Has("🔻", "You were "+winner.String())
	w.Click(ada, rematch, "Decline").Has("Ada declined")

	open := w.Run(ada, "duel", typed("level", "easy")).Has("challenges anyone")
	w.Wait(15 * time.Minute)
	w.Click(bob, open, "Accept").Has("expired").Lacks("[")
}

// after does the work that is due a while from now, and returns a quiz's message.
func after(w *commandstest.World, wait time.Duration, quiz shown) shown {
	w.T.Helper()
	w.Wait(wait)
	w.Work()
	return w.Publisher.Edited(quiz.ID)
}

func TestQuiz(t *testing.T) {
	w := commandstest.New(t)
	quiz := w.Run(ada, "quiz", options{"seconds": {Int: 600}}).Is("public").Has("closes <t:").Lacks("Player 1 wins", "Player 2 wins", "Round")
	winner := quiz.Row().Winner()
	w.Click(ada, quiz, winner.Other().String()).Is("private").Lacks("✅", "❌", "wins")
	w.Click(ada, quiz, winner.String()).Has("already answered " + winner.Other().String())
	for n := range store.ID(200) {
		w.Click(commandstest.Person{User: chat.User{ID: 1000 + n, Name: strings.Repeat("_", 32)}, Server: commandstest.Guild}, quiz, winner.String())
	}
	revealed := after(w, time.Hour, quiz).Has(screen.Verdict(say.Language{}, winner), "200 of 201", "(3.0 s)", " + ")
	w.Click(bob, quiz, "Player 1").Refused("closed")
	w.Click(bob, w.Click(bob, revealed, "Explain").Is("private"), "Table").Has(screen.Verdict(say.Language{}, winner), "d[")

	w.Click(bob, revealed, "Another round").Is("edit").Lacks(quiz.Row().String())
	third := w.Click(bob, after(w, time.Hour, quiz).Has("Nobody answered"), "Another round")
	w.Click(ada, revealed, "Another round").Is("edit").Has(third.String())
}

func TestAQuizThatWasNotDeliveredFreesItsChannel(t *testing.T) {
	w := commandstest.New(t)
	w.Lose(ada, chat.Request{Command: "quiz", Options: options{"rounds": {Int: 3}}})
	w.Work()
	w.Run(ada, "quiz", nil).Has("Who wins")
}

func TestAQuizGoesOnByItself(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle add", options{"numbers": {Text: "1 5 2"}, "title": {Text: "Coming"}, "date": {Text: "2031-02-01"}})
	w.Run(mod, "puzzle add", options{"numbers": {Text: "3 9 1 2 7"}, "title": {Text: "Ours"}})
	w.Run(ada, "quiz", typed("puzzle", "Coming")).Refused("no puzzle")
	quiz := w.Run(ada, "quiz", options{"rounds": {Int: 3}, "seconds": {Int: 10}, "puzzle": {Text: "Ours"}}).Has("Round 1 of 3", "[3, 9, 1, 2, 7]")
	answer := func(who commandstest.Person, round shown, call puzzles.Player) {
		w.Click(who, round, call.String()).Has("You answered")
	}
	answer(ada, quiz, quiz.Row().Winner())
	answer(mod, quiz, quiz.Row().Winner().Other())
	after(w, 10*time.Second, quiz).Has("Round 1 of 3", "Standings", "#1 Ada · 1").Lacks("Final")
	w.Run(bob, "quiz", nil).Refused("already has a quiz open")

	w.Restart()
	second := after(w, time.Hour, quiz).Has("Round 2 of 3", "Who wins")
	w.Wait(7 * time.Second)
	answer(bob, second, second.Row().Winner())
	answer(ada, second, second.Row().Winner().Other())
	after(w, 2*time.Second, quiz).Has("#1 Ada · 1", "#1 Bob · 1").Lacks("Mod")
	third := after(w, quizzes.RevealPause, quiz).Has("Round 3 of 3")
	answer(bob, third, third.Row().Winner())
	end := after(w, time.Minute, quiz).Has("Final standings", "#1 Bob · 2", "#2 Ada · 1")

	w.Click(ada, end, "Another quiz").Has("Round 1 of 3")
	for _, want := range []string{"Standings", "Round 2 of 3", "Final standings\nNobody has scored.\n*The quiz ends here", "Final standings"} {
		after(w, time.Minute, quiz).Has(want)
	}
}

func TestAQuizWhoseMessageIsGoneEnds(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "quiz", options{"rounds": {Int: 3}, "seconds": {Int: 600}})
	w.Publisher.Fail = chat.ErrGone
	w.Wait(11 * time.Minute)
	w.Work()
	w.Run(ada, "quiz", nil).Has("Who wins")
}

func TestAHostedQuiz(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", commandstest.File("numbers,title\n3 9 1 2 7,Set 10\n2 4 55 6 8,Set 2\n1 5 2,Other"))
	quiz := w.Run(mod, "quiz", options{"puzzles": {Text: "set"}, "hosted": {Bool: true}}).Has("Round 1 of 2", "[2, 4, 55, 6, 8]", "Answers: 0")
	w.Click(bob, quiz, "Player 1")
	w.Click(mod, quiz, "Player 2")
	after(w, 10*time.Second, quiz).Has("Answers: 2")
	w.Click(bob, quiz, "Reveal").Refused("whoever started")
	w.Click(bob, quiz, "Stop").Refused("whoever started")

	revealed := w.Click(mod, quiz, "Reveal").Is("edit").Has("Player 2 wins", "Votes for Player 1: 1 · for Player 2: 1")
	second := w.Click(mod, revealed, "Next").Has("Round 2 of 2", "[3, 9, 1, 2, 7]")
	w.Click(bob, second, "Player 1")
	end := w.Click(mod, second, "Reveal").Has("Final standings")
	w.Click(bob, end, "My result").Is("private").Has("1 of 2 right", "[2, 4, 55, 6, 8]")
	w.Run(bob, "review", nil).Has("[2, 4, 55, 6, 8]")
	w.Run(mod, "moderate report", nil).Has("Members: 2 · rounds: 3")
	w.Run(mod, "puzzle list", nil).Has("2 played")
}

func TestNoQuizHoldsAChannel(t *testing.T) {
	w := commandstest.New(t)
	hosted := options{"hosted": {Bool: true}, "rounds": {Int: 10}}
	w.Click(mod, w.Run(ada, "quiz", hosted), "Stop").Has("Final standings")
	after(w, 45*time.Minute+time.Second, w.Run(ada, "quiz", hosted)).Has("Final standings")
	w.Publisher.Deleted = w.Run(ada, "quiz", hosted).Has("Round 1").ID
	w.Run(bob, "quiz", nil).Has("Who wins")
}
