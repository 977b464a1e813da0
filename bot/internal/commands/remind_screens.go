package commands

import (
	"cmp"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/reminders"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

func stopRemindingButton(l say.Language, scope store.ID, serial int64) chat.Button {
	return stopReminderRoute.Button(l.Say("Stop reminding me"), stopReminderButton{scope, serial})
}

func serverDailyButton(l say.Language, venue store.Venue) chat.Button {
	return chat.Button{Label: l.Say("Go to the server's daily"), URL: fmt.Sprintf("https://discord.com/channels/%v/%v", venue.Server, venue.Channel)}
}

func reminderZone(r reminders.Reminder) string { return md.Escape(cmp.Or(r.Zone, r.ServerZone)) }

func reminderTime(r reminders.Reminder) string {
	return fmt.Sprintf("**%02d:%02d** (%s)", r.Minute/60, r.Minute%60, reminderZone(r))
}

func reminderScreen(r *dispatch.Request, reminder reminders.Reminder) chat.Message {
	if !reminder.NextAt.IsZero() {
		return chat.Message{
			Title:  "⏰ " + r.Say("Reminder on"),
			Text:   r.Say("I'll DM you at %s on days when you have not finished the daily. The next is due %s.", reminderTime(reminder), md.Relative(reminder.NextAt)),
			Colour: screen.Good,
			Rows:   []chat.Row{chat.Buttons(screen.Primary(dailyButton(r.Language)), stopRemindingButton(r.Language, r.Caller.Scope, 0))},
		}
	}
	why := map[string]string{
		store.StoppedNoDMs:    r.Say("It stopped because Discord refused my DM. Allow Direct Messages in this server's Privacy Settings."),
		store.StoppedNoServer: r.Say("It stopped because we no longer shared a server, which Discord requires for a DM."),
		store.StoppedIdle:     r.Say("It stopped after %d days without play.", reminders.IdleDays),
	}[reminder.Stopped]
	var times chat.Row
	for _, hour := range []int{9, 13, 18, 21} {
		times.Buttons = append(times.Buttons, remindAtRoute.Button(fmt.Sprintf("%02d:00", hour), hour))
	}
	return chat.Message{
		Title: r.Say("Reminder off"),
		Text: md.Lines(why, r.Say("Pick a time (%s), and I'll DM you then on days when you have not finished the daily. For another time or zone, use %s.",
			reminderZone(reminder), chat.Mention("remind"))),
		Colour: screen.Neutral,
		Rows:   []chat.Row{times},
	}
}

// dmButtons leads to where the daily is played. A personal one is played in the DM itself.
func dmButtons(l say.Language, scope, member, channel store.ID, serial int64) []chat.Row {
	stop := stopRemindingButton(l, scope, serial) // a post is known by its first ID
	if scope == member {
		return []chat.Row{chat.Buttons(stop, screen.Primary(screen.Opener("daily").Button(l.In("button", "Play"))))}
	}
	return []chat.Row{chat.Buttons(serverDailyButton(l, store.Venue{Server: scope, Channel: channel}), stop)}
}

func firstDM(r *dispatch.Request, reminder reminders.Reminder) chat.Message {
	return chat.Message{
		Title: "⏰ " + r.Say("Your reminder is set"),
		Text: md.Sentences(
			r.Say("I'll write here at %s on days when you have not finished the daily.", reminderTime(reminder)),
			md.When(!r.Caller.Personal(), r.Say("Play it in %s.", md.Channel(reminder.Channel))),
		),
		Colour: screen.Good,
		Rows:   dmButtons(r.Language, r.Caller.Scope, r.User.ID, reminder.Channel, int64(r.ID)),
	}
}

// NudgeMessage returns a day's reminder.
func NudgeMessage(l say.Language, n reminders.Nudge) chat.Message {
	waiting := l.Say("Today's daily is waiting")
	if n.Begun {
		waiting = l.Say("Your daily is unfinished")
	}
	stake := l.Say("It is worth up to %d points, and starts a streak.", rounds.MaxDailyPoints)
	switch {
	case n.Streak.Days > 0 && n.Streak.Freezes > 0:
		stake = l.Count(n.Streak.Days, "Finish it to grow your 🔥 **%d-day streak**. Missing it costs a freeze.", "Finish it to grow your 🔥 **%d-day streak**. Missing it costs a freeze.", n.Streak.Days)
	case n.Streak.Days > 0:
		stake = l.Count(n.Streak.Days, "Your 🔥 **%d-day streak** ends unless you finish it.", "Your 🔥 **%d-day streak** ends unless you finish it.", n.Streak.Days)
	}
	return chat.Message{
		Title:  "⏰ " + waiting,
		Text:   md.Sentences(stake, md.When(n.Scope != n.Member, l.Say("Play it in %s.", md.Channel(n.Channel))), l.Say("The day ends %s.", md.Relative(n.EndsAt))),
		Colour: screen.Neutral,
		Rows:   dmButtons(l, n.Scope, n.Member, n.Channel, int64(n.Day)),
	}
}
