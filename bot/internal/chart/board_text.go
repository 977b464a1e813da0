package chart

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"predictbot/internal/say"
	"predictbot/puzzles"
)

// BoardText is [Studio.Board] for a terminal: the row, a line of marks below it
// and, once a move has been made, a key.
//
//	(9) [8]  1   5   233   7
//	1st 2nd  ^             ^
//	( ) You   [ ] Bot   ^ can be taken
func BoardText(l say.Language, game puzzles.Game, you puzzles.Player) string {
	var numbers, marks []string
	for _, c := range coinsOf(game) {
		number := fmt.Sprintf([...]string{" %d ", puzzles.First: "(%d)", puzzles.Second: "[%d]"}[c.taker], c.number)
		var mark string
		if c.pick > 0 {
			mark = ordinal(l, c.pick)
		} else if c.look == bright {
			mark = " " + strings.Repeat("^", len(number)-2)
		}
		column := max(len(number), utf8.RuneCountInString(mark))
		numbers = append(numbers, fmt.Sprintf("%-*s", column, number))
		marks = append(marks, fmt.Sprintf("%-*s", column, mark))
	}
	line := func(columns []string) string { return strings.TrimRight(strings.Join(columns, " "), " ") }
	text := line(numbers) + "\n" + line(marks)
	if game.Moves == "" {
		return text
	}
	text += fmt.Sprintf("\n( ) %s   [ ] %s", NameOf(l, puzzles.First, you), NameOf(l, puzzles.Second, you))
	if !game.Over() {
		text += "   " + l.Say("^ can be taken")
	}
	return text
}

// boardAlt describes a board for a screen reader: what is left, and who took what.
func boardAlt(l say.Language, game puzzles.Game, you puzzles.Player) string {
	if game.Moves == "" {
		return l.Say("A row of coins: %v.", game.Row)
	}
	sentences := []string{l.Say("Every coin is taken.")}
	if !game.Over() {
		sentences[0] = l.Say("Coins left: %v.", game.Remaining())
	}
	taken := map[puzzles.Player][]int64{}
	for _, move := range game.Review() {
		taken[move.Player] = append(taken[move.Player], int64(move.Number))
	}
	for _, p := range []puzzles.Player{puzzles.First, puzzles.Second} {
		switch {
		case len(taken[p]) == 0:
		case p == you:
			sentences = append(sentences, l.Say("You took %s.", listed(taken[p])))
		case p.Other() == you:
			sentences = append(sentences, l.Say("The bot took %s.", listed(taken[p])))
		default:
			sentences = append(sentences, l.Say("%v took %s.", p.Phrase(), listed(taken[p])))
		}
	}
	return strings.Join(sentences, " ")
}

// listed writes numbers as a sentence holds them: 9, -1, 7.
func listed(numbers []int64) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.FormatInt(number, 10)
	}
	return strings.Join(texts, ", ")
}
