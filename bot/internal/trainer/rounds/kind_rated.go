package rounds

import (
	"cmp"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// A rated round is a new row at a level. A member has one open in each mode, so
// that nobody can shop for easy rows.
//
// A guess at a prediction is right half the time. So a right one moves the rating
// less, a streak of them counts towards the level, and a wrong one is owed.

// openingRounds is how many of a newcomer's predictions are short.
const openingRounds = 3

// A RatedStatus is what surrounds a result that has changed a rating.
type RatedStatus struct {
	Results   int           // behind the member's rating
	NewLevel  puzzles.Level // if this result changes it
	PaidOff   int           // the points that it earned back for earlier mistakes
	Debt      int           // the points that are still to be earned back that day, if it changed them
	Capped    bool          // it was right, but past the day's earning rounds
	FirstMiss bool          // of a newcomer
}

// ratingIn returns the member's rating for predictions or for games.
func ratingIn(mode store.Mode, m *store.Member) *store.Rating {
	if mode == store.ModePlay {
		return &m.Play
	}
	return &m.Predict
}

// levelFor returns the level for a rating and an answer streak. Right predictions move a
// rating slowly, so without the streak the best players would wait longest.
func levelFor(mode store.Mode, rating, streak int) puzzles.Level {
	const perRightPrediction = 15
	if mode == store.ModePredict {
		rating += perRightPrediction * streak
	}
	return puzzles.LevelFor(float64(rating))
}

// luckIn returns the chance that a guess solves a round.
func luckIn(mode store.Mode) float64 {
	if mode == store.ModePredict {
		return 0.5
	}
	return 0
}

// drawAtLevel draws a row at the level that the member chose, or else at the one that their results give them.
func drawAtLevel(a *usecase.Action, want Wanted) (Wanted, error) {
	rating := *ratingIn(want.Mode, &a.Self)
	want.drawnAt = cmp.Or(want.Level, levelFor(want.Mode, ratings.Shown(rating), a.Self.AnswerStreak))
	switch {
	case want.Mode == store.ModePlay && want.Theme != "":
		want.Row = deal.ThemedGame(a.Random, want.Theme, want.drawnAt)
	case want.Mode == store.ModePlay:
		want.Row = deal.Game(a.Random, want.drawnAt)
	case want.Theme != "":
		want.Row = deal.ThemedPrediction(a.Random, want.Theme, want.drawnAt)
	case want.Level == "" && rating.Results < openingRounds:
		want.Row = deal.Opening(a.Random)
	default:
		want.Row = deal.Prediction(a.Random, want.drawnAt)
	}
	return want, nil
}

func startRated(a *usecase.Action, want Wanted) (Round, error) {
	open, err := a.Tx.OpenRound(a.Member, want.Mode)
	if err != nil {
		return Round{}, err
	}
	if open.ID != 0 {
		return showWithNotice(a, open, phrase.New("You already started this round. Finish it to get a new row."))
	}
	round := want.newRound()
	blocked, err := blocks.IsBlocked(a, a.Member)
	if err != nil {
		return Round{}, err
	}
	if blocked {
		round.Source = store.SourcePractice
		return addWithNotice(a, round, blocks.Notice())
	}
	return add(a, round)
}

func finishRated(a *usecase.Action, round *store.Round) error {
	if round.Solved && round.Hints > 0 { // it earns nothing, and is no free way past a hard row
		countRound(a)
		return nil
	}
	rating := ratingIn(round.Mode, &a.Self)
	round.RatingBefore = ratings.Shown(*rating)
	*rating = ratings.AfterRow(*rating, round.Game.Row, round.Solved, luckIn(round.Mode))
	round.RatingAfter = ratings.Shown(*rating)
	if round.Mode == store.ModePredict {
		if err := rankPrediction(a, round); err != nil {
			return err
		}
	}
	if err := earn(a, round); err != nil {
		return err
	}
	return reviewIfMissed(a, round)
}

// rankPrediction keeps the answer streak, and the board of predict ratings.
func rankPrediction(a *usecase.Action, round *store.Round) error {
	m := &a.Self
	m.AnswerStreak++
	if !round.Solved {
		m.AnswerStreak = 0
	}
	m.BestAnswerStreak = max(m.BestAnswerStreak, m.AnswerStreak)
	round.Streak = m.AnswerStreak
	if ratings.Provisional(m.Predict.Results) {
		return nil
	}
	return a.Tx.SetScore(*m, round.RatingAfter, store.BoardRating.Whole())
}

func describeRated(a *usecase.Action, shown *Round) error {
	switch {
	case shown.Spoiled && shown.Finished() && shown.RatingBefore == 0: // in format 1
		shown.Stakes = phrase.New("you looked up the answer, so it doesn't count")
	case shown.Spoiled:
		shown.Stakes = phrase.New("you looked up the answer, so it counts as a miss")
	case shown.Hints > 0 && (!shown.Finished() || shown.Solved):
		shown.Stakes = phrase.New("you used a hint, so a win earns nothing, but a loss still counts")
	default:
		shown.Stakes, shown.HintCost = phrase.New("counts for your rating"), phrase.New("lose the points")
	}
	if shown.RatingBefore == 0 {
		return nil
	}

	status := RatedStatus{Results: ratingIn(shown.Mode, &a.Self).Results}
	next := levelFor(shown.Mode, shown.RatingAfter, shown.Streak)
	if !shown.LevelChosen && next != shown.Level {
		status.NewLevel = next
	}
	isPrediction := shown.Mode == store.ModePredict
	onlyMiss := status.Results == a.Self.BestAnswerStreak+1
	status.FirstMiss = isPrediction && !shown.Solved && onlyMiss && ratings.Provisional(status.Results)
	if isPrediction && shown.Points < Worth(shown.Level) {
		total, own, err := a.Tx.Debt(a.Member, a.Calendar.Day(shown.FinishedAt), shown.ID)
		if err != nil {
			return err
		}
		if own != 0 {
			status.PaidOff, status.Debt = max(0, -own), total
		}
	}
	status.Capped = shown.Solved && shown.Points == 0 && status.PaidOff == 0
	shown.Status = status
	return nil
}
