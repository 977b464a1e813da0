package commands

import (
	"strings"
	"unicode"

	"predictbot/bot/internal/commands/screen"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
)

// A post must fit a phone's screen of 390 by 700 pixels, in any language and however many have played.
const (
	postLines     = 21  // of title, text and footer, beside the ping, the board and two rows of buttons
	leastRoom     = 9   // lines for results, even if a moderator's very long row has filled the screen
	lineWidth     = 266 // in pixels, with a little to spare
	wideTypeWidth = 215 // the same for the title and the row, whose letters are a quarter wider
	longestName   = 15  // in characters
)

// A postLine is a line of the post that is shown only if there is room. It may list names, and then shows as many as fit.
type postLine struct {
	wording func(names string) string // puts the names, if any, into the line
	names   []string                  // as Markdown
	shown   int                       // how many of the names
	text    string                    // empty until the line is given room
}

func plainLine(markdown string) *postLine {
	return &postLine{wording: func(string) string { return markdown }}
}

func postName(name string) string { return md.Escape(text.Shorten(name, longestName)) }

func textOf(lines ...*postLine) (markdown string) {
	for _, line := range lines {
		markdown = md.Lines(markdown, line.text)
	}
	return markdown
}

// A postRoom hands out the lines that are left on the phone's screen. What asks first is served first.
type postRoom struct {
	say.Language
	left int
}

// offer shows lines in order, until one does not fit. A list starts with one name.
func (room *postRoom) offer(lines ...*postLine) {
	for _, line := range lines {
		if !room.show(line, min(1, len(line.names))) {
			return
		}
	}
}

// addNames lets the lines that are shown take turns to add a name, until no more fit.
func (room *postRoom) addNames(lines ...*postLine) {
	for added := true; added; {
		added = false
		for _, line := range lines {
			if line.text != "" && line.shown < len(line.names) && room.show(line, line.shown+1) {
				added = true
			}
		}
	}
}

// show gives a line so many of its names, and reports false if they don't fit.
func (room *postRoom) show(line *postLine, count int) bool {
	names := md.Sentences(md.Join(", ", line.names[:count]...), screen.More(room.Language, len(line.names)-count))
	longer := line.wording(names)
	needed := linesOf(longer, lineWidth) - linesOf(line.text, lineWidth)
	if needed > room.left {
		return false
	}
	room.left -= needed
	line.shown, line.text = count, longer
	return true
}

var invisibleMarkup = strings.NewReplacer("**", "", `\`, "")

// linesOf estimates how many lines of a width some Markdown takes, by wrapping it between words.
func linesOf(markdown string, limit int) (lines int) {
	for line := range strings.Lines(markdown) {
		lines++
		used := 0
		for word := range strings.FieldsSeq(invisibleMarkup.Replace(line)) {
			width := 0
			for _, r := range word {
				width += widthOf(r)
			}
			if used > 0 && used+width > limit {
				lines, used = lines+1, 0
			}
			used += width + widthOf(' ')
		}
	}
	return lines
}

// widthOf returns about how many pixels wide a character is.
func widthOf(r rune) int {
	switch {
	case strings.ContainsRune(" .,:·'fijlrtIí", r):
		return 4
	case r > '\u2100': // emoji, and East Asian scripts
		return 18
	case strings.ContainsRune("mwMW@…", r):
		return 12
	case unicode.IsUpper(r), r > unicode.MaxLatin1, strings.ContainsRune("bdhnopqu", r):
		return 8
	default:
		return 7
	}
}
