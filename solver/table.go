// Package solver plays Predict the Winner perfectly.
//
// Two players alternately take the number at either end of a row. A row's
// margin is the first mover's total minus the other's under perfect play. For
// the part i..j it is
//
//	d[i][i] = a[i]
//	d[i][j] = max(a[i] - d[i+1][j], a[j] - d[i][j-1])
//
// A [Table] holds every d[i][j], which grading and explaining need. [Margin]
// finds the whole row's margin in linear time. Numbers are 32 bits wide and
// sums 64, so no row of fewer than 2³² numbers overflows. A [Search] solves the
// games with other rules.
package solver

// An End is a move: the end of the row that a number is taken from.
type End byte

// The two moves. Their values are the letters that spell a line of play.
const (
	Left  End = 'L'
	Right End = 'R'
)

// String returns "left" or "right".
func (e End) String() string {
	if e == Left {
		return "left"
	}
	return "right"
}

// A Table holds the margin of every part of a row. Its methods name a part by
// its first and last index, and are safe for concurrent use.
type Table struct {
	row     []int32
	margins []int64 // d[i][j] is at i*len(row)+j
}

// NewTable solves row in quadratic time and space. The caller must not change
// row afterwards.
func NewTable(row []int32) *Table {
	n := len(row)
	t := &Table{row: row, margins: make([]int64, n*n)}
	for i := n - 1; i >= 0; i-- {
		for j := i; j < n; j++ {
			t.margins[i*n+j] = max(t.Value(i, j, Left), t.Value(i, j, Right))
		}
	}
	return t
}

// Margin returns the mover's lead on the part i..j, which is 0 if it is empty.
func (t *Table) Margin(i, j int) int64 {
	if i > j {
		return 0
	}
	return t.margins[i*len(t.row)+j]
}

// Value returns the mover's lead on the part i..j after taking end, with
// perfect play from there.
func (t *Table) Value(i, j int, end End) int64 {
	if end == Left {
		return int64(t.row[i]) - t.Margin(i+1, j)
	}
	return int64(t.row[j]) - t.Margin(i, j-1)
}

// Best returns a move that keeps the margin of the part i..j. Between two such
// moves it takes the larger number, then the left one.
func (t *Table) Best(i, j int) End {
	left, right := t.Value(i, j, Left), t.Value(i, j, Right)
	if left > right || left == right && t.row[i] >= t.row[j] {
		return Left
	}
	return Right
}
