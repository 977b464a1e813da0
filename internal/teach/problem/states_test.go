package problem

import (
	"slices"
	"strings"
	"testing"

	"predictbot/puzzles"
)

func TestStatesOfAShortRow(t *testing.T) {
	for number, want := range map[int]string{
		486:  "lead(0, 0) = 3; lead(1, 1) = 9; lead(2, 2) = 4; lead(0, 1) = 6; lead(1, 2) = 5; lead(0, 2) = -2",
		1690: "lead(0, 0) = 0; lead(1, 1) = 0; lead(2, 2) = 0; lead(0, 1) = 9; lead(1, 2) = 9; lead(0, 2) = 4",
		1406: "lead(2) = 4; lead(1) = 13; lead(0) = 16",
		1140: "lead(2, M=1) = 4; lead(2, M=2) = 4; lead(1, M=1) = 13; lead(0, M=1) = 8",
	} {
		states := Numbered(number).States(puzzles.Row{3, 9, 4}, 6)
		got := strings.Join(states.Lines, "; ")
		if got != want || strings.Contains(states.Meaning.String(), "too many") {
			t.Errorf("%d: got %s (%v), want %s", number, got, states.Meaning, want)
		}
	}
}

func TestStatesOfTheLongestRowAreBounded(t *testing.T) {
	const most = 21
	for _, p := range All() {
		states := p.States(slices.Repeat(puzzles.Row{7}, p.Limits.Longest), most)
		if len(states.Lines) < most/2 || len(states.Lines) > most || !strings.Contains(states.Meaning.String(), "too many") {
			t.Errorf("%d: %d lines: %v", p.Number, len(states.Lines), states.Meaning)
		}
	}
}
