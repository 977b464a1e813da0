package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// schemaTables asks the database, so that a table that the code forgot is found.
func (f fixture) schemaTables() []string {
	query := `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`
	if isPostgres(f.location) {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`
	}
	return slices.DeleteFunc(f.strings(query), func(name string) bool { return name == versionTable })
}

// mentions counts, by table, the rows that have id in any column.
func (f fixture) mentions(id ID) map[string]int {
	counts := map[string]int{}
	for _, name := range f.schemaTables() {
		must(f.t, f.everywhere(f.t.Context()).each(`SELECT * FROM `+name, nil, func(rows *sql.Rows) error {
			_, values, err := scanAny(rows)
			if strings.Contains(fmt.Sprint(values...), id.String()) {
				counts[name]++
			}
			return err
		}))
	}
	return counts
}

func TestEveryTableIsListedAndSampled(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		for _, name := range f.schemaTables() {
			if !slices.ContainsFunc(tables, func(t table) bool { return t.name == name }) || f.count(name) == 0 {
				t.Errorf("add the table %s to tables, and to fill", name)
			}
		}
	})
}

func TestEveryTableHasItsFile(t *testing.T) {
	for _, table := range tables {
		if _, err := os.Stat(table.name + ".go"); err != nil {
			t.Errorf("put the SQL of the table %s in a file of that name: %v", table.name, err)
		}
	}
}

func TestAMembersDataIsAllExportedAndAllDeleted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		for _, scope := range []ID{guild, otherGuild, ada} {
			f.fill(scope)
		}
		var file bytes.Buffer
		_, err := f.WriteMember(t.Context(), &file, ada, 0, func() bool { return false })
		must(t, err)
		data := file.Bytes()
		if bytes.Contains(data, []byte(`"moderator":"`+bob.String())) || bytes.Contains(data, []byte("token")) {
			t.Error("the export tells who the moderator was, or has a token")
		}
		var export map[string][]json.RawMessage
		must(t, json.Unmarshal(data, &export))
		exported := map[string]int{}
		for name, rows := range export {
			exported[name] = len(rows)
		}
		if want := f.mentions(ada); !maps.Equal(exported, want) {
			t.Errorf("exported %v, but stored %v", exported, want)
		}
		for _, readable := range []string{`"member":"700000000000000001"`, `"day":"2031-01-06"`, `"started_at":"2031-01-06T12:00:00Z"`, `"solved":true`} {
			if !strings.Contains(string(data), readable) {
				t.Errorf("the export lacks %s", readable)
			}
		}
		if bare := regexp.MustCompile(`"\w+":\d{13,}`).Find(data); bare != nil {
			t.Errorf("a JSON reader would round %s", bare)
		}

		for _, scope := range []ID{guild, otherGuild, ada} {
			f.shrink(scope, func(tx *Tx) (bool, error) { return tx.ShrinkMember(ada) })
		}
		left := f.mentions(ada)
		if !maps.Equal(left, map[string]int{"holders": 2}) || f.count("members") != 2 || f.count("puzzles") != 2 || f.count("actions") != 2 {
			t.Errorf("left %v, %d members and %d puzzles", left, f.count("members"), f.count("puzzles"))
		}
	})
}

// shrink repeats a step of deletion until it is done.
func (f fixture) shrink(scope ID, step func(*Tx) (bool, error)) {
	for done := false; !done; {
		f.write(scope, func(tx *Tx) (err error) {
			done, err = step(tx)
			return err
		})
	}
}

// addRounds stores so many finished rounds of a member, with IDs from first.
func (f fixture) addRounds(member, first ID, count int) {
	f.write(guild, func(tx *Tx) (err error) {
		for n := range ID(count) {
			err = errors.Join(err, tx.AddRound(Round{ID: first + n, Member: member, FinishedAt: noon}))
		}
		return err
	})
}

func TestAnExportGoesOnWhereItWasFull(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.addRounds(ada, 1, 20)
		got, parts := map[string]int{}, 0
		for skip := 0; parts == 0 || skip > 0; parts++ {
			var file strings.Builder
			var err error
			skip, err = f.WriteMember(t.Context(), &file, ada, skip, func() bool { return file.Len() > 2000 })
			must(t, err)
			var part map[string][]json.RawMessage
			must(t, json.Unmarshal([]byte(file.String()), &part))
			for name, rows := range part {
				got[name] += len(rows)
			}
		}
		if want := f.mentions(ada); !maps.Equal(got, want) || parts < 4 {
			t.Errorf("exported %v in %d parts, but stored %v", got, parts, want)
		}
	})
}

func TestShrinkingTakesSmallBatchesAndTheRecordLast(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.addRounds(ada, 1, 2*batchRows)
		f.addRounds(bob, 1000, 2*batchRows)
		for _, c := range []struct {
			shrink func(*Tx) (bool, error)
			record string
		}{
			{func(tx *Tx) (bool, error) { return tx.ShrinkMember(ada) }, "members WHERE member = " + ada.String()},
			{(*Tx).ShrinkScope, "servers"},
		} {
			for _, last := range []bool{false, false, true} {
				var done bool
				f.write(guild, func(tx *Tx) (err error) {
					done, err = c.shrink(tx)
					return err
				})
				if done != last || (f.count(c.record) == 0) != last {
					t.Fatalf("done is %v, with %d in %s", done, f.count(c.record), c.record)
				}
			}
		}
		if left := f.mentions(guild); len(left) > 0 {
			t.Fatal(left)
		}
	})
}

func TestAPurgeTakesOneScopeWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.fill(otherGuild)
		f.shrink(guild, (*Tx).ShrinkScope)
		f.expectFilled(otherGuild)
		if left := f.mentions(guild); len(left) > 0 {
			t.Fatal(left)
		}
	})
}

func TestServersOfShard(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.fill(otherGuild)
		if got, err := f.ServersOfShard(t.Context(), 1, 4); err != nil || !maps.Equal(got, map[ID]time.Time{otherGuild: noon}) {
			t.Fatal(got, err)
		}
	})
}

func TestPruneTakesOnlyWhatWasAbandoned(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		old := noon.Add(-time.Hour)
		f.write(guild, func(tx *Tx) error {
			return errors.Join(
				tx.AddRound(Round{ID: 1, Source: SourceTyped, StartedAt: old}),
				tx.AddRound(Round{ID: 2, Source: SourceTyped, StartedAt: noon}),
				tx.AddRound(Round{ID: 3, Source: SourceTyped, StartedAt: old, FinishedAt: old}),
				tx.AddRound(Round{ID: 4, Source: SourceRated, StartedAt: old}),
				tx.AddRound(Round{ID: 5, Source: SourceDaily, StartedAt: old, Day: today}),
				tx.SaveDuel(Duel{ID: 6, State: DuelPlaying, Deadline: old}),
				tx.SaveDuel(Duel{ID: 7, State: DuelResigned, Deadline: old}),
				tx.AddScore(Member{ID: ada}, 1, Board{"past", today - 1}, Board{"present", today}, points),
			)
		})
		must(t, f.Prune(t.Context(), Cutoffs{Abandoned: noon}))
		got := fmt.Sprint(f.strings(`SELECT id FROM rounds UNION SELECT id FROM duels ORDER BY id`), f.strings(`SELECT board FROM scores ORDER BY board`))
		if got != "[2 3 4 5 7] [points present]" {
			t.Fatal(got)
		}
	})
}

func TestPruneLeavesAWeekThatIsNotSettled(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		monday := today - 28
		for _, scope := range []ID{guild, otherGuild} {
			f.write(scope, func(tx *Tx) error { return tx.AddScore(Member{ID: ada}, 1, Board{"week", monday + 13}) })
		}
		f.write(guild, func(tx *Tx) error { return tx.SetDue(TaskWeek, ID(monday), noon) })
		must(t, f.Prune(t.Context(), Cutoffs{Abandoned: noon}))
		expectSame(t, f.strings(`SELECT scope FROM scores`), []string{guild.String()})
	})
}

func TestHomeworkExpiresWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		for _, c := range []struct {
			cutoff time.Time
			left   int
		}{{noon, 1}, {noon.Add(time.Second), 0}} {
			must(t, f.Prune(t.Context(), Cutoffs{Homework: c.cutoff}))
			expectSame(t, []int{f.count("homework"), f.count("assigned"), f.count("students"), f.count("marks")}, slices.Repeat([]int{c.left}, 4))
		}
	})
}

func TestADeletedNameLeavesTheFiles(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	f.write(guild, func(tx *Tx) (err error) {
		for id := range ID(2000) { // enough to free whole pages
			err = errors.Join(err, tx.SaveMember(Member{ID: id + 1, Name: "Rumpelstiltskin"}))
		}
		return err
	})
	f.shrink(guild, (*Tx).ShrinkScope)
	must(t, f.Scrub(t.Context()))
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(f.location + suffix)
		if err != nil || bytes.Contains(data, []byte("Rumpelstiltskin")) {
			t.Errorf("the name is in the file%s: %v", suffix, err)
		}
	}
}

func TestAStrangersExportIsAnEmptyObject(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	var file strings.Builder
	_, err := f.WriteMember(t.Context(), &file, cy, 0, func() bool { return false })
	must(t, err)
	expectSame(t, file.String(), "{}\n")
}
