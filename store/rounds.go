package store

import (
	"math"
	"time"

	"predictbot/puzzles"
)

// A Mode is what a round asks of the member.
type Mode string

// The modes.
const (
	ModePredict Mode = "predict" // call the winner
	ModePlay    Mode = "play"    // beat the solver
	ModeDaily   Mode = "daily"   // call the winner, then beat the solver
)

// A Source is where a round's row came from.
type Source string

// The sources.
const (
	SourceRated    Source = "rated"
	SourceDaily    Source = "daily"
	SourcePuzzle   Source = "puzzle"
	SourceTyped    Source = "typed"
	SourceProof    Source = "proof"
	SourceReview   Source = "review"
	SourceTheme    Source = "theme"
	SourceRetry    Source = "retry"
	SourceReplay   Source = "replay"
	SourcePractice Source = "practice"
	SourceRush     Source = "rush"
	SourceQuiz     Source = "quiz"
	SourceHomework Source = "homework"
)

// A Round is one member's attempt at one row. A member has at most one open
// rated round in each mode, and one daily round a day.
type Round struct {
	// These are fixed when the round is added, and so is Game.Row.
	ID          ID // of the interaction that started it
	Member      ID
	Mode        Mode
	Source      Source
	Level       puzzles.Level
	LevelChosen bool // by the member, not by their rating
	Puzzle      int64
	Title       string        // the puzzle's
	Theme       puzzles.Theme // that was asked for
	Replayed    int           // the number of the past daily that it is on
	Day         puzzles.Date  // of a daily
	StartedAt   time.Time

	Prediction puzzles.Player
	Side       puzzles.Player // the member's seat, once there is a game to play
	Game       puzzles.Game
	Hints      int
	HintedMove int  // how many moves had been made at the last hint
	Spoiled    bool // the member looked the row up before the round was finished
	Solved     bool // the call was right or, with no call, the game was won
	Shared     bool
	Successor  ID // the round that its Next button led to

	// What the round earned, kept so that its result reads the same later.
	Points       int
	RatingBefore int // 0 if it was not rated
	RatingAfter  int
	Streak       int // the daily streak of a daily, the answer streak otherwise
	FreezesSpent int
	FreezeEarned bool
	FinishedAt   time.Time
}

const roundProgress = `called, side, moves, hints, hinted_move, spoiled, solved, shared, successor,
	points, rating_before, rating_after, streak, freezes_spent, freeze_earned, finished_at`

var (
	roundTable = tableOf[Round]("rounds", `id, member, mode, source, level, level_chosen, puzzle, title, theme, replayed, day, numbers, started_at, `+roundProgress)
	saveRound  = updateSQL("rounds", roundProgress)
)

func (r *Round) progress() []any {
	return []any{
		&r.Prediction, &r.Side, &r.Game.Moves, &r.Hints, &r.HintedMove, &r.Spoiled, &r.Solved, &r.Shared, &r.Successor,
		&r.Points, &r.RatingBefore, &r.RatingAfter, &r.Streak, &r.FreezesSpent, &r.FreezeEarned, (*instant)(&r.FinishedAt),
	}
}

func (r *Round) fields() []any {
	return append([]any{
		&r.ID, &r.Member, &r.Mode, &r.Source, &r.Level, &r.LevelChosen, &r.Puzzle, &r.Title, &r.Theme, &r.Replayed, &r.Day,
		(*numbers)(&r.Game.Row), (*instant)(&r.StartedAt),
	}, r.progress()...)
}

// Finished reports whether the round has its result.
func (r *Round) Finished() bool { return !r.FinishedAt.IsZero() }

// AddRound saves a new round.
func (tx *Tx) AddRound(r Round) error { return tx.exec(roundTable.insert, r.fields()...) }

// SaveRound saves a round's progress.
func (tx *Tx) SaveRound(r Round) error {
	return tx.exec(saveRound, append([]any{r.ID}, r.progress()...)...)
}

// Round returns a round.
func (tx *Tx) Round(id ID) (Round, error) { return roundTable.one(tx, `AND id = $2`, id) }

// OpenRound returns a member's unfinished rated round.
func (tx *Tx) OpenRound(member ID, mode Mode) (Round, error) {
	return roundTable.one(tx, `AND member = $2 AND mode = $3 AND source = 'rated' AND finished_at = 0`, member, mode)
}

// LatestFollowed returns a member's latest round of one kind that has a successor.
func (tx *Tx) LatestFollowed(member ID, source Source, mode Mode) (Round, error) {
	return roundTable.one(tx, `AND member = $2 AND source = $3 AND mode = $4 AND successor <> 0 ORDER BY id DESC LIMIT 1`,
		member, source, mode)
}

// RoundsUpTo returns a member's latest rounds with IDs up to last, newest first.
func (tx *Tx) RoundsUpTo(member, last ID, limit int) ([]Round, error) {
	return roundTable.all(tx, `AND member = $2 AND id <= $3 ORDER BY id DESC LIMIT $4`, member, last, limit)
}

// RatedRounds returns a member's latest rounds that changed a rating, newest first.
func (tx *Tx) RatedRounds(member ID, limit int) ([]Round, error) {
	return roundTable.all(tx, `AND member = $2 AND rating_before <> 0 ORDER BY id DESC LIMIT $3`, member, limit)
}

// DailyRound returns a member's attempt at a day's daily.
func (tx *Tx) DailyRound(member ID, day puzzles.Date) (Round, error) {
	return roundTable.one(tx, `AND member = $2 AND day = $3 AND day > 0`, member, day)
}

// DailyRounds returns a member's attempts at the dailies from a day on, oldest first.
func (tx *Tx) DailyRounds(member ID, from puzzles.Date) ([]Round, error) {
	return roundTable.all(tx, `AND member = $2 AND day >= $3 AND day > 0 ORDER BY day`, member, from)
}

// OpenPuzzleRounds returns a member's latest unfinished rounds on custom puzzles.
func (tx *Tx) OpenPuzzleRounds(member ID, limit int) ([]Round, error) {
	return roundTable.all(tx, `AND member = $2 AND puzzle > 0 AND finished_at = 0 ORDER BY started_at DESC LIMIT $3`, member, limit)
}

// LatestRounds returns the rounds that a member began last, newest first.
func (tx *Tx) LatestRounds(member ID, limit int) ([]Round, error) {
	return tx.RoundsUpTo(member, math.MaxInt64, limit)
}
