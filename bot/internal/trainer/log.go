package trainer

import (
	"context"
	"strings"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// logAction records what the caller did as a moderator, and to which member, if any.
//
// The summary is plain text that gives old and new values. It names nobody, and must
// read well alone, since the member may leave the log: "Hid a member from the
// boards". <#ID> and <@&ID> are shown as mentions, up to the first “, which is
// where anything that was typed belongs.
func (a *action) logAction(member store.ID, summary string) error {
	return a.tx.AddAction(store.Action{ID: a.ID, Moderator: a.Member, Member: member, Summary: upperFirst(summary), At: a.At})
}

// upperFirst is for the bot's own words, which start with an ASCII letter.
func upperFirst(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// A LogEntry is a moderator's action, with the names that its people have now.
// A name is empty for nobody, and for someone who has deleted their data.
type LogEntry struct {
	store.Action
	ModeratorName, MemberName string
}

// Log returns part of the moderators' log, newest first.
func (t *Trainer) Log(ctx context.Context, c usecase.Caller, offset, limit int) ([]LogEntry, error) {
	return view(ctx, t, c, func(a *action) ([]LogEntry, error) {
		actions, err := a.tx.Actions(offset, limit)
		if err != nil {
			return nil, err
		}
		var people []store.ID
		for _, logged := range actions {
			people = append(people, logged.Moderator, logged.Member)
		}
		names, err := a.tx.Names(people...)
		entries := make([]LogEntry, len(actions))
		for i, logged := range actions {
			entries[i] = LogEntry{Action: logged, ModeratorName: names[logged.Moderator], MemberName: names[logged.Member]}
		}
		return entries, err
	})
}
