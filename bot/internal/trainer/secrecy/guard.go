// Package secrecy decides which answers the bot keeps secret.
package secrecy

import (
	"cmp"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// LookUp is [guard] for a row that the caller has typed. Whatever puzzle or homework
// has that row no longer counts as right for them.
func LookUp(a *usecase.Action, row puzzles.Row) (notice phrase.Phrase, err error) {
	notice, err = Guard(a, row)
	if err != nil {
		return notice, err
	}
	if err := spoilPuzzles(a, row); err != nil {
		return notice, err
	}
	inHomework, err := a.Tx.MarkLookedUp(a.Member, row)
	return phrase.Join(" ", notice, phrase.When(inHomework, phrase.New("This row is in homework, where it now counts as looked up."))), err
}

func spoilPuzzles(a *usecase.Action, row puzzles.Row) error {
	const mostOpen = 50 // keeps the update small; the rest are spoiled by the lookup when they are answered
	open, err := a.Tx.OpenPuzzleRounds(a.Member, mostOpen)
	if err != nil {
		return err
	}
	for _, round := range open {
		if round.Source == store.SourcePuzzle && round.Game.Visited(row) {
			round.Spoiled = true
			if err := a.Tx.SaveRound(round); err != nil {
				return err
			}
		}
	}
	return a.Tx.AddLookup(a.Member, row, true)
}

// RefusePublic refuses a puzzle whose verdict a quiz must not publish.
func RefusePublic(a *usecase.Action, p store.Puzzle) error {
	if err := RefuseDailies(a, p); err != nil {
		return err
	}
	assigned, err := a.Tx.IsAssigned(p.Row, a.Today)
	if assigned {
		return usecase.Refuse("“%s” would give homework away. Try again once that is due.", p.Title)
	}
	return cmp.Or(err, refuseShared(a, p.Row))
}

// Guard stops a row from being solved on the side while something depends on it.
// It knows a row by its mirror image too, and by what is left of it in mid-game.
func Guard(a *usecase.Action, row puzzles.Row) (notice phrase.Phrase, err error) {
	if err := RefuseLive(a, row); err != nil {
		return notice, err
	}
	return giveUp(a, row)
}

// RefuseLive refuses a row that is in play, and that the caller can't give up.
func RefuseLive(a *usecase.Action, row puzzles.Row) error {
	for _, refuse := range []func(*usecase.Action, puzzles.Row) error{refuseDaily, refuseShared, refuseRush} {
		if err := refuse(a, row); err != nil {
			return err
		}
	}
	return nil
}

// refuseShared refuses the row of an open quiz or duel.
func refuseShared(a *usecase.Action, row puzzles.Row) error {
	quizzes, err := a.Tx.OpenQuizzes(a.At)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(quizzes, func(q store.Quiz) bool { return puzzles.Game{Row: q.Row}.Visited(row) }) {
		return usecase.Refuse("That row is in an open quiz. Try again once the quiz has closed.")
	}
	duels, err := a.Tx.DuelsRunning(a.At.Add(-DuelOvertime))
	if slices.ContainsFunc(duels, func(d store.Duel) bool { return d.Game.Visited(row) }) {
		return usecase.Refuse("That row is in a duel that is under way. Try again once the duel has ended.")
	}
	return err
}

func refuseDaily(a *usecase.Action, row puzzles.Row) error {
	dailies, err := dailies.Open(a)
	if err != nil {
		return err
	}
	scheduled, err := a.Tx.PuzzleOfDay(a.Today) // which may not be drawn yet
	if err != nil {
		return err
	}
	for _, daily := range append(dailies, store.Daily{Day: a.Today, Row: scheduled.Row}) {
		attempt, err := a.Tx.DailyRound(a.Member, daily.Day)
		if err != nil {
			return err
		}
		playable := !attempt.Finished() && (daily.Day == a.Today || attempt.ID != 0)
		if playable && (attempt.Game.Visited(row) || puzzles.Game{Row: daily.Row}.Visited(row)) {
			return usecase.Refuse("That row is the daily. Try again once your try at /daily has counted, or the daily has closed.")
		}
	}
	return nil
}

func refuseRush(a *usecase.Action, row puzzles.Row) error {
	run, err := a.Tx.Rush(a.Member)
	if err != nil || run.IsOver(a.At) {
		return err
	}
	current, err := a.Tx.Round(run.Current)
	if err == nil && current.Game.Visited(row) {
		err = usecase.Refuse("That row is in your rush. Call it first.")
	}
	return err
}

// giveUp makes a miss of the caller's open rated rounds on a row, however they end.
func giveUp(a *usecase.Action, row puzzles.Row) (notice phrase.Phrase, err error) {
	for _, mode := range []store.Mode{store.ModePredict, store.ModePlay} {
		open, err := a.Tx.OpenRound(a.Member, mode)
		if err != nil {
			return notice, err
		}
		if !open.Game.Visited(row) {
			continue
		}
		open.Spoiled = true
		if err := a.Tx.SaveRound(open); err != nil {
			return notice, err
		}
		notice = phrase.New("This is the row of your open rated round, so you have given that round up: it counts as a miss.")
	}
	return notice, nil
}

// Hidden says which puzzles members may not see: dailies until they have closed, and homework until it is due.
func Hidden(a *usecase.Action) (store.Secrecy, error) {
	open, err := dailies.Open(a)
	first := a.OldestOpenDay()
	for _, daily := range open {
		first = min(first, daily.Day)
	}
	return store.Secrecy{DailiesFrom: first, HomeworkFrom: a.Today}, err
}

// RefuseDailies refuses a puzzle whose row, or its mirror image, is an open or a coming daily's.
func RefuseDailies(a *usecase.Action, p store.Puzzle) error {
	open, err := dailies.Open(a)
	if err != nil {
		return err
	}
	twin, err := a.Tx.PuzzleOfRow(p.Row.Mirror())
	if err != nil {
		return err
	}
	if twin.Day >= a.Today || slices.ContainsFunc(open, func(d store.Daily) bool { return d.Row.Mirrors(p.Row) }) {
		return usecase.Refuse("“%s” would give a daily away. Try again once that has closed.", p.Title)
	}
	return nil
}

// SpoilIfLookedUp marks a round on a puzzle whose answer the caller has been told.
func SpoilIfLookedUp(a *usecase.Action, round *store.Round) error {
	if round.Puzzle == 0 {
		return nil
	}
	winner, moves, err := a.Tx.Lookup(a.Member, round.Puzzle)
	round.Spoiled = round.Spoiled || moves || winner && round.Call != 0
	return err
}

// DuelOvertime is how long after its clock has run out a duel may still be played on, and so is kept secret.
const DuelOvertime = 15 * time.Minute
