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

// countThatFit returns how many entries, from the first, fit in the given number of
// lines on a phone. The first entry always counts, however long it is.
func countThatFit(entries []string, lines int) int {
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
