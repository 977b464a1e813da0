package setup

import (
	"fmt"
	"strings"
)

// A Grade says how a check went.
type Grade string

// The grades, as they are printed.
const (
	OK   Grade = "ok"
	Warn Grade = "warn" // the bot works, but perhaps not as the host means it to
	Fail Grade = "FAIL" // the bot could not work
)

// A Finding is the result of one of the doctor's checks.
type Finding struct {
	Grade Grade
	Text  string // what was found, and then any remedy
}

// Because returns a Finding of this grade, with formatted text.
func (g Grade) Because(format string, args ...any) Finding {
	return Finding{Grade: g, Text: fmt.Sprintf(format, args...)}
}

// Line returns the finding as a line of a table, beside the name of what was checked.
func (f Finding) Line(subject string) string {
	oneLine := strings.NewReplacer("\n\t", " ", "\n", " ")
	return fmt.Sprintf("%-4s  %-13s  %s", f.Grade, subject, oneLine.Replace(f.Text))
}
