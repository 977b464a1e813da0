package secrecy

import (
	"slices"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// DuelOvertime is how long a duel may still be played after its clock has run out.
const DuelOvertime = 15 * time.Minute

// A reason is why a row is in play.
type reason int

const (
	notInPlay reason = iota
	inDaily
	inQuiz
	inDuel
	inRush
	inHomework
)

// A secret is a row that is in play, with the moves that have been made on it.
type secret struct {
	reason reason
	game   puzzles.Game
	series store.ID // if it is in a quiz
}

// InPlay is a list of rows that are in play.
type InPlay []secret

// Has reports whether a row is in play.
func (list InPlay) Has(row puzzles.Row) bool { return list.reason(row) != notInPlay }

func (list InPlay) reason(row puzzles.Row) reason {
	for _, s := range list {
		if s.game.Visited(row) {
			return s.reason
		}
	}
	return notInPlay
}

// InPlayForCaller returns the rows whose winner the caller must not be told.
func InPlayForCaller(a *usecase.Action) (InPlay, error) {
	return gather(a, unfinishedDailies, quizRounds, runningDuels, ownRush, unansweredHomework)
}

func gather(a *usecase.Action, sources ...func(*usecase.Action) (InPlay, error)) (InPlay, error) {
	var all InPlay
	for _, source := range sources {
		found, err := source(a)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// runningGames returns the rows of the server's quizzes, duels and rushes.
func runningGames(a *usecase.Action) (InPlay, error) {
	return gather(a, quizRounds, runningDuels, runningRushes)
}

// reasonForAnyone returns why a row is in play for anyone in the server, given its running
// games. Homework is the last reason that it gives.
func reasonForAnyone(a *usecase.Action, running InPlay, row puzzles.Row) (reason, error) {
	daily, err := isInAnyDaily(a, row)
	if err != nil {
		return notInPlay, err
	}
	if daily {
		return inDaily, nil
	}
	if why := running.reason(row); why != notInPlay {
		return why, nil
	}
	assigned, err := a.Tx.IsAssigned(row, a.At)
	if err != nil || !assigned {
		return notInPlay, err
	}
	return inHomework, nil
}

// isInAnyDaily reports whether a row is a coming daily's, or could be what someone has left of an open one.
func isInAnyDaily(a *usecase.Action, row puzzles.Row) (bool, error) {
	open, err := dailies.Open(a)
	if err != nil {
		return false, err
	}
	for _, daily := range open {
		for first := 0; first+len(row) <= len(daily.Row); first++ {
			if daily.Row[first : first+len(row)].Mirrors(row) {
				return true, nil
			}
		}
	}
	for _, direction := range []puzzles.Row{row, row.Mirror()} {
		p, err := a.Tx.PuzzleOfRow(direction)
		if err != nil {
			return false, err
		}
		if p.Day >= a.Today {
			return true, nil
		}
	}
	return false, nil
}

// unfinishedDailies returns the dailies that can still earn the caller points.
func unfinishedDailies(a *usecase.Action) (InPlay, error) {
	blocked, err := blocks.IsBlocked(a, a.Member)
	if err != nil || blocked {
		return nil, err
	}
	open, err := dailies.Open(a)
	if err != nil {
		return nil, err
	}
	if len(open) == 0 || open[0].Day != a.Today { // today's is not drawn yet, but may be planned
		planned, err := a.Tx.PuzzleOfDay(a.Today)
		if err != nil {
			return nil, err
		}
		open = append(open, store.Daily{Day: a.Today, Row: planned.Row})
	}
	var found InPlay
	for _, daily := range open {
		attempt, err := a.Tx.DailyRound(a.Member, daily.Day)
		if err != nil {
			return nil, err
		}
		canBePlayed := daily.Day == a.Today || attempt.ID != 0 // an earlier day's can only be resumed
		if canBePlayed && !attempt.Finished() {
			found = append(found, secret{reason: inDaily, game: puzzles.Game{Row: daily.Row, Moves: attempt.Game.Moves}})
		}
	}
	return found, nil
}

// quizRounds returns the rounds of running quizzes that are open or still to come.
func quizRounds(a *usecase.Action) (InPlay, error) {
	const slowestReveal = time.Hour // a round's time may be up before the next one is ready
	running, err := a.Tx.OpenQuizzes(a.At.Add(-slowestReveal))
	if err != nil {
		return nil, err
	}
	var found InPlay
	for _, q := range running {
		rounds, err := LaterRounds(a, q)
		if err != nil {
			return nil, err
		}
		if a.At.Before(q.ClosesAt) {
			rounds = append(rounds, store.Puzzle{Row: q.Row})
		}
		for _, p := range rounds {
			found = append(found, secret{reason: inQuiz, game: puzzles.Game{Row: p.Row}, series: q.Series})
		}
	}
	return found, nil
}

// LaterRounds returns the puzzles that a quiz on a set has yet to ask after a round.
// There are none if the set has changed so much that the round is no longer in it.
func LaterRounds(a *usecase.Action, q store.Quiz) ([]store.Puzzle, error) {
	if q.Set == "" {
		return nil, nil
	}
	hidden, err := Hidden(a)
	if err != nil {
		return nil, err
	}
	set, err := search.Set(a, q.Set, hidden)
	if err != nil {
		return nil, usecase.UnlessRefusal(err)
	}
	current := slices.IndexFunc(set, func(p store.Puzzle) bool { return p.ID == q.Puzzle })
	if current < 0 {
		return nil, nil
	}
	return set[current+1:], nil
}

func runningDuels(a *usecase.Action) (InPlay, error) {
	duels, err := a.Tx.DuelsRunning(a.At.Add(-DuelOvertime))
	if err != nil {
		return nil, err
	}
	var found InPlay
	for _, d := range duels {
		found = append(found, secret{reason: inDuel, game: d.Game})
	}
	return found, nil
}

func ownRush(a *usecase.Action) (InPlay, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return nil, err
	}
	return currentRows(a, run)
}

func runningRushes(a *usecase.Action) (InPlay, error) {
	runs, err := a.Tx.RushesEndingFrom(a.At)
	if err != nil {
		return nil, err
	}
	return currentRows(a, runs...)
}

func currentRows(a *usecase.Action, runs ...store.Rush) (InPlay, error) {
	var found InPlay
	for _, run := range runs {
		if run.IsOver(a.At) {
			continue
		}
		current, err := a.Tx.Round(run.Current)
		if err != nil {
			return nil, err
		}
		found = append(found, secret{reason: inRush, game: current.Game})
	}
	return found, nil
}

// unansweredHomework returns the puzzles of homework that is not yet due for the caller.
// Answering a row shows who wins it, so one answer frees the row in all homework.
func unansweredHomework(a *usecase.Action) (InPlay, error) {
	assigned, err := a.Tx.RowsNotYetDue(a.Member, a.At)
	if err != nil || len(assigned) == 0 {
		return nil, err
	}
	answered, err := a.Tx.RowsAnswered(a.Member)
	if err != nil {
		return nil, err
	}
	known := map[string]bool{}
	for _, row := range answered {
		known[row.String()] = true
		known[row.Mirror().String()] = true
	}
	var found InPlay
	for _, row := range assigned {
		if !known[row.String()] {
			found = append(found, secret{reason: inHomework, game: puzzles.Game{Row: row.Row}})
		}
	}
	return found, nil
}
