package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strconv"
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
	*t = instant{}
	if milliseconds != 0 {
		*t = instant(time.UnixMilli(milliseconds).UTC())
	}
	return nil
}

// numbers is a row stored as [1, 5, 233, 7]. The format is spelt out here, so that
// no change to how rows are typed or shown can reach saved data.
type numbers puzzles.Row

func (n numbers) Value() (driver.Value, error) {
	text := []byte{'['}
	for i, number := range n {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return string(text) + "]", nil
}

func (n *numbers) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	*n = nil
	for word := range strings.FieldsSeq(strings.Trim(text.String, "[]")) {
		number, err := strconv.ParseInt(strings.TrimSuffix(word, ","), 10, 32)
		if err != nil {
			return err
		}
		*n = append(*n, int32(number))
	}
	return nil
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
