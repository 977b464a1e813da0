package store

import (
	"fmt"
	"strings"
	"testing"

	"predictbot/puzzles"
)

func TestAWeeksResultReadsOnlyThatWeek(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	week := Board{Name: "week"}
	for index, plan := range map[string]string{
		"rounds_of_day":     plan(t, f, func(tx *Tx) (int, error) { return tx.CountRegulars([]puzzles.Date{today, today + 1}) }),
		"podiums_of_member": plan(t, f, func(tx *Tx) (bool, error) { return true, tx.addBestOfTheRest(today, week) }),
	} {
		if !strings.Contains(plan, index) {
			t.Errorf("want %s, got:\n%s", index, plan)
		}
	}
}

func TestFormat3sPostsKeepTheirWeekAndServersAreNotWelcomedTwice(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		const monday, waiting = 22285, guild + 1
		createAtFormat(t, location, 3,
			fmt.Sprintf(`INSERT INTO posts VALUES (%d, %d, 1, 2, 3, TRUE, TRUE, 4, FALSE, 0)`, guild, monday+6),
			fmt.Sprintf(`INSERT INTO posts VALUES (%d, %d, 1, 2, 3, TRUE, FALSE, 4, FALSE, 0)`, guild, monday+7),
			fmt.Sprintf(`INSERT INTO servers VALUES (%d, 'UTC', 0, FALSE, 0, 0, 0, 0, 0, '', '')`, guild),
			fmt.Sprintf(`INSERT INTO servers VALUES (%d, 'UTC', 0, FALSE, 0, 0, 0, 0, 0, '', '')`, waiting),
			fmt.Sprintf(`INSERT INTO tasks VALUES (%d, 'welcome', 9, 1, 0, 0)`, waiting),
		)
		f := openAt(t, location)
		expectSame(t, f.strings(`SELECT week_day FROM posts ORDER BY day`), []string{fmt.Sprint(monday - 7), "0"})
		expectSame(t, f.strings(`SELECT scope FROM servers WHERE welcomed`), []string{guild.String()})
	})
}
