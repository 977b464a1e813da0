// Package md writes Discord's Markdown. Whatever a member or moderator typed goes
// through [Escape], or through [Plain] where Discord formats nothing.
package md

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	present := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(present, separator)
}

// Lines puts each part that is not empty on a line of its own.
func Lines(parts ...string) string { return Join("\n", parts...) }

// Paragraphs is [Lines] with an empty line between the parts.
func Paragraphs(parts ...string) string { return Join("\n\n", parts...) }

// Sentences joins the parts that are not empty with spaces.
func Sentences(parts ...string) string { return Join(" ", parts...) }

// Dotted joins the parts that are not empty with middle dots.
func Dotted(parts ...string) string { return Join(" · ", parts...) }

// When returns text if it applies, and otherwise nothing.
func When(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// Bold returns text in bold, unless it is empty.
func Bold(text string) string { return When(text != "", "**"+text+"**") }

// Small returns a line in small, grey type, unless it is empty.
func Small(line string) string { return When(line != "", "-# "+line) }

// Relative returns a time that each reader's Discord shows as "in 5 minutes".
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// Absolute returns a time that each reader's Discord shows as a date and time in their own zone.
func Absolute(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Member mentions a member, which pings them only if the message allows it.
func Member[ID ~int64](id ID) string { return fmt.Sprintf("<@%d>", id) }

// Role mentions a role, which pings it only if the message allows it.
func Role[ID ~int64](id ID) string { return fmt.Sprintf("<@&%d>", id) }

// Channel links to a channel.
func Channel[ID ~int64](id ID) string { return fmt.Sprintf("<#%d>", id) }

// Code returns a block of code, coloured as a language such as "py" or as none.
func Code(language, code string) string { return "```" + language + "\n" + code + "\n```" }

// Italic returns text in italics, unless it is empty.
func Italic(text string) string { return When(text != "", "*"+text+"*") }
