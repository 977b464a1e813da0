// Package sqlite opens SQLite files with the best driver that the build allows:
// mattn/go-sqlite3 with cgo, and the slower modernc.org/sqlite without. Its
// callers get the same settings, values and result codes from both.
package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"net/url"
)

// An Access is a way to open a file, as the options that both drivers read.
// Options reach every connection of a pool, which a PRAGMA statement would not.
type Access string

// The ways to open a file. None of them creates it.
const (
	// Read is for a file that a writer has open.
	Read Access = "mode=ro"
	// Visit leaves the journal mode alone, and tidies the write-ahead log away
	// if no one else has the file open.
	Visit Access = "mode=rw"
	// Write has every commit on disk before it returns, and overwrites what is deleted.
	Write Access = "mode=rw&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&" + writerOptions
)

// A Code is one of SQLite's primary result codes.
type Code int

// The codes that get a treatment of their own.
const (
	Corrupt      Code = 11
	NotADatabase Code = 26
)

// cachedStatements is how many prepared statements a connection keeps.
const cachedStatements = 128

// Pool returns a pool of up to size connections to the file at path. Its first use opens the file.
func Pool(path string, access Access, size int) *sql.DB {
	db := sql.OpenDB(connector(URI(path) + "?_busy_timeout=3000&" + string(access)))
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

// A connector is a file's URI, with its options. Each build has its own Open for it.
type connector string

func (c connector) Connect(context.Context) (driver.Conn, error) { return c.Open(string(c)) }
func (c connector) Driver() driver.Driver                        { return c }

// URI names a file to SQLite, whatever characters its path has.
func URI(path string) string { return "file:" + url.PathEscape(path) }
