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
func ratedKind() kind {
	return kind{
		draw:     drawRated,
		start:    startRated,
		finish:   finishRated,
		next:     nextRated,
		describe: describeRated,
	}
}

// Practice stands in for a rated round on a day when the member is blocked.
func practiceKind() kind {
	return kind{
		finish: reviewIfMissed,
		next:   nextRated,
	}
}

// openingRounds is how many of a newcomer's predictions are short.
const openingRounds = 3

// A RatedStatus is what surrounds a rated round's result.
type RatedStatus struct {
	Results   int           // behind the member's rating
	NewLevel  puzzles.Level // if this result changes it
	PaidOff   int           // the points that it earned back for earlier mistakes
	Debt      int           // the points that are still to be earned back that day, if it changed them
	Capped    bool          // it was right, but past the day's earning rounds
	FirstMiss bool          // of a newcomer
}

func nextRated(previous store.Round) Wanted {
	return Wanted{Source: store.SourceRated, Mode: previous.Mode, Level: chosenLevel(previous)}
}

// chosenLevel returns a round's level if the member chose it.
func chosenLevel(round store.Round) puzzles.Level {
	if round.LevelChosen {
		return round.Level
	}
	return ""
}

func drawRated(a *usecase.Action, want Wanted) (Wanted, error) {
	l, err := ratedModeOf(want.Mode)
	if err != nil {
		return want, err
	}
	want.drawnAt = cmp.Or(want.Level, l.levelOf(a.Self))
	if l.guessable && want.Level == "" && l.rating(&a.Self).Results < openingRounds {
		want.Row = deal.Opening(a.Random)
	} else {
		want.Row = l.row(a.Random, want.drawnAt)
	}
	return want, nil
}

func startRated(a *usecase.Action, want Wanted) (Round, error) {
	open, err := a.Tx.OpenRound(a.Member, want.Mode)
	if err != nil {
		return Round{}, err
	}
	if open.ID != 0 {
		return resume(a, open)
	}
	round := want.newRound()
	blocked, err := blocks.IsBlocked(a, a.Member)
	if err != nil {
		return Round{}, err
	}
	if !blocked {
		return add(a, round)
	}
	round.Source = store.SourcePractice
	shown, err := add(a, round)
	if err != nil {
		return Round{}, err
	}
	shown.Notice = blocks.Notice()
	return shown, nil
}

func resume(a *usecase.Action, open store.Round) (Round, error) {
	shown, err := show(a, open)
	if err != nil {
		return Round{}, err
	}
	shown.Notice = phrase.New("You already started this round. Finish it to get a new row.")
	return shown, nil
}

func finishRated(a *usecase.Action, round *store.Round) error {
	if round.Solved && round.Hints > 0 { // it earns nothing, and is no free way past a hard row
		countRound(a)
		return nil
	}
	l, err := ratedModeOf(round.Mode)
	if err != nil {
		return err
	}
	rating := l.rating(&a.Self)
	round.RatingBefore = ratings.Shown(*rating)
	*rating = ratings.AfterRow(*rating, round.Game.Row, round.Solved, l.luck())
	round.RatingAfter = ratings.Shown(*rating)
	if l.guessable {
		if err := rankPrediction(a, round); err != nil {
			return err
		}
	}
	if err := earn(a, round, l); err != nil {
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
	l, err := ratedModeOf(shown.Mode)
	if err != nil {
		return err
	}
	status := RatedStatus{Results: l.rating(&a.Self).Results}
	shown.Status = status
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

	next := l.level(shown.RatingAfter, shown.Streak)
	if !shown.LevelChosen && next != shown.Level {
		status.NewLevel = next
	}
	onlyMiss := status.Results == a.Self.BestAnswerStreak+1
	status.FirstMiss = l.guessable && !shown.Solved && onlyMiss && ratings.Provisional(status.Results)
	if l.guessable && shown.Points < Worth(shown.Level) {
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
