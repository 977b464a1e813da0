package store

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"
	"time"

	"predictbot/internal/testpg"
	"predictbot/migrations"
	"predictbot/puzzles"
)

// onBothLocations gives a test a place for a new database.
func onBothLocations(t *testing.T, test func(t *testing.T, location string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, sqlitePath(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, testpg.Database(t)) })
}

// migrateTo opens a database as a release would that has the first so many
// migrations, and then some statements as one more.
func migrateTo(t *testing.T, location string, format int, oneMore string) (engine, error) {
	t.Helper()
	all, open := migrations.SQLite, openSQLite
	if isPostgres(location) {
		all, open = migrations.Postgres, openPostgres
	}
	files := fstest.MapFS{}
	for _, name := range migrationNames(all)[:format] {
		data, err := fs.ReadFile(all, name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	if oneMore != "" {
		files["unreleased/09999_next.sql"] = &fstest.MapFile{Data: []byte(oneMore)}
	}
	return open(t.Context(), location, files)
}

// createAtFormat makes a database as an earlier release would, and runs some statements in it.
func createAtFormat(t *testing.T, location string, format int, statements ...string) {
	t.Helper()
	created, err := migrateTo(t, location, format, "")
	must(t, err)
	for _, statement := range statements {
		_, err := created.writers.Exec(statement)
		must(t, err)
	}
	must(t, created.close())
}

// cutOffUpgrade runs every migration, and then fails.
func cutOffUpgrade(t *testing.T, location string) {
	t.Helper()
	if _, err := migrateTo(t, location, latestFormat(migrations.SQLite), `DELETE FROM no_such_table`); err == nil {
		t.Fatal("the upgrade did not fail")
	}
}

func TestAnUpgradeIsAllOrNothing(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		createAtFormat(t, location, 1)
		cutOffUpgrade(t, location)
		found, err := Inspect(t.Context(), location)
		if err != nil || found.Format != 1 {
			t.Fatalf("the format is %d: %v", found.Format, err)
		}
		openAt(t, location).fill(guild)
	})
}

func TestAnUpgradeSavesACopyFirst(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	f.fill(guild)
	must(t, f.Close())
	upgraded, err := migrateTo(t, f.location, f.format, `DELETE FROM puzzles`)
	must(t, err)
	must(t, upgraded.close())
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(f.location), "*.bak"))
	if len(copies) != 1 {
		t.Fatal(copies)
	}
	openAt(t, copies[0]).expectFilled(guild)
}

func TestUpgradesThatAreCutOffLeaveOneCopy(t *testing.T) {
	if testing.Short() {
		t.Skip("it upgrades a database several times")
	}
	path := sqlitePath(t)
	expectOneCopy := func(name string) {
		t.Helper()
		copies, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.bak*"))
		if len(copies) != 1 || !regexp.MustCompile(name).MatchString(copies[0]) {
			t.Fatalf("want one copy named %s, got %v", name, copies)
		}
	}
	createAtFormat(t, path, 1)
	for range 3 {
		must(t, os.WriteFile(backupName(path, 1, "pending")+".partial", []byte("half a copy"), 0o600))
		cutOffUpgrade(t, path)
		expectOneCopy(`\.format1\.pending\.bak$`)
	}
	startTogether(t, path)
	expectOneCopy(`\.format1\.\d{8}T[\d.]+\.bak$`)
}

func TestAFirstStartThatWasKilledIsFinished(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		if isPostgres(location) {
			createAtFormat(t, location, 1, `DROP SCHEMA public CASCADE`, `CREATE SCHEMA public`, `CREATE TABLE `+versionTable+` (version_id BIGINT)`)
		} else {
			execAt(t, location, `CREATE TABLE `+versionTable+` (version_id BIGINT)`)
		}
		openAt(t, location).fill(guild)
	})
}

func TestFormat3sDowntimeBecomesOutages(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		today := puzzles.DateOf(time.Now().UTC())
		rest := func(first, last puzzles.Date) Rest { return Rest{today + first, today + last, AllWeek} }
		old, zoneChange, holiday, coming := rest(-200, -199), rest(-30, -30), rest(-20, -18), rest(-1, 20)
		weekly, downtime, wrongClock := Rest{today - 40, ForGood, 1}, rest(-10, -8), rest(-3, 362)
		var format3 []string
		for _, r := range []Rest{old, weekly, zoneChange, holiday, downtime, wrongClock, coming} {
			format3 = append(format3, fmt.Sprintf(`INSERT INTO rests VALUES (%d, %d, %d, %d)`, guild, r.First, r.Last, r.Weekdays))
		}
		logged := func(day puzzles.Date, summary string) string {
			return fmt.Sprintf(`INSERT INTO actions (scope, id, moderator, member, summary, acted_at) VALUES (%d, %d, 0, 0, '%s', %d)`,
				guild, day, summary, day.Time().UnixMilli())
		}
		createAtFormat(t, location, 3, append(format3,
			logged(zoneChange.First, "Changed the settings: Time zone from UTC to Asia/Tokyo"),
			logged(today-25, fmt.Sprintf("Made rest days of %v to %v", holiday.First, holiday.Last)),
			fmt.Sprintf(`INSERT INTO runs VALUES (-1, 1, 0, 1, TRUE, %d), (-1, 2, 0, 1, TRUE, %d)`, today.Time().UnixMilli(), (today+363).Time().UnixMilli()),
			fmt.Sprintf(`INSERT INTO scores VALUES (%d, %d, 'streak', 5, %d, FALSE)`, guild, ada, wrongClock.Last+1),
		)...)

		f := openAt(t, location)
		days := read(f, guild, (*Tx).DaysOff)
		expectSame(t, days.Rests, []Rest{old, weekly, zoneChange, holiday, coming})
		expectSame(t, days.Outages, []Outage{{downtime.First, downtime.Last}, {wrongClock.First, today}})
		expectSame(t, f.strings(`SELECT until_day FROM scores`), []string{fmt.Sprint(int(today + 1))})
		uptimes, err := f.Uptimes(t.Context(), 0, 1, time.Now())
		must(t, err)
		expectSame(t, uptimes, []Uptime{{0, 1, today.Time(), today.Time()}})
	})
}

func TestHomeworkKeepsTheEndOfItsDayInItsServersZone(t *testing.T) {
	cases := []struct{ zone, day, end string }{
		{"America/Los_Angeles", "2031-01-10", "2031-01-11 08:00:00"},
		{"America/Los_Angeles", "2031-07-10", "2031-07-11 07:00:00"},
		{"Asia/Kolkata", "2031-01-10", "2031-01-10 18:30:00"},
		{"America/Santiago", "2024-09-07", "2024-09-08 04:00:00"}, // whose clocks skip that midnight
		{"", "2031-01-10", "2031-01-11 00:00:00"},                 // a server with no record
	}
	onBothLocations(t, func(t *testing.T, location string) {
		var statements []string
		for i, c := range cases {
			day, err := puzzles.ParseDate(c.day, 0)
			must(t, err)
			statements = append(statements, fmt.Sprintf(`INSERT INTO homework VALUES (%d, 7, 'Week', %d, 1, 0, 1)`, 10+i, day))
			if c.zone != "" {
				statements = append(statements, fmt.Sprintf(`INSERT INTO servers VALUES (%d, '%s', 0, FALSE, 0, 0, 0, 0, 0, '', '')`, 10+i, c.zone))
			}
		}
		createAtFormat(t, location, 3, statements...)
		f := openAt(t, location)
		for i, c := range cases {
			end, err := time.Parse(time.DateTime, c.end)
			must(t, err)
			h := read(f, ID(10+i), func(tx *Tx) (Homework, error) { return tx.Homework(7) })
			if want := end.Add(-time.Millisecond); !h.DueAt.Equal(want) || !h.LastDueAt.Equal(want) {
				t.Errorf("%v: got %v and %v", c, h.DueAt, h.LastDueAt)
			}
		}
	})
}
