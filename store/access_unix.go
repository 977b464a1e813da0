//go:build unix

package store

import (
	"errors"
	"io/fs"
	"syscall"
)

// mayWrite is true of a missing file too: another process may just have tidied its log away.
func mayWrite(path string) bool {
	const write = 2 // W_OK
	err := syscall.Access(path, write)
	return err == nil || errors.Is(err, fs.ErrNotExist)
}
