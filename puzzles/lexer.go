package puzzles

import (
	"errors"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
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

// A lexer splits a typed row into words and single marks. Quotes are dropped,
// except inside a word, where they make it invalid: 1'000 is not a thousand.
type lexer struct {
	in      io.RuneReader
	pending rune // the mark that ended the last word; 0 for none
	ended   bool // in is not read again: it may go on with another line
	text    []byte
}

// next returns a token, whose text is valid until the next call, or [io.EOF].
func (l *lexer) next() (tokenKind, []byte, error) {
	l.text = l.text[:0]
	var inner rune // a quote after the word's last character
	for {
		r, err := l.read()
		if err != nil {
			if errors.Is(err, io.EOF) && len(l.text) > 0 {
				return word, l.text, nil
			}
			return 0, nil, err
		}
		switch kind := kindOf(r); {
		case kind == quote:
			inner = r
		case kind == word:
			if inner != 0 && len(l.text) > 0 {
				l.text = utf8.AppendRune(l.text, inner)
			}
			if l.text, inner = utf8.AppendRune(l.text, r), 0; len(l.text) > maxWord {
				return 0, nil, fmt.Errorf("%q is too long to be a number", string(l.text)+"…")
			}
		case len(l.text) > 0:
			l.pending = r
			return word, l.text, nil
		default:
			l.text = utf8.AppendRune(l.text, r)
			return kind, l.text, nil
		}
	}
}

// read returns the next character, with look-alikes folded to ASCII.
func (l *lexer) read() (rune, error) {
	if r := l.pending; r != 0 {
		l.pending = 0
		return r, nil
	}
	if l.ended {
		return 0, io.EOF
	}
	r, _, err := l.in.ReadRune()
	switch {
	case err != nil:
		l.ended = true
	case r >= '！' && r <= '～':
		r += '!' - '！'
	case r == '−':
		r = '-'
	}
	return r, err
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

// isName reports whether a word could name a variable, as in nums = [1, 2].
func isName(text []byte) bool {
	first, _ := utf8.DecodeRune(text)
	return unicode.IsLetter(first)
}
