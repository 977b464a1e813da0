package trainer

import "context"

// ExportData returns all that is stored about the caller, in every scope, as JSON.
func (t *Trainer) ExportData(ctx context.Context, c Caller) ([]byte, error) {
	return t.store.ExportMember(ctx, c.Member)
}

// DeleteData removes all that is stored about the caller, in every scope.
func (t *Trainer) DeleteData(ctx context.Context, c Caller) error {
	return t.store.DeleteMember(ctx, c.Member)
}
