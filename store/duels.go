package store

import (
	"time"

	"predictbot/puzzles"
)

// A DuelState is how far a duel has come, or how it ended.
type DuelState string

// The states of a duel: three under way, then its five endings.
const (
	DuelChallenged DuelState = "challenged"
	DuelPicking    DuelState = "picking"
	DuelPlaying    DuelState = "playing"
	DuelDeclined   DuelState = "declined"
	DuelWithdrawn  DuelState = "withdrawn"
	DuelPlayedOut  DuelState = "played out"
	DuelResigned   DuelState = "resigned"
	DuelTimedOut   DuelState = "timed out"
)

// A Duel is a game between two members.
type Duel struct {
	ID              ID
	Challenger      Duellist
	Opponent        Duellist // nobody, while the challenge is open to anyone
	ChallengerPicks bool
	State           DuelState
	Day             puzzles.Date // on which it was accepted
	Rated           bool
	Game            puzzles.Game
	Picked          puzzles.Player // the seat of whoever picks
	Winner          puzzles.Player
	Rematch         ID
	Deadline        time.Time     // for accepting, picking or moving
	Level           puzzles.Level // that the challenger chose, if any
}

// A Duellist is one of a duel's members, and what it did to their rating.
type Duellist struct {
	Member       ID
	RatingBefore int
	RatingAfter  int
}

const unfinishedDuels = `state IN ('challenged', 'picking', 'playing')`

var duelTable = tableOf[Duel]("duels", `id, challenger, challenger_before, challenger_after, opponent, opponent_before, opponent_after,
	challenger_picks, state, day, rated, numbers, moves, picked, winner, rematch, deadline_at, level`)

func (d *Duel) fields() []any {
	return []any{
		&d.ID, &d.Challenger.Member, &d.Challenger.RatingBefore, &d.Challenger.RatingAfter,
		&d.Opponent.Member, &d.Opponent.RatingBefore, &d.Opponent.RatingAfter,
		&d.ChallengerPicks, &d.State, &d.Day, &d.Rated, (*numbers)(&d.Game.Row), &d.Game.Moves,
		&d.Picked, &d.Winner, &d.Rematch, (*instant)(&d.Deadline), &d.Level,
	}
}

// Duel returns a duel.
func (tx *Tx) Duel(id ID) (Duel, error) { return duelTable.one(tx, `AND id = $2`, id) }

// SaveDuel adds or replaces a duel.
func (tx *Tx) SaveDuel(d Duel) error { return duelTable.save(tx, d) }

// DuelsRunning returns the duels under way whose deadline is not before a time.
func (tx *Tx) DuelsRunning(since time.Time) ([]Duel, error) {
	return duelTable.all(tx, `AND state IN ('picking', 'playing') AND deadline_at >= $2`, instant(since))
}

// CountDuels returns how many duels two members began with each other on a day.
func (tx *Tx) CountDuels(a, b ID, day puzzles.Date) (int, error) {
	return scalar[int](tx, `SELECT
		(SELECT COUNT(*) FROM duels WHERE scope = $1 AND challenger = $2 AND day = $4 AND opponent = $3) +
		(SELECT COUNT(*) FROM duels WHERE scope = $1 AND challenger = $3 AND day = $4 AND opponent = $2)`, a, b, day)
}

// Duelled reports whether a member began a duel on a day, or since.
func (tx *Tx) Duelled(member ID, day puzzles.Date) (bool, error) {
	return scalar[bool](tx, `SELECT
		EXISTS (SELECT 1 FROM duels WHERE scope = $1 AND challenger = $2 AND day >= $3) OR
		EXISTS (SELECT 1 FROM duels WHERE scope = $1 AND opponent = $2 AND day >= $3)`, member, day)
}
