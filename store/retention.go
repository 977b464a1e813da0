package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"predictbot/puzzles"
)

// A table is listed here with the columns that hold a member's ID. The list
// drives export, deletion and copying, and a test holds it to the schema.
type table struct {
	name    string
	members []string
}

var tables = []table{
	{"servers", nil},
	{"schedules", nil},
	{"members", []string{"member"}},
	{"scores", []string{"member"}},
	{"rounds", []string{"member"}},
	{"reviews", []string{"member"}},
	{"dailies", nil},
	{"puzzles", nil},
	{"duels", []string{"challenger", "opponent"}},
	{"quizzes", nil},
	{"answers", []string{"member"}},
}

// about returns the condition for the rows of scope $1 that concern member $2.
// In the member's personal scope that is all of them.
func (t table) about(personal bool) (condition string, possible bool) {
	if personal {
		return `scope = $1 AND scope = $2`, true
	}
	return `scope = $1 AND $2 IN (` + strings.Join(t.members, ", ") + `)`, len(t.members) > 0
}

// scopesOf returns a member's personal scope, and then their servers.
func (s *Store) scopesOf(ctx context.Context, member ID) ([]ID, error) {
	servers, err := all[ID](s.everywhere(ctx), `SELECT scope FROM members WHERE member = $1 AND scope <> $1 ORDER BY scope`, member)
	return append([]ID{member}, servers...), err
}

// ExportMember returns all that is stored about a member, in every scope, as a
// JSON object that maps each table's name to its rows.
func (s *Store) ExportMember(ctx context.Context, member ID) ([]byte, error) {
	scopes, err := s.scopesOf(ctx, member)
	if err != nil {
		return nil, err
	}
	export := map[string][]map[string]any{}
	err = s.View(ctx, member, func(tx *Tx) error {
		return eachAbout(tx, member, scopes, func(table, condition string) error {
			return tx.each(`SELECT * FROM `+table+` WHERE `+condition, []any{member}, func(rows *sql.Rows) error {
				columns, values, err := scanAny(rows)
				row := map[string]any{}
				for i, value := range values {
					row[columns[i]] = readable(columns[i], value)
				}
				export[table] = append(export[table], row)
				return err
			})
		})
	})
	if err != nil {
		return nil, err
	}
	return json.MarshalIndent(export, "", " ")
}

// DeleteMember removes all that is stored about a member, in every scope.
func (s *Store) DeleteMember(ctx context.Context, member ID) error {
	scopes, err := s.scopesOf(ctx, member)
	if err != nil {
		return err
	}
	return s.update(ctx, scopes, func(tx *Tx) error {
		return eachAbout(tx, member, scopes, func(table, condition string) error {
			return tx.exec(`DELETE FROM `+table+` WHERE `+condition, member)
		})
	})
}

// eachAbout moves tx through scopes, and calls fn for each table that can concern member.
func eachAbout(tx *Tx, member ID, scopes []ID, fn func(table, condition string) error) error {
	for _, tx.scope = range scopes {
		for _, t := range tables {
			if condition, ok := t.about(tx.scope == member); ok {
				if err := fn(t.name, condition); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// scanAny reads a row whatever its columns are.
func scanAny(rows *sql.Rows) (columns []string, values []any, err error) {
	if columns, err = rows.Columns(); err != nil {
		return nil, nil, err
	}
	values, fields := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		fields[i] = &values[i]
	}
	return columns, values, rows.Scan(fields...)
}

// readable spells out times and days, and quotes IDs, which JSON readers would round.
func readable(column string, value any) any {
	n, isInteger := value.(int64)
	isTime, isDay := strings.HasSuffix(column, "_at"), column == "day" || strings.HasSuffix(column, "_day")
	isID := slices.Contains([]string{"id", "scope", "member", "challenger", "opponent", "rematch", "quiz"}, column)
	switch {
	case !isInteger || !isTime && !isDay && !isID:
		return value
	case n == 0:
		return nil
	case isTime:
		return time.UnixMilli(n).UTC()
	case isDay:
		return puzzles.Date(n).String()
	default:
		return ID(n).String()
	}
}

// DeleteScope removes everything in the scope.
func (tx *Tx) DeleteScope() error {
	for _, t := range tables {
		if err := tx.exec(`DELETE FROM ` + t.name + ` WHERE scope = $1`); err != nil {
			return err
		}
	}
	return nil
}

// Prune removes what was abandoned, or stopped counting, before a time:
// unfinished unrated rounds, unfinished duels and scores of past periods.
func (s *Store) Prune(ctx context.Context, before time.Time) error {
	for table, stale := range map[string]string{
		"rounds": fmt.Sprintf(`source <> 'rated' AND day = 0 AND finished_at = 0 AND started_at < %d`, before.UnixMilli()),
		"duels":  fmt.Sprintf(unfinishedDuels+` AND deadline_at < %d`, before.UnixMilli()),
		"scores": fmt.Sprintf(`until_day > 0 AND until_day < %d`, puzzles.DateOf(before)),
	} {
		scopes, err := all[ID](s.everywhere(ctx), `SELECT DISTINCT scope FROM `+table+` WHERE `+stale)
		if err != nil {
			return err
		}
		// A scope at a time, so that clicks get their turn in between.
		for _, scope := range scopes {
			err := s.Update(ctx, scope, func(tx *Tx) error { return tx.exec(`DELETE FROM ` + table + ` WHERE scope = $1 AND ` + stale) })
			if err != nil {
				return err
			}
		}
	}
	return nil
}
