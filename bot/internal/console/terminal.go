package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"golang.org/x/term"

	"predictbot/internal/text"
)

// ANSI styles.
const (
	plain  = "\x1b[0m"
	strong = "\x1b[1m"
	dim    = "\x1b[2m"
	code   = "\x1b[36m"
)

func colour(rgb int) string {
	return fmt.Sprintf("\x1b[38;2;%d;%d;%dm", rgb>>16, rgb>>8&0xff, rgb&0xff)
}

// A terminal reads lines, and prints while it does.
type terminal struct {
	*log.Logger // prints for one goroutine at a time
	readLine    func(prompt string) (string, error)
	close       func() error
	coloured    bool
}

func (t terminal) escape(style string) string {
	if !t.coloured {
		return ""
	}
	return style
}

func (t terminal) paint(style, words string) string {
	if words == "" {
		return ""
	}
	return t.escape(style) + words + t.escape(plain)
}

func openTerminal(in io.Reader, out io.Writer, complete func(line string) []string) (terminal, error) {
	inFile, _ := in.(*os.File) // a nil file has no descriptor, so it is no terminal
	outFile, _ := out.(*os.File)
	keyboard, screen := int(inFile.Fd()), int(outFile.Fd())
	if !term.IsTerminal(keyboard) || !term.IsTerminal(screen) {
		return pipe(in, out), nil
	}
	restoreScreen, err := enableEscapes(outFile)
	if err != nil {
		return pipe(in, out), nil //nolint:nilerr // a screen without escape codes still shows plain text
	}
	before, err := term.MakeRaw(keyboard)
	if err != nil {
		return terminal{}, errors.Join(err, restoreScreen())
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' || at != len(line) {
			return "", 0, false
		}
		longer := commonPrefix(complete(line))
		if len(longer) > len(line) {
			line = longer
		}
		return line, len(line), true
	}
	return terminal{
		Logger:   log.New(editor, "", 0),
		coloured: os.Getenv("NO_COLOR") == "",
		readLine: func(prompt string) (string, error) {
			width, height, err := term.GetSize(screen)
			if err == nil && width > 0 {
				_ = editor.SetSize(width, height) // a failed write fails the read too
			}
			editor.SetPrompt(prompt)
			return editor.ReadLine()
		},
		close: func() error {
			_, err := io.WriteString(out, "\r\n")
			return errors.Join(err, term.Restore(keyboard, before), restoreScreen())
		},
	}, nil
}

// pipe echoes what it reads, so that its output reads as a transcript.
func pipe(in io.Reader, out io.Writer) terminal {
	lines, screen := bufio.NewReader(in), log.New(out, "", 0)
	return terminal{Logger: screen, close: func() error { return nil }, readLine: func(prompt string) (string, error) {
		line, err := lines.ReadString('\n')
		if line == "" { // a last line with no line end still counts
			return "", err
		}
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		return line, screen.Output(0, prompt+text.Printable(line))
	}}
}

func commonPrefix(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	prefix := lines[0]
	for _, line := range lines {
		for !strings.HasPrefix(line, prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return strings.ToValidUTF8(prefix, "")
}
