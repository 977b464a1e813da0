package commands

import (
	"context"
	"errors"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/show/zones"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func remindCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "remind", Description: phrase.New("Get a DM on days when you have not done the daily"), Options: []chat.Option{
			screen.TimeOption(phrase.New("When, such as 18:00 or 6pm")),
			screen.ZoneOption(phrase.New("Your time zone (default: this server's)")),
			{Name: "off", Type: chat.Boolean, Description: phrase.New("Stop the reminder")},
		}},
		Visibility: dispatch.Private,
		Weight:     dispatch.Waiting,
		Run:        remind,
		Complete:   screen.CompleteZone,
		// The scope, since a DM has no server; and a number that only tells DMs apart.
		Buttons: []dispatch.Button{dispatch.On("remind.stop", 2, stopReminder)},
	}
}

func remind(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	if r.Options["off"].Bool {
		if err := r.Trainer.StopReminder(ctx, r.Caller.Scope, r.User.ID, store.StoppedByMember, r.Caller.At); err != nil {
			return chat.Reply{}, err
		}
	}
	reminder, err := r.Trainer.Reminder(ctx, r.Caller)
	if err == nil && len(r.Options) > 0 && !r.Options["off"].Bool {
		reminder, err = setReminder(ctx, r, reminder.Reminder)
	}
	return r.Show(reminderScreen(r.Caller.Scope, reminder)), err
}

// setReminder sends the first DM before it saves anything, since nothing else
// tells whether the member takes DMs.
func setReminder(ctx context.Context, r *dispatch.Request, before store.Reminder) (trainer.Reminder, error) {
	wanted, err := readReminder(r, before)
	if err != nil {
		return trainer.Reminder{}, err
	}
	if wanted.DM == 0 {
		wanted.DM, err = r.Publisher.OpenDM(ctx, r.User.ID)
	}
	if err == nil {
		first := firstDM(r.Caller, wanted)
		err = r.Publisher.Post(ctx, chat.Post{Message: first, Channel: wanted.DM, Key: chat.Key(int64(r.ID)), FirstTry: r.Received})
	}
	switch {
	case chat.Lasting(err):
		return trainer.Reminder{}, usecase.Refuse("I can't send you a DM, so no reminder is set. " +
			"Allow Direct Messages in this server's Privacy Settings, and try again.")
	case errors.Is(err, context.DeadlineExceeded):
		return trainer.Reminder{}, usecase.Refuse("Discord lets me open only a few DMs at a time, so no reminder is set. Try again in a minute.")
	case err != nil:
		return trainer.Reminder{}, err
	}
	return r.Trainer.SetReminder(ctx, r.Caller, wanted)
}

// readReminder applies the options to the reminder as it was.
func readReminder(r *dispatch.Request, before store.Reminder) (wanted store.Reminder, err error) {
	wanted = before
	wanted.Channel = r.Channel
	typedTime, hasTime := r.Options["time"]
	switch {
	case hasTime:
		wanted.Minute, err = zones.ParseTime(typedTime.Text)
	case before.Member == 0:
		return wanted, usecase.Refuse("Say when with the time option, such as 18:00.")
	}
	typedZone, hasZone := r.Options["timezone"]
	if hasZone && err == nil {
		wanted.Zone, err = zones.Find(typedZone.Text)
	}
	if err != nil {
		return wanted, usecase.Refuse("%v.", err)
	}
	return wanted, nil
}

func stopReminder(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	if r.Record() == 0 {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	err := r.Trainer.StopReminder(ctx, r.Record(), r.User.ID, store.StoppedByMember, r.Caller.At)
	text := "To start it again, use " + chat.Mention("remind") + " where you play."
	return r.Show(chat.Message{Title: "Reminder off", Text: text, Colour: screen.Neutral}), err
}

func stopButton(scope store.ID, serial int64) chat.Button {
	return chat.Button{Label: "Stop reminding me", ID: dispatch.ButtonID("remind.stop", int64(scope), serial)}
}

func reminderTime(r store.Reminder) string {
	return fmt.Sprintf("**%02d:%02d** (%s)", r.Minute/60, r.Minute%60, md.Escape(r.Zone))
}

func reminderScreen(scope store.ID, r trainer.Reminder) chat.Message {
	if !r.NextAt.IsZero() {
		return chat.Message{
			Title:  "⏰ Reminder on",
			Text:   "I'll DM you at " + reminderTime(r.Reminder) + " on days when you have not finished the daily. The next is due " + md.Relative(r.NextAt) + ".",
			Colour: screen.Good,
			Rows:   []chat.Row{chat.Buttons(primary(opener("Daily", "daily")), stopButton(scope, 0))},
		}
	}
	why := map[string]string{
		store.StoppedNoDMs: "It stopped because Discord refused my DM. Allow Direct Messages in this server's Privacy Settings.",
		store.StoppedIdle:  fmt.Sprintf("It stopped after %d days without play.", trainer.IdleDays),
	}[r.Stopped]
	return chat.Message{
		Title:  "Reminder off",
		Text:   md.Lines(why, "Give "+chat.Mention("remind")+" a time, and I'll DM you then on days when you have not finished the daily."),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(primary(opener("Daily", "daily")))},
	}
}

// dmButtons leads to where the daily is played. A personal one is played in the DM itself.
func dmButtons(scope, member, channel store.ID, serial int64) []chat.Row {
	play := chat.Button{Label: "Go to the daily", URL: fmt.Sprintf("https://discord.com/channels/%v/%v", scope, channel)}
	if scope == member {
		play = primary(opener("Play", "daily"))
	}
	return []chat.Row{chat.Buttons(stopButton(scope, serial), play)} // a post is known by its first button
}

func firstDM(c usecase.Caller, r store.Reminder) chat.Message {
	return chat.Message{
		Title:  "⏰ Your reminder is set",
		Text:   "I'll write here at " + reminderTime(r) + " on days when you have not finished the daily" + md.When(!c.Personal(), " in "+md.Channel(r.Channel)) + ".",
		Colour: screen.Good,
		Rows:   dmButtons(c.Scope, c.Member, r.Channel, int64(c.ID)),
	}
}

// NudgeMessage returns a day's reminder.
func NudgeMessage(n trainer.Nudge) chat.Message {
	waiting := "Today's daily is waiting"
	if n.Begun {
		waiting = "Your daily is unfinished"
	}
	stake := fmt.Sprintf("It is worth up to %d points, and starts a streak.", trainer.MaxDailyPoints)
	switch {
	case n.Streak.Days > 0 && n.Streak.Freezes > 0:
		stake = fmt.Sprintf("Finish it to grow your 🔥 **%d-day streak**. Missing it costs a freeze.", n.Streak.Days)
	case n.Streak.Days > 0:
		stake = fmt.Sprintf("Your 🔥 **%d-day streak** ends unless you finish it.", n.Streak.Days)
	}
	return chat.Message{
		Title:  "⏰ " + waiting,
		Text:   md.Sentences(stake, md.When(n.Scope != n.Member, "Play it in "+md.Channel(n.Channel)+"."), "The day ends "+md.Relative(n.EndsAt)+"."),
		Colour: screen.Neutral,
		Rows:   dmButtons(n.Scope, n.Member, n.Channel, int64(n.Day)),
	}
}
