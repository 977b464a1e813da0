// Package phrase holds a text that is not translated yet: its English format and its
// arguments. Code that does not know the reader's language returns a [Phrase], and
// package say translates it when it is shown.
//
// The English is the catalogue's key, so it must be a literal, and a whole sentence
// or label. An argument that is itself a Phrase is translated first.
package phrase

import (
	"errors"
	"fmt"
	"slices"
)

// A Phrase is a text in no language yet. The zero Phrase is the empty text. The moderators'
// log saves phrases as JSON, to be translated later, so the keys must keep their names.
type Phrase struct {
	Context string `json:"context,omitempty"` // tells apart texts that are the same in English
	Format  string `json:"format,omitempty"`
	Plural  string `json:"plural,omitempty"` // the format where Count is not 1, if there is a count
	Count   int    `json:"count,omitempty"`
	Args    Args   `json:"args,omitempty"`
}

// New returns the phrase of a format, as for [fmt.Sprintf].
func New(format string, args ...any) Phrase {
	if false {
		_ = fmt.Sprintf(format, args...) // has go vet check the callers' formats
	}
	return Phrase{Format: format, Args: args}
}

// Count returns a phrase that is singular or plural, whichever suits n.
// Either format gets only args, so pass n again if the text shows it.
func Count(n int, one, many string, args ...any) Phrase {
	counted := New(many, args...)
	return Phrase{Format: one, Plural: counted.Format, Count: n, Args: args}
}

// In is [New] for a text whose English has several meanings. The context says which.
func In(context, format string, args ...any) Phrase {
	p := New(format, args...)
	p.Context = context
	return p
}

// Verbatim returns a text that is the same in every language, such as a title or a row.
func Verbatim(text string) Phrase { return New("%s", text) }

// Join returns the phrases that are not empty, with a separator such as "\n" between them.
func Join(separator string, parts ...Phrase) Phrase {
	var joined Phrase
	for _, part := range parts {
		if part.IsZero() {
			continue
		}
		if !joined.IsZero() {
			joined.Format += separator
		}
		joined.Format += "%v"
		joined.Args = append(joined.Args, part)
	}
	return joined
}

// And lists the items that are not empty as a sentence does: "1, 5 and 7".
func And(items ...Phrase) Phrase {
	others, last := splitLast(items)
	if others.IsZero() {
		return last
	}
	return In("the end of a list", "%v and %v", others, last)
}

// Or lists the alternatives that are not empty as a sentence does: "1, 5 or 7".
func Or(items ...Phrase) Phrase {
	others, last := splitLast(items)
	if others.IsZero() {
		return last
	}
	return In("the end of a list", "%v or %v", others, last)
}

// splitLast returns the last item that is not empty, and the others joined by commas.
func splitLast(items []Phrase) (others, last Phrase) {
	items = slices.DeleteFunc(slices.Clone(items), Phrase.IsZero)
	if len(items) == 0 {
		return Phrase{}, Phrase{}
	}
	return Join(", ", items[:len(items)-1]...), items[len(items)-1]
}

// IsZero reports whether p is the empty text.
func (p Phrase) IsZero() bool { return p.Format == "" }

// English returns the English format that suits p's count.
func (p Phrase) English() string {
	if p.Plural != "" && p.Count != 1 {
		return p.Plural
	}
	return p.Format
}

// String returns p in English, for the command line and the host's log.
func (p Phrase) String() string { return fmt.Sprintf(p.English(), p.Args...) }

// An Error is an error that a member may be shown in their own language.
type Error struct{ Phrase Phrase }

// Errorf returns an [*Error].
func Errorf(format string, args ...any) error { return &Error{New(format, args...)} }

func (e *Error) Error() string { return e.Phrase.String() }

// Of returns what a member may be told of an error: the phrase of the [*Error] in its
// chain. Any other error was written for programmers, so it gets a general phrase.
func Of(err error) Phrase {
	forMembers, ok := errors.AsType[*Error](err)
	if !ok {
		return New("something unexpected went wrong")
	}
	return forMembers.Phrase
}

// When returns p if it applies, and otherwise the empty text.
func When(applies bool, p Phrase) Phrase {
	if !applies {
		return Phrase{}
	}
	return p
}
