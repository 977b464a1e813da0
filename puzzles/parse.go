package puzzles

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"predictbot/internal/phrase"
)

// maxNumbers is the longest row that is read.
const maxNumbers = 10_000_000

// ErrNoNumbers is the error for input that is blank.
var ErrNoNumbers = phrase.Errorf("there are no numbers; type a row such as 1 5 233 7")

// ParseRow reads a row as people type it: 1,5,233,7 or 1 5 233 7 or 1; 5; 233; 7,
// bare, in brackets, or as problem pages and programs write it, such as
// Input: nums = [1,5,233,7] or []int{1, 5, 233, 7}. It accepts quotes, backticks, a
// trailing separator, full-width characters and the Unicode minus. It refuses
// anything else and names the offending part, including mixed separators and a
// comma that looks like a thousands or decimal mark. A row has 1 to 10,000,000 numbers.
func ParseRow(text string) (Row, error) { return ReadRow(strings.NewReader(text)) }

// ReadRow is [ParseRow] for input that need not fit in memory. It reads to the
// end of r, or until it finds an error.
func ReadRow(r io.RuneReader) (Row, error) { return new(rowParser).parse(r) }

// ParseListed is [ParsePlayable] for a row in a list, where 4.0 is 4.
func ParseListed(text string) (Row, error) {
	p := rowParser{floats: true}
	return p.parsePlayable(text)
}

// ParsePlayable is [ParseRow] for a row of 2 to [MaxLength] numbers.
func ParsePlayable(text string) (Row, error) { return new(rowParser).parsePlayable(text) }

// A rowParser takes a row's tokens one at a time.
type rowParser struct {
	floats bool // whole numbers may be written as floats

	row     Row
	started bool   // there was more than blanks
	code    bool   // more than a label and a name stands before the row, so it needs brackets
	closers []byte // the brackets that must come, the next one last
	opened  bool
	closed  bool

	last []byte // the previous number as typed
	gap  gap    // what has stood between it and here

	firstGap     gap
	commaPair    string // the first two numbers joined by a bare comma
	notThousands bool   // some bare comma can't be a thousands mark
	spaced       bool   // some comma has a space
}

func (p *rowParser) parsePlayable(text string) (Row, error) {
	row, err := p.parse(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if len(row) < minLength || len(row) > MaxLength {
		return nil, phrase.Errorf("a row to play needs %d to %d numbers, and this one has %d", minLength, MaxLength, len(row))
	}
	return row, nil
}

func (p *rowParser) parse(r io.RuneReader) (Row, error) {
	tokens := lexer{in: r}
	lead := p.readLeadIn(tokens.peek())
	tokens.skip(lead)
	p.started = lead != ""
	for {
		kind, text, err := tokens.next()
		if errors.Is(err, io.EOF) {
			return p.finish()
		}
		if err != nil {
			return nil, err
		}
		if err := p.accept(kind, text); err != nil {
			return nil, err
		}
		if kind == closing {
			skipEnding(&tokens)
		}
	}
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
	p.started = true
	inside := p.opened && !p.closed
	switch {
	case kind == word && (inside || !p.opened && !p.code):
		return p.number(text)
	case kind == separator && len(p.row) == 0:
		return phrase.Errorf("a number is missing before the first %q", string(text))
	case kind == separator && p.gap.separator != 0:
		return phrase.Errorf("a number is missing in \"%s%c%c\"", string(p.last), p.gap.separator, text[0])
	case kind == separator && text[0] == ';' && p.code && inside: // vec![0; 5] is five zeros
		return phrase.Errorf(`in code, "%s;" means that a number is repeated; write out every number, with commas between them`, p.last)
	case kind == separator:
		p.gap.separator = text[0]
	case kind == opening && len(p.row) == 0 && !p.opened:
		p.opened = true
		p.closers = append(p.closers, closerOf(text[0]))
	case kind == closing && p.opened && bytes.HasSuffix(p.closers, text):
		p.closers = p.closers[:len(p.closers)-1]
		p.closed, p.gap.separator = true, 0
	default:
		return phrase.Errorf("%q is out of place; type one row, such as [1, 5, 233, 7]", string(text))
	}
	return nil
}

func closerOf(opener byte) byte { return "])}"[strings.IndexByte("[({", opener)] }

var (
	typeSuffix   = regexp.MustCompile(`(?:[uU]?[lL]{1,2}|[uUn]|_?[iu](?:8|16|32|64|128|size))$`)
	zeroFraction = regexp.MustCompile(`\.(?:00?|0{4,})$`) // not .000, which may be a thousand
)

// digits returns a number without an ending that leaves its value alone.
func (p *rowParser) digits(text []byte) []byte {
	if p.floats && bytes.IndexByte(text, '.') >= 0 {
		if p.opened && text[len(text)-1] == '.' { // NumPy's [4. 5.]; outside brackets, "4." numbers a line
			return text[:len(text)-1]
		}
		return zeroFraction.ReplaceAll(text, nil)
	}
	if p.opened && bytes.ContainsAny(text, "iuUlLn") {
		return typeSuffix.ReplaceAll(text, nil)
	}
	return text
}

func (p *rowParser) number(typed []byte) error {
	text := p.digits(typed)
	number, err := strconv.ParseInt(string(text), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return phrase.Errorf("%q is out of range; a number must be from -2147483648 to 2147483647", string(text))
	case err != nil:
		return phrase.Errorf("%q is not a whole number", string(typed))
	case len(p.row) == maxNumbers:
		return phrase.Errorf("the row has more than %d numbers", maxNumbers)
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
		if p.commaPair == "" || padded {
			p.commaPair = fmt.Sprintf("%s,%s", p.last, next)
		}
		p.notThousands = p.notThousands || len(next) != 3
		if padded {
			return separatorInNumber(p.commaPair)
		}
	}
	if padded && len(next) == 3 && p.last[0] != '0' {
		return separatorInNumber(fmt.Sprintf("%s %s", p.last, next))
	}
	p.spaced = p.spaced || p.gap.spaced
	if len(p.row) == 1 {
		p.firstGap = p.gap
	}
	switch {
	case p.gap.separator == p.firstGap.separator && p.gap.quoted == p.firstGap.quoted:
		return nil
	case p.commaPair != "":
		return separatorInNumber(p.commaPair)
	default:
		return phrase.Errorf("%q and %q are separated differently from the numbers before them; use only spaces, or only commas", string(p.last), string(next))
	}
}

func (p *rowParser) finish() (Row, error) {
	switch {
	case !p.started:
		return nil, ErrNoNumbers
	case len(p.closers) > 0:
		return nil, phrase.Errorf("the closing %q is missing", string(p.closers[len(p.closers)-1:]))
	case len(p.row) == 0:
		return nil, phrase.Errorf("the row is empty; type one such as [1, 5, 233, 7]")
	case p.commaPair != "" && p.spaced && !p.notThousands: // as in 1,500, 2,500
		return nil, separatorInNumber(p.commaPair)
	}
	return p.row, nil
}

func separatorInNumber(text string) error {
	return phrase.Errorf("%q looks like one number with a thousands separator or a decimal comma; "+
		"write whole numbers in digits only, with spaces between them, such as 1000 25 7", text)
}
