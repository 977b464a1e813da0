package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/puzzles"
	"predictbot/store"
)

// addRating says what a rated round did to the member's rating, points and level.
func (v *roundView) addRating(status rounds.RatedStatus) {
	if v.RatingBefore == 0 {
		return
	}
	change := ratingChange(v.RatingBefore, v.RatingAfter, status.Results)
	rating := v.Say("Prediction rating: %s", change)
	if v.Mode == store.ModePlay {
		rating = v.Say("Game rating: %s", change)
	}
	v.effects = md.Lines(
		v.pointsEarned(status),
		rating,
		md.When(status.Results == 1, aboutNewRatings(v.Language)),
		v.levelChange(status.NewLevel),
		md.When(status.FirstMiss, v.Say("Everyone makes mistakes at first. %s shows you how to find the winner.", chat.Mention("learn"))),
	)
}

func (v roundView) pointsEarned(status rounds.RatedStatus) string {
	return md.Sentences(
		md.When(v.Points > 0, v.Count(v.Points, "You earned %d point.", "You earned %d points.", v.Points)),
		md.When(status.PaidOff > 0, v.Count(status.PaidOff, "You earned back %d point for an earlier mistake.",
			"You earned back %d points for an earlier mistake.", status.PaidOff)),
		md.When(status.Debt > 0, v.Count(status.Debt, "Earn back %d point with right predictions before they score again today.",
			"Earn back %d points with right predictions before they score again today.", status.Debt)),
		md.When(status.Capped, v.Say("Only your first %d rounds of the day earn points.", rounds.EarningRounds)),
	)
}

func (v roundView) levelChange(level puzzles.Level) string {
	command := chat.Mention(string(v.Mode))
	switch {
	case level == "":
		return ""
	case rounds.Worth(level) > rounds.Worth(v.Level):
		return "⬆️ " + v.Say("The rows get harder: your level in %s is now **%v**.", command, level.Phrase())
	default:
		return "⬇️ " + v.Say("The rows get easier: your level in %s is now **%v**.", command, level.Phrase())
	}
}
