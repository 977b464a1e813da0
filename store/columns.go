package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"predictbot/puzzles"
)

// An instant is a time stored as Unix milliseconds, with 0 for the zero time.
type instant time.Time

func (t instant) Value() (driver.Value, error) {
	if time.Time(t).IsZero() {
		return int64(0), nil
	}
	return time.Time(t).UnixMilli(), nil
}

func (t *instant) Scan(src any) error {
	milliseconds, ok := src.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", src)
	}
	if *t = (instant{}); milliseconds != 0 {
		*t = instant(time.UnixMilli(milliseconds).UTC())
	}
	return nil
}

// numbers is a row stored as it is shown: [1, 5, 233, 7].
type numbers puzzles.Row

func (n numbers) Value() (driver.Value, error) { return puzzles.Row(n).String(), nil }

func (n *numbers) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil || text.String == "[]" {
		return err
	}
	row, err := puzzles.ParseRow(text.String)
	*n = numbers(row)
	return err
}

// dates is a list of days stored as 2027-03-14 2027-03-15.
type dates []puzzles.Date

func (d dates) Value() (driver.Value, error) {
	return strings.Trim(fmt.Sprint([]puzzles.Date(d)), "[]"), nil
}

func (d *dates) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	for word := range strings.FieldsSeq(text.String) {
		day, err := time.Parse(time.DateOnly, word)
		if err != nil {
			return err
		}
		*d = append(*d, puzzles.DateOf(day))
	}
	return nil
}
