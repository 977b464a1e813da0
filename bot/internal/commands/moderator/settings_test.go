package moderator_test

import (
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/commands/zones"
	"predictbot/store"
)

func TestSettings(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", nil).Is("private").Has("Channel: none", "09:00", "UTC", "Posting: off")
	w.Run(mod, "settings", options{"timezone": {Text: "IST"}, "channel": {ID: 5}}).Refused("Asia/Kolkata")
	w.Run(mod, "settings", typed("time", "teatime")).Refused("9am")
	w.Run(mod, "settings", nil).Has("Channel: none")
	next := time.Date(2031, 1, 6, 14, 0, 0, 0, time.UTC).Unix()
	w.Run(mod, "settings", options{"channel": {ID: 5}, "time": {Text: "9am"}, "timezone": {Text: "New York"}, "role": {ID: 7}}).
		Has("<#5>", "<@&7>", `America/New\_York`, "Posting: on", fmt.Sprintf("<t:%d:f>", next))
	w.Run(mod, "settings", typed("time", "6:00")).Has("Next post: now")
}

func TestSettingsNameWhatWillFail(t *testing.T) {
	w := commandstest.New(t)
	channel := func(bot chat.Permissions) chat.Value { return chat.Value{ID: 9, Bot: &bot} }
	set := func(given options) commandstest.Shown { return w.Run(mod, "settings", given).Has("Settings saved") }

	set(options{"channel": channel(chat.Posting)}).Lacks("give me")
	set(options{"channel": channel(chat.Administrator)}).Lacks("give me")
	set(options{"channel": {ID: 9}}).Lacks("give me")
	set(options{"channel": channel(chat.ViewChannel)}).Has("will fail", "Send Messages, Embed Links, Attach Files").Lacks("View Channel")
	set(options{"channel": channel(chat.Posting &^ chat.AttachFiles)}).Has("no picture", "Attach Files").Lacks("will fail")

	set(options{"role": {ID: 7}}).Has("can't be mentioned")
	set(options{"role": {ID: 7, Role: chat.RoleInfo{Mentionable: true}}}).Lacks("mentioned")
	set(options{"role": {ID: 7}, "channel": channel(chat.Posting | chat.MentionEveryone)}).Lacks("mentioned")
	set(options{"role": {ID: commandstest.Guild}}).Has("Role to ping: none").Lacks("mentioned")

	set(options{"moderators": {ID: 8}}).Has("Timeout Members", "Integrations")
	set(options{"moderators": {ID: commandstest.Guild}}).Lacks("Integrations")
}

func TestSettingsSayWhyPostsArePaused(t *testing.T) {
	w := commandstest.New(t)
	for reason, advice := range map[string]string{
		store.PausedNoEmbeds:     "Give me Embed Links",
		store.PausedNoPermission: "View Channel",
		store.PausedNoChannel:    "the channel is gone",
		store.PausedRejected:     "Discord rejected",
	} {
		w.Must(w.Store.Update(t.Context(), commandstest.Guild, func(tx *store.Tx) error {
			return tx.SaveSchedule(store.Schedule{Channel: 9, Posting: true, Paused: reason})
		}))
		w.Run(mod, "settings", nil).Has("Posting: paused", advice)
		w.Run(mod, "settings", options{"posting": {Bool: true}}).Has("Posting: on").Lacks("paused")
	}
	w.Run(mod, "moderate log", nil).Has("Posting from paused to on")
}

func TestTheSettingsScreenSetsUpAPostWithoutTyping(t *testing.T) {
	w := commandstest.New(t)
	screen := w.Run(mod, "settings", nil)
	screen = w.Click(mod, screen, "America/Los_Angeles").Is("edit").Has("Settings saved", `America/Los\_Angeles`)
	screen = w.Click(mod, screen, "17:00").Is("edit").Has("Time: 17:00")
	pick := screen.Press(screen.Rows[2].Roles)
	pick.Options = options{"role": {ID: 7}}
	screen = w.Send(mod, pick).Is("edit").Has("<@&7>", "can't be mentioned", "rest days")
	pick = screen.Press(screen.Rows[3].Channels)
	pick.Options = options{"channel": {ID: 5}}
	fivePM := time.Date(2031, 1, 7, 1, 0, 0, 0, time.UTC).Unix()
	screen = w.Send(mod, pick).Has(fmt.Sprintf("<t:%d:f>", fivePM))
	w.Click(mod, screen, "Ping no role").Has("Role to ping: none")

	w.Fill(mod, screen, "Another time zone", " Nairobi\n").Is("private").Has("Africa/Nairobi")
	w.Fill(mod, screen, "Another time zone", "Atlantis").Refused("not a time zone")
	w.Click(commandstest.Ada, screen, "17:00").Refused("Manage Server")
	for _, entry := range screen.Rows[0].Buttons[:len(zones.Menu())] {
		w.Click(mod, screen, entry.Label).Has("Settings saved")
	}
}
