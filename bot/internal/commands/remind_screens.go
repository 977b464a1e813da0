package commands

import (
	"cmp"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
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
	return screen.LinkButton(l.Say("Go to the server's puzzle"), venue.Server, venue.Channel)
}

func reminderZone(r reminders.Reminder) string { return md.Escape(cmp.Or(r.Zone, r.ServerZone)) }

func reminderTime(r reminders.Reminder) string {
	return fmt.Sprintf("**%s** (%s)", admin.ClockTime(r.Minute), reminderZone(r))
}

func reminderScreen(r *dispatch.Request, reminder reminders.Reminder) chat.Message {
	if !reminder.NextAt.IsZero() {
		return chat.Message{
			Title:  "⏰ " + r.Say("Reminder on"),
			Text:   r.Say("I'll DM you at %s on days when you have not finished the daily puzzle. I'll next check %s.", reminderTime(reminder), md.Relative(reminder.NextAt)),
			Colour: chat.Good,
			Rows:   []chat.Row{chat.Buttons(screen.Primary(dailyButton(r.Language)), stopRemindingButton(r.Language, r.Caller.Scope, 0))},
		}
	}
	why := map[string]string{
		store.StoppedNoDMs:    r.Say("Your reminder stopped because Discord refused my DM. Allow Direct Messages in this server's Privacy Settings."),
		store.StoppedNoServer: r.Say("Your reminder stopped because we were no longer in a server together. Discord allows my DMs only when we are."),
		store.StoppedIdle:     r.Say("Your reminder stopped because you had not played for %d days.", reminders.IdleDays),
	}[reminder.Stopped]
	var times chat.Row
	for _, hour := range []int{9, 13, 18, 21} {
		times.Buttons = append(times.Buttons, remindAtRoute.Button(admin.ClockTime(60*hour), hour))
	}
	return chat.Message{
		Title: r.Say("Reminder off"),
		Text: md.Paragraphs(
			why,
			r.Say("Pick a time below. I'll DM you then, on days when you have not finished the daily puzzle."),
			r.Say("These times are in the time zone %s. For another time or zone, fill in the options of %s.", reminderZone(reminder), chat.Mention("remind")),
		),
		Rows: []chat.Row{times},
	}
}

// dmButtons leads to where the daily is played. A personal daily is played in the DM itself.
func dmButtons(l say.Language, scope, member, channel store.ID, serial int64) []chat.Row {
	stop := stopRemindingButton(l, scope, serial) // its ID must come first: see [chat.Post]
	if scope == member {
		return []chat.Row{chat.Buttons(stop, playDailyButton(l))}
	}
	return []chat.Row{chat.Buttons(serverDailyButton(l, store.Venue{Server: scope, Channel: channel}), stop)}
}

func firstDM(r *dispatch.Request, reminder reminders.Reminder) chat.Message {
	return chat.Message{
		Title: "⏰ " + r.Say("Your reminder is set"),
		Text: md.Sentences(
			r.Say("I'll message you here at %s on days when you have not finished the daily puzzle.", reminderTime(reminder)),
			md.When(!r.Caller.Personal(), r.Say("Play it in %s.", md.Channel(reminder.Channel))),
		),
		Colour: chat.Good,
		Rows:   dmButtons(r.Language, r.Caller.Scope, r.User.ID, reminder.Channel, int64(r.ID)),
	}
}

// NudgeMessage returns a day's reminder.
func NudgeMessage(l say.Language, n reminders.Nudge) chat.Message {
	title := l.Say("Today's puzzle is waiting")
	if n.Begun {
		title = l.Say("You have not finished today's puzzle")
	}
	reason := l.Say("It is worth up to %d points. Finish one every day to build a streak.", rounds.MaxDailyPoints)
	switch {
	case n.Streak.Days > 0 && n.Streak.Freezes > 0:
		reason = md.Sentences(
			l.Count(n.Streak.Days, "Finish it to grow your 🔥 **%d-day streak**.", "Finish it to grow your 🔥 **%d-day streak**.", n.Streak.Days),
			l.Say("If you miss today, you use up a freeze, which saves your streak for one day."),
		)
	case n.Streak.Days > 0:
		reason = l.Count(n.Streak.Days, "Your 🔥 **%d-day streak** ends unless you finish it.", "Your 🔥 **%d-day streak** ends unless you finish it.", n.Streak.Days)
	}
	return chat.Message{
		Title: "⏰ " + title,
		Text:  md.Sentences(reason, md.When(n.Scope != n.Member, l.Say("Play it in %s.", md.Channel(n.Channel))), l.Say("The day ends %s.", md.Relative(n.EndsAt))),
		Rows:  dmButtons(l, n.Scope, n.Member, n.Channel, int64(n.Day)),
	}
}
