//go:build !cgo

package sqlite

import (
	"context"
	"database/sql/driver"
	"errors"

	modernc "modernc.org/sqlite"
)

// Driver names the driver of this build.
const Driver = "modernc.org/sqlite"

const writerOptions = "_pragma=cache_size(-8192)&_pragma=secure_delete(ON)"

func (connector) Open(dsn string) (driver.Conn, error) {
	plain, err := new(modernc.Driver).Open(dsn)
	if err != nil {
		return nil, err
	}
	return &conn{plainConn: plain.(plainConn), idle: map[string]statement{}}, nil
}

// CodeOf returns the code of an error from SQLite, or 0 for any other.
func CodeOf(err error) Code {
	failure, ok := errors.AsType[*modernc.Error](err)
	if !ok {
		return 0
	}
	return Code(failure.Code() & 0xff) // the higher bits give the detail
}

// The parts of modernc's own types that are used.
type (
	plainConn interface {
		driver.Conn
		driver.ConnBeginTx
		driver.ConnPrepareContext
		driver.SessionResetter
		driver.Validator
	}
	statement interface {
		driver.Stmt
		driver.StmtExecContext
		driver.StmtQueryContext
	}
	plainRows = driver.RowsColumnTypeDatabaseTypeName
)

// A conn adds two things that go-sqlite3 does by itself: it keeps prepared
// statements, and it reads a BOOLEAN column as a bool.
type conn struct {
	plainConn
	idle map[string]statement // by query; one that is running is not in here
}

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	defer c.keep(query, s)
	return s.ExecContext(ctx, args)
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	plain, err := s.QueryContext(ctx, args)
	if err != nil {
		c.keep(query, s)
		return nil, err
	}
	return rows{plainRows: plain.(plainRows), done: func() { c.keep(query, s) }}, nil
}

func (c *conn) Close() error {
	for query := range c.idle {
		c.drop(query)
	}
	return c.plainConn.Close()
}

func (c *conn) take(ctx context.Context, query string) (statement, error) {
	kept, ok := c.idle[query]
	if ok {
		delete(c.idle, query)
		return kept, nil
	}
	s, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return s.(statement), nil
}

// keep makes room for s by dropping any other statement.
func (c *conn) keep(query string, s statement) {
	c.drop(query) // the query may have run again while s was being read
	if len(c.idle) == cachedStatements {
		for other := range c.idle {
			c.drop(other)
			break
		}
	}
	c.idle[query] = s
}

func (c *conn) drop(query string) {
	s, ok := c.idle[query]
	if ok {
		_ = s.Close() // it could only repeat the error of its last run
		delete(c.idle, query)
	}
}

type rows struct {
	plainRows
	done func()
}

func (r rows) Next(values []driver.Value) error {
	if err := r.plainRows.Next(values); err != nil {
		return err
	}
	for i, value := range values {
		n, ok := value.(int64)
		if ok && r.ColumnTypeDatabaseTypeName(i) == "BOOLEAN" {
			values[i] = n > 0
		}
	}
	return nil
}

func (r rows) Close() error {
	defer r.done()
	return r.plainRows.Close()
}
