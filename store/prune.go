package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"predictbot/puzzles"
)

// Cutoffs say what has expired: each kind of record expires if it is from before its time.
type Cutoffs struct {
	Abandoned time.Time // unfinished unrated rounds and duels, scores of past periods, debts, studies, posts and the means to undo an import
	Log       time.Time
	Homework  time.Time // and members' runs of lessons, and their own copies of their code
	Restarts  time.Time // the ID of a student who deleted their data; it expires with their deadline
	Rests     time.Time
}

// Prune removes what has expired, and what is left of removed homework. It works in small updates, and may be cut off.
func (s *Store) Prune(ctx context.Context, c Cutoffs) (err error) {
	at, day := c.Abandoned.UnixMilli(), puzzles.DateOf(c.Abandoned)
	orphaned := func(table string) string {
		return `NOT EXISTS (SELECT 1 FROM homework AS h WHERE h.scope = ` + table + `.scope AND h.id = ` + table + `.homework)`
	}
	// A week's boards last 13 days from its Monday, and must be there when it is settled, however late.
	const unsettled = `EXISTS (SELECT 1 FROM tasks WHERE tasks.scope = scores.scope AND kind = 'week' AND subject = until_day - 13)`
	expiredRestart := fmt.Sprintf(`restarted AND started_at = 0 AND students.due_at < %[1]d
		AND homework IN (SELECT id FROM homework AS h WHERE h.scope = students.scope AND h.due_at < %[1]d)`, c.Restarts.UnixMilli())
	stale := map[string]string{
		"rounds":   fmt.Sprintf(`source <> 'rated' AND day = 0 AND finished_at = 0 AND started_at < %d`, at),
		"duels":    fmt.Sprintf(unfinishedDuels+` AND deadline_at < %d`, at),
		"scores":   fmt.Sprintf(`until_day > 0 AND until_day < %d AND NOT `+unsettled, day),
		"debts":    fmt.Sprintf(`day < %d`, day),
		"studies":  fmt.Sprintf(`asked_at < %d`, at),
		"edits":    fmt.Sprintf(`made_at < %d`, at),
		"posts":    fmt.Sprintf(`day < %d`, day),
		"claims":   fmt.Sprintf(`claimed_at < %d`, at),
		"actions":  fmt.Sprintf(`acted_at < %d`, c.Log.UnixMilli()),
		"runs":     fmt.Sprintf(`alive_at < %d`, c.Log.UnixMilli()),
		"uptimes":  fmt.Sprintf(`to_at < %d`, c.Log.UnixMilli()),
		"outages":  fmt.Sprintf(`last_day < %d`, puzzles.DateOf(c.Rests)),
		"rests":    fmt.Sprintf(`last_day < %d`, puzzles.DateOf(c.Rests)),
		"homework": fmt.Sprintf(`set_at < %d`, c.Homework.UnixMilli()),
		"assigned": orphaned("assigned"),
		"students": `(` + orphaned("students") + ` OR ` + expiredRestart + `)`,
		"marks":    orphaned("marks"),

		"lesson_runs": fmt.Sprintf(`started_at < %d`, c.Homework.UnixMilli()),
		"submissions": fmt.Sprintf(`(homework = 0 AND submitted_at < %d OR homework <> 0 AND %s)`, c.Homework.UnixMilli(), orphaned("submissions")),
	}
	for _, t := range tables {
		more := stale[t.name] != ""
		for more {
			more, err = s.pruneSome(ctx, t, stale[t.name])
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// pruneSome looks for stale rows outside the writer, since that may read the
// whole table, and then deletes them by their keys.
func (s *Store) pruneSome(ctx context.Context, t table, stale string) (more bool, err error) {
	const atOnce = 20_000
	keys, found := map[ID][][]any{}, 0
	query := fmt.Sprintf(`SELECT scope, %s FROM %s WHERE %s LIMIT %d`, t.key, t.name, stale, atOnce)
	err = s.everywhere(ctx).each(query, nil, func(rows *sql.Rows) error {
		_, values, err := scanAny(rows)
		if err != nil {
			return err
		}
		scope := ID(values[0].(int64))
		keys[scope] = append(keys[scope], values[1:])
		found++
		return nil
	})
	if err != nil {
		return false, err
	}

	conditions := []string{`scope = $1`, stale}
	for i, column := range splitColumns(t.key) {
		conditions = append(conditions, fmt.Sprintf(`%s = $%d`, column, i+2))
	}
	remove := `DELETE FROM ` + t.name + ` WHERE ` + strings.Join(conditions, ` AND `)
	for scope, keys := range keys {
		for batch := range slices.Chunk(keys, batchRows) {
			if err := s.Update(ctx, scope, func(tx *Tx) error { return tx.execEach(remove, batch) }); err != nil {
				return false, err
			}
		}
	}
	return found == atOnce, nil
}

// execEach runs a statement once for each list of arguments.
func (tx *Tx) execEach(query string, lists [][]any) error {
	for _, args := range lists {
		if err := tx.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}
