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
	remindAtRoute     = dispatch.NewRoute("remind.at", screen.Hour)
	stopReminderRoute = dispatch.NewRoute("remind.stop", func(b *stopReminderButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.scope), dispatch.Number(&b.serial)}
	})
)

type stopReminderButton struct {
	scope  store.ID // the server's, since a click in a DM does not say
	serial int64    // makes each DM's button unique
}

func remindCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "remind", Description: phrase.New("Get a DM on days when you have not finished the daily puzzle"), Options: []chat.Option{
			screen.TimeOption(phrase.New("When to remind you, such as 18:00 or 6pm")),
			screen.ZoneOption(phrase.New("Your time zone (default: this server's)")),
			{Name: "off", Type: chat.Boolean, Description: phrase.New("Choose True to turn your reminder off")},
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
	off := r.Options["off"].Bool
	if off {
		if err := r.Reminders.StopReminder(ctx, r.Caller.Scope, r.User.ID, store.StoppedByMember, r.Caller.At); err != nil {
			return chat.Reply{}, err
		}
	}
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if off || len(r.Options) == 0 {
		return r.Show(reminderScreen(r, reminder)), nil
	}
	if typed, given := r.Options["time"]; given {
		reminder.Minute, err = zones.ParseTime(typed.Text)
		if err != nil {
			return chat.Reply{}, usecase.RefuseWith(err)
		}
	} else if reminder.Member == 0 {
		return chat.Reply{}, usecase.Refuse("Tell me when to remind you with the time option, such as 18:00.")
	}
	if typed, given := r.Options["timezone"]; given {
		reminder.Zone, err = zones.Find(typed.Text)
		if err != nil {
			return chat.Reply{}, usecase.RefuseWith(err)
		}
	}
	return setReminder(ctx, r, reminder)
}

func stopReminder(ctx context.Context, r *dispatch.Request, b stopReminderButton) (chat.Reply, error) {
	if b.scope == 0 {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	if err := r.Reminders.StopReminder(ctx, b.scope, r.User.ID, store.StoppedByMember, r.Caller.At); err != nil {
		return chat.Reply{}, err
	}
	text := r.Say("To turn it on again, use %s in the place where you play.", chat.Mention("remind"))
	return r.Show(chat.Message{Title: r.Say("Reminder off"), Text: text}), nil
}

func offerReminder(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return dispatch.Aside(reminderScreen(r, reminder)), nil
}

func remindAt(ctx context.Context, r *dispatch.Request, hour int) (chat.Reply, error) {
	reminder, err := r.Reminders.Reminder(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	reminder.Minute = 60 * hour
	return setReminder(ctx, r, reminder)
}

// setReminder sends the first DM before it saves anything, since only
// sending one shows whether the member accepts DMs.
func setReminder(ctx context.Context, r *dispatch.Request, wanted reminders.Reminder) (chat.Reply, error) {
	wanted.Channel, wanted.Language = r.Channel, r.Code()
	if wanted.DM == 0 {
		dm, err := r.Publisher.OpenDM(ctx, r.User.ID)
		if err != nil {
			return chat.Reply{}, explainFailedDM(err)
		}
		wanted.DM = dm
	}
	first := chat.Post{Message: firstDM(r, wanted), Channel: wanted.DM, Key: chat.Key(int64(r.ID)), FirstTry: r.Now()}
	if _, err := r.Publisher.Post(ctx, first); err != nil {
		return chat.Reply{}, explainFailedDM(err)
	}
	saved, err := r.Reminders.SetReminder(ctx, r.Caller, wanted.Reminder)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(reminderScreen(r, saved)), nil
}

// explainFailedDM turns a failure that the member can do something about into a refusal.
func explainFailedDM(err error) error {
	switch {
	case errors.Is(err, chat.ErrTooManyDMs), errors.Is(err, context.DeadlineExceeded):
		return usecase.Refuse("Discord lets me open only a few DMs at a time, so no reminder is set. Try again in a minute.")
	case errors.Is(err, chat.ErrNoServer):
		return usecase.Refuse("Discord lets me DM you only if we share a server, so no reminder is set. Join a server that I am in, and try again.")
	case chat.Lasting(err):
		return usecase.Refuse("I can't send you a DM, so no reminder is set. " +
			"Allow Direct Messages in this server's Privacy Settings, and try again.")
	default:
		return err
	}
}
