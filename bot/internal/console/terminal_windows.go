package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes turns on virtual-terminal mode, without which Windows' classic console
// prints escape codes as text. It returns a function that puts the old mode back.
func enableEscapes(screen *os.File) (restore func() error, err error) {
	handle := windows.Handle(screen.Fd())
	var before uint32
	if err := windows.GetConsoleMode(handle, &before); err != nil {
		return nil, err
	}
	if err := windows.SetConsoleMode(handle, before|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING); err != nil {
		return nil, err
	}
	return func() error { return windows.SetConsoleMode(handle, before) }, nil
}
