package commands_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/puzzles"
	"predictbot/store"
)

// download returns a member's data, by table.
func download(w *commandstest.World, who commandstest.Person) (tables map[string][]json.RawMessage) {
	data := w.ClickID(who, "privacy.download").Is("private").File.Data
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	w.Must(err)
	file, err := archive.Open("predictbot-data.json")
	w.Must(err)
	w.Must(json.NewDecoder(file).Decode(&tables))
	return tables
}

func expectStored(w *commandstest.World, who commandstest.Person, want string) {
	w.T.Helper()
	if got := fmt.Sprint(slices.Sorted(maps.Keys(download(w, who)))); got != want {
		w.T.Fatalf("%s has records in %s, want %s", who.Name, got, want)
	}
}

func TestPrivacy(t *testing.T) {
	w, elsewhere := commandstest.New(t), ada.In(commandstest.Guild+1)
	w.Daily(ada)
	w.Daily(elsewhere)
	if members := download(w, ada)["members"]; len(members) != 2 {
		t.Fatalf("%s", members)
	}
	page := w.Run(ada, "privacy", nil).Is("private").Has("After a deletion")
	question := w.Click(ada, page, "Delete my data").Is("edit").Has("a moderator has hidden you")
	w.Click(ada, question, "Cancel").Has(page.String())
	w.Run(ada, "leaderboard", nil).Has("Ada")
	w.Wait(day)
	w.Click(ada, question, "Confirm").Has("deleted")
	w.Run(elsewhere, "leaderboard", nil).Lacks("Ada")
	expectStored(w, ada, "[]")
}

func TestDeletingGainsNothing(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.Run(mod, "moderate hide", options{"member": {User: ada.User}})
	w.Click(bob, w.Click(bob, w.Run(mod, "duel", nil), "Accept"), "Resign").Has("Duel ratings")
	for range 2 { // a second deletion must not lift what the first left
		w.ClickID(ada, "privacy.confirm")
		w.ClickID(bob, "privacy.confirm")
	}
	expectStored(w, ada, "[members tasks]")
	expectStored(w, bob, "[tasks]")
	if record := download(w, ada)["members"][0]; bytes.Contains(record, []byte("Ada")) {
		t.Errorf("the name is kept: %s", record)
	}

	w.PlayOut(ada, w.Call(ada, w.Run(ada, "daily", nil).Has("until tomorrow"), true), puzzles.Perfect).Lacks("Daily streak")
	w.Call(bob, w.Run(bob, "predict", nil).Has("until tomorrow"), true).Lacks("rating: ")
	w.Click(bob, w.Click(bob, w.Run(mod, "duel", nil), "Accept"), "Resign").Lacks("Duel ratings")
	w.Run(mod, "leaderboard", nil).Has("Nobody")

	w.Wait(day)
	w.Work()
	if _, kept := download(w, bob)["tasks"]; kept {
		t.Error("a bar outlasts its day")
	}
	w.Daily(ada).Has("30 of 30")
	w.Daily(bob)
	w.Run(mod, "leaderboard", nil).Has("#1 Bob · 30").Lacks("Ada")
}

func TestABarLastsAsLongAsTheDayThatWasPlayed(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.ClickID(ada, "privacy.confirm")
	w.Run(mod, "settings", typed("timezone", "Los Angeles"))
	w.Wait(14 * time.Hour) // past the old midnight
	w.Work()
	w.Run(ada, "daily", nil).Has("Daily #1", "until tomorrow")

	clicked := w.Now // and carried out only after the next day's daily
	w.Wait(7 * time.Hour)
	w.Daily(bob).Has("Daily #2")
	w.Must(w.Privacy.Erase(t.Context(), bob.ID, clicked))
	w.Work()
	w.Run(bob, "daily", nil).Has("until tomorrow")
}

func TestADeletionThatWasCutOffIsFinished(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.Must(w.Store.Update(t.Context(), ada.ID, func(tx *store.Tx) error { return tx.SetDue(store.TaskErase, ada.ID, w.Now) }))
	w.Wait(day)
	w.Work()
	expectStored(w, ada, "[]")
}
