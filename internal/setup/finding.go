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
	Grade   Grade
	Subject string
	Text    string // what was found, and then any remedy
}

// Findingf returns a Finding with formatted text.
func Findingf(grade Grade, subject, format string, args ...any) Finding {
	return Finding{Grade: grade, Subject: subject, Text: fmt.Sprintf(format, args...)}
}

// String returns one line of a table.
func (f Finding) String() string {
	oneLine := strings.NewReplacer("\n\t", " ", "\n", " ")
	return fmt.Sprintf("%-4s  %-13s  %s", f.Grade, f.Subject, oneLine.Replace(f.Text))
}
