package exercise

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/puzzles"
)

// A Cell is a place in a row's table. It stands for the numbers from I to J.
type Cell struct{ I, J int }

// String returns the cell's name, as "d[1][3]".
func (c Cell) String() string { return fmt.Sprintf("d[%d][%d]", c.I, c.J) }

// Of returns the numbers that the cell stands for.
func (c Cell) Of(row puzzles.Row) puzzles.Row { return row[c.I : c.J+1] }

// Length returns how many numbers the cell stands for.
func (c Cell) Length() int { return c.J - c.I + 1 }

// Below returns the cell that taking the left end leads to.
func (c Cell) Below() Cell { return Cell{c.I + 1, c.J} }

// Beside returns the cell that taking the right end leads to, which is on its left.
func (c Cell) Beside() Cell { return Cell{c.I, c.J - 1} }

// before reports whether c is filled earlier than other.
func (c Cell) before(other Cell) bool { return c.I > other.I || c.I == other.I && c.J < other.J }

// Corner returns the cell of a whole row, at the top right.
func Corner(row puzzles.Row) Cell { return Cell{0, len(row) - 1} }

// FillOrder returns the cells above the diagonal in the order that the code fills
// them: the lines from the bottom up, and each from left to right.
func FillOrder(length int) []Cell {
	var cells []Cell
	for i := length - 2; i >= 0; i-- {
		for j := i + 1; j < length; j++ {
			cells = append(cells, Cell{i, j})
		}
	}
	return cells
}

// CellQuestion asks for one cell of a table that is filled as far as that cell.
func CellQuestion(d Dice, row puzzles.Row, cell Cell) Question {
	step := StepOn(cell.Of(row))
	return Question{
		Row:     row,
		Ask:     d.Say("What is `%v`?", cell),
		Figure:  Table{Row: row, Next: cell, Marked: cell, Sources: true},
		Choices: d.Numbers(step.Lead, step.Mistakes(d)...),
		Working: CellWorking(d, row, cell),
		Solved:  Table{Row: row, Next: Cell{cell.I, cell.J + 1}, Marked: cell, Sources: true},
	}
}

// CellWorking shows where a cell's value comes from.
func CellWorking(d Dice, row puzzles.Row, cell Cell) string {
	step := StepOn(cell.Of(row))
	return md.Lines(
		d.Say("Left end, minus the cell below:\n`a[%d] - %v = %s`", cell.I, cell.Below(), step.Left.Working()),
		d.Say("Right end, minus the cell to the left:\n`a[%d] - %v = %s`", cell.J, cell.Beside(), step.Right.Working()),
		d.Say("Keep the larger: `%v = %d`", cell, step.Lead),
	)
}
