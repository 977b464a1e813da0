package store

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"predictbot/puzzles"
)

func expectSame[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestActionsAreLoggedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		hid := Action{ID: 1, Moderator: bob, Member: ada, Summary: "Hid", At: noon}
		added := Action{ID: 2, Moderator: bob, Summary: "Added", At: noon}
		f.write(guild, func(tx *Tx) error {
			return errors.Join(tx.AddAction(hid), tx.AddAction(added), tx.AddAction(Action{ID: 1}))
		})
		f.write(otherGuild, func(tx *Tx) error { return tx.AddAction(Action{ID: 3, Member: ada}) })
		expectSame(t, read(f, guild, func(tx *Tx) ([]Action, error) { return tx.Actions(0, 9) }), []Action{added, hid})
		expectSame(t, read(f, guild, func(tx *Tx) ([]Action, error) { return tx.Actions(1, 1) }), []Action{hid})
		expectSame(t, read(f, guild, func(tx *Tx) (ID, error) { return tx.LatestAction(ada) }), hid.ID)
	})
}

func TestEditsAreKeptInWholeBatches(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		edits := func(batch ID) []Edit {
			return read(f, guild, func(tx *Tx) ([]Edit, error) { return tx.Edits(batch) })
		}
		small := []Edit{
			{After: Puzzle{ID: 1, Title: "Added"}, At: noon},
			{Before: Puzzle{ID: 2, Title: "Old", Day: today}, After: Puzzle{ID: 2, Title: "New", Day: today + 1}, At: noon},
		}
		large := make([]Edit, maxEdits-3)
		for i := range large {
			large[i].After.ID = int64(i + 1)
		}
		f.write(guild, func(tx *Tx) error { return errors.Join(tx.SetEdits(1, small...), tx.SetEdits(2, small...)) })
		expectSame(t, edits(1), small)
		f.write(guild, func(tx *Tx) error { return tx.SetEdits(3, large...) })
		expectSame(t, []int{len(edits(1)), len(edits(2)), len(edits(3))}, []int{0, 2, len(large)})
		f.write(guild, func(tx *Tx) error { return tx.SetEdits(3) })
		expectSame(t, f.count("edits"), 2)
	})
}

func TestPuzzlesInBulk(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		saved := []Puzzle{{ID: 1000, Row: bait, Title: "Bait"}}
		var ids []int64
		for i := range int32(statementRows + 1) {
			saved = append(saved, Puzzle{ID: int64(i + 1), Row: puzzles.Row{i, 1}})
			ids = append(ids, int64(i+1))
		}
		for _, scope := range []ID{guild, otherGuild} {
			f.write(scope, func(tx *Tx) error { return tx.AddPuzzles(saved...) })
		}
		f.write(guild, func(tx *Tx) error { return tx.DeletePuzzles(ids...) })
		expectSame(t, read(f, guild, (*Tx).PuzzleCount), 1)
		expectSame(t, read(f, otherGuild, (*Tx).PuzzleCount), len(saved))
		expectSame(t, read(f, guild, func(tx *Tx) (Puzzle, error) { return tx.PuzzleOfRow(bait) }), saved[0])
	})
}

func TestClearScores(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		week := Board{Name: "week", Until: today}
		for _, m := range []Member{{ID: ada, Name: "Ada"}, {ID: bob, Name: "Bob"}} {
			f.write(guild, func(tx *Tx) error {
				return errors.Join(tx.SaveMember(m), tx.AddScore(m, 5, week, Board{Name: "rush"}),
					tx.SettleWeek(today, week), tx.SaveRush(Rush{Member: m.ID, Score: 5, Misses: 1, BestBefore: 4}))
			})
		}
		f.write(guild, func(tx *Tx) error { return tx.ClearScores(ada) })
		expectSame(t, f.strings(`SELECT member FROM scores UNION SELECT member FROM podiums`), []string{bob.String()})
		expectSame(t, read(f, guild, func(tx *Tx) (Rush, error) { return tx.Rush(ada) }), Rush{Member: ada, Misses: 1})
		names := read(f, guild, func(tx *Tx) (map[ID]string, error) { return tx.Names(ada, cy, 0, ada) })
		expectSame(t, names, map[ID]string{ada: "Ada"})
	})
}

func TestReportQueries(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		from, to, drawn := noon, noon.Add(time.Hour), puzzles.Row{3, 9, 1}
		puzzle := func(id, member ID, solved bool, at time.Time) Round {
			return Round{ID: id, Member: member, Puzzle: 7, Title: "Bait", Game: puzzles.Game{Row: bait}, Solved: solved, FinishedAt: at}
		}
		for _, round := range []Round{
			puzzle(1, cy, false, from.Add(-time.Millisecond)),
			puzzle(2, cy, false, to),
			puzzle(3, cy, false, time.Time{}),
			puzzle(4, ada, true, from.Add(time.Second)),
			puzzle(5, ada, false, from),
			puzzle(6, bob, false, from),
			{ID: 7, Member: ada, Day: today, Game: puzzles.Game{Row: drawn}, Points: 20, FinishedAt: from},
			{ID: 8, Member: bob, Game: puzzles.Game{Row: drawn}, Solved: true, Spoiled: true, FinishedAt: from},
		} {
			f.write(guild, func(tx *Tx) error { return tx.AddRound(round) })
		}
		f.write(otherGuild, func(tx *Tx) error { return tx.AddRound(puzzle(9, ada, false, from)) })

		expectSame(t, read(f, guild, func(tx *Tx) ([]MemberTally, error) { return tx.MemberTallies(from, to) }), []MemberTally{
			{Member: ada, Tally: Tally{Played: 3, Right: 1}, Points: 20},
			{Member: bob, Tally: Tally{Played: 2}},
		})
		expectSame(t, read(f, guild, func(tx *Tx) ([]RowTally, error) { return tx.HardestRows(from, to, 9) }), []RowTally{
			{Puzzle: Puzzle{ID: 7, Row: bait, Title: "Bait"}, Tally: Tally{Played: 2}},
			{Puzzle: Puzzle{Row: drawn, Day: today}, Tally: Tally{Played: 1}},
		})
		var ids []ID
		for _, round := range read(f, guild, func(tx *Tx) ([]Round, error) { return tx.FinishedRounds(from, to, 6, 9) }) {
			ids = append(ids, round.ID)
		}
		expectSame(t, ids, []ID{6, 7, 8, 4})
	})
}

func TestModeratorsQueriesUseTheirIndexes(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	for _, query := range []struct{ index, plan string }{
		{"rounds_finished", plan(t, f, func(tx *Tx) ([]MemberTally, error) { return tx.MemberTallies(noon, noon) })},
		{"rounds_finished", plan(t, f, func(tx *Tx) ([]RowTally, error) { return tx.HardestRows(noon, noon, 3) })},
		{"rounds_finished", plan(t, f, func(tx *Tx) ([]Round, error) { return tx.FinishedRounds(noon, noon, 0, 9) })},
		{"actions_on_member", plan(t, f, func(tx *Tx) (ID, error) { return tx.LatestAction(ada) })},
		{"puzzles_one_per_row", plan(t, f, func(tx *Tx) (Puzzle, error) { return tx.PuzzleOfRow(bait) })},
		{"podiums_of_member", plan(t, f, func(tx *Tx) (bool, error) { return true, tx.ClearScores(ada) })},
	} {
		if !strings.Contains(query.plan, query.index) {
			t.Errorf("want %s, got:\n%s", query.index, query.plan)
		}
	}
}
