package moderator

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/zones"
	"predictbot/store"
)

func settingsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "settings", Description: "Set up the daily post, time zone and roles", Needs: chat.ManageServer, Options: []chat.Option{
			{Name: "channel", Type: chat.Channel, Description: "Where the daily is posted; also turns posting on"},
			screen.TimeOption("When it is posted, such as 09:00 or 6pm"),
			screen.ZoneOption("Where this server's day starts, such as Berlin"),
			{Name: "role", Type: chat.Role, Description: "The role that the post pings; @everyone clears it"},
			{Name: "posting", Type: chat.Boolean, Description: "Whether to post the daily"},
			{Name: "private", Type: chat.Boolean, Description: "Whether rounds are private by default"},
			{Name: "moderators", Type: chat.Role, Description: "A role that may use /puzzle and /moderate; @everyone clears it"},
		}},
		Visibility: dispatch.Private,
		Run:        settings,
		Complete:   screen.CompleteZone,
	}
}

func settings(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	changes, err := readChanges(r)
	if err != nil {
		return chat.Reply{}, trainer.Refuse("%v.", err)
	}
	s, err := r.Trainer.Configure(ctx, r.Caller, changes)
	return r.Show(chat.Message{
		Title: "Settings" + md.When(len(r.Options) > 0, " saved"),
		Text: md.Paragraphs(settingsText(s), nextPostText(r, s),
			md.When(s.LongDay, "Today's daily stays open until the new zone's date has caught up, so that no date is played twice.")),
		Colour: screen.Neutral,
	}), err
}

func readChanges(r *dispatch.Request) (c trainer.Changes, err error) {
	role := func(v chat.Value) *store.ID {
		if v.ID == r.Server { // @everyone
			return new(store.ID)
		}
		return &v.ID
	}
	for name, v := range r.Options {
		switch name {
		case "channel":
			c.Channel = &v.ID
		case "time":
			c.Minute = new(int)
			*c.Minute, err = zones.ParseTime(v.Text)
		case "timezone":
			c.Zone = new(string)
			*c.Zone, err = zones.Find(v.Text)
		case "role":
			c.Role = role(v)
		case "posting":
			c.Posting = &v.Bool
		case "private":
			c.Private = &v.Bool
		case "moderators":
			c.Moderators = role(v)
		}
		if err != nil {
			break
		}
	}
	return c, err
}

func settingsText(s trainer.Settings) string {
	mention := func(kind string, id store.ID) string {
		if id == 0 {
			return "none"
		}
		return "<" + kind + id.String() + ">"
	}
	onOff := map[bool]string{true: "on", false: "off"}
	return md.Lines(
		"**Channel:** "+mention("#", s.Schedule.Channel),
		fmt.Sprintf("**Time:** %02d:%02d", s.Schedule.Minute/60, s.Schedule.Minute%60),
		"**Time zone:** "+md.Escape(s.Server.Zone),
		"**Role to ping:** "+mention("@&", s.Schedule.Role),
		"**Posting:** "+onOff[s.Schedule.Posting],
		"**Private rounds by default:** "+onOff[s.Server.Private],
		"**Moderators' role:** "+mention("@&", s.Server.ModeratorRole),
	)
}

func nextPostText(r *dispatch.Request, settings trainer.Settings) string {
	const resume = "run `/settings posting:True`."
	switch s := settings.Schedule; {
	case !settings.Server.LeftAt.IsZero():
		return "**I can't post here:** this server has my commands, but I am not a member. Ask whoever hosts me for the invite link."
	case s.Paused == trainer.PausedNoChannel:
		return "**Posts are paused:** the channel is gone. Choose another with `/settings channel`."
	case s.Paused == trainer.PausedNoPermission:
		return "**Posts are paused:** I lack a permission in that channel. Give me View Channel, Send Messages and Embed Links there, then " + resume
	case s.Paused != "":
		return "**Posts are paused:** Discord rejected the post in that channel. Choose another, or to try again " + resume
	case s.Channel == 0:
		return "To post the daily, choose a channel with `/settings channel`."
	case s.DueAt.IsZero():
		return "To post the daily again, " + resume
	case !s.DueAt.After(r.Caller.At):
		return "**Next post:** now, since today's time has passed."
	default:
		return fmt.Sprintf("**Next post:** <t:%d:f>, %s.", s.DueAt.Unix(), md.Relative(s.DueAt))
	}
}
