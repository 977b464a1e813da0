package commands

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

// widest has the longest numbers that a row to play can have.
var widest = strings.Repeat("-2147483648 2147483647 -2147483647 ", 10)

func TestPredict(t *testing.T) {
	w := newWorld(t)
	round := w.run(ada, "predict", nil).is("public").has("medium").lacks("Player 1 wins", "Player 2 wins")
	w.run(ada, "predict", typed("level", "easy")).has(round.row().String(), "already have")
	w.click(bob, round, "Player 1").refused("someone else's")
	result := w.call(ada, round, true).is("edit").has(verdict(round.row().Winner()), "Answer streak: 1", "Perfect play", "+2 points", "? (+")
	if explained := w.click(ada, result, "Explain").is("private").has("The first move"); explained.File.Alt == "" {
		t.Error("no alt text")
	}
	w.click(ada, result, "Prove it").is("public").has("You are "+round.row().Winner().String(), "unrated")
	w.call(ada, w.click(ada, result, "Next").is("edit"), false).has("Answer streak: 0", "? (-")

	alone := ada
	alone.server = 0
	private := w.run(alone, "predict", options{"private": {Bool: true}}).is("private")
	result = w.call(alone, private, true).has("Answer streak: 1")
	result.Private = true
	w.click(alone, result, "Prove it").is("private")
}

func TestPlay(t *testing.T) {
	w := newWorld(t)
	game := w.run(ada, "play", typed("numbers", "1 5 233 7")).has("You are Player 1")
	w.click(ada, game, "Hint").is("private").has("Poisoned neighbour").lacks("Take the left")
	w.click(ada, game, "Hint").has("Take the left 1", "win by 222")
	lost := w.playOut(ada, game, puzzles.Greedy).has("You lost, 12 to 234", "took right 7 from `[1, 5, 233, 7]`, where left 1 was 444 better")
	w.click(ada, game, "Hint").is("edit").has("You lost")
	w.click(ada, lost, "Explain").is("private").has("You: right 7 🟥 blunder", "Solver: right 233 🟩 best")

	w.playOut(ada, w.run(ada, "play", typed("numbers", "2 2")), puzzles.Perfect).has("You won", "A tie")
	w.click(ada, w.run(ada, "play", nil), "Resign").has("You lost", "Rating")
	w.run(ada, "play", typed("numbers", "1 **two** 3")).refused(`\*\*two\*\*`)
	w.run(ada, "play", options{"numbers": {Text: "1 2"}, "puzzle": {Text: "x"}}).refused("not both")
}

func TestTheWidestRowsFitAMessage(t *testing.T) {
	w := newWorld(t)
	for _, numbers := range []string{widest, widest[12:], strings.Repeat("-2147483648 ", 30), "7"} {
		w.run(ada, "solve", typed("numbers", numbers)).is("private").has(" wins")
	}
	w.click(ada, w.playOut(ada, w.run(ada, "play", typed("numbers", widest)), puzzles.Greedy), "Explain").has("`30`")
	w.run(ada, "solve", typed("numbers", strings.Repeat("1 2 ", 1500))).has("Player 1 wins", "…", "3000 numbers")
}

func TestDailyAndItsShare(t *testing.T) {
	w := newWorld(t)
	var shares []string
	for _, numbers := range []string{"1 5 2 8 3", "9 1 1 1 2"} { // one for each side
		w.run(mod, "puzzle add", options{"numbers": {Text: numbers}, "date": {Text: w.now.Format(time.DateOnly)}})
		w.run(ada, "daily", nil).is("private")
		end := w.daily(ada).has("You won", "30 of 30", "first to finish", fmt.Sprintf("<t:%d:R>", w.now.Truncate(24*time.Hour).Add(24*time.Hour).Unix()))
		lost := w.request(ada, chat.Request{Kind: chat.Clicked, Button: end.button("Share")})
		w.Handle(t.Context(), lost, &recorder{deferred: make(chan bool, 1), failure: chat.ErrGone})
		share := w.click(ada, end, "Share").is("public").lacks("Player", "[")
		w.click(ada, end, "Share").is("edit")
		shares = append(shares, regexp.MustCompile(`Call.*\n.*`).FindString(share.Text))
		w.click(bob, w.call(bob, w.clickID(bob, "daily:1").is("private"), false), "Resign").has("You lost", "#2 of 2")
		w.now = w.now.Add(24 * time.Hour)
	}
	if want := "Call ✅\nGame 🟩🟩"; shares[0] != want || shares[1] != want {
		t.Fatalf("%q", shares)
	}
	w.run(mod, "moderate streak", options{"member": {User: ada.User}, "days": {Int: 6}}).has("was 2 and is now 6")
	w.daily(ada).has("Daily streak: 7", "earned a freeze")
	w.now = w.now.Add(48 * time.Hour)
	w.daily(ada).has("Daily streak: 8", "spent 1 freeze")
}

func TestThePostFitsAndHidesTheAnswer(t *testing.T) {
	row, _ := puzzles.ParseRow(widest)
	daily := store.Daily{Day: 22_000, Number: 9, Row: row, Title: strings.Repeat("_", 80)}
	best := store.Standing{Name: strings.Repeat("_", 32), Score: 30}
	post := PostView(trainer.Post{Role: 7, Daily: daily, Recap: trainer.Recap{
		Daily: daily, Tally: store.Tally{Played: 5000, Right: 2500}, Best: []store.Standing{best, best, best, best, best}, ServerStreak: 12,
	}})
	checkLimits(t, post)
	post.Text = regexp.MustCompile(`(?s)\|\|.*\|\|`).ReplaceAllString(post.Text, "")
	shown{Reply: chat.Reply{Message: post}, t: t}.has("<@&7>", "5000 played", "12 days").lacks("Player 1 wins", "Perfect play").button("Play")
}

func TestReviewAndStats(t *testing.T) {
	w := newWorld(t)
	w.run(ada, "review", nil).is("private").has("Nothing to review")
	w.run(bob, "stats", nil).has("clean slate", "Rating: 1500?")
	missed := w.call(ada, w.run(ada, "predict", nil), false)
	review := w.run(ada, "review", nil).is("private").has(missed.row().String(), "Review", "1 due")
	w.click(ada, w.call(ada, review, true).has("comes back <t:", "0 due"), "Next").is("edit").has("next review is due")
	w.daily(ada)
	stats := w.run(bob, "stats", options{"member": {User: ada.User}}).
		has("Ada", "Weakest theme: "+string(missed.row().Theme()), "Daily streak: 1 · best 1", "Points: 30 · rank #1")
	if !strings.Contains(stats.File.Alt, "goes from 1500") {
		t.Error(stats.File.Alt)
	}
}

func TestLeaderboardPages(t *testing.T) {
	w := newWorld(t)
	w.run(ada, "leaderboard", typed("board", "duels")).has("Nobody is here yet")
	var last person
	for n := range 12 {
		last = person{User: chat.User{ID: store.ID(200 + n), Name: fmt.Sprint("<@1> *", n)}, server: guild}
		w.call(last, w.run(last, "predict", typed("level", map[bool]string{true: "hard", false: "easy"}[n < 2])), true)
	}
	first := w.run(last, "leaderboard", typed("period", "week")).has("this week", `#1 \<\@1\> \*1 · 3`, `#3 \<\@1\> \*2 · 1`, `You: #3 \<\@1\> \*11`)
	w.click(ada, first, "Next").refused("your own")
	second := w.click(last, first, "Next").is("edit").has(`#3 \<\@1\> \*10`, "this week").lacks("You:", "#1")
	if w.click(last, second, "Previous").has(first.text()); !second.Buttons[1].Disabled {
		t.Error("the last page has a next one")
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"[a](https://b.c)": `\[a\](https\://b.c)`, "- # > `x` ||y|| ~z~ \\": "\\- \\# \\> \\`x\\` \\|\\|y\\|\\| \\~z\\~ \\\\",
		"a\u202eb": "ab", "Zoë-Ann 3:1": "Zoë-Ann 3:1",
	} {
		if got := escape(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
