//go:build !unix

package store

// mayWrite can't be asked here without opening the file, so SQLite's own error has to do.
func mayWrite(string) bool { return true }
