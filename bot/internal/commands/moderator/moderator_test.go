package moderator_test

import (
	"fmt"
	"strings"
	"testing"

	"predictbot/puzzles/list"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/puzzles"
)

type options = commandstest.Options

var (
	ada, bob, mod = commandstest.Ada, commandstest.Bob, commandstest.Mod
	typed, file   = commandstest.Typed, commandstest.File

	// widest has the longest numbers that a row to play can have.
	widest = strings.Repeat("-2147483648 2147483647 -2147483647 ", 10)
)

func TestCustomPuzzles(t *testing.T) {
	w := commandstest.New(t)
	add := func(numbers, title, date string) commandstest.Shown {
		return w.Run(mod, "puzzle add", options{"numbers": {Text: numbers}, "title": {Text: title}, "date": {Text: date}})
	}
	w.Run(mod, "puzzle list", nil).Has("No puzzles yet")
	add("0 0 7 6 5 6 1", "[9, 9] Ridge", "").Is("private").Has("Player 2 wins").Lacks("too easy")
	add("9 1 1 1", "", "2031-02-01").Has("Row 9 1 1 1", "even length", "the larger end", "easy")
	w.Run(ada, "daily", nil)
	add("0,0,7,6,5,6,1", "", "").Refused("already has")
	add("1 2 3", "", "2031-01-05").Refused("has passed")
	add("1 2 3", "", "2031-01-06").Refused("already chosen")
	add("1 2 3", "", "2031-02-01").Refused("is taken")
	add("1 2 3", "", "02/03/2031").Refused("could be 2 March")
	add("1 2 3", strings.Repeat("x", 81), "").Refused("limit is 80")

	choices, elsewhere := w.Complete(ada, "play", "puzzle", ""), ada
	elsewhere.Server++
	if len(choices) != 1 || len(w.Complete(elsewhere, "play", "puzzle", "")) > 0 {
		t.Fatal(choices)
	}
	w.Run(elsewhere, "play", typed("puzzle", choices[0].Value)).Refused("no puzzle")
	w.Call(ada, w.Run(ada, "predict", typed("puzzle", "[9, 9] ridge")), true).Lacks("Rating")
	game := w.Run(bob, "play", typed("puzzle", choices[0].Value))
	w.Run(mod, "puzzle list", nil).Has("1 played, 1 right", "daily on 1 February 2031", "Player 1 wins · easy · too easy", "Player 2 wins · hard")

	add("1 2 3", "[9, 9] Ridge", "")
	w.Run(mod, "puzzle remove", typed("puzzle", "[9, 9] Ridge")).Refused("More than one")
	w.Run(mod, "puzzle remove", typed("puzzle", choices[0].Value)).Has("[0, 0, 7, 6, 5, 6, 1]")
	w.PlayOut(bob, game, puzzles.Perfect).Has("You won")
}

func TestImportAndExport(t *testing.T) {
	w := commandstest.New(t)
	const list = "title,numbers,date,notes\nCafé,1 5 2,2030-01-01,\n=1+1,-4 9 1,2031-02-01,\n,1 5 2,,\n"
	w.Run(mod, "puzzle import", file(list)).Has("Imported 2 puzzles", "daily puzzles: 1", "they have passed: 1", "repeats them: 1", "I ignored: notes")
	w.Run(mod, "puzzle import", file(list)).Has("Imported 0 puzzles", "already has them: 2")
	w.Run(mod, "puzzle import", file("numbers,date\n7 8,\n7 9,2031-02-01\n")).Refused("line 3: 1 February 2031 is taken")
	w.Run(mod, "puzzle import", file(strings.Repeat(strings.Repeat("*", 40)+" 1\n", 12))).Refused("line 5: ")
	w.Run(mod, "puzzle import", file(strings.Repeat("1,500 2,500\n", 12))).Refused("and 8 more")
	w.Run(mod, "puzzle import", file(strings.Repeat("1 2\n", 1<<19))).Refused("1 MiB")
	w.Run(mod, "puzzle import", nil).Refused("no file")

	const want = "\ufeffnumbers,title,date\n1 5 2,Café,\n[-4 9 1],'=1+1,2031-02-01\n"
	elsewhere := mod
	elsewhere.Server++
	w.Run(elsewhere, "puzzle import", file(want))
	for _, who := range []commandstest.Person{mod, elsewhere} {
		if got := string(w.Run(who, "puzzle export", nil).Is("private").File.Data); got != want {
			t.Fatalf("%q", got)
		}
	}
}

func TestAFullServer(t *testing.T) {
	w := commandstest.New(t)
	widestList := "numbers,title\n"
	for i := range 11 {
		widestList += fmt.Sprintf("%s%d,%s\n", widest[12:], i, strings.Repeat("_", 80))
	}
	w.Run(mod, "puzzle import", file(widestList))
	w.Click(mod, w.Run(mod, "puzzle list", nil), "Next").Is("edit").Has("Page 2 of 3")

	var rest strings.Builder
	for i := range list.MaxPuzzles - 11 {
		fmt.Fprintln(&rest, i, 1)
	}
	w.Run(mod, "puzzle import", file(rest.String()+"1 2 3")).Refused("room for 4989 more")
	w.Run(mod, "puzzle import", file(rest.String())).Has("Imported 4989")
	w.Run(mod, "puzzle add", typed("numbers", "1 2 3")).Refused("5000")
	w.Run(mod, "puzzle generate", options{"level": {Text: "easy"}, "count": {Int: 1}}).Refused("room for 0 more")
	if choices := w.Complete(ada, "play", "puzzle", "_"); len(choices) != 11 || len([]rune(choices[0].Name)) > 100 {
		t.Fatal(choices)
	}
}
