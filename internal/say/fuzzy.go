package say

import "strings"

// DropFuzzy returns a PO file without the translations that are marked as fuzzy. Such a
// translation was made for other English, and gotext would serve it like any other.
// The first entry is the file's header, and is kept even if it is marked.
func DropFuzzy(po []byte) []byte {
	var kept []byte
	var nextIsFuzzy, isFuzzy, inTranslation, pastHeader bool
	for line := range strings.Lines(string(po)) {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "#,") && strings.Contains(trimmed, "fuzzy"):
			nextIsFuzzy = true
		case strings.HasPrefix(trimmed, "#~"): // an obsolete entry, which any mark above it belongs to
			nextIsFuzzy = false
		case strings.HasPrefix(trimmed, "msgstr"):
			inTranslation = true
		case strings.HasPrefix(trimmed, "msgctxt"), strings.HasPrefix(trimmed, "msgid_plural"):
			inTranslation = false
		case strings.HasPrefix(trimmed, "msgid"):
			isFuzzy = nextIsFuzzy && pastHeader
			nextIsFuzzy, inTranslation, pastHeader = false, false, true
		}
		if !isFuzzy || !inTranslation {
			kept = append(kept, line...)
		}
	}
	return kept
}
