//go:build !windows

package console

import "os"

// enableEscapes has nothing to do: outside Windows, a terminal always obeys escape codes.
func enableEscapes(*os.File) (restore func() error, err error) {
	return func() error { return nil }, nil
}
