package admin

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A LogEntry is a moderator's action, with the names that its people have now.
// A name is empty for nobody, and for someone who has deleted their data.
type LogEntry struct {
	store.Action
	ModeratorName, MemberName string
}

// Log returns part of the moderators' log, newest first.
func (svc *Service) Log(ctx context.Context, c usecase.Caller, offset, limit int) ([]LogEntry, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]LogEntry, error) {
		actions, err := a.Tx.Actions(offset, limit)
		if err != nil {
			return nil, err
		}
		var people []store.ID
		for _, logged := range actions {
			people = append(people, logged.Moderator, logged.Member)
		}
		names, err := a.Tx.Names(people...)
		if err != nil {
			return nil, err
		}
		entries := make([]LogEntry, len(actions))
		for i, logged := range actions {
			entries[i] = LogEntry{Action: logged, ModeratorName: names[logged.Moderator], MemberName: names[logged.Member]}
		}
		return entries, nil
	})
}
