package commands

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

func TestCustomPuzzles(t *testing.T) {
	w := newWorld(t)
	add := func(numbers, title, date string) shown {
		return w.run(mod, "puzzle add", options{"numbers": {Text: numbers}, "title": {Text: title}, "date": {Text: date}})
	}
	w.run(mod, "puzzle list", nil).has("No puzzles yet")
	add("0 0 7 6 5 6 1", "[9, 9] Ridge", "").is("private").has("Player 2 wins", "Perfect play").lacks("giveaway")
	add("9 1 1 1", "", "2031-02-01").has("Row 9 1 1 1", "even length", "greedy", "easy")
	w.run(ada, "daily", nil)
	add("0,0,7,6,5,6,1", "", "").refused("already has")
	add("1 2 3", "", "2031-01-05").refused("has passed")
	add("1 2 3", "", "2031-01-06").refused("already drawn")
	add("1 2 3", "", "2031-02-01").refused("is taken")
	add("1 2 3", "", "02/03/2031").refused("ambiguous")
	add("1 2 3", strings.Repeat("x", 81), "").refused("limit is 80")

	choices, elsewhere := w.complete(ada, "play", "puzzle", ""), ada
	elsewhere.server++
	if len(choices) != 1 || len(w.complete(elsewhere, "play", "puzzle", "")) > 0 {
		t.Fatal(choices)
	}
	w.run(elsewhere, "play", typed("puzzle", choices[0].Value)).refused("no puzzle")
	w.call(ada, w.run(ada, "predict", typed("puzzle", "[9, 9] ridge")), true).lacks("Rating")
	game := w.run(bob, "play", typed("puzzle", choices[0].Value))
	w.run(mod, "puzzle list", nil).has("1 played, 1 right", "daily for 2031-02-01")

	add("1 2 3", "[9, 9] Ridge", "")
	w.run(mod, "puzzle remove", typed("puzzle", "[9, 9] Ridge")).refused("More than one")
	w.run(mod, "puzzle remove", typed("puzzle", choices[0].Value)).has("[0, 0, 7, 6, 5, 6, 1]")
	w.playOut(bob, game, puzzles.Perfect).has("You won")
}

func TestImportAndExport(t *testing.T) {
	w := newWorld(t)
	const list = "title,numbers,date,notes\nCafé,1 5 2,2030-01-01,\n=1+1,-4 9 1,2031-02-01,\n,1 5 2,,\n"
	w.run(mod, "puzzle import", file(list)).has("Imported 2 puzzles", "dailies: 1", "it has passed: 1", "repeats the row: 1", "not read: notes")
	w.run(mod, "puzzle import", file(list)).has("Imported 0 puzzles", "already has the row: 2")
	w.run(mod, "puzzle import", file("numbers,date\n7 8,\n7 9,2031-02-01\n")).refused("line 3: 2031-02-01 is taken")
	w.run(mod, "puzzle import", file(strings.Repeat(strings.Repeat("*", 40)+" 1\n", 12))).refused("line 10: ")
	w.run(mod, "puzzle import", file(strings.Repeat("1,500 2,500\n", 12))).refused("and 2 more")
	w.run(mod, "puzzle import", file(strings.Repeat("1 2\n", 1<<19))).refused("1 MiB")
	w.run(mod, "puzzle import", nil).refused("no file")

	const want = "\ufeffnumbers,title,date\n1 5 2,Café,\n[-4 9 1],'=1+1,2031-02-01\n"
	elsewhere := mod
	elsewhere.server++
	w.run(elsewhere, "puzzle import", file(want))
	for _, who := range []person{mod, elsewhere} {
		if got := string(w.run(who, "puzzle export", nil).is("private").File.Data); got != want {
			t.Fatalf("%q", got)
		}
	}
}

func TestAFullServer(t *testing.T) {
	w := newWorld(t)
	list := "numbers,title\n"
	for i := range 11 {
		list += fmt.Sprintf("%s%d,%s\n", widest[12:], i, strings.Repeat("_", 80))
	}
	w.run(mod, "puzzle import", file(list))
	w.click(mod, w.run(mod, "puzzle list", nil), "Next").is("edit").has("Page 2 of 2")

	var rest strings.Builder
	for i := range puzzles.MaxPuzzles - 11 {
		fmt.Fprintln(&rest, i, 1)
	}
	w.run(mod, "puzzle import", file(rest.String()+"1 2 3")).refused("room for 4989 more")
	w.run(mod, "puzzle import", file(rest.String())).has("Imported 4989")
	w.run(mod, "puzzle add", typed("numbers", "1 2 3")).refused("5,000")
	if choices := w.complete(ada, "play", "puzzle", "_"); len(choices) != 11 || len([]rune(choices[0].Name)) > 100 {
		t.Fatal(choices)
	}
}

func TestSettings(t *testing.T) {
	w := newWorld(t)
	w.run(mod, "settings", nil).is("private").has("Channel: none", "09:00", "UTC", "Posting: off")
	w.run(mod, "settings", options{"timezone": {Text: "IST"}, "channel": {ID: 5}}).refused("Asia/Kolkata")
	w.run(mod, "settings", typed("time", "teatime")).refused("9am")
	w.run(mod, "settings", nil).has("Channel: none")
	next := time.Date(2031, 1, 6, 14, 0, 0, 0, time.UTC).Unix()
	w.run(mod, "settings", options{"channel": {ID: 5}, "time": {Text: "9am"}, "timezone": {Text: "New York"}, "role": {ID: 7}}).
		has("<#5>", "<@&7>", `America/New\_York`, "Posting: on", fmt.Sprintf("<t:%d:f>", next))
	w.run(mod, "settings", typed("time", "6:00")).has("Next post: now")

	for reason, remedy := range map[string]string{trainer.PausedNoChannel: "Choose another", trainer.PausedNoPermission: "Send Messages", trainer.PausedRejected: "rejected"} {
		w.run(mod, "settings", options{"posting": {Bool: true}})
		post, err := w.trainer.ClaimPost(t.Context(), guild, w.now)
		if err != nil || w.trainer.PausePosts(t.Context(), post, reason, w.now) != nil {
			t.Fatal(err)
		}
		w.run(mod, "settings", nil).has("paused", remedy)
	}
}

func TestPrivacy(t *testing.T) {
	w, elsewhere := newWorld(t), ada
	elsewhere.server++
	w.daily(ada)
	w.daily(elsewhere)
	page := w.run(ada, "privacy", nil).is("private")
	data := w.click(ada, page, "Download my data").is("private").File
	if strings.Count(string(data.Data), `"name": "Ada"`) != 2 {
		t.Fatalf("%s", data.Data)
	}
	question := w.click(ada, page, "Delete my data").is("edit")
	w.click(ada, question, "Cancel").has(page.text())
	w.run(ada, "leaderboard", nil).has("Ada")
	w.click(ada, question, "Confirm").has("deleted")
	w.run(elsewhere, "leaderboard", nil).lacks("Ada")
}

func TestALargeDownloadIsZipped(t *testing.T) {
	file, err := zipped(&chat.File{Name: "a.json", Data: []byte("{}")})
	if err != nil {
		t.Fatal(err)
	}
	if archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data))); err != nil || archive.File[0].UncompressedSize64 != 2 {
		t.Fatal(err)
	}
}
