package commands

import (
	"regexp"
	"strings"
	"unicode"

	"predictbot/bot/internal/commands/screen"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
)

// A post must fit a phone's screen of 390 by 700 pixels, in any language and however many have played.
const (
	postLines   = 20  // of title and text, beside the ping, the board, the footer and two rows of buttons
	lineWidth   = 274 // in pixels
	longestName = 15  // in characters
)

// A postLine is a line of the post that is shown only if there is room. It may list names, and then shows as many as fit.
type postLine struct {
	word  func(names string) string // puts the names, if any, into the line
	names []string                  // as members typed them
	shown int                       // how many of the names
	text  string                    // empty until the line is given room
}

func plainLine(markdown string) *postLine {
	return &postLine{word: func(string) string { return markdown }}
}

func textOf(lines ...*postLine) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.text
	}
	return md.Lines(texts...)
}

// A postRoom hands out the lines that are left on the phone's screen. What asks first is served first.
type postRoom struct {
	say.Language
	left int
}

// require shows lines whether or not they fit. A list starts with one name.
func (room *postRoom) require(lines ...*postLine) {
	for _, line := range lines {
		line.shown = min(1, len(line.names))
		line.text = room.wording(line, line.shown)
		room.left -= linesOf(line.text)
	}
}

// offer shows lines in order, until one does not fit. It reports whether they all did.
func (room *postRoom) offer(lines ...*postLine) bool {
	for _, line := range lines {
		if !room.tryNames(line, min(1, len(line.names))) {
			return false
		}
	}
	return true
}

// addNames lets the lines that are shown take turns to add a name, until no more fit.
func (room *postRoom) addNames(lines ...*postLine) {
	for added := true; added; {
		added = false
		for _, line := range lines {
			hidden := len(line.names) - line.shown
			if line.text == "" || hidden == 0 {
				continue
			}
			// The last two names may take less room than one name and "and 1 more".
			if room.tryNames(line, line.shown+1) || hidden == 2 && room.tryNames(line, len(line.names)) {
				added = true
			}
		}
	}
}

// tryNames shows a line with so many names, if that fits.
func (room *postRoom) tryNames(line *postLine, count int) bool {
	longer := room.wording(line, count)
	needed := linesOf(longer) - linesOf(line.text)
	if needed > max(room.left, 0) {
		return false
	}
	room.left -= needed
	line.shown, line.text = count, longer
	return true
}

func (room *postRoom) wording(line *postLine, count int) string {
	shown := make([]string, count)
	for i, name := range line.names[:count] {
		shown[i] = md.Escape(name)
	}
	return line.word(md.Sentences(md.Join(", ", shown...), screen.More(room.Language, len(line.names)-count)))
}

func shortName(name string) string { return text.Shorten(name, longestName) }

var invisibleMarkup = regexp.MustCompile(`\*\*|\\|^-# `)

// linesOf estimates how many lines a phone takes for some Markdown, by wrapping it between words.
func linesOf(markdown string) (lines int) {
	for line := range strings.Lines(markdown) {
		lines++
		used := 0
		for word := range strings.FieldsSeq(invisibleMarkup.ReplaceAllString(line, "")) {
			width := 0
			for _, r := range word {
				width += widthOf(r)
			}
			if used > 0 && used+width > lineWidth {
				lines, used = lines+1, 0
			}
			used += width + widthOf(' ')
		}
	}
	return lines
}

// widthOf returns about how many pixels wide a character is. It errs on the wide side.
func widthOf(r rune) int {
	switch {
	case strings.ContainsRune(" .,:·'fijlrtIí", r):
		return 4
	case strings.ContainsRune("mwMW@…", r):
		return 12
	case r > '\u2100': // emoji, and East Asian scripts
		return 18
	case unicode.IsUpper(r), r > unicode.MaxLatin1:
		return 10
	case strings.ContainsRune("bdhnopqu", r):
		return 8
	default:
		return 7
	}
}
