package solver_test

import (
	"fmt"

	"predictbot/solver"
)

func ExampleMargin() {
	fmt.Println(solver.Margin([]int32{1, 5, 2}))
	// Output: -2
}

func ExampleTable() {
	table := solver.NewTable([]int32{1, 5, 233, 7})
	fmt.Println(table.Value(0, 3, solver.Left), table.Value(0, 3, solver.Right), table.Best(0, 3))
	// Output: 222 -222 left
}
