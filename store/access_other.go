//go:build !unix

package store

// mayWrite is always true here. Finding out would mean opening the file, so SQLite reports any problem later.
func mayWrite(string) bool { return true }
