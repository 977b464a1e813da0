package commands

import (
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/trainer"
)

// ratedEarnings says what a rated round did to the member's rating, points and level.
func ratedEarnings(round trainer.Round) string {
	status := round.Rated
	provisional := fmt.Sprintf("The ? stays until your rating has settled, after %d rounds.", trainer.ProvisionalResults)
	return md.Lines(
		md.Dotted("Rating: "+ratingChange(round.RatingBefore, round.RatingAfter, status.Results), pointsEarned(round)),
		md.When(status.Results == 1, md.Small(provisional)),
		md.When(round.Spoiled, "You looked this row up, so it counts as a miss."),
		levelChange(round),
		md.When(status.FirstMiss, "Everyone misses at first. "+chat.Mention("learn")+" shows how to work a row out."),
	)
}

func pointsEarned(round trainer.Round) string {
	status := round.Rated
	return md.Dotted(
		md.When(round.Points > 0, "+"+md.Count(round.Points, "point")),
		md.When(status.Debt > 0, md.Count(status.Debt, "point")+" owed today"),
		md.When(status.Debt < 0, md.Count(-status.Debt, "owed point")+" paid off"),
		md.When(status.Capped, fmt.Sprintf("only %d rounds a day earn points", trainer.EarningRounds)),
	)
}

func levelChange(round trainer.Round) string {
	level := md.Bold(string(round.Rated.NewLevel))
	switch {
	case level == "":
		return ""
	case trainer.Worth(round.Rated.NewLevel) > trainer.Worth(round.Level):
		return "⬆️ Level up: your next row is " + level + "."
	default:
		return "⬇️ Your next row steps down to " + level + "."
	}
}
