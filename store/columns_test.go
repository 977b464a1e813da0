package store

import (
	"testing"

	"predictbot/internal/phrase"
)

func TestAScannedPhraseKeepsNothingOfTheLast(t *testing.T) {
	for stored, want := range map[string]phrase.Phrase{
		``:                 {},
		`{}`:               {},
		`{"format":"Hid"}`: {Format: "Hid"},
	} {
		reused := wording{Context: "log", Format: "%d puzzle", Plural: "%d puzzles", Count: 2, Args: phrase.Args{2}}
		must(t, reused.Scan(stored))
		expectSame(t, phrase.Phrase(reused), want)
	}
}
