package solver

// Margin returns the first player's lead under perfect play, in linear time.
// It does not allocate for rows of up to 32 numbers.
//
// The method is Tomasz Idziaszek's, from "An Optimal Algorithm for Calculating
// the Profit in the Coins in a Row Game". A peak y between x and z folds into
// the single number x-y+z without changing the margin. What remains has no
// peak, and there taking the larger end is perfect.
func Margin(row []int32) int64 {
	if len(row) == 0 {
		return 0
	}
	valley := make([]int64, 0, 32)
	if len(row) > cap(valley) {
		valley = make([]int64, 0, len(row))
	}
	// Reslicing in place of indexing lets the compiler drop the bounds checks.
	for ; ; row = row[1:] {
		number := int64(row[0])
		// Peaks just ahead are folded first, which spares most trips to memory.
		for ; len(row) > 2; row = row[2:] {
			y, z := int64(row[1]), int64(row[2])
			if y < z || y < number {
				break
			}
			number += z - y
		}
		for ; len(valley) >= 2; valley = valley[:len(valley)-2] {
			x, y := valley[len(valley)-2], valley[len(valley)-1]
			if y < number || y < x {
				break
			}
			number += x - y
		}
		valley = valley[:len(valley)+1]
		if valley[len(valley)-1] = number; len(row) < 2 {
			return greedyMargin(valley)
		}
	}
}

// greedyMargin plays a row that is not empty by always taking the larger end.
func greedyMargin(row []int64) int64 {
	firstMovesLast := len(row)%2 == 1
	var lead int64 // of whoever has just moved
	for len(row) > 1 {
		if left, right := row[0], row[len(row)-1]; left >= right {
			lead, row = left-lead, row[1:]
		} else {
			lead, row = right-lead, row[:len(row)-1]
		}
	}
	if firstMovesLast {
		return row[0] - lead
	}
	return lead - row[0]
}
