package explain

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// mostTerms is the longest sum that is worth writing out on a phone.
const mostTerms = 7

// equation writes terms with the signs between them in rotation: 5 - (-3) + 1 = 9.
// Of one term, or too many, it gives the result alone.
func equation(terms []int64, signs string, result int64) string {
	if len(terms) == 1 || len(terms) > mostTerms {
		return strconv.FormatInt(result, 10)
	}
	var text strings.Builder
	for i, term := range terms[1:] {
		fmt.Fprintf(&text, " %c %s", signs[i%len(signs)], Term(term))
	}
	return fmt.Sprintf("%d%s = %d", terms[0], &text, result)
}

// Minus writes out a subtraction, as "5 - (-3) = 8".
func Minus(a, b int64) string { return fmt.Sprintf("%d - %s = %d", a, Term(b), a-b) }

// Plus writes out an addition, as "5 + (-3) = 2".
func Plus(a, b int64) string { return fmt.Sprintf("%d + %s = %d", a, Term(b), a+b) }

// Term writes a number that follows a sign: in brackets, if it is negative.
func Term(n int64) string {
	if n < 0 {
		return fmt.Sprintf("(%d)", n)
	}
	return fmt.Sprint(n)
}

// Addition writes out a row's sum, as "3 + 4 = 7".
func Addition(row puzzles.Row) string { return equation(widen(row), "+", row.Sum()) }

// Score gives a game's totals as "9 to 4", player 1's first.
func Score(game puzzles.Game) phrase.Phrase {
	return phrase.In("a score", "%d to %d", game.Total(puzzles.First), game.Total(puzzles.Second))
}

func numerals(numbers []int64) []string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.FormatInt(number, 10)
	}
	return texts
}

// widen returns a row in a type that its sums and folds cannot overflow.
func widen(row puzzles.Row) []int64 {
	wide := make([]int64, len(row))
	for i, number := range row {
		wide[i] = int64(number)
	}
	return wide
}

func abs(n int64) int64 { return max(n, -n) }
