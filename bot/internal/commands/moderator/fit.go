package moderator

import (
	"strings"
	"unicode/utf8"
)

// Roughly what a phone shows of a message without scrolling.
const (
	phoneColumns = 38
	phoneLines   = 26
)

// fitting returns how many of entries, from the first, fit in so many of a
// phone's lines. It is at least one, if there are any.
func fitting(entries []string, lines int) int {
	for i, entry := range entries {
		for line := range strings.SplitSeq(entry, "\n") {
			lines -= 1 + utf8.RuneCountInString(line)/phoneColumns
		}
		if lines < 0 {
			return max(i, 1)
		}
	}
	return len(entries)
}
