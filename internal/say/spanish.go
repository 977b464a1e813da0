package say

import (
	"fmt"
	"regexp"
	"strings"
)

const spanish = "es"

const (
	conjunctionMark = "\uffff"           // not a character, so no text has it
	opening         = " [*`\"“«\u2068]*" // a space, and any markup or quotes before a word
)

var (
	beforePlaceholder = regexp.MustCompile(` ([yo]` + opening + `%)`)
	// The numbers that start with the sound o are ocho, ochenta, ochocientos, once and once mil.
	oBeforeO = regexp.MustCompile(conjunctionMark + `o(` + opening + `(?i:h?[oó]|8|11(\d{3})*\b))`)
	// In hielo or Ian, the i is not a syllable of its own, so y stays.
	yBeforeI = regexp.MustCompile(conjunctionMark + `y(` + opening + `(?i:h?[ií]([^aeo]|$)))`)
)

// spanishSprintf is [fmt.Sprintf] with a rule that a translator can't apply, because it
// depends on the arguments: "o" becomes "u" before the sound o, as in "7 u 8", and "y"
// becomes "e" before the sound i, as in "Ana e Inés". It never changes an argument.
func spanishSprintf(format string, args []any) string {
	marked := beforePlaceholder.ReplaceAllString(format, " "+conjunctionMark+"$1")
	text := fmt.Sprintf(marked, args...)
	if marked == format {
		return text
	}
	text = oBeforeO.ReplaceAllString(text, "u$1")
	text = yBeforeI.ReplaceAllString(text, "e$1")
	return strings.ReplaceAll(text, conjunctionMark, "")
}
