package puzzles

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// maxNumbers is the longest row that is read.
const maxNumbers = 10_000_000

// ErrNoNumbers is the error for input that is blank.
var ErrNoNumbers = errors.New("there are no numbers; type a row such as 1 5 233 7")

// ParseRow reads a row as people type it: 1,5,233,7 or 1 5 233 7 or 1; 5; 233; 7,
// bare, in brackets or as nums = [1,5,233,7]. It accepts quotes, backticks, a
// trailing separator, full-width characters and the Unicode minus. It refuses
// anything else and names the offending part, including a comma that looks like
// a thousands or decimal mark. A row has 1 to 10,000,000 numbers.
func ParseRow(text string) (Row, error) { return ReadRow(strings.NewReader(text)) }

// ReadRow is [ParseRow] for input that need not fit in memory. It reads to the
// end of r, or to the first error.
func ReadRow(r io.RuneReader) (Row, error) {
	var p rowParser
	for words := (lexer{in: r}); ; {
		kind, text, err := words.next()
		if errors.Is(err, io.EOF) {
			return p.finish()
		}
		if err == nil {
			err = p.accept(kind, text)
		}
		if err != nil {
			return nil, err
		}
	}
}

// A rowParser takes a row's tokens one at a time.
type rowParser struct {
	row     Row
	started bool   // there was more than blanks
	name    string // a leading word, which is an error unless = follows
	closer  byte   // the bracket that must come; 0 for none
	closed  bool

	// What has stood between the last number and here.
	separator byte
	spaced    bool

	// How the numbers so far were separated.
	last        []byte // the previous number as typed
	tightPair   string // the first two numbers joined by a bare comma
	oddTight    bool   // some bare comma can't be a thousands mark
	looseCommas bool   // a comma with a space
	otherGaps   bool   // a semicolon, or spaces alone
}

func (p *rowParser) accept(kind tokenKind, text []byte) error {
	if kind == blank {
		p.spaced = true
		return nil
	}
	first := !p.started
	p.started = true
	switch {
	case p.name != "" && kind == equals:
		p.name = ""
	case p.name != "":
		return notANumber(p.name)
	case kind == word && first && isName(text):
		p.name = string(text)
	case kind == word && !p.closed:
		return p.number(text)
	case kind == separator && (len(p.row) == 0 || p.separator != 0):
		return p.missingNumber(text[0])
	case kind == separator:
		p.separator = text[0]
	case kind == opening && len(p.row) == 0 && p.closer == 0:
		p.closer = "])}"[strings.IndexByte("[({", text[0])]
	case kind == closing && text[0] == p.closer && !p.closed:
		p.closed, p.separator = true, 0
	default:
		return fmt.Errorf("%q is out of place; type one row, such as [1, 5, 233, 7]", text)
	}
	return nil
}

func (p *rowParser) missingNumber(at byte) error {
	if len(p.row) == 0 {
		return fmt.Errorf("a number is missing before the first %q", string(at))
	}
	return fmt.Errorf("a number is missing in \"%s%c%c\"", p.last, p.separator, at)
}

func (p *rowParser) number(text []byte) error {
	number, err := strconv.ParseInt(string(text), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%q is out of range; numbers run from -2147483648 to 2147483647", text)
	case err != nil:
		return notANumber(string(text))
	case len(p.row) == maxNumbers:
		return errors.New("the row has more than 10,000,000 numbers")
	case len(p.row) > 0:
		if err := p.gap(text); err != nil {
			return err
		}
	}
	p.row, p.last = append(p.row, int32(number)), append(p.last[:0], text...)
	p.separator, p.spaced = 0, false
	return nil
}

// gap notes how next is separated from the number before it, and refuses a gap
// that can only be a mark inside one number: 1,000 or 1 000.
func (p *rowParser) gap(next []byte) error {
	digitFirst := next[0] != '-' && next[0] != '+'
	padded := len(next) > 1 && next[0] == '0'
	switch {
	case p.separator == ',' && !p.spaced && digitFirst:
		if padded {
			return markInNumber(fmt.Sprintf("%s,%s", p.last, next))
		}
		if p.tightPair == "" {
			p.tightPair = fmt.Sprintf("%s,%s", p.last, next)
		}
		p.oddTight = p.oddTight || len(next) != 3
	case p.separator == ',':
		p.looseCommas = p.looseCommas || p.spaced
	case p.separator == 0 && padded && len(next) == 3 && p.last[0] != '0':
		return markInNumber(fmt.Sprintf("%s %s", p.last, next))
	default:
		p.otherGaps = true
	}
	return nil
}

func (p *rowParser) finish() (Row, error) {
	switch {
	case p.name != "":
		return nil, notANumber(p.name)
	case !p.started:
		return nil, ErrNoNumbers
	case p.closer != 0 && !p.closed:
		return nil, fmt.Errorf("the closing %q is missing", string(p.closer))
	case len(p.row) == 0:
		return nil, errors.New("the row is empty; type one such as [1, 5, 233, 7]")
	case p.tightPair != "" && (p.otherGaps || p.looseCommas && !p.oddTight):
		// Where something else separates the numbers, a bare comma doesn't.
		return nil, markInNumber(p.tightPair)
	}
	return p.row, nil
}

func notANumber(text string) error { return fmt.Errorf("%q is not a whole number", text) }

func markInNumber(text string) error {
	return fmt.Errorf("%q looks like one number with a thousands or decimal mark; "+
		"write whole numbers without marks, and separate them all the same way", text)
}
