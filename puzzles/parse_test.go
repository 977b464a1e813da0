package puzzles

import (
	"slices"
	"strings"
	"testing"
)

var typedRows = map[string]Row{
	"1,5,233,7":               {1, 5, 233, 7},
	" 1  5\t233 7 ":           {1, 5, 233, 7},
	"1; 5; 233; 7;":           {1, 5, 233, 7},
	"[1, 5, 233, 7]":          {1, 5, 233, 7},
	"{1,5,233,7};":            {1, 5, 233, 7},
	"( 1, 5, 233, 7, )":       {1, 5, 233, 7},
	"nums = [1,5,233,7]":      {1, 5, 233, 7},
	"```nums=[1,5,233,7]```":  {1, 5, 233, 7},
	`"1","5","233","7"`:       {1, 5, 233, 7},
	"“1 5 233 7”":             {1, 5, 233, 7},
	"［１，５，２３３，７］":             {1, 5, 233, 7},
	"\ufeff1\u00a05\u202f+7":  {1, 5, 7},
	"−4 -0 9":                 {-4, 0, 9},
	"5,233":                   {5, 233},
	"1,5, 233,7":              {1, 5, 233, 7},
	"1,0,0":                   {1, 0, 0},
	"-2147483648,+2147483647": {-2147483648, 2147483647},
	"7":                       {7},
}

func TestParseRowReadsTypedForms(t *testing.T) {
	for text, want := range typedRows {
		if got, err := ParseRow(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestParseRowNamesTheOffendingPart(t *testing.T) {
	for text, cause := range map[string]string{
		"1 2.5":        `"2.5" is not a whole number`,
		"1e3":          `"1e3"`,
		"1,,2":         `"1,,"`,
		",1":           "before the first",
		"one 2":        `"one"`,
		"1 two":        `"two"`,
		"word":         `"word"`,
		"1 - 2":        `"-"`,
		"1-2":          `"1-2"`,
		"1_000":        `"1_000"`,
		"1'000":        `"1'000"`,
		"2147483648":   "out of range",
		"1,000":        `"1,000"`,
		"2 1 000":      `"1 000"`,
		"1,500 2,500":  `"1,500"`,
		"1,500, 2,500": `"1,500"`,
		"1,5; 2,5":     `"1,5"`,
		`"1,5","2,5"`:  `"1,5"`,
		"1; 5 233":     `"5" and "233" are separated`,
		"[1, 2":        `"]" is missing`,
		"[1, 2)":       `")"`,
		"[1] [2]":      `"["`,
		"[1, 2] 3":     `"3"`,
		"1 = 2":        `"="`,
		"[]":           "empty",
		" `` ":         "no numbers",

		strings.Repeat("9", 500): "too long",
	} {
		if row, err := ParseRow(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, %v; want an error with %s", text, row, err, cause)
		}
	}
}

func TestParsePlayableChecksTheLength(t *testing.T) {
	for length, ok := range map[int]bool{1: false, 2: true, 30: true, 31: false} {
		if _, err := ParsePlayable(strings.Repeat("1 ", length)); (err == nil) != ok {
			t.Errorf("%d numbers: %v", length, err)
		}
	}
}

func TestOverlongRowIsRefused(t *testing.T) {
	p := rowParser{row: make(Row, maxNumbers)}
	if err := p.number([]byte("1")); err == nil || !strings.Contains(err.Error(), "10,000,000") {
		t.Fatal(err)
	}
}

func FuzzParseRow(f *testing.F) {
	for text := range typedRows {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		row, err := ParseRow(text)
		if err != nil {
			return
		}
		if again, err := ParseRow(row.String()); len(row) == 0 || err != nil || !slices.Equal(again, row) {
			t.Fatalf("%q reads as %v, and that as %v, %v", text, row, again, err)
		}
	})
}
