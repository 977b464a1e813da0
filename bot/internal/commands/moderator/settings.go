package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

// channelMenuRoute is a menu of channels, whose choice fills the option channel.
const channelMenuRoute dispatch.PlainRoute = "settings.channel"

func settingsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "settings", Description: phrase.New("Set up the daily post, time zone and roles"), Needs: chat.ManageServer, Options: []chat.Option{
			{Name: "channel", Type: chat.Channel, Description: phrase.New("Where the daily is posted; also turns posting on")},
			screen.TimeOption(phrase.New("When it is posted, such as 09:00 or 6pm")),
			screen.ZoneOption(phrase.New("Where this server's day starts, such as Berlin")),
			{Name: "role", Type: chat.Role, Description: phrase.New("The role that the post pings; @everyone clears it")},
			{Name: "posting", Type: chat.Boolean, Description: phrase.New("Whether to post the daily")},
			{Name: "private", Type: chat.Boolean, Description: phrase.New("Whether rounds are private by default")},
			{Name: "moderators", Type: chat.Role, Description: phrase.New("A role that may use /puzzle, /moderate and /homework; @everyone clears it")},
			{Name: "rest", Type: chat.Text, Description: phrase.New("Weekdays that a streak may skip, such as sat sun, or none"), MaxLength: screen.MaxWords},
			{Name: "language", Type: chat.Text, Description: phrase.New("The language of posts, duels, quizzes and homework"), Choices: languages()},
		}},
		Visibility: dispatch.Private,
		Run:        settings,
		Complete:   screen.CompleteZone,
		Buttons: []dispatch.Button{
			screen.Opener("settings").Handle(openSettings),
			channelMenuRoute.Handle(settings),
		},
	}
}

func settings(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	changes, err := readChanges(r)
	if err != nil {
		return chat.Reply{}, &usecase.Refusal{Reason: phrase.Of(err)}
	}
	s, err := r.Admin.Configure(ctx, r.Caller, changes)
	if err != nil {
		return chat.Reply{}, err
	}
	bot := botInChannel(r, s.Schedule.Channel)
	warnings := md.Paragraphs(channelWarning(r.Language, bot), roleWarning(r, s.Schedule.Role, bot))
	m := chat.Message{
		Title: cmp.Or(md.When(len(r.Options) > 0, r.Say("Settings saved")), r.Say("Settings")),
		Text: md.Paragraphs(settingsText(r.Language, s), warnings, nextPostText(r, s),
			md.When(s.LongDay, r.Say("Today's daily stays open until the new zone's date has caught up, so that no date is played twice.")),
			md.When(changes.Moderators != nil && *changes.Moderators != 0, r.Say("**One more step:** Discord hides /puzzle, /moderate and /homework from members without Timeout Members. "+
				"Allow them for the role in Server Settings, under Integrations.")),
			md.When(len(r.Options) == 0, r.Say("Change these with %s. Choose your own dailies with %s, and give roles with %s.",
				chat.Mention("settings"), chat.Mention("puzzle import"), chat.Mention("reward add")))),
		Rows:   []chat.Row{{Menu: r.Say("Choose the daily post's channel"), Channels: string(channelMenuRoute)}},
		Colour: screen.Neutral,
	}
	if warnings != "" || s.Schedule.Paused != "" {
		m.Colour = screen.Bad
	}
	return r.Show(m), nil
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
		case "rest":
			c.Rest = new(store.Weekdays)
			*c.Rest, err = zones.ParseWeekdays(v.Text)
		case "language":
			c.Language = &v.Text
		}
		if err != nil {
			break
		}
	}
	return c, err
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

// roleWarning knows of a role only when the command names it.
func roleWarning(r *dispatch.Request, role store.ID, bot *chat.Permissions) string {
	chosen, given := r.Options["role"]
	mentionsAny := bot != nil && bot.Allow(chat.MentionEveryone)
	if !given || role == 0 || chosen.Role.Mentionable || mentionsAny {
		return ""
	}
	return r.Say("**That role can't be mentioned,** so the post will notify nobody. " +
		"Turn on “Allow anyone to mention this role” in its settings, or let me mention all roles in the channel.")
}

func languages() (offers []chat.Offer) {
	for _, t := range say.Languages() {
		offers = append(offers, chat.Offer{Value: t.Code, Name: phrase.Verbatim(t.Name)})
	}
	return offers
}

func openSettings(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reply, err := settings(ctx, r)
	return dispatch.Aside(reply.Message), err
}

func settingsText(l say.Language, s admin.Settings) string {
	var lines []string
	for _, setting := range s.List() {
		lines = append(lines, md.Bold(l.Word(setting.Name)+":")+" "+withMentions(l.Word(setting.Value)))
	}
	return md.Lines(lines...)
}

func channelWarning(l say.Language, bot *chat.Permissions) string {
	if bot == nil || bot.Allow(chat.Posting) {
		return ""
	}
	missing := md.Join(", ",
		md.When(!bot.Allow(chat.ViewChannel), l.Say("View Channel")),
		md.When(!bot.Allow(chat.SendMessages), l.Say("Send Messages")),
		md.When(!bot.Allow(chat.EmbedLinks), l.Say("Embed Links")),
		md.When(!bot.Allow(chat.AttachFiles), l.Say("Attach Files")),
	)
	if bot.Allow(chat.Posting &^ chat.AttachFiles) {
		return l.Say("**The post will go without its board:** in that channel I lack %s. Allow that in the channel's permissions.", missing)
	}
	return l.Say("**The post will fail:** in that channel I lack %s. Allow that in the channel's permissions.", missing)
}

func nextPostText(r *dispatch.Request, settings admin.Settings) string {
	const resume = "`/settings posting:True`"
	s := settings.Schedule
	switch {
	case !settings.Server.LeftAt.IsZero():
		return r.Say("**I can't post here:** this server has my commands, but I am not a member. Ask whoever hosts me for the invite link.")
	case s.Paused == store.PausedNoChannel:
		return r.Say("**Posts are paused:** the channel is gone. Choose another below.")
	case s.Paused == store.PausedNoPermission:
		return r.Say("**Posts are paused:** I lack a permission in that channel. Give me View Channel, Send Messages and Embed Links there, then run %s.", resume)
	case s.Paused == store.PausedNoEmbeds:
		return r.Say("**Posts are paused:** Discord dropped the body of the last one. Give me Embed Links in that channel, then run %s.", resume)
	case s.Paused != "":
		return r.Say("**Posts are paused:** Discord rejected the post in that channel. Choose another, or to try again run %s.", resume)
	case s.Channel == 0:
		return r.Say("To post the daily, choose a channel below.")
	case s.DueAt.IsZero():
		return r.Say("To post the daily again, run %s.", resume)
	case !s.DueAt.After(r.Caller.At):
		return r.Say("**Next post:** now, since today's time has passed.")
	default:
		return r.Say("**Next post:** %s, %s.", md.Absolute(s.DueAt), md.Relative(s.DueAt))
	}
}
