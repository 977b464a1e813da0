package store

import (
	"strconv"
	"time"

	"predictbot/puzzles"
)

// A Daily is the row drawn for one day.
type Daily struct {
	Day      puzzles.Date
	Number   int // counts the scope's dailies from 1
	Row      puzzles.Row
	Puzzle   int64 // if a moderator scheduled it
	Title    string
	ClosesAt time.Time
}

var dailyTable = tableOf[Daily]("dailies", `day, number, numbers, puzzle, title, closes_at`)

func (d *Daily) fields() []any {
	return []any{&d.Day, &d.Number, (*numbers)(&d.Row), &d.Puzzle, &d.Title, (*instant)(&d.ClosesAt)}
}

// Daily returns a day's daily.
func (tx *Tx) Daily(day puzzles.Date) (Daily, error) {
	return dailyTable.one(tx, `AND day = $2`, day)
}

// LatestDailies returns the last dailies drawn, newest first.
func (tx *Tx) LatestDailies(limit int) ([]Daily, error) {
	return dailyTable.all(tx, `ORDER BY day DESC LIMIT $2`, limit)
}

// ClosedDailies returns the dailies that have closed by now and whose number, in
// decimal, starts with digits. They are newest first, after any with just that number.
func (tx *Tx) ClosedDailies(now time.Time, digits string, limit int) ([]Daily, error) {
	return dailyTable.all(tx, `AND closes_at <= $2 AND SUBSTR(CAST(number AS TEXT), 1, $4) = $3
		ORDER BY CAST(number AS TEXT) = $3 DESC, day DESC LIMIT $5`, instant(now), digits, len(digits), limit)
}

// SaveDaily adds or replaces a daily.
func (tx *Tx) SaveDaily(d Daily) error { return dailyTable.save(tx, d) }

// A Tally counts the members who tried a row, and those who got it right.
type Tally struct {
	Played int
	Right  int
}

func (t *Tally) fields() []any { return []any{&t.Played, &t.Right} }

// A Finisher is a member's result in a daily.
type Finisher struct {
	Name   string
	Points int
	Right  bool // they predicted the winner
	Streak int
}

func (f *Finisher) fields() []any { return []any{&f.Name, &f.Points, &f.Right, &f.Streak} }

// DailyResults returns who has finished a day's daily, by points and then by time. It leaves out hidden members.
func (tx *Tx) DailyResults(day puzzles.Date) ([]Finisher, error) {
	return all[Finisher](tx, `SELECT name, points, solved, rounds.streak FROM rounds JOIN members USING (scope, member)
		WHERE rounds.scope = $1 AND day = $2 AND day > 0 AND finished_at > 0 AND NOT hidden ORDER BY points DESC, finished_at`, day)
}

// CountRegulars counts the members who finished the daily on every one of some days. It leaves out hidden members.
func (tx *Tx) CountRegulars(days []puzzles.Date) (int, error) {
	if len(days) == 0 {
		return 0, nil
	}
	listed, args := inList("day", days)
	// With "finished_at > 0", SQLite would choose the index of that column, and read every round.
	return scalar[int](tx, `SELECT COUNT(*) FROM (
			SELECT member FROM rounds WHERE scope = $1 AND day > 0 AND `+listed+` AND finished_at <> 0
			GROUP BY member HAVING COUNT(*) = `+strconv.Itoa(len(days))+`
		) AS regulars WHERE NOT (SELECT hidden FROM members WHERE scope = $1 AND members.member = regulars.member)`, args...)
}
