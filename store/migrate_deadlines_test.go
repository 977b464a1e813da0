package store

import (
	"fmt"
	"testing"
	"time"

	"predictbot/puzzles"
)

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
