package moderator

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

// maxLogPage is the most entries on a page. Entries vary in length, so a page has as many
// as fit, and its buttons carry the number of entries to skip instead of a page number.
const maxLogPage = 8

var logRoute = dispatch.NewRoute("log", screen.Page)

func showLog(ctx context.Context, r *dispatch.Request, start int) (chat.Reply, error) {
	lookBack := min(start, maxLogPage)
	log, err := r.Admin.Log(ctx, r.Caller, start-lookBack, lookBack+maxLogPage+1)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(log.Actions) <= lookBack && start > 0: // the page has expired
		return showLog(ctx, r, 0)
	case len(log.Actions) == 0:
		return r.Show(chat.Message{Title: r.Say("Moderators' log"), Text: r.Say("No moderator has changed anything in the last 90 days.")}), nil
	}

	entries := make([]string, len(log.Actions))
	for i, action := range log.Actions {
		entries[i] = logEntryText(r.Language, action, log.Names) + "\n"
	}
	newer, older := entries[:lookBack], entries[lookBack:]
	slices.Reverse(newer)
	shown := min(countThatFit(older, phoneLines), maxLogPage)
	previous := start - max(countThatFit(newer, phoneLines), 1)
	return r.Show(chat.Message{
		Title:  r.Say("Moderators' log"),
		Text:   strings.TrimSpace(md.Lines(older[:shown]...)),
		Footer: r.Say("Entries %d to %d · newest first · kept for 90 days", start+1, start+shown),
		Rows:   screen.PagerBetween(r.Language, logRoute.ID, previous, start+shown, shown < len(older)),
	}), nil
}

func logEntryText(l say.Language, action store.Action, names map[store.ID]string) string {
	return md.Lines(
		md.Dotted(nameOrGone(l, names[action.Moderator]), md.Absolute(action.At)),
		md.Join(": ", withMentions(cmp.Or(l.Word(action.Phrase), action.Summary)), md.Name(names[action.Member])),
	)
}

// nameOrGone stands in for the name of someone who has deleted their data.
func nameOrGone(l say.Language, name string) string {
	if name == "" {
		return md.Italic(l.Say("Name deleted"))
	}
	return md.Name(name)
}

var escapedMentionOrTime = regexp.MustCompile(`\\<\\(#|@&)\d+\\>|\d\d\\:\d\d`)

// withMentions escapes a log entry, except for its channels, roles and times.
// Text that someone typed comes after the first “, and all of that is escaped.
func withMentions(plain string) string {
	ours, typed, quotes := strings.Cut(md.Escape(plain), "“")
	ours = escapedMentionOrTime.ReplaceAllStringFunc(ours, strings.NewReplacer(`\`, "").Replace)
	return ours + md.When(quotes, "“") + typed
}
