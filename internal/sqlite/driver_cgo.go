//go:build cgo

package sqlite

import (
	"database/sql/driver"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"
)

// Driver names the driver of this build.
const Driver = "mattn/go-sqlite3"

const writerOptions = "_cache_size=-8192&_secure_delete=ON"

func (connector) Open(dsn string) (driver.Conn, error) {
	// database/sql gives a connection to one goroutine at a time, so it needs no mutex.
	return new(sqlite3.SQLiteDriver).Open(fmt.Sprintf("%s&_mutex=no&_stmt_cache_size=%d", dsn, cachedStatements))
}

// CodeOf returns the code of an error from SQLite, or 0 for any other.
func CodeOf(err error) Code {
	failure, _ := errors.AsType[sqlite3.Error](err)
	return Code(failure.Code)
}
