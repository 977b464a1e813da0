package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"predictbot/puzzles"
)

// convertDeadlines finishes format 4's migration, since SQLite knows no time zones. Format 3
// stored homework's last day, which becomes the last instant of that day in its server's zone.
func convertDeadlines(ctx context.Context, tx *sql.Tx) error {
	var updates []string
	const days = `SELECT DISTINCT scope, due_at, COALESCE(zone, 'UTC') FROM homework LEFT JOIN servers USING (scope)`
	err := (&Tx{ctx: ctx, db: tx}).each(days, nil, func(rows *sql.Rows) error {
		var server ID
		var day puzzles.Date
		var zoneName string
		if err := rows.Scan(&server, &day, &zoneName); err != nil {
			return err
		}
		zone, err := time.LoadLocation(zoneName)
		if err != nil {
			return err
		}
		due := (day+1).At(0, zone).UnixMilli() - 1
		updates = append(updates, fmt.Sprintf(`UPDATE homework SET due_at = %[1]d, last_due_at = %[1]d WHERE scope = %d AND due_at = %d`, due, server, day))
		return nil
	})
	if err != nil {
		return err
	}
	for _, update := range updates {
		if _, err := tx.ExecContext(ctx, update); err != nil {
			return err
		}
	}
	return nil
}
