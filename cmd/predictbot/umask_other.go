//go:build !unix

package main

// umask is never reached, since the runner works on Linux only.
func umask(int) (previous int) { return 0 }
