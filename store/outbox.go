package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// An outbox holds an update's writes to PostgreSQL until its next read or its end,
// so that they share one round trip.
type outbox struct {
	conn  *sql.Conn
	batch pgx.Batch
}

// flush sends what is held. A nil outbox holds nothing.
func (o *outbox) flush(ctx context.Context) error {
	if o == nil || o.batch.Len() == 0 {
		return nil
	}
	batch := o.batch
	o.batch = pgx.Batch{}
	return o.conn.Raw(func(conn any) error {
		return conn.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close()
	})
}
