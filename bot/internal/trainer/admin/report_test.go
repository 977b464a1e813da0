package admin

import (
	"context"
	"errors"
	"testing"
	"time"

	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestAReportStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	db := testdb.Open(t, testdb.SQLite(t))
	teacher := usecase.Caller{At: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC), Scope: 1 << 40, Member: 7}
	err := db.Update(t.Context(), teacher.Scope, func(tx *store.Tx) error {
		for id := range store.ID(reportBatch + 1) {
			round := store.Round{ID: id + 1, Member: 7, Game: puzzles.Game{Row: puzzles.Row{1, 2}}, FinishedAt: teacher.At.Add(-time.Hour)}
			if err := tx.AddRound(round); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reported int
	var last error
	for _, err := range New(usecase.NewRunner(db, testdb.Seeded(1))).ReportRounds(ctx, teacher, RoundSpan{To: teacher.At}) {
		cancel()
		last = err
		if err == nil {
			reported++
		}
	}
	if reported != reportBatch || !errors.Is(last, context.Canceled) {
		t.Fatalf("got %d rounds and then %v; want the first batch of %d, and then the cancellation", reported, last, reportBatch)
	}
}
