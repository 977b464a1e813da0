package admin

import (
	"context"
	"errors"
	"testing"
	"time"

	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/usecase"
)

func TestAReportStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	office := New(usecase.NewRunner(testdb.Open(t, testdb.SQLite(t)), testdb.Seeded(1)))
	teacher := usecase.Caller{At: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC), Scope: 1 << 40, Member: 7}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var last error
	for _, err := range office.ReportRounds(ctx, teacher, RoundSpan{To: teacher.At}) {
		last = err
	}
	if !errors.Is(last, context.Canceled) {
		t.Fatal(last)
	}
}
