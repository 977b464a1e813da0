package moderator_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"predictbot/bot/internal/commands/commandstest"
)

func member(p commandstest.Person) options { return options{"member": {User: p.User}} }

func TestTheLogHasEveryChange(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "moderate log", nil).Is("private").Has("No moderator has changed")
	latest := func(want string) {
		t.Helper()
		entry, _, _ := strings.Cut(w.Run(mod, "moderate log", nil).Text, "\n\n")
		got := strings.NewReplacer(`\`, "", "**", "").Replace(entry)
		if !strings.HasPrefix(got, "Mod · <t:") || !strings.HasSuffix(got, "\n"+want) {
			t.Fatalf("want %q, got %q", want, got)
		}
	}

	w.Run(mod, "puzzle add", options{"numbers": {Text: "1 5 2"}, "title": {Text: "Old"}, "date": {Text: "2031-02-01"}})
	latest("Added “Old” with the row [1, 5, 2] for 1 February 2031")
	edit(w, "Old", "New", "none")
	latest("Renamed “Old” to “New”; Cleared the date of “New”, which was 1 February 2031")
	imported := importUpdate(w, header+"1 5 2,New,2031-02-02\n1 2,,\n")
	latest("Imported puzzles: 1 added, 1 changed; Gave “New” the date 2 February 2031")
	w.Click(mod, imported, "Undo")
	latest("Undid an import or a set of generated puzzles: 1 removed, 1 changed; Cleared the date of “New”, which was 2 February 2031")
	w.Run(mod, "puzzle remove", typed("puzzle", "New"))
	latest("Removed “New” with the row [1, 5, 2]")
	w.Run(mod, "puzzle generate", options{"level": {Text: "easy"}, "count": {Int: 2}})
	latest("Generated puzzles at the level easy: 2 added")
	w.Run(mod, "settings", options{"time": {Text: "6pm"}, "moderators": {ID: 8}})
	latest("Changed the settings: Time from 09:00 to 18:00; Moderators' role from none to <@&8>")
	w.Run(mod, "moderate streak", options{"member": {User: ada.User}, "days": {Int: 9}})
	latest("Set a member's daily streak from 0 to 9: Ada")
	w.Click(mod, w.Run(mod, "moderate reset", member(ada)), "Confirm")
	latest("Reset a member, clearing daily streak 9 (best 9): Ada")
	w.Run(mod, "moderate hide", member(ada))
	latest("Hid a member from the leaderboards: Ada")
	w.Run(mod, "moderate show", member(ada))

	// None of these changes anything.
	w.Run(mod, "moderate show", member(bob))
	w.Run(mod, "settings", typed("time", "18:00"))
	w.Run(mod, "puzzle add", typed("numbers", "1"))
	w.Run(mod, "puzzle list", nil)
	latest("Showed a hidden member on the leaderboards again: Ada")
	w.Run(mod.In(commandstest.Guild+1), "moderate log", nil).Has("No moderator has changed")
	w.Run(ada, "moderate log", nil).Refused("Timeout Members")
}

func TestTheLogMentionsOnlyWhatTheBotWrote(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", options{"channel": {ID: 9}})
	w.Run(mod, "puzzle add", options{"numbers": {Text: "1 5 2"}, "title": {Text: "” <#6> <@&7> _x_"}})
	w.Run(mod, "moderate log", nil).Has("none to <#9>", `\<\#6\> \<\@&7\> \_x\_`)
}

func TestTheLogOutlivesItsPeople(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "moderate streak", options{"member": {User: ada.User}, "days": {Int: 9}})
	for _, who := range []commandstest.Person{ada, mod} {
		w.ClickID(who, "privacy.confirm")
	}
	w.Run(mod, "moderate log", nil).Has("Name deleted", "Set a member's daily streak from 0 to 9").Lacks("Ada", "Mod ·", "9:")
}

func TestTheLogPagesBothWaysWithoutAGap(t *testing.T) {
	w := commandstest.New(t)
	const actions = 30
	for i := range actions {
		title := fmt.Sprintf("n%d %s", i, strings.Repeat("x", i*i%70))
		w.Run(mod, "puzzle add", options{"numbers": {Text: fmt.Sprint(i, 1)}, "title": {Text: title}})
	}
	page := w.Run(mod, "moderate log", nil).Has("n29 ")
	for _, label := range []string{"Next", "Previous"} {
		seen := map[string]bool{}
		for {
			for _, title := range regexp.MustCompile(`“n\d+`).FindAllString(page.Text, -1) {
				seen[title] = true
			}
			if !page.Offers(label) {
				break
			}
			page = w.Click(mod, page, label).Is("edit")
		}
		if len(seen) != actions {
			t.Fatalf("%s shows %d actions", label, len(seen))
		}
	}
	w.ClickID(mod, "log:999").Has("n29 ")
}

func TestTheLogKeepsNinetyDays(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "moderate hide", member(ada))
	w.Prune(w.Now.AddDate(0, 0, 89))
	w.Run(mod, "moderate log", nil).Has("Hid a member")
	w.Prune(w.Now.AddDate(0, 0, 91))
	w.Run(mod, "moderate log", nil).Lacks("Hid a member")
}
