package moderator_test

import (
	"testing"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

func TestReset(t *testing.T) {
	w := commandstest.New(t)
	points := func(who commandstest.Person, period boards.Period) int64 {
		caller := usecase.Caller{At: w.Now, Scope: who.Server, Member: who.ID}
		ranking, err := w.Boards.Leaderboard(t.Context(), caller, store.BoardPoints, period, 0)
		w.Must(err)
		return ranking.Own.Score
	}
	predict := func() { w.Call(ada, w.Run(ada, "predict", typed("level", "easy")), true) }
	elsewhere := ada.In(commandstest.Guild + 1)
	for _, who := range []commandstest.Person{ada, bob, elsewhere} {
		w.Daily(who)
	}
	for range rounds.EarningRounds {
		predict()
	}

	asked := w.Run(mod, "moderate reset", member(ada)).Is("private").Has("Ada will lose", "points 40", "daily streak 1", "prediction rating")
	w.Click(bob, asked, "Confirm").Refused("Timeout Members")
	w.Click(mod, asked, "Cancel").Is("edit").Has("Ada keeps")
	if points(ada, boards.PeriodAll) != 40 {
		t.Fatal("the points went without a confirmation")
	}
	w.Click(mod, asked, "Confirm").Is("edit").Has("Member reset")
	w.Click(mod, asked, "Confirm").Is("edit").Has("Nothing to reset")
	w.Run(bob, "leaderboard", typed("board", "streak")).Has("Bob").Lacks("Ada")

	if w.Run(ada, "daily", nil).Offers("Player 1") {
		t.Fatal("a reset gave a second daily")
	}
	predict()
	for _, period := range boards.Periods() {
		if got := points(ada, period); got != 0 {
			t.Errorf("%s: %d points", period, got)
		}
	}
	if points(bob, boards.PeriodAll) != 30 || points(elsewhere, boards.PeriodAll) != 30 {
		t.Fatal("the reset reached another member or server")
	}
	w.Run(mod, "moderate report", nil).Has("Ada · 12 of 12")

	w.Wait(day)
	w.Daily(ada).Has("Daily streak: 1")
	again := w.Click(mod, asked, "Confirm").Has("Nothing was cleared", "points 30", "answer streak 1 (best 1)")
	w.Click(mod, again, "Confirm").Has("Member reset")
}

func TestResetKeepsAHideAndWakesTheRoles(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.Run(mod, "moderate hide", member(ada))
	w.Must(w.Store.Update(t.Context(), commandstest.Guild, func(tx *store.Tx) error {
		return tx.SaveReward(store.Reward{Role: 7, StreakDays: 1})
	}))
	w.Click(mod, w.Run(mod, "moderate reset", member(ada)), "Confirm").Has("Member reset")
	due, err := w.Store.DueTasks(t.Context(), store.TaskRoles, w.Now)
	if err != nil || len(due) != 1 {
		t.Fatal(due, err)
	}
	w.Wait(day)
	w.Daily(ada)
	w.Run(bob, "leaderboard", nil).Lacks("Ada")

	w.Run(mod, "moderate reset", member(bob)).Has("Nothing to reset", "Bob")
	robot := bob
	robot.Bot = true
	w.Run(mod, "moderate reset", member(robot)).Refused("Bots")
}
