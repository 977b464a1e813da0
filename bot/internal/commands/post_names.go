package commands

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"predictbot/bot/internal/commands/screen"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/store"
)

// A post must fit a phone's screen, so its names share the lines that the rest leaves.
const (
	postLines   = 16 // beside the title, the row, the count and the board
	lineLength  = 30
	longestName = 15
)

// A roll is those who finished a daily with the same points.
type roll struct {
	points int
	names  []string
	length int // of the names, each with its comma
	lines  int // that it may take
}

// rollsOf returns a roll for each number of points, the highest first.
func rollsOf(finishers []store.Finisher) (rolls []*roll) {
	names := map[int][]string{}
	for _, f := range finishers {
		names[f.Points] = append(names[f.Points], text.Shorten(f.Name, longestName))
	}
	for _, points := range slices.Backward(slices.Sorted(maps.Keys(names))) {
		length := utf8.RuneCountInString(strings.Join(names[points], ", ") + ", ")
		rolls = append(rolls, &roll{points: points, names: names[points], length: length, lines: 1})
	}
	return rolls
}

// room is how many characters of names fit, each with its comma.
func (r *roll) room() int { return r.lines*lineLength - len("30 ·") }

func (r *roll) fits() bool { return r.length <= r.room() }

// shareLines hands out the lines in turns, to the rolls that need more than their first.
func shareLines(rolls []*roll, lines int) {
	spare := lines - len(rolls)
	for range spare {
		for _, r := range rolls {
			if spare > 0 && !r.fits() {
				r.lines++
				spare--
			}
		}
	}
}

func rollsText(l say.Language, rolls []*roll) string {
	var lines []string
	for _, r := range rolls {
		room := r.room()
		if !r.fits() {
			room -= len("and 99 more")
		}
		lines = append(lines, md.Bold(strconv.Itoa(r.points))+" · "+screen.Names(l, r.names, room))
	}
	return md.Lines(lines...)
}

// linesOf estimates the lines that a phone takes for some Markdown.
func linesOf(markdown string) (lines int) {
	const wide = lineLength + 12 // since its marks take no room, and little is lost where a sentence wraps
	for line := range strings.Lines(markdown) {
		lines += 1 + utf8.RuneCountInString(line)/wide
	}
	return lines
}
