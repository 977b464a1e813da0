package md

import (
	"strings"

	"golang.org/x/text/unicode/bidi"

	"predictbot/internal/text"
)

// Plain returns typed text for a footer, a label or a suggestion. It is one
// line, and can't change the order of the words around it.
func Plain(typed string) string { return isolate(text.Clean(typed)) }

// Escape is [Plain] for Markdown: the text shows as it is, with no formatting,
// list, emoji, link or mention.
func Escape(typed string) string {
	clean := text.Clean(typed)
	var escaped strings.Builder
	for i := range len(clean) {
		if isMarkup(clean, i) {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(clean[i])
	}
	return isolate(escaped.String())
}

// Name returns a member's name or a puzzle's title, escaped and in bold.
func Name(typed string) string { return Bold(Escape(typed)) }

// isMarkup reports whether Discord might give the byte at i a meaning.
func isMarkup(line string, i int) bool {
	insideWord := i+1 < len(line) && line[i+1] != ' '
	switch line[i] {
	case '\\', '*', '_', '~', '|', '`', '<', '>', '[', ']', '#', '@':
		return true
	case ':': // of :fire: or https://
		return insideWord
	case '.': // of discord.gg, or of a numbered list
		return insideWord || strings.Trim(line[:i], "0123456789") == ""
	case '-', '+': // of a list
		return i == 0
	}
	return false
}

// isolate fences in text that is written from right to left.
func isolate(line string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	if strings.ContainsFunc(line, isRightToLeft) {
		return firstStrongIsolate + line + popIsolate
	}
	return line
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
