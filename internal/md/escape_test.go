package md

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"predictbot/internal/text"
)

func TestEscape(t *testing.T) {
	for typed, want := range map[string]string{
		"[a](https://b.c)":           `\[a\](https\://b\.c)`,
		"https:\u200e//a.example":    `https\://a\.example`,
		"- # > `x` ||y|| ~z~ \\":     "\\- \\# \\> \\`x\\` \\|\\|y\\|\\| \\~z\\~ \\\\",
		"a\u202eb":                   "ab",
		"1. one":                     `1\. one`,
		":fire:":                     `\:fire:`,
		"two\n# lines":               `two \# lines`,
		"אבג":                        "\u2068אבג\u2069",
		"Zoë-Ann: the 3rd. And more": "Zoë-Ann: the 3rd. And more",
	} {
		if got := Escape(typed); got != want {
			t.Errorf("%+q: got %+q, want %+q", typed, got, want)
		}
	}
}

var (
	escapedMark = regexp.MustCompile(`\\(.)`)
	liveMarkup  = regexp.MustCompile("[*_~|`<>\\[\\]#@\\\\]|://|:\\w+:|\\w\\.\\w|^[-+]|^\\d+\\.")
	liveFormula = regexp.MustCompile(`(^|;)[ "]*[=+\-@]`)
)

func TestTypedTextStaysText(t *testing.T) {
	pieces := strings.Split("a,1,.,:,/,//,https,fire,-,+,=,;,',\",*,_,`,\\,<,>,@,#,[,],|, ,\n,\t,\x00,\xff,é,א,ع,٣,\u200b,\u200e,\u202e,\u2067,\u2069", ",")
	random := rand.New(rand.NewPCG(4, 86))
	for range 20_000 {
		var typed strings.Builder
		for range random.IntN(8) {
			typed.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkStaysText(t, typed.String())
	}
}

func checkStaysText(t *testing.T, typed string) {
	t.Helper()
	clean := text.Clean(typed)
	hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if strings.ContainsFunc(clean, hidden) || text.Clean(clean) != clean {
		t.Fatalf("%+q is cleaned to %+q", typed, clean)
	}

	want := clean
	if strings.ContainsAny(clean, "אع٣") {
		want = "\u2068" + clean + "\u2069"
	}
	escaped := Escape(typed)
	if Plain(typed) != want || escapedMark.ReplaceAllString(escaped, "$1") != want {
		t.Fatalf("%+q shows as %+q and %+q", typed, Plain(typed), escaped)
	}
	if liveMarkup.MatchString(escapedMark.ReplaceAllString(escaped, "•")) {
		t.Fatalf("%+q is formatted as %+q", typed, escaped)
	}

	cell := text.Cell(typed)
	if liveFormula.MatchString(cell) || text.FromCell(cell) != clean {
		t.Fatalf("%+q becomes the cell %+q", typed, cell)
	}
}
