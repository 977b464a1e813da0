package solver

// Margin returns the first player's lead under perfect play, in linear time.
// It does not allocate for rows of up to 32 numbers.
//
// The method is Tomasz Idziaszek's, from "An Optimal Algorithm for Calculating
// the Profit in the Coins in a Row Game". A peak y between x and z folds into
// the single number x-y+z without changing the margin. What remains has no
// peak, and there taking the larger end is perfect.
func Margin(row []int32) int64 {
	var small [32]int64
	valley := small[:]
	if len(row) > len(small) {
		valley = make([]int64, len(row))
	}
	n := 0
	for i := 0; i < len(row); i, n = i+1, n+1 {
		number := int64(row[i])
		// Peaks just ahead are folded first, which spares most trips to memory.
		for ; i+2 < len(row); i += 2 {
			y, z := int64(row[i+1]), int64(row[i+2])
			if y < z || y < number {
				break
			}
			number += z - y
		}
		for ; n >= 2; n -= 2 {
			x, y := valley[n-2], valley[n-1]
			if y < number || y < x {
				break
			}
			number += x - y
		}
		valley[n] = number
	}

	var lead int64 // of whoever moved last
	for i, j := 0, n-1; i <= j; {
		left, right := valley[i], valley[j]
		if left >= right {
			i++
		} else {
			j--
		}
		lead = max(left, right) - lead
	}
	if n%2 == 0 {
		return -lead
	}
	return lead
}
