// Package say translates every text that a member sees into their language. English
// stays inline, and is the key to the other languages' PO files in the folder locales.
//
// Write a whole sentence or label to a call, as a literal. Other languages order
// words differently and inflect them, so never build a sentence from pieces: write
// one for each case. A placeholder stands for a number, a row, a name or a mention.
//
// To give translators a note, write a comment that starts with "Translators:" on the
// line above the text. After changing any text, run go test ./internal/say -update.
package say

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/leonelquinteros/gotext"

	"predictbot/internal/phrase"
)

// A Language translates texts. The zero Language is English. It is safe for concurrent use.
type Language struct {
	code string
	po   *gotext.Domain
}

// Code returns the language's code, such as "pt".
func (l Language) Code() string { return cmp.Or(l.code, english) }

// Say translates a format and fills it in, as [fmt.Sprintf] does.
func (l Language) Say(format string, args ...any) string {
	return l.Word(phrase.New(format, args...))
}

// Count is [Language.Say] for the singular or the plural, whichever suits n.
// Either format gets only args, so pass n again if the text shows it.
func (l Language) Count(n int, one, many string, args ...any) string {
	return l.Word(phrase.Count(n, one, many, args...))
}

// In is [Language.Say] for a text whose English has several meanings. The context says which.
func (l Language) In(context, format string, args ...any) string {
	return l.Word(phrase.In(context, format, args...))
}

// And lists items as a sentence does: "1, 5 and 7".
func (l Language) And(items ...string) string { return l.Word(phrase.And(verbatim(items)...)) }

// Or lists alternatives as a sentence does: "1, 5 or 7".
func (l Language) Or(items ...string) string { return l.Word(phrase.Or(verbatim(items)...)) }

func verbatim(texts []string) []phrase.Phrase {
	phrases := make([]phrase.Phrase, len(texts))
	for i, text := range texts {
		phrases[i] = phrase.Verbatim(text)
	}
	return phrases
}

// Word returns a phrase in this language. An argument that is a phrase is translated
// too, and a float64 gets the language's decimal mark.
func (l Language) Word(p phrase.Phrase) string {
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		switch arg := arg.(type) {
		case phrase.Phrase:
			args[i] = l.Word(arg)
		case float64:
			args[i] = decimal{arg, l.In("the decimal mark, as in 1.5", ".")}
		default:
			args[i] = arg
		}
	}
	if l.code == spanish {
		return spanishSprintf(l.format(p), args)
	}
	return fmt.Sprintf(l.format(p), args...)
}

// A decimal is a number that is printed with a mark of its own in place of the point.
type decimal struct {
	value float64
	mark  string
}

// Format implements [fmt.Formatter].
func (d decimal) Format(out fmt.State, verb rune) {
	withPoint := fmt.Sprintf(fmt.FormatString(out, verb), d.value)
	fmt.Fprint(out, strings.Replace(withPoint, ".", d.mark, 1))
}

// format returns the translation of p's format, or the English where there is none.
func (l Language) format(p phrase.Phrase) string {
	var none []any // gotext leaves a format alone when it gets no arguments
	switch {
	case l.po == nil || p.IsZero():
		return p.English()
	case p.Context != "":
		return l.po.GetC(p.Format, p.Context, none...)
	case p.Plural == "":
		return l.po.Get(p.Format, none...)
	case l.po.IsTranslatedN(p.Format, p.Count):
		return l.po.GetN(p.Format, p.Plural, p.Count, none...)
	default:
		return p.English() // gotext would choose between the English forms by this language's rule
	}
}
