package console

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
)

var (
	fenced    = regexp.MustCompile("```(?:[a-z]*\n)?((?s:.*?))\n?```")
	link      = regexp.MustCompile(`\[([^\[\]\n]+)\]\(<?(https://[^\s>)]+)>?\)`)
	reference = regexp.MustCompile(`<(t:|#|@&?)(\d+)(:\w)?>`)

	markup = regexp.MustCompile(strings.Join([]string{
		`\\.`, // an escape
		fenced.String(),
		"`.*?`",
		`(?m:^(?:-#|#{1,3}) [^\n]*)`, // small text, or a heading
		`\*\*?`,
		`\|\|`,
		link.String(),
		`</[\w -]+:\d+>`, // a command
		reference.String(),
	}, "|"))
)

// markdown renders the part of Discord's Markdown that the bot writes.
func (c *Console) markdown(source string) string {
	paint := c.terminal.paint
	emphasised := false
	return markup.ReplaceAllStringFunc(text.Printable(source), func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case strings.HasPrefix(mark, "```"):
			return paint(code, fenced.ReplaceAllString(mark, "$1"))
		case mark[0] == '`':
			return paint(code, strings.Trim(mark, "`"))
		case mark[0] == '-':
			return paint(dim, c.markdown(strings.TrimPrefix(mark, "-# ")))
		case mark[0] == '#':
			_, heading, _ := strings.Cut(mark, " ")
			return paint(strong, c.markdown(heading))
		case mark[0] == '*':
			emphasised = !emphasised
			if emphasised {
				return c.terminal.escape(strong)
			}
			return c.terminal.escape(plain)
		case mark[0] == '|':
			return "░"
		case mark[0] == '[':
			parts := link.FindStringSubmatch(mark)
			return c.markdown(parts[1]) + " (" + parts[2] + ")"
		case mark[1] == '/':
			name, _, _ := strings.Cut(mark[1:], ":")
			return paint(code, name)
		default:
			return c.reference(mark)
		}
	})
}

// reference renders a time, a channel, a member or a role.
func (c *Console) reference(mark string) string {
	parts := reference.FindStringSubmatch(mark)
	kind, style := parts[1], parts[3]
	number, _ := strconv.ParseInt(parts[2], 10, 64)
	if kind == "t:" {
		return c.timestamp(time.Unix(number, 0), style)
	}
	return kind[:1] + c.name(store.ID(number))
}

func (c *Console) timestamp(t time.Time, style string) string {
	l, left := c.language, time.Until(t)
	in := func(unit time.Duration) int { return int(left.Round(unit) / unit) }
	switch {
	case style != ":R" || left < 0:
		return l.Word(phrase.Date(t)) + t.Format(" 15:04")
	case left < 2*time.Minute:
		return l.Count(in(time.Second), "in %d second", "in %d seconds", in(time.Second))
	case left < 2*time.Hour:
		return l.Count(in(time.Minute), "in %d minute", "in %d minutes", in(time.Minute))
	case left < 48*time.Hour:
		return l.Count(in(time.Hour), "in %d hour", "in %d hours", in(time.Hour))
	default:
		return l.Count(in(24*time.Hour), "in %d day", "in %d days", in(24*time.Hour))
	}
}
