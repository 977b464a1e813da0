package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Copy copies the SQLite file from into the empty PostgreSQL database to, whole
// or not at all, and returns the number of rows. It compares every table before
// it commits. It works from a snapshot, so it never changes or upgrades the file, and
// what a running bot writes meanwhile is not copied.
func Copy(ctx context.Context, from, to string) (rows int, err error) {
	if isPostgres(from) || !isPostgres(to) {
		return 0, errors.New("a copy goes from a SQLite file to a postgres:// URL")
	}
	scratch, err := os.MkdirTemp("", "predictbot-copy-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, "snapshot.db")
	if err := Backup(ctx, from, snapshot); err != nil {
		return 0, err
	}
	source, err := Open(ctx, snapshot)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := Open(ctx, to)
	if err != nil {
		return 0, err
	}
	defer target.Close()

	err = target.transact(ctx, nil, func(conn *sql.Conn) error {
		for _, t := range tables {
			copied, err := copyTable(source.everywhere(ctx), conn, t.name)
			if err != nil {
				return fmt.Errorf("copy %s: %w", t.name, err)
			}
			rows += copied
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return rows, nil
}

func copyTable(source *Tx, conn *sql.Conn, table string) (int, error) {
	target := &Tx{ctx: source.ctx, db: conn}
	// Reading a large table from SQLite leaves this transaction idle for a while.
	if err := target.exec(`SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE ` + table); err != nil {
		return 0, err
	}
	before, err := digestOf(target, table)
	if err != nil {
		return 0, err
	}
	if before.rows > 0 {
		return 0, errors.New("the PostgreSQL database is not empty; create a new one")
	}

	if err := stream(source, conn, table); err != nil {
		return 0, err
	}

	want, err := digestOf(source, table)
	if err != nil {
		return 0, err
	}
	got, err := digestOf(target, table)
	if err != nil {
		return 0, err
	}
	if got != want {
		return 0, fmt.Errorf("the copy differs from the original (%d rows of %d)", got.rows, want.rows)
	}
	return got.rows, nil
}

// stream sends a table through PostgreSQL's COPY.
func stream(source *Tx, conn *sql.Conn, table string) error {
	rows, err := source.db.QueryContext(source.ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	next := pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		_, values, err := scanAny(rows)
		return values, err
	})
	return conn.Raw(func(driverConn any) error {
		_, err := driverConn.(*stdlib.Conn).Conn().CopyFrom(source.ctx, pgx.Identifier{table}, columns, next)
		return err
	})
}

// A digest sums a table's rows, so that their order does not matter.
type digest struct {
	rows int
	sum  uint64
}

func digestOf(tx *Tx, table string) (d digest, err error) {
	err = tx.each(`SELECT * FROM `+table, nil, func(rows *sql.Rows) error {
		_, values, err := scanAny(rows)
		if err != nil {
			return err
		}
		hash := fnv.New64a()
		fmt.Fprintf(hash, "%#v", values)
		d.rows, d.sum = d.rows+1, d.sum+hash.Sum64()
		return nil
	})
	return d, err
}
