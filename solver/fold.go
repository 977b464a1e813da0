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
	// The valley holds what lies before number, and has no peak.
	number := int64(row[0])
	for {
		// A peak just ahead is folded first, which spares most trips to memory.
		if len(row) > 2 {
			y, z := int64(row[1]), int64(row[2])
			if y >= z && y >= number {
				number, row = number-y+z, row[2:]
				continue
			}
		}
		n := len(valley)
		if n >= 2 {
			x, y := valley[n-2], valley[n-1]
			if y >= number && y >= x {
				number, valley = x-y+number, valley[:n-2]
				continue
			}
		}
		// Unlike append, this makes no call, so the loop stays in registers.
		valley = valley[:len(valley)+1]
		valley[len(valley)-1] = number
		if len(row) < 2 {
			return greedyMargin(valley)
		}
		number, row = int64(row[1]), row[1:]
	}
}

// greedyMargin plays a row that is not empty by always taking the larger end.
func greedyMargin(row []int64) int64 {
	var lead int64 // of whoever has just moved
	i, j := 0, len(row)-1
	left, right := row[i], row[j]
	for i < j {
		if left >= right {
			i++
			lead, left = left-lead, row[i]
		} else {
			j--
			lead, right = right-lead, row[j]
		}
	}
	if len(row)%2 == 1 { // the first player takes the last number
		return left - lead
	}
	return lead - left
}
