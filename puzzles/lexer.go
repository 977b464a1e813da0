package puzzles

import (
	"errors"
	"io"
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
	end // of the input
)

// maxWord bounds the memory for a word, and what an error quotes of it.
const maxWord = 40

// A lexer splits a typed row into words and single marks. A quote between two
// characters of a word stays in it, so 1'000 is no number.
type lexer struct {
	in    io.RuneReader
	ahead []rune // read, but not yet taken
	err   error  // once set, in is not read again: it may go on with another line
	text  []byte
}

// next returns a token, whose text is valid until the next call, or [io.EOF].
func (l *lexer) next() (tokenKind, []byte, error) {
	kind := l.kindAt(0)
	if kind == end {
		return end, nil, l.err
	}
	l.text = utf8.AppendRune(l.text[:0], l.ahead[0])
	length := 1
	for ; kind == word && l.wordGoesOn(length); length++ {
		l.text = utf8.AppendRune(l.text, l.ahead[length])
		if len(l.text) > maxWord {
			return end, nil, phrase.Errorf("%q is too long to be a number", string(l.text)+"…")
		}
	}
	if kind == word && l.kindAt(length) == end && !errors.Is(l.err, io.EOF) { // the rest of the word could not be read
		return end, nil, l.err
	}
	l.ahead = append(l.ahead[:0], l.ahead[length:]...)
	return kind, l.text, nil
}

func (l *lexer) wordGoesOn(place int) bool {
	kind := l.kindAt(place)
	return kind == word || kind == quote && l.kindAt(place+1) == word
}

// maxPeek is how many characters of code may stand on either side of a row.
const maxPeek = 200

// peek returns what comes next, and leaves it unread. It stops at a comma
// that no letter precedes, so that little of a bare row is held.
func (l *lexer) peek() string {
	lettered := false
	for i := 0; i < maxPeek && l.kindAt(i) != end; i++ {
		lettered = lettered || unicode.IsLetter(l.ahead[i])
		if l.ahead[i] == ',' && !lettered {
			return string(l.ahead[:i+1])
		}
	}
	return string(l.ahead)
}

// skip passes over the start of what peek returned.
func (l *lexer) skip(start string) { l.ahead = l.ahead[utf8.RuneCountInString(start):] }

// skipAll passes over the rest of the input.
func (l *lexer) skipAll() {
	for l.err == nil {
		_, _, l.err = l.in.ReadRune()
	}
	l.ahead = nil
}

// kindAt reads as far as a place in ahead, and returns the kind of its character.
// It folds look-alikes to ASCII, and each run of blanks to one space.
func (l *lexer) kindAt(place int) tokenKind {
	for place >= len(l.ahead) && l.err == nil {
		var r rune
		r, _, l.err = l.in.ReadRune()
		switch {
		case l.err != nil:
		case r >= '！' && r <= '～':
			l.ahead = append(l.ahead, r-'！'+'!')
		case r == '−':
			l.ahead = append(l.ahead, '-')
		case !unicode.IsSpace(r) && r != '\ufeff':
			l.ahead = append(l.ahead, r)
		case len(l.ahead) == 0 || l.ahead[len(l.ahead)-1] != ' ':
			l.ahead = append(l.ahead, ' ')
		}
	}
	if place >= len(l.ahead) {
		return end
	}
	return kindOf(l.ahead[place])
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
	case ' ':
		return blank
	}
	return word
}
