package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"
)

// A Tx reads and writes one scope. It is valid only in the function that it was
// passed to, which must return any error that it gets from it.
type Tx struct {
	ctx         context.Context
	db          querier
	placeholder string // see [engine]
	scope       ID
	dirty       bool    // it has written or failed, so that undoing it takes a rollback
	held        *outbox // nil where a statement costs no round trip
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// everywhere returns a Tx for a single read across all scopes.
func (s *Store) everywhere(ctx context.Context) *Tx {
	return &Tx{ctx: ctx, db: s.readers, placeholder: s.placeholder}
}

// bind returns a query's arguments as the plain values that both drivers treat
// alike. $1 is always the scope, if there is one.
func (tx *Tx) bind(args []any) (values []any, err error) {
	values = make([]any, 0, len(args)+1)
	if tx.scope != 0 {
		values = append(values, int64(tx.scope))
	}
	for _, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// exec runs a statement. On PostgreSQL it may wait in the outbox, and then a later call or the end of the update reports its failure.
func (tx *Tx) exec(query string, args ...any) error {
	if tx.held == nil {
		_, err := tx.change(query, args...)
		return err
	}
	tx.dirty = true
	values, err := tx.bind(args)
	if err != nil {
		return tx.failed(query, err)
	}
	tx.held.batch.Queue(query, values...)
	return nil
}

// change is exec that returns how many rows the statement reached.
func (tx *Tx) change(query string, args ...any) (rows int64, err error) {
	tx.dirty = true
	if err := tx.held.flush(tx.ctx); err != nil {
		return 0, err
	}
	values, err := tx.bind(args)
	if err != nil {
		return 0, tx.failed(query, err)
	}
	result, err := tx.db.ExecContext(tx.ctx, strings.ReplaceAll(query, "$", tx.placeholder), values...)
	if err != nil {
		return 0, tx.failed(query, err)
	}
	return result.RowsAffected()
}

// each calls scan on every row of a query's result.
func (tx *Tx) each(query string, args []any, scan func(*sql.Rows) error) error {
	if err := tx.held.flush(tx.ctx); err != nil {
		return err
	}
	values, err := tx.bind(args)
	if err != nil {
		return tx.failed(query, err)
	}
	rows, err := tx.db.QueryContext(tx.ctx, strings.ReplaceAll(query, "$", tx.placeholder), values...)
	if err != nil {
		return tx.failed(query, err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return tx.failed(query, err)
		}
	}
	return tx.failed(query, rows.Err())
}

// scanEach reads each row of a query's result into fields, and then calls visit.
func (tx *Tx) scanEach(fields []any, query string, args []any, visit func()) error {
	return tx.each(query, args, func(rows *sql.Rows) error {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		visit()
		return nil
	})
}

// scan reads a query's one row into fields, and leaves them alone if there is none.
func (tx *Tx) scan(fields []any, query string, args ...any) error {
	return tx.scanEach(fields, query, args, func() {})
}

// failed names the query in an error, and notes that the transaction needs a rollback.
func (tx *Tx) failed(query string, err error) error {
	if err == nil {
		return nil
	}
	tx.dirty = true
	return fmt.Errorf("%.50s…: %w", strings.Join(strings.Fields(query), " "), err)
}

// scalar returns a query's one value, or the zero value if it finds no row.
func scalar[T any](tx *Tx, query string, args ...any) (T, error) {
	var value T
	err := tx.scan([]any{&value}, query, args...)
	return value, err
}

// scanAny reads a row whatever its columns are.
func scanAny(rows *sql.Rows) (columns []string, values []any, err error) {
	columns, err = rows.Columns()
	if err != nil {
		return nil, nil, err
	}
	values = make([]any, len(columns))
	fields := make([]any, len(columns))
	for i := range values {
		fields[i] = &values[i]
	}
	if err := rows.Scan(fields...); err != nil {
		return nil, nil, err
	}
	return columns, values, nil
}
