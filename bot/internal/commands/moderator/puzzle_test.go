package moderator_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/puzzles/list"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

const (
	day    = 24 * time.Hour
	header = "numbers,title,date\n"
	month  = header + "3 9 1 2 7,First,2031-02-01\n4 9 1 2 7,Second,2031-02-02\n"
)

func exported(w *commandstest.World) string {
	return strings.TrimPrefix(string(w.Run(mod, "puzzle export", nil).File.Data), "\ufeff")
}

func expectList(w *commandstest.World, want string) {
	w.T.Helper()
	if got := exported(w); got != want {
		w.T.Fatalf("got the list:\n%s\nwant:\n%s", got, want)
	}
}

func importUpdate(w *commandstest.World, list string) commandstest.Shown {
	given := file(list)
	given["update"] = chat.Value{Bool: true}
	return w.Run(mod, "puzzle import", given)
}

func edit(w *commandstest.World, puzzle, title, date string) commandstest.Shown {
	return w.Run(mod, "puzzle edit", options{"puzzle": {Text: puzzle}, "title": {Text: title}, "date": {Text: date}})
}

func TestEditKeepsResults(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(month+"0 0 7 6 5 6 1,Rigde,\n"))
	w.Call(ada, w.Run(ada, "predict", typed("puzzle", "Rigde")), true)
	edit(w, "Rigde", "Ridge", "").Has("Puzzle changed", "Its title was Rigde")
	edit(w, "Ridge", "Ridge", "none").Has("unchanged")
	edit(w, "Ridge", "", "3 Feb 2031").Has("Monday 3 February 2031")
	w.Run(mod, "puzzle list", nil).Has("Ridge", "daily on 3 February 2031 · 1 played, 1 right")
	w.Run(ada, "predict", typed("puzzle", "Ridge")).Refused("no puzzle")
	edit(w, "Ridge", "", " None").Has("Its date was 3 February 2031", "Members can choose it")

	w.Run(ada, "daily", nil)
	edit(w, "Ridge", " ", "").Refused("Give a new title")
	edit(w, "Nothing", "New", "").Refused("no puzzle")
	edit(w, "Ridge", "New", "2031-02-01").Refused("taken by “First”")
	edit(w, "Ridge", "New", "2031-01-05").Refused("has passed")
	edit(w, "Ridge", "New", "2031-01-06").Refused("already chosen")
	edit(w, "Ridge", "New", "02/03/2031").Refused("could be 2 March")
	edit(w, "Ridge", strings.Repeat("x", 81), "").Refused("limit is 80")
	expectList(w, month+"0 0 7 6 5 6 1,Ridge,\n")
}

func TestAnOpenDailyKeepsItsDateAndTakesANewTitle(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(header+"3 9 1 2 7,Tpyo,2031-01-06\n"))
	w.Run(ada, "daily", nil).Has("Tpyo")
	edit(w, "Tpyo", "", "none").Refused("already the daily puzzle")
	edit(w, "Tpyo", "Typo", "2031-01-06").Has("Puzzle changed")
	w.Run(bob, "daily", nil).Has("Typo")
	importUpdate(w, header+"3 9 1 2 7,Mended,2031-01-09\n").Has("Changed 1 puzzle", "Mended keeps its date")
	expectList(w, header+"3 9 1 2 7,Mended,2031-01-06\n")

	w.Wait(day)
	edit(w, "Mended", "", "2031-01-09").Has("Thursday 9 January")
}

func TestImportShowsWhatWasRead(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(header+"0 0 7 6 5 6 1,Ridge,2031-02-01\n1 2,Even,\n9 1 1,Greedy,\n1 2 3 4,Fourth,\n")).
		Has("has 4 puzzles", "Ridge · 2031-02-01", "Even · no date", "Too easy: 3 of 4").Lacks("Fourth")
	w.Run(mod, "puzzle import", file("numbers,title\n1 5 2,Caf\xe9\n")).Refused("line 2: this is not text in UTF-8")
}

func TestAMonthThatStartsToday(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "daily", nil)
	const list = header + "3 9 1 2 7,Today,2031-01-06\n4 9 1 2 7,Tomorrow,2031-01-07\n"
	w.Run(mod, "puzzle import", file(list)).Has("Imported 2", "daily puzzles: 1", "already chosen, so Today is saved without a date")
	expectList(w, strings.Replace(list, "2031-01-06", "", 1))
	again := w.Run(mod, "puzzle import", file(list)).Has("already has them: 2").Lacks("another title or date")
	if again.Offers("Undo") {
		t.Fatal("an import that did nothing offers Undo")
	}
}

func TestImportWithUpdate(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", file(month))
	const swapped = header + "3 9 1 2 7,Mended,2031-02-02\n4 9 1 2 7,Second,2031-02-01\n"
	w.Run(mod, "puzzle import", file(swapped)).Has("another title or date: 2", "update:True")
	w.Run(mod, "puzzle import", file(header+"3 9 1 2 7,First,2031-02-03\n1 2 3,New,2031-02-01\n")).Refused("update")
	importUpdate(w, header+"1 2 3,New,\n3 9 1 2 7,First,2031-02-02\n").Refused("line 3: 2 February 2031 is taken by “Second”")
	expectList(w, month)

	importUpdate(w, swapped).Has("Changed 2 puzzles")
	expectList(w, swapped)
	importUpdate(w, "3 9 1 2 7\n4 9 1 2 7\n").Has("the file has none: 2")
	expectList(w, swapped)
	importUpdate(w, header+"3 9 1 2 7,,\n4 9 1 2 7,Second,2031-01-01\n1 2 3,New,2031-02-01\n").Has("Imported 1 puzzle · Changed 2", "they have passed: 1")
	expectList(w, header+"3 9 1 2 7,Mended,\n4 9 1 2 7,Second,\n1 2 3,New,2031-02-01\n")
}

func TestUndoTakesBackAnyImport(t *testing.T) {
	w := commandstest.New(t)
	random := rand.New(rand.NewPCG(1, 486))
	var imports []commandstest.Shown
	var lists []string
	for range 40 {
		list, days := header, random.Perm(9)
		for i, row := range random.Perm(12)[:1+random.IntN(8)] {
			date := fmt.Sprintf("2031-01-%02d", 4+days[i]) // from two days ago
			list += fmt.Sprintf("%d 1 1,Title %d,%s\n", row, random.IntN(3), []string{date, date, ""}[random.IntN(3)])
		}
		before := exported(w)
		shown := importUpdate(w, list)
		if !shown.Offers("Undo") {
			expectList(w, before)
			continue
		}
		imports, lists = append(imports, shown), append(lists, before)
	}
	if len(imports) < 10 {
		t.Fatalf("only %d imports changed anything", len(imports))
	}
	w.Restart()
	for i, shown := range slices.Backward(imports) {
		w.Click(mod, shown, "Undo").Is("edit").Has("Undone")
		w.Click(mod, shown, "Undo").Is("edit").Has("already undone")
		expectList(w, lists[i])
	}
}

func TestUndoSaysWhyItCannot(t *testing.T) {
	w := commandstest.New(t)
	first := w.Run(mod, "puzzle import", file(month))
	w.Click(ada, first, "Undo").Refused("Timeout Members")
	w.Click(mod.In(commandstest.Guild+1), first, "Undo").Has("Nothing to undo")
	edit(w, "First", "Renamed", "")
	w.Click(mod, first, "Undo").Refused("“Renamed” has been changed since")
	edit(w, "Renamed", "First", "")
	expectList(w, month)

	moved := importUpdate(w, header+"3 9 1 2 7,First,2031-01-07\n")
	edit(w, "Second", "", "2031-02-01")
	w.Click(mod, moved, "Undo").Refused("“Second” now has the date 1 February 2031")
	postponed := importUpdate(w, header+"3 9 1 2 7,First,2031-01-08\n")
	w.Wait(day)
	w.Run(ada, "daily", nil)
	w.Click(mod, postponed, "Undo").Refused("too late to give the date 7 January 2031 back")
	w.Wait(day)
	w.Run(ada, "daily", nil)
	w.Click(mod, postponed, "Undo").Refused("become the daily puzzle for 8 January 2031")

	last := w.Run(mod, "puzzle import", file("numbers,title\n1 2,Gone\n3 4,Stays\n"))
	old := w.Run(mod, "puzzle import", file("5 6"))
	w.Run(mod, "puzzle remove", typed("puzzle", "Gone"))
	w.Click(mod, last, "Undo").Has("Removed 1 puzzle.")
	w.Wait(7 * day)
	w.Click(mod, old, "Undo").Has("works for 7 days")
	w.Run(mod, "puzzle list", nil).Has("3 puzzles")
}

func TestGenerate(t *testing.T) {
	w := commandstest.New(t)
	for _, level := range []puzzles.Level{puzzles.Easy, puzzles.Medium, puzzles.Hard, puzzles.Expert} {
		shown := w.Run(mod, "puzzle generate", options{"level": {Text: string(level)}, "count": {Int: 30}}).Has("Added 30 puzzles · " + string(level))
		saved, err := list.Read(strings.NewReader(exported(w)), list.Options{})
		w.Must(err)
		firstWins := 0
		for _, p := range saved.Puzzles {
			if puzzles.LevelFor(deal.Rating(p.Row)) != level || level != puzzles.Easy && deal.GreedyWins(p.Row) {
				t.Errorf("%v is no %s puzzle", p.Row, level)
			}
			if p.Row.Winner() == puzzles.First {
				firstWins++
			}
		}
		if len(saved.Puzzles) != 30 || firstWins < 6 || firstWins > 24 {
			t.Errorf("%s: player 1 wins %d of %d", level, firstWins, len(saved.Puzzles))
		}
		w.Click(mod, shown, "Undo").Has("Removed 30 puzzles")
	}
	w.Run(mod, "puzzle generate", options{"level": {Text: "easy"}, "count": {Int: 101}}).Refused("1 to 100")
	expectList(w, header)
}
