package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/ratings"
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
		rating = v.Say("Rating against the bot: %s", change)
	}
	aboutRatings := v.Say("Your rating measures your skill. The ? goes away after %d rounds.", ratings.ProvisionalResults)
	v.effects = md.Lines(
		v.pointsEarned(status),
		rating,
		md.When(status.Results == 1, md.Small(aboutRatings)),
		v.levelChange(status.NewLevel),
		md.When(status.FirstMiss, v.Say("Everyone makes mistakes at first. %s shows you how to find the winner.", chat.Mention("learn"))),
	)
}

func (v roundView) pointsEarned(status rounds.RatedStatus) string {
	toEarnBack, earnedBack := status.Debt, -status.Debt
	return md.Sentences(
		md.When(v.Points > 0, v.Count(v.Points, "You earned %d point.", "You earned %d points.", v.Points)),
		md.When(toEarnBack > 0, v.Count(toEarnBack, "Your next %d prediction point today will only make up for this mistake.",
			"Your next %d prediction points today will only make up for this mistake.", toEarnBack)),
		md.When(earnedBack > 0, v.Count(earnedBack, "%d point went to make up for an earlier mistake.",
			"%d points went to make up for an earlier mistake.", earnedBack)),
		md.When(status.Capped, v.Say("Only your first %d rounds of the day earn points.", rounds.EarningRounds)),
	)
}

func (v roundView) levelChange(level puzzles.Level) string {
	switch {
	case level == "":
		return ""
	case rounds.Worth(level) > rounds.Worth(v.Level):
		return "⬆️ " + v.Say("The rows get harder: your level is now **%v**.", level.Phrase())
	default:
		return "⬇️ " + v.Say("The rows get easier: your level is now **%v**.", level.Phrase())
	}
}
