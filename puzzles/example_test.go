package puzzles_test

import (
	"fmt"

	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

func ExampleParseRow() {
	row, _ := puzzles.ParseRow("nums = [1,5,233,7]")
	fmt.Println(row, row.Winner(), deal.ThemeOf(row))

	_, err := puzzles.ParseRow("1 2.5 3")
	fmt.Println(err)
	// Output:
	// [1, 5, 233, 7] Player 1 even length
	// "2.5" is not a whole number
}

func ExampleGame_Review() {
	game := puzzles.Game{Row: puzzles.Row{1, 5, 233, 7}}.Take(solver.Right)
	move := game.Review()[0]
	fmt.Println(move.Number, move.Grade == puzzles.Blunder, move.Cost)
	// Output: 7 true 444
}
