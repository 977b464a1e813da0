// Package say words every text that a member sees, in their language. English stays
// inline, and is the key to the other languages' PO files in the folder locales.
//
// Write a whole sentence or label to a call, as a literal. Other languages order
// words differently and inflect them, so never build a sentence from pieces: write
// one for each case. A placeholder stands for a number, a row, a name or a mention.
package say

import (
	"fmt"

	"github.com/leonelquinteros/gotext"

	"predictbot/internal/phrase"
)

// A Language words texts. The zero Language is English. It is safe for concurrent use.
type Language struct {
	code string
	po   *gotext.Domain
}

// Code returns the language's code, such as "pt".
func (l Language) Code() string {
	if l.code == "" {
		return english
	}
	return l.code
}

// Say words a format, as for [fmt.Sprintf].
func (l Language) Say(format string, args ...any) string {
	return l.Word(phrase.New(format, args...))
}

// Count words the format that suits n. Both formats get args, which n is not added to.
func (l Language) Count(n int, one, many string, args ...any) string {
	return l.Word(phrase.Count(n, one, many, args...))
}

// In is [Language.Say] for a text whose English has several meanings, or needs a note for translators.
func (l Language) In(context, format string, args ...any) string {
	return l.Word(phrase.In(context, format, args...))
}

// Word words a phrase, and the phrases among its arguments.
func (l Language) Word(p phrase.Phrase) string {
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		args[i] = arg
		if inner, nested := arg.(phrase.Phrase); nested {
			args[i] = l.Word(inner)
		}
	}
	return fmt.Sprintf(l.format(p), args...)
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
