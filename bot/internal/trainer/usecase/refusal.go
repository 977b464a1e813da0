package usecase

import (
	"errors"

	"predictbot/internal/phrase"
)

// A Refusal is an error that tells the member what to do next. It is plain
// text, may quote what they typed, and is worded when it is shown.
type Refusal struct{ Reason phrase.Phrase }

func (r *Refusal) Error() string { return r.Reason.String() }

// Refuse returns a [*Refusal] with the reason that [phrase.New] makes of its arguments.
func Refuse(format string, args ...any) error { return &Refusal{phrase.New(format, args...)} }

// RefuseWith returns a [*Refusal] in the words of an error that was written for members.
func RefuseWith(cause error) error { return &Refusal{phrase.Of(cause)} }

// UnlessRefusal returns err, or nil if that is a refusal.
func UnlessRefusal(err error) error {
	if _, refused := errors.AsType[*Refusal](err); refused {
		return nil
	}
	return err
}

// Unreadable refuses a typed row, title or date.
func Unreadable(cause error) error {
	return Refuse("I can't use that: %v. Correct it and try again.", phrase.Of(cause))
}
