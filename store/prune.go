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

// Prune removes what was abandoned, or stopped counting, before a time:
// unfinished unrated rounds and duels, scores of past periods, debts, studies and
// the means to undo an import. It works in small updates, and may be cut off.
func (s *Store) Prune(ctx context.Context, before time.Time) error {
	at, day := before.UnixMilli(), puzzles.DateOf(before)
	return s.prune(ctx, map[string]string{
		"rounds":  fmt.Sprintf(`source <> 'rated' AND day = 0 AND finished_at = 0 AND started_at < %d`, at),
		"duels":   fmt.Sprintf(unfinishedDuels+` AND deadline_at < %d`, at),
		"scores":  fmt.Sprintf(`until_day > 0 AND until_day < %d`, day),
		"debts":   fmt.Sprintf(`day < %d`, day),
		"studies": fmt.Sprintf(`asked_at < %d`, at),
		"edits":   fmt.Sprintf(`made_at < %d`, at),
	})
}

// PruneActions is [Store.Prune] for the moderators' log.
func (s *Store) PruneActions(ctx context.Context, before time.Time) error {
	return s.prune(ctx, map[string]string{"actions": fmt.Sprintf(`acted_at < %d`, before.UnixMilli())})
}

// prune takes the condition for the stale rows of each table.
func (s *Store) prune(ctx context.Context, stale map[string]string) error {
	for _, t := range tables {
		more := stale[t.name] != ""
		for more {
			var err error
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
