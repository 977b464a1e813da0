package chart

import (
	"fmt"
	"strconv"
	"strings"

	"predictbot/puzzles"
	"predictbot/solver"
)

// BoardText is [Studio.Board] for a terminal: the row, a line of marks below it
// and, once a move has been made, a key.
//
//	(9) [8]  1   5   233   7
//	1st 2nd  ^             ^
//	( ) You   [ ] Solver   ^ an end
func BoardText(game puzzles.Game, you puzzles.Player) string {
	var numbers, marks []string
	for _, c := range coinsOf(nil, game) {
		number := fmt.Sprintf([...]string{" %d ", puzzles.First: "(%d)", puzzles.Second: "[%d]"}[c.taker], c.number)
		var mark string
		if c.pick > 0 {
			mark = ordinal(c.pick)
		} else if c.look == bright {
			mark = " " + strings.Repeat("^", len(number)-2)
		}
		column := max(len(number), len(mark))
		numbers = append(numbers, fmt.Sprintf("%-*s", column, number))
		marks = append(marks, fmt.Sprintf("%-*s", column, mark))
	}
	line := func(columns []string) string { return strings.TrimRight(strings.Join(columns, " "), " ") }
	text := line(numbers) + "\n" + line(marks)
	if game.Moves == "" {
		return text
	}
	text += fmt.Sprintf("\n( ) %s   [ ] %s", nameOf(puzzles.First, you), nameOf(puzzles.Second, you))
	if !game.Over() {
		text += "   ^ an end"
	}
	return text
}

// boardAlt describes a board for a screen reader: what is left, and then the moves.
func boardAlt(game puzzles.Game, you puzzles.Player) string {
	if game.Moves == "" {
		return "A row of coins: " + game.Row.String() + "."
	}
	text := make([]byte, 0, 256)
	if game.Over() {
		text = append(text, "Every coin is taken."...)
	} else {
		text = append(text, "Coins left: "+game.Rest().String()+"."...)
	}
	text = append(text, " The picks in order"...)
	names := [...]string{nameOf(puzzles.First, you), nameOf(puzzles.Second, you)}
	first, last, separator := 0, len(game.Row)-1, ": "
	for i, end := range game.Moves {
		text = append(text, separator...)
		text = append(text, names[i%2]...)
		if solver.End(end) == solver.Left {
			text = strconv.AppendInt(append(text, " left "...), int64(game.Row[first]), 10)
			first++
		} else {
			text = strconv.AppendInt(append(text, " right "...), int64(game.Row[last]), 10)
			last--
		}
		separator = ", "
	}
	return string(append(text, '.'))
}
