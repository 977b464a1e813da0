package store

import (
	"context"
	"database/sql"
	"time"

	"predictbot/puzzles"
)

// A Server is a Discord server's settings and calendar. A personal scope has none.
type Server struct {
	Zone          string         // an IANA name
	Floor         puzzles.Date   // the server's day never goes back before this
	Excused       []puzzles.Date // recent days that a change of zone skipped or cut short
	Private       bool           // rounds are private by default
	ModeratorRole ID
	LastPuzzle    int64        // the highest puzzle ID ever given
	Streak        int          // days in a row on which someone finished the daily
	StreakDay     puzzles.Date // the last of them
	LeftAt        time.Time    // while the bot is not a member: when that was found, or the last play since
}

const serverColumns = `zone, floor_day, excused, private, moderator_role, last_puzzle, streak, streak_day, left_at`

var saveServer = upsertSQL("servers", "scope", serverColumns)

func (s *Server) fields() []any {
	return []any{
		&s.Zone, &s.Floor, (*dates)(&s.Excused), &s.Private, &s.ModeratorRole, &s.LastPuzzle,
		&s.Streak, &s.StreakDay, (*instant)(&s.LeftAt),
	}
}

// Server returns the scope's server.
func (tx *Tx) Server() (Server, error) {
	return one[Server](tx, `SELECT `+serverColumns+` FROM servers WHERE scope = $1`)
}

// SaveServer adds or replaces the scope's server.
func (tx *Tx) SaveServer(s Server) error { return tx.exec(saveServer, s.fields()...) }

// ServersOfShard returns the [Server.LeftAt] of every known server on one of count shards.
func (s *Store) ServersOfShard(ctx context.Context, shard, count int) (map[ID]time.Time, error) {
	left := map[ID]time.Time{}
	err := s.everywhere(ctx).each(`SELECT scope, left_at FROM servers WHERE (scope >> 22) % $1 = $2`, []any{count, shard},
		func(rows *sql.Rows) error {
			var scope ID
			var at instant
			err := rows.Scan(&scope, &at)
			left[scope] = time.Time(at)
			return err
		})
	return left, err
}

// A Schedule is a server's daily post.
type Schedule struct {
	Channel   ID
	Minute    int // of the day, in the server's zone
	Role      ID
	Posting   bool
	Paused    string       // why Discord refused the last post, if it did
	PostedDay puzzles.Date // the last day whose post is out
	DueAt     time.Time    // the next attempt, if any
	TriedAt   time.Time    // the first attempt whose outcome is unknown, if any
}

const scheduleColumns = `channel, minute, role, posting, paused, posted_day, due_at, tried_at`

var saveSchedule = upsertSQL("schedules", "scope", scheduleColumns)

func (s *Schedule) fields() []any {
	return []any{&s.Channel, &s.Minute, &s.Role, &s.Posting, &s.Paused, &s.PostedDay, (*instant)(&s.DueAt), (*instant)(&s.TriedAt)}
}

// Schedule returns the scope's schedule, or fallback if none was saved.
func (tx *Tx) Schedule(fallback Schedule) (Schedule, error) {
	err := tx.scan(fallback.fields(), `SELECT `+scheduleColumns+` FROM schedules WHERE scope = $1`)
	return fallback, err
}

// SaveSchedule adds or replaces the scope's schedule.
func (tx *Tx) SaveSchedule(s Schedule) error { return tx.exec(saveSchedule, s.fields()...) }

const selectDuePosts = `SELECT scope FROM schedules WHERE due_at > 0 AND due_at <= $1 ORDER BY due_at`

// DuePosts returns the servers whose post is due, longest waiting first.
func (s *Store) DuePosts(ctx context.Context, now time.Time) ([]ID, error) {
	return all[ID](s.everywhere(ctx), selectDuePosts, instant(now))
}
