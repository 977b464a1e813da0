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
// anything else and names the offending part, including mixed separators and a
// comma that looks like a thousands or decimal mark. A row has 1 to 10,000,000 numbers.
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

	last []byte // the previous number as typed
	gap  gap    // what has stood between it and here

	firstGap  gap
	tightPair string // the first two numbers joined by a bare comma
	oddTight  bool   // some bare comma can't be a thousands mark
	loose     bool   // some comma has a space
}

// A gap is what separates two numbers.
type gap struct {
	separator byte // 0 for blanks alone
	quoted    bool
	spaced    bool
}

func (p *rowParser) accept(kind tokenKind, text []byte) error {
	if kind == blank || kind == quote {
		p.gap.spaced, p.gap.quoted = p.gap.spaced || kind == blank, p.gap.quoted || kind == quote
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
	case kind == separator && (len(p.row) == 0 || p.gap.separator != 0):
		return p.missingNumber(text[0])
	case kind == separator:
		p.gap.separator = text[0]
	case kind == opening && len(p.row) == 0 && p.closer == 0:
		p.closer = "])}"[strings.IndexByte("[({", text[0])]
	case kind == closing && text[0] == p.closer && !p.closed:
		p.closed, p.gap.separator = true, 0
	default:
		return fmt.Errorf("%q is out of place; type one row, such as [1, 5, 233, 7]", text)
	}
	return nil
}

func (p *rowParser) missingNumber(at byte) error {
	if len(p.row) == 0 {
		return fmt.Errorf("a number is missing before the first %q", string(at))
	}
	return fmt.Errorf("a number is missing in \"%s%c%c\"", p.last, p.gap.separator, at)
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
		if err := p.checkGap(text); err != nil {
			return err
		}
	}
	p.row, p.last = append(p.row, int32(number)), append(p.last[:0], text...)
	p.gap = gap{}
	return nil
}

// checkGap refuses a gap that can only be a mark inside one number, as in 1,000.
// It also refuses one that is unlike the first, since the row is then not what
// it seems: 1,500 2,500 or a spreadsheet's 1;"5 233 7".
func (p *rowParser) checkGap(next []byte) error {
	padded := len(next) > 1 && next[0] == '0'
	if p.gap == (gap{separator: ','}) && next[0] != '-' && next[0] != '+' {
		if p.tightPair == "" || padded {
			p.tightPair = fmt.Sprintf("%s,%s", p.last, next)
		}
		if p.oddTight = p.oddTight || len(next) != 3; padded {
			return markInNumber(p.tightPair)
		}
	}
	if padded && len(next) == 3 && p.last[0] != '0' {
		return markInNumber(fmt.Sprintf("%s %s", p.last, next))
	}
	if p.loose = p.loose || p.gap.spaced; len(p.row) == 1 {
		p.firstGap = p.gap
	}
	switch {
	case p.gap.separator == p.firstGap.separator && p.gap.quoted == p.firstGap.quoted:
		return nil
	case p.tightPair != "":
		return markInNumber(p.tightPair)
	default:
		return fmt.Errorf("%q and %q are separated unlike the numbers before them; separate them all the same way", p.last, next)
	}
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
	case p.tightPair != "" && p.loose && !p.oddTight: // as in 1,500, 2,500
		return nil, markInNumber(p.tightPair)
	}
	return p.row, nil
}

func notANumber(text string) error { return fmt.Errorf("%q is not a whole number", text) }

func markInNumber(text string) error {
	return fmt.Errorf("%q looks like one number with a thousands or decimal mark; "+
		"write whole numbers without marks, and separate them all the same way", text)
}
