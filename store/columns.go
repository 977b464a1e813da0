package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/phrase"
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

// A wording is a phrase stored as JSON, or as nothing.
type wording phrase.Phrase

func (w wording) Value() (driver.Value, error) {
	data, err := json.Marshal(phrase.Phrase(w))
	if err != nil {
		return nil, err
	}
	return string(data), nil
}

func (w *wording) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	*w = wording{} // the JSON leaves out empty fields
	if text.String == "" {
		return nil
	}
	return json.Unmarshal([]byte(text.String), (*phrase.Phrase)(w))
}
