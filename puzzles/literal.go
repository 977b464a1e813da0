package puzzles

import (
	"regexp"
	"strings"
	"unicode"
)

// Pieces of the patterns below, which see text with single spaces.
const (
	padding  = "[ `\"'“”„‘’]*"
	label    = `\**(?i:(?:sample )?input|example|nums|numbers|arr|array|row|piles|coins)(?: ?\d+)?[*"']* ?:\**` + padding
	typeArgs = `<[\w:,<> ]*>`
	size     = `\[[\w.;+ ]*\]`
	// A type with arguments or a size, and perhaps a name: int a[3], or std::vector<int> v.
	container = `\pL[\w:. ]*(?:` + typeArgs + `|` + size + `)(?:[\w ]|` + size + `)*`
)

// Each pattern matches at the start of the text. Its first group is what it takes.
var (
	// Input: nums =
	plainName = regexp.MustCompile(`^(` + padding + `(?:` + label + `)*\pL[^ ,;=\[\](){}]*` + padding + `=)`)
	// let row: [i32; 3] =
	declaration = regexp.MustCompile(`^(` + padding + `(?:` + label + `)*\pL(?:[\pL\w$:.*& ]|` + typeArgs + `|` + size + `)*=)`)
	// Example 1: Input:
	labels = regexp.MustCompile(`^(` + padding + `(?:` + label + `)+)`)
	// A call that takes a whole literal, and keeps its order: Vec::from(
	wrapper = regexp.MustCompile(`^(` + padding + `(?:new \w*(?:List|Array)(?:` + typeArgs + `)?|\w+(?:\.|::)from|(?:\w+\.)?array|` +
		`(?:std::)?vector` + typeArgs + `[\w ]*) ?\() ?[\[{\pL]`)
	// What stands right before the row's bracket. Calls such as vector<int>(3, 5)
	// and Array(3) are left out, since they take a length.
	constructors = []*regexp.Regexp{
		regexp.MustCompile(`^(` + padding + `(?:` + container + `|` + size + ` ?\pL[\w.]* ?))\{`), // new int[], [3]int
		regexp.MustCompile(`^(` + padding + `&?(?:vec! ?|mut |&))[\[({]`),
		regexp.MustCompile(`^(` + padding + `(?:[\w.]+\.(?:of|asList)|\w*(?:[aA]rray|[lL]ist)Of) ?)\(`),
		regexp.MustCompile(`^(` + padding + `(?:new )?Array(?:` + typeArgs + `)? ?)\([^,)]*,`),
	}
	// The outer braces of std::array<int, 2> a = {{1, 5}}.
	outerBrace = regexp.MustCompile(`^( ?\{) ?\{`)

	ending  = regexp.MustCompile(`^(\.to_vec\(\)| as const)`)
	comment = regexp.MustCompile(`^ ?;? ?(?://|# )`)
)

// readLeadIn returns what a problem page or a program put before the row, at the
// start of the input. No digit in it is a number of the row.
func (p *rowParser) readLeadIn(start string) (lead string) {
	worded := strings.ContainsFunc(start, func(r rune) bool { return unicode.IsLetter(r) || r == '&' })
	if !worded || !strings.ContainsAny(start, "=:[({") { // much quicker than the patterns
		return ""
	}
	take := func(pattern *regexp.Regexp) bool {
		match := pattern.FindStringSubmatch(start[len(lead):])
		if match != nil {
			lead += match[1]
		}
		return match != nil
	}
	switch {
	case take(plainName):
	case take(declaration):
		p.code = true
	default:
		take(labels)
	}
	named := len(lead)
	for take(wrapper) {
		p.closers = append(p.closers, ')')
	}
	for _, constructor := range constructors {
		if take(constructor) {
			break
		}
	}
	p.code = p.code || len(lead) > named
	if p.code && take(outerBrace) {
		p.closers = append(p.closers, '}')
	}
	return lead
}

// skipEnding passes over the code that may follow a row's closing bracket.
func skipEnding(tokens *lexer) {
	tokens.skip(ending.FindString(tokens.peek()))
	if comment.MatchString(tokens.peek()) {
		tokens.skipAll()
	}
}
