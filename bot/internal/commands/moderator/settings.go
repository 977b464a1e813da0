package moderator

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/show/zones"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func settingsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "settings", Description: phrase.New("Set up the daily post, time zone and roles"), Needs: chat.ManageServer, Options: []chat.Option{
			{Name: "channel", Type: chat.Channel, Description: phrase.New("Where the daily is posted; also turns posting on")},
			screen.TimeOption(phrase.New("When it is posted, such as 09:00 or 6pm")),
			screen.ZoneOption(phrase.New("Where this server's day starts, such as Berlin")),
			{Name: "role", Type: chat.Role, Description: phrase.New("The role that the post pings; @everyone clears it")},
			{Name: "posting", Type: chat.Boolean, Description: phrase.New("Whether to post the daily")},
			{Name: "private", Type: chat.Boolean, Description: phrase.New("Whether rounds are private by default")},
			{Name: "moderators", Type: chat.Role, Description: phrase.New("A role that may use /puzzle and /moderate without Timeout Members; @everyone clears it")},
		}},
		Visibility: dispatch.Private,
		Run:        settings,
		Complete:   screen.CompleteZone,
	}
}

func settings(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	changes, err := readChanges(r)
	if err != nil {
		return chat.Reply{}, usecase.Refuse("%v.", err)
	}
	s, err := r.Admin.Configure(ctx, r.Caller, changes)
	if err != nil {
		return chat.Reply{}, err
	}
	bot := botInChannel(r, s.Schedule.Channel)
	warnings := md.Paragraphs(channelWarning(bot), roleWarning(r, s.Schedule.Role, bot))
	m := chat.Message{
		Title: "Settings" + md.When(len(r.Options) > 0, " saved"),
		Text: md.Paragraphs(settingsText(s), warnings, nextPostText(r, s),
			md.When(s.LongDay, "Today's daily stays open until the new zone's date has caught up, so that no date is played twice."),
			md.When(changes.Moderators != nil && *changes.Moderators != 0, integrationsNote),
			furtherCommands()),
		Colour: screen.Neutral,
	}
	if warnings != "" || s.Schedule.Paused != "" {
		m.Colour = screen.Bad
	}
	return r.Show(m), nil
}

const integrationsNote = "**One more step:** Discord hides /puzzle and /moderate from members without Timeout Members. " +
	"Allow both for the role in Server Settings, under Integrations."

func furtherCommands() string {
	return "Change these with " + chat.Mention("settings") + ". Choose your own dailies with " + chat.Mention("puzzle import") +
		", and give roles with " + chat.Mention("reward add") + "."
}

func readChanges(r *dispatch.Request) (c admin.Changes, err error) {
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

func settingsText(s admin.Settings) string {
	var lines []string
	for _, setting := range s.List() {
		lines = append(lines, md.Bold(setting.Name+":")+" "+withMentions(setting.Value))
	}
	return md.Lines(lines...)
}

// botInChannel returns the bot's permissions in the post's channel. Discord tells
// them only for a channel that the command names or is typed in; otherwise it is nil.
func botInChannel(r *dispatch.Request, channel store.ID) *chat.Permissions {
	chosen := r.Options["channel"].Bot
	if chosen == nil && channel != 0 && channel == r.Channel {
		return &r.Bot
	}
	return chosen
}

func channelWarning(bot *chat.Permissions) string {
	if bot == nil || bot.Allow(chat.Posting) {
		return ""
	}
	missing := md.Join(", ",
		md.When(!bot.Allow(chat.ViewChannel), "View Channel"),
		md.When(!bot.Allow(chat.SendMessages), "Send Messages"),
		md.When(!bot.Allow(chat.EmbedLinks), "Embed Links"),
		md.When(!bot.Allow(chat.AttachFiles), "Attach Files"),
	)
	outcome := "**The post will fail:**"
	if bot.Allow(chat.Posting &^ chat.AttachFiles) {
		outcome = "**The post will go without its board:**"
	}
	return outcome + " in that channel I lack " + missing + ". Allow that in the channel's permissions."
}

// roleWarning knows of a role only when the command names it.
func roleWarning(r *dispatch.Request, role store.ID, bot *chat.Permissions) string {
	chosen, given := r.Options["role"]
	mentionsAny := bot != nil && bot.Allow(chat.MentionEveryone)
	if !given || role == 0 || chosen.Role.Mentionable || mentionsAny {
		return ""
	}
	return "**That role can't be mentioned,** so the post will notify nobody. " +
		"Turn on “Allow anyone to mention this role” in its settings, or let me mention all roles in the channel."
}

func nextPostText(r *dispatch.Request, settings admin.Settings) string {
	const resume = "run `/settings posting:True`."
	s := settings.Schedule
	switch {
	case !settings.Server.LeftAt.IsZero():
		return "**I can't post here:** this server has my commands, but I am not a member. Ask whoever hosts me for the invite link."
	case s.Paused == store.PausedNoChannel:
		return "**Posts are paused:** the channel is gone. Choose another with `/settings channel`."
	case s.Paused == store.PausedNoPermission:
		return "**Posts are paused:** I lack a permission in that channel. Give me View Channel, Send Messages and Embed Links there, then " + resume
	case s.Paused == store.PausedNoEmbeds:
		return "**Posts are paused:** Discord dropped the body of the last one. Give me Embed Links in that channel, then " + resume
	case s.Paused != "":
		return "**Posts are paused:** Discord rejected the post in that channel. Choose another, or to try again " + resume
	case s.Channel == 0:
		return "To post the daily, choose a channel with `/settings channel`."
	case s.DueAt.IsZero():
		return "To post the daily again, " + resume
	case !s.DueAt.After(r.Caller.At):
		return "**Next post:** now, since today's time has passed."
	default:
		return fmt.Sprintf("**Next post:** %s, %s.", md.Absolute(s.DueAt), md.Relative(s.DueAt))
	}
}
