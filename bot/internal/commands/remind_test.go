package commands_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
)

// expectDMs does the work of an instant, and then counts Ada's DMs.
func expectDMs(w *commandstest.World, dayOfJanuary int, clock string, want int) []shown {
	w.T.Helper()
	at, err := time.Parse("15:04", clock)
	w.Must(err)
	w.Now = time.Date(2031, 1, dayOfJanuary, at.Hour(), at.Minute(), 0, 0, time.UTC)
	w.Restart()
	w.Work()
	dms := w.Publisher.Posts(ada.ID)
	if len(dms) != want {
		w.T.Fatalf("at %v: %d DMs, want %d", w.Now, len(dms), want)
	}
	return dms
}

func TestAReminderGoesOnceADayWhileTheDailyIsUnfinished(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "remind", nil).Is("private").Has("Reminder off")
	w.Run(ada, "remind", typed("timezone", "Berlin")).Refused("Tell me when")
	w.Run(ada, "remind", typed("time", "teatime")).Refused("9am")
	w.Run(ada, "remind", options{"time": {Text: "7pm"}, "timezone": {Text: "Berlin"}}).Has("19:00", "Europe/Berlin")
	w.Daily(ada)
	expectDMs(w, 6, "18:00", 1)[0].Has("is set")
	expectDMs(w, 7, "17:59", 1)
	dm := expectDMs(w, 7, "18:00", 2)[1].Has("1-day streak", "<#5>")
	if !strings.HasSuffix(dm.Rows[0].Buttons[0].URL, commandstest.Guild.String()+"/5") {
		t.Error(dm.Rows)
	}
	w.Run(ada, "remind", typed("time", "21:00")).Has("Europe/Berlin")
	expectDMs(w, 7, "20:00", 3) // the DM that confirms it, and no second reminder
	expectDMs(w, 8, "22:00", 3) // hours late
	expectDMs(w, 9, "20:10", 4)

	w.Click(ada.In(0), dm, "Stop").Is("edit").Has("Reminder off")
	expectDMs(w, 10, "20:00", 4)
	w.Run(ada, "remind", options{"off": {}}).Has("21:00")
	w.Run(ada, "remind", options{"off": {Bool: true}}).Has("Reminder off")
	expectDMs(w, 11, "20:00", 5)
}

func TestAReminderStopsByItselfAndSaysWhy(t *testing.T) {
	w := commandstest.New(t)
	w.Publisher.Fail = chat.ErrForbidden
	w.Run(ada, "remind", typed("time", "18:00")).Refused("can't send you a DM")
	w.Run(ada, "remind", nil).Has("Reminder off")
	w.Publisher.Fail = context.DeadlineExceeded
	w.Run(ada, "remind", typed("time", "18:00")).Refused("in a minute")

	w.Publisher.Fail = nil
	w.Run(ada, "remind", typed("time", "18:00"))
	for days := range 15 {
		expectDMs(w, 6+days, "18:00", 2+days)
	}
	expectDMs(w, 21, "18:00", 16)
	w.Run(ada, "remind", nil).Has("not played for 14 days")

	w.Run(ada, "remind", typed("time", "19:00"))
	w.Publisher.Fail = chat.ErrForbidden
	expectDMs(w, 21, "19:00", 17)
	w.Run(ada, "remind", nil).Has("refused my DM")
}

func TestDuelsKeepAReminderGoing(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "remind", typed("time", "18:00"))
	w.Wait(10 * day)
	w.Click(bob, w.Click(bob, w.Run(ada, "duel", nil), "Accept"), "Resign")
	expectDMs(w, 25, "18:00", 2)
}

func TestAReminderNamesNoChannelThatIsGone(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "remind", typed("time", "18:00"))
	w.Run(mod, "settings", options{"channel": {ID: 9}})
	w.Publisher.Fail = chat.ErrGone
	w.Work()
	w.Publisher.Fail = nil
	expectDMs(w, 6, "18:00", 2)[1].Has("<#5>")
}
