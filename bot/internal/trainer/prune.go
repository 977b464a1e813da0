package trainer

import (
	"context"
	"time"
)

const (
	keepAbandoned = 7 * 24 * time.Hour
	keepActions   = 90 * 24 * time.Hour
)

// Prune removes what was abandoned or stopped counting a week ago, and the oldest of the moderators' log.
func (t *Trainer) Prune(ctx context.Context, now time.Time) error {
	if err := t.run.Store.Prune(ctx, now.Add(-keepAbandoned)); err != nil {
		return err
	}
	return t.run.Store.PruneActions(ctx, now.Add(-keepActions))
}
