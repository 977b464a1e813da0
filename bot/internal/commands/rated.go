package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/puzzles"
	"predictbot/store"
)

// trimRated says what a rated round did to the member's rating, points and level.
func (v *roundView) trimRated(status rounds.RatedStatus) {
	if v.RatingBefore == 0 {
		return
	}
	change := ratingChange(v.RatingBefore, v.RatingAfter, status.Results)
	moved := v.Say("Predict rating: %s", change)
	if v.Mode == store.ModePlay {
		moved = v.Say("Play rating: %s", change)
	}
	v.earnings = md.Lines(
		md.Dotted(moved, v.pointsEarned(status)),
		md.When(status.Results == 1, md.Small(v.Say("The ? stays until your rating has settled, after %d rounds.", ratings.ProvisionalResults))),
		v.levelChange(status.NewLevel),
		md.When(status.FirstMiss, v.Say("Everyone misses at first. %s shows how to work a row out.", chat.Mention("learn"))),
	)
}

func (v roundView) pointsEarned(status rounds.RatedStatus) string {
	return md.Dotted(
		md.When(v.Points > 0, "+"+screen.Points(v.Language, v.Points)),
		md.When(status.Debt > 0, v.Count(status.Debt, "%d point owed today", "%d points owed today", status.Debt)),
		md.When(status.Debt < 0, v.Count(-status.Debt, "%d owed point paid off", "%d owed points paid off", -status.Debt)),
		md.When(status.Capped, v.Say("only %d rounds a day earn points", rounds.EarningRounds)),
	)
}

func (v roundView) levelChange(level puzzles.Level) string {
	switch {
	case level == "":
		return ""
	case rounds.Worth(level) > rounds.Worth(v.Level):
		return "⬆️ " + v.Say("Level up: your next row is **%v**.", level.Phrase())
	default:
		return "⬇️ " + v.Say("Your next row steps down to **%v**.", level.Phrase())
	}
}
