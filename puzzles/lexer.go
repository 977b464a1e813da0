package puzzles

import (
	"errors"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"

	"predictbot/internal/phrase"
)

type tokenKind int

const (
	word tokenKind = iota
	blank
	quote
	separator
	opening
	closing
	equals
)

// maxWord bounds the memory for a word, and what an error quotes of it.
const maxWord = 40

// A lexer splits a typed row into words and single marks. A quote between two
// characters of a word stays in it, so 1'000 is no number.
type lexer struct {
	in      io.RuneReader
	pending []rune // put back, the next one last
	err     error  // once set, in is not read again: it may go on with another line
	text    []byte
}

// next returns a token, whose text is valid until the next call, or [io.EOF].
func (l *lexer) next() (tokenKind, []byte, error) {
	l.text = l.text[:0]
	for {
		r, err := l.read()
		if errors.Is(err, io.EOF) && len(l.text) > 0 {
			return word, l.text, nil
		}
		if err != nil {
			return 0, nil, err
		}
		kind := kindOf(r)
		switch {
		case kind != word && len(l.text) == 0:
			l.text = utf8.AppendRune(l.text, r)
			return kind, l.text, nil
		case kind != word && (kind != quote || !l.wordFollows()):
			l.pending = append(l.pending, r)
			return word, l.text, nil
		}
		l.text = utf8.AppendRune(l.text, r)
		if len(l.text) > maxWord {
			return 0, nil, phrase.Errorf("%q is too long to be a number", string(l.text)+"…")
		}
	}
}

func (l *lexer) wordFollows() bool {
	r, err := l.read()
	if err != nil {
		return false
	}
	l.pending = append(l.pending, r)
	return kindOf(r) == word
}

// maxPeek is how many characters of code may stand on either side of a row.
const maxPeek = 200

// peek returns what comes next, with each run of blanks as one space, and
// leaves it unread. It stops at a comma that no letter precedes, so that a
// bare row is not read twice.
func (l *lexer) peek() string {
	ahead := make([]rune, 0, maxPeek)
	lettered := false
	for len(ahead) < maxPeek {
		r, err := l.read()
		if err != nil {
			break
		}
		kind := kindOf(r)
		if kind != blank {
			ahead = append(ahead, r)
		} else if len(ahead) == 0 || ahead[len(ahead)-1] != ' ' {
			ahead = append(ahead, ' ')
		}
		lettered = lettered || unicode.IsLetter(r)
		if r == ',' && !lettered {
			break
		}
	}
	for _, r := range slices.Backward(ahead) {
		l.pending = append(l.pending, r)
	}
	return string(ahead)
}

// skip passes over the start of what peek returned.
func (l *lexer) skip(start string) {
	l.pending = l.pending[:len(l.pending)-utf8.RuneCountInString(start)]
}

// skipAll passes over the rest of the input.
func (l *lexer) skipAll() {
	for l.err == nil {
		_, _, l.err = l.in.ReadRune()
	}
	l.pending = nil
}

// read returns the next character, with look-alikes folded to ASCII.
func (l *lexer) read() (rune, error) {
	last := len(l.pending) - 1
	if last >= 0 {
		r := l.pending[last]
		l.pending = l.pending[:last]
		return r, nil
	}
	if l.err != nil {
		return 0, l.err
	}
	r, _, err := l.in.ReadRune()
	if err != nil {
		l.err = err
		return 0, err
	}
	switch {
	case r >= '！' && r <= '～':
		r += '!' - '！'
	case r == '−':
		r = '-'
	}
	return r, nil
}

func kindOf(r rune) tokenKind {
	switch r {
	case ',', ';':
		return separator
	case '[', '(', '{':
		return opening
	case ']', ')', '}':
		return closing
	case '=':
		return equals
	case '`', '"', '\'', '“', '”', '„', '‘', '’':
		return quote
	}
	if unicode.IsSpace(r) || r == '\ufeff' {
		return blank
	}
	return word
}
