package moderator

import (
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

// outagesText lists the latest days that were excused because the bot was down, if there are any.
func outagesText(l say.Language, outages []store.Outage) string {
	const mostShown = 5
	if len(outages) == 0 {
		return ""
	}
	lines := []string{l.Say("**Excused days:** I was offline for an hour or more on these recent days. Members who missed them keep their streaks.")}
	for _, o := range outages[max(0, len(outages)-mostShown):] {
		days := l.Word(phrase.Date(o.First.Time()))
		if o.Last > o.First {
			days = l.In("a span of dates", "%s to %s", days, l.Word(phrase.Date(o.Last.Time())))
		}
		lines = append(lines, "- "+days)
	}
	return md.Lines(lines...)
}
