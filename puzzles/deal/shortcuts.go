package deal

import (
	"slices"

	"predictbot/puzzles"
)

// The rules of thumb that people try in place of solving a row. Each returns
// its estimate of the margin. The generator uses them to build rows that defeat
// them, and the classifier to name a row's traps.

// alternatingSum is a[0] - a[1] + a[2] - …. On an odd row it is never below
// the margin.
func alternatingSum(row puzzles.Row) int64 {
	var sum int64
	for _, number := range slices.Backward(row) {
		sum = int64(number) - sum
	}
	return sum
}

// parityLookAhead is the better end less the lead that the opponent can then
// take by the even-length rule. On an odd row it is never below the margin.
func parityLookAhead(row puzzles.Row) int64 {
	return max(parityAfter(row))
}

// parityAfter is that estimate for each end of an odd row.
func parityAfter(row puzzles.Row) (left, right int64) {
	sum := alternatingSum(row)
	left, right = int64(row[0]), int64(row[len(row)-1])
	return left - abs(sum-left), right - abs(sum-right)
}

// search tries both ends for depth moves, and then both players play greedily.
func search(row puzzles.Row, depth int) int64 {
	if depth > 0 && len(row) > 1 {
		last := len(row) - 1
		return max(int64(row[0])-search(row[1:], depth-1), int64(row[last])-search(row[:last], depth-1))
	}
	var margin int64
	for sign := int64(1); len(row) > 0; sign = -sign {
		var number int32
		number, row = row.Take(row.LargerEnd())
		margin += sign * int64(number)
	}
	return margin
}

// GreedyWins reports whether the side that can win r does so against the solver
// just by taking the larger end, given the right choice between equal ends.
func GreedyWins(r puzzles.Row) bool { return newTrial(r).wonBy(weighing(1, 0, 0)) }

func abs(n int64) int64 { return max(n, -n) }
