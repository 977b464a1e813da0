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
	fmt.Fprint(&text, terms[0])
	for i, term := range terms[1:] {
		format := " %c %d"
		if term < 0 {
			format = " %c (%d)"
		}
		fmt.Fprintf(&text, format, signs[i%len(signs)], term)
	}
	return fmt.Sprintf("%s = %d", &text, result)
}

func addition(terms []int64) string { return equation(terms, "+", sum(terms)) }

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

func sum(terms []int64) (total int64) {
	for _, term := range terms {
		total += term
	}
	return total
}

func abs(n int64) int64 { return max(n, -n) }
