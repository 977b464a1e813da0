package trainer

import (
	"slices"

	"predictbot/puzzles"
	"predictbot/store"
)

// EarningRounds is how many of a member's rated rounds can earn points each day.
const EarningRounds = 10

// finish settles a round. It is the only place that does, and runs once for each.
func (a *action) finish(round *store.Round) error {
	round.FinishedAt, round.Streak = a.At, a.member.AnswerStreak
	if round.Mode == store.ModePlay {
		round.Solved = Won(*round)
	}
	switch {
	case round.Source == store.SourceDaily:
		return a.finishDaily(round)
	case round.Spoiled, round.Source == store.SourceProof, round.Solved && round.Hints > 0:
		return nil
	case round.Source == store.SourceReview:
		return a.finishReview(round)
	case round.Source == store.SourceRated:
		if err := a.finishRated(round); err != nil {
			return err
		}
	}
	if round.Solved {
		return nil
	}
	return a.missed(round.Mode, round.Game.Row)
}

func (a *action) finishRated(round *store.Round) error {
	m, rating := &a.member, a.rating(round.Mode)
	round.RatingBefore = Shown(*rating)
	*rating = ratedOnRow(*rating, round.Mode, round.Game.Row, round.Solved)
	round.RatingAfter = Shown(*rating)

	if round.Mode == store.ModePredict {
		if m.AnswerStreak++; !round.Solved {
			m.AnswerStreak = 0
		}
		m.BestAnswerStreak, round.Streak = max(m.BestAnswerStreak, m.AnswerStreak), m.AnswerStreak
		if !Provisional(rating.Results) {
			if err := a.tx.SetScore(*m, round.RatingAfter, store.Board{Name: string(BoardRating)}); err != nil {
				return err
			}
		}
	}

	if a.today > m.RoundsDay {
		m.RoundsDay, m.RoundsCounted = a.today, 0
	}
	if m.RoundsCounted++; !round.Solved || m.RoundsCounted > EarningRounds {
		return nil
	}
	levels := []puzzles.Level{puzzles.Easy, puzzles.Medium, puzzles.Hard, puzzles.Expert}
	return a.award(round, 1+slices.Index(levels, round.Level), a.today)
}

// award gives the caller points for a round, counted on a day.
func (a *action) award(round *store.Round, points int, day puzzles.Date) error {
	round.Points += points
	return a.tx.AddScore(a.member, points, PeriodAll.board(day), PeriodMonth.board(day), PeriodWeek.board(day), PeriodDay.board(day))
}
