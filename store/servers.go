package store

import (
	"cmp"
	"context"
	"time"

	"predictbot/puzzles"
)

// A Server is a Discord server's settings and calendar. A personal scope has none.
type Server struct {
	Zone          string       // an IANA name
	Floor         puzzles.Date // the server's day never goes back before this
	Language      string       // the moderators' choice, if they made one
	Locale        string       // the server's language in Discord, as last seen
	Private       bool         // rounds are private by default
	ModeratorRole ID
	LastPuzzle    int64        // the highest puzzle ID ever given
	Streak        int          // days in a row on which someone finished the daily
	StreakDay     puzzles.Date // the last of them
	LeftAt        time.Time    // set while the bot is not a member: when it noticed, or when someone last played since
	Welcomed      bool
}

var serverTable = tableOf[Server]("servers", `zone, floor_day, language, locale, private, moderator_role, last_puzzle, streak, streak_day, left_at, welcomed`)

func (s *Server) fields() []any {
	return []any{
		&s.Zone, &s.Floor, &s.Language, &s.Locale, &s.Private, &s.ModeratorRole, &s.LastPuzzle,
		&s.Streak, &s.StreakDay, (*instant)(&s.LeftAt), &s.Welcomed,
	}
}

// Speaks returns the language of what the server's channels share.
func (s *Server) Speaks() string { return cmp.Or(s.Language, s.Locale) }

// Server returns the scope's server.
func (tx *Tx) Server() (Server, error) {
	return serverTable.one(tx, ``)
}

// SaveServer adds or replaces the scope's server.
func (tx *Tx) SaveServer(s Server) error { return serverTable.save(tx, s) }

// ServersOfShard returns the [Server.LeftAt] of every known server on one of count shards.
func (s *Store) ServersOfShard(ctx context.Context, shard, count int) (map[ID]time.Time, error) {
	const query = `SELECT scope, left_at FROM servers WHERE (scope >> 22) % $1 = $2`
	left := map[ID]time.Time{}
	var scope ID
	var at time.Time
	err := s.everywhere(ctx).scanEach([]any{&scope, (*instant)(&at)}, query, []any{count, shard}, func() { left[scope] = at })
	return left, err
}
