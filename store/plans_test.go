package store

import (
	"context"
	"database/sql"
	"strings"
	"testing"
)

// An explainer asks SQLite for the plan of each statement that passes through it.
type explainer struct {
	querier
	t     *testing.T
	plans strings.Builder
}

func (e *explainer) explain(ctx context.Context, query string, args []any) {
	rows, err := e.querier.QueryContext(ctx, `EXPLAIN QUERY PLAN `+query, args...)
	must(e.t, err)
	defer rows.Close()
	for rows.Next() {
		var id, parent, unused int
		var step string
		must(e.t, rows.Scan(&id, &parent, &unused, &step))
		e.plans.WriteString(step + "\n")
	}
	must(e.t, rows.Err())
}

func (e *explainer) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	e.explain(ctx, query, args)
	return e.querier.QueryContext(ctx, query, args...)
}

func (e *explainer) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	e.explain(ctx, query, args)
	return e.querier.ExecContext(ctx, query, args...)
}

// plan returns the plans of the statements that fn really runs.
func plan[T any](t *testing.T, f fixture, fn func(*Tx) (T, error)) string {
	e := &explainer{t: t}
	f.write(guild, func(tx *Tx) error {
		e.querier, tx.db = tx.db, e
		_, err := fn(tx)
		return err
	})
	return e.plans.String()
}

func TestQueriesInsideUpdatesUseTheirIndexes(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	for index, plan := range map[string]string{
		"rounds_one_open":     plan(t, f, func(tx *Tx) (Round, error) { return tx.OpenRound(ada, ModePlay) }),
		"rounds_one_daily":    plan(t, f, func(tx *Tx) (Round, error) { return tx.DailyRound(ada, today) }),
		"rushes_ending":       plan(t, f, func(tx *Tx) ([]Rush, error) { return tx.RushesEndingFrom(noon) }),
		"rounds_followed":     plan(t, f, func(tx *Tx) (Round, error) { return tx.LatestFollowed(ada, SourceRated, ModePlay) }),
		"rounds_of_member":    plan(t, f, func(tx *Tx) ([]Round, error) { return tx.RoundsUpTo(ada, 9, 3) }),
		"reviews_due":         plan(t, f, func(tx *Tx) ([]Review, error) { return tx.FirstReviews(ada, 9) }),
		"duels_running":       plan(t, f, func(tx *Tx) ([]Duel, error) { return tx.DuelsRunning(noon) }),
		"quizzes_closing":     plan(t, f, func(tx *Tx) ([]Quiz, error) { return tx.OpenQuizzes(noon) }),
		"quizzes_of_message":  plan(t, f, func(tx *Tx) (Quiz, error) { return tx.LatestQuiz(9) }),
		"puzzles_one_per_day": plan(t, f, func(tx *Tx) (Puzzle, error) { return tx.PuzzleOfDay(today) }),
		"scores_ranked":       plan(t, f, func(tx *Tx) ([]Standing, error) { return tx.Standings(points, 0, 9) }),
	} {
		if !strings.Contains(plan, index) {
			t.Errorf("want %s, got:\n%s", index, plan)
		}
	}
}

func TestWorkDoesNotGrowWithAServersHistory(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	round := Quiz{Series: 9, Number: 2}
	for work, plan := range map[string]string{
		"deleting a member":     plan(t, f, func(tx *Tx) (bool, error) { return tx.ShrinkMember(ada) }),
		"a quiz's standings":    plan(t, f, func(tx *Tx) ([]Standing, error) { return tx.SeriesStandings(round) }),
		"a quiz's last answer":  plan(t, f, func(tx *Tx) (int, error) { return tx.SeriesAnswered(round) }),
		"counting weeks won":    plan(t, f, func(tx *Tx) (int, error) { return tx.WeeksWon(ada) }),
		"finding a recent duel": plan(t, f, func(tx *Tx) (bool, error) { return tx.Duelled(ada, today) }),
	} {
		for step := range strings.Lines(plan) {
			readsTable := strings.HasPrefix(step, "SCAN") && step != "SCAN CONSTANT ROW\n"
			if readsTable || strings.HasSuffix(step, "(scope=?)\n") {
				t.Errorf("%s takes the step %s", work, step)
			}
		}
	}
	if ofScope := plan(t, f, (*Tx).ShrinkScope); strings.Contains(ofScope, "SCAN") {
		t.Errorf("deleting a scope takes the steps:\n%s", ofScope)
	}
}
