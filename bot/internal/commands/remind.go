package commands

import (
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/reminders"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

const offerReminderRoute dispatch.PlainRoute = "remind.offer"

var (
	remindAtRoute = dispatch.NewRoute("remind.at", func(hour *int) []dispatch.Field {
		return []dispatch.Field{dispatch.Below(hour, 24)}
	})
	stopReminderRoute = dispatch.NewRoute("remind.stop", func(b *stopReminderButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.scope), dispatch.Number(&b.serial)}
	})
)

type stopReminderButton struct {
	scope  store.ID // since a DM has no server
	serial int64    // only tells one DM from another
}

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
		Buttons: []dispatch.Button{
			stopReminderRoute.Handle(stopReminder),
			offerReminderRoute.Handle(offerReminder),
			remindAtRoute.Handle(remindAt).WithWeight(dispatch.Waiting),
		},
	}
}

func remind(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	if r.Options["off"].Bool {
		if err := r.Reminders.StopReminder(ctx, r.Caller.Scope, r.User.ID, store.StoppedByMember, r.Caller.At); err != nil {
			return chat.Reply{}, err
		}
	}
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	if err == nil && len(r.Options) > 0 && !r.Options["off"].Bool {
		if err := readReminder(r, &reminder.Reminder); err != nil {
			return chat.Reply{}, err
		}
		reminder, err = setReminder(ctx, r, reminder)
	}
	return r.Show(reminderScreen(r, reminder)), err
}

func stopReminder(ctx context.Context, r *dispatch.Request, b stopReminderButton) (chat.Reply, error) {
	if b.scope == 0 {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	err := r.Reminders.StopReminder(ctx, b.scope, r.User.ID, store.StoppedByMember, r.Caller.At)
	text := r.Say("To start it again, use %s where you play.", chat.Mention("remind"))
	return r.Show(chat.Message{Title: r.Say("Reminder off"), Text: text, Colour: screen.Neutral}), err
}

func offerReminder(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	return dispatch.Aside(reminderScreen(r, reminder)), err
}

func remindAt(ctx context.Context, r *dispatch.Request, hour int) (chat.Reply, error) {
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	reminder.Minute = 60 * hour
	reminder, err = setReminder(ctx, r, reminder)
	return r.Show(reminderScreen(r, reminder)), err
}

// readReminder applies the options to the reminder as it was.
func readReminder(r *dispatch.Request, reminder *store.Reminder) (err error) {
	typedTime, hasTime := r.Options["time"]
	switch {
	case hasTime:
		reminder.Minute, err = zones.ParseTime(typedTime.Text)
	case reminder.Member == 0:
		return usecase.Refuse("Say when with the time option, such as 18:00.")
	}
	typedZone, hasZone := r.Options["timezone"]
	if hasZone && err == nil {
		reminder.Zone, err = zones.Find(typedZone.Text)
	}
	if err != nil {
		return &usecase.Refusal{Reason: phrase.Of(err)}
	}
	return nil
}

// setReminder sends the first DM before it saves anything, since nothing else
// tells whether the member takes DMs.
func setReminder(ctx context.Context, r *dispatch.Request, wanted reminders.Reminder) (_ reminders.Reminder, err error) {
	wanted.Channel, wanted.Language = r.Channel, r.Code()
	if wanted.DM == 0 {
		wanted.DM, err = r.Publisher.OpenDM(ctx, r.User.ID)
	}
	if err == nil {
		_, err = r.Publisher.Post(ctx, chat.Post{Message: firstDM(r, wanted), Channel: wanted.DM, Key: chat.Key(int64(r.ID)), FirstTry: r.Now()})
	}
	switch {
	case errors.Is(err, chat.ErrTooManyDMs), errors.Is(err, context.DeadlineExceeded):
		return wanted, usecase.Refuse("Discord lets me open only a few DMs at a time, so no reminder is set. Try again in a minute.")
	case errors.Is(err, chat.ErrNoServer):
		return wanted, usecase.Refuse("Discord lets me DM you only if we share a server, so no reminder is set. Join one that has me, and try again.")
	case chat.Lasting(err):
		return wanted, usecase.Refuse("I can't send you a DM, so no reminder is set. " +
			"Allow Direct Messages in this server's Privacy Settings, and try again.")
	case err != nil:
		return wanted, err
	}
	return r.Reminders.SetReminder(ctx, r.Caller, wanted.Reminder)
}
