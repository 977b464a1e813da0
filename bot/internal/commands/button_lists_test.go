package commands

import (
	"fmt"
	"slices"
	"testing"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A released button holds an index into one of these lists, so each may only grow at its end.
func TestListsThatButtonsIndexKeepTheirOrder(t *testing.T) {
	var firstCommands, languages []string
	for _, g := range groups() {
		firstCommands = append(firstCommands, g.commands[0].Name)
	}
	for _, l := range problem.Languages() {
		languages = append(languages, l.Value)
	}
	startsWith(t, "groups of /help", firstCommands, "daily", "predict", "duel", "learn", "stats", "puzzle add")
	startsWith(t, "languages", languages, "python", "java", "cpp", "go", "javascript")
	startsWith(t, "boards", boardNames(), "points", "streak", "rating", "duels", "rush", "dailies")
	startsWith(t, "periods", boards.Periods(), "day", "week", "month", "all", "last-week", "last-month")
	startsWith(t, "levels", puzzles.Levels(), "easy", "medium", "hard", "expert")
	startsWith(t, "themes", puzzles.Themes(), "even length", "tie", "valley", "poisoned neighbour", "parity", "greedy trap", "peaks")
	startsWith(t, "kinds of drill", drill.Kinds(), "cell", "margin", "move", "table", "code")
	startsWith(t, "origins of an explanation", []origin{aRound, aQuiz, aDuel, aStudy}, 0, 1, 2, 3)
	startsWith(t, "pages of an explanation", []page{gamePage, ideaPage, tablePage, byHandPage, movesPage}, 0, 1, 2, 3, 4)
	for number, released := range map[int][]string{486: {"rolling", "memo", "table"}, 1690: {"rolling"}, 1406: {"line"}, 1140: {"table"}} {
		var forms []string
		for _, form := range problem.Numbered(number).Forms {
			forms = append(forms, form.File)
		}
		startsWith(t, fmt.Sprint("forms of the solution to ", number), forms, released...)
	}
}

func startsWith[E comparable](t *testing.T, name string, list []E, released ...E) {
	t.Helper()
	if len(list) < len(released) || !slices.Equal(list[:len(released)], released) {
		t.Errorf("the %s are %v, and must start with %v", name, list, released)
	}
}
