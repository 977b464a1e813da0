package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

func settings(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	changes, err := readChanges(r)
	if err != nil {
		return chat.Reply{}, usecase.RefuseWith(err)
	}
	return configure(ctx, r, changes)
}

// configure applies changes, which may be none, and shows the settings.
func configure(ctx context.Context, r *dispatch.Request, changes admin.Changes) (chat.Reply, error) {
	s, err := r.Admin.Configure(ctx, r.Caller, changes)
	if err != nil {
		return chat.Reply{}, err
	}
	bot := botInChannel(r, s.Schedule.Channel)
	warnings := md.Paragraphs(channelWarning(r.Language, bot), roleWarning(r, s.Schedule.Role, bot), failureText(r.Language, s.Schedule))
	m := chat.Message{
		Title: r.Say("Settings saved"),
		Text:  md.Paragraphs(settingsText(r.Language, s), warnings, nextPostText(r, s), outagesText(r.Language, s.Outages), adviceText(r.Language, s, changes)),
		Rows:  settingsMenus(r.Language, s),
	}
	if changes == (admin.Changes{}) {
		m.Title = r.Say("Settings")
	}
	if warnings != "" || s.Schedule.Paused != "" {
		m.Colour = chat.Bad
	}
	return r.Show(m), nil
}

// adviceText says what follows from a change, or what else a moderator can do.
func adviceText(l say.Language, s admin.Settings, changes admin.Changes) string {
	var advice []string
	if s.LongDay {
		advice = append(advice, l.Say("It is still an earlier date in the new time zone. Today's daily stays open until that zone catches up, so no date is played twice."))
	}
	if changes.Role != nil && *changes.Role != 0 {
		advice = append(advice, l.Say("I don't ping the role on rest days, or when nobody has finished a daily for %d days.", posts.IdleDays))
	}
	if changes.Moderators != nil && *changes.Moderators != 0 {
		advice = append(advice, l.Say("**One more step:** Discord hides /puzzle, /moderate and /homework from members without the Timeout Members permission. "+
			"Allow those commands for the role in Server Settings, under Integrations."))
	}
	if changes == (admin.Changes{}) {
		advice = append(advice, md.Small(l.Say("Change the other settings with %s. Add your own puzzles with %s, and give roles as prizes with %s.",
			chat.Mention("settings"), chat.Mention("puzzle import"), chat.Mention("reward add"))))
	}
	return md.Paragraphs(advice...)
}

func readChanges(r *dispatch.Request) (admin.Changes, error) {
	role := func(v chat.Value) *store.ID {
		if v.ID == r.Server { // @everyone
			return new(store.ID)
		}
		return &v.ID
	}
	var c admin.Changes
	for name, v := range r.Options {
		var err error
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
			return admin.Changes{}, err
		}
	}
	return c, nil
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

// roleWarning can warn only when the role has just been chosen, since only then does Discord describe it.
func roleWarning(r *dispatch.Request, role store.ID, bot *chat.Permissions) string {
	chosen, given := r.Options["role"]
	mentionsAny := bot != nil && bot.Allow(chat.MentionEveryone)
	if !given || role == 0 || chosen.Role.Mentionable || mentionsAny {
		return ""
	}
	return r.Say("**That role can't be mentioned,** so the post will notify nobody. " +
		"Turn on “Allow anyone to mention this role” in its settings, or let me mention all roles in the channel.")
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
		return l.Say("**The post will have no picture.** In that channel's permissions, give me %s.", missing)
	}
	return l.Say("**The post will fail.** In that channel's permissions, give me %s.", missing)
}

func failureText(l say.Language, s store.Schedule) string {
	if s.DueAt.IsZero() {
		return ""
	}
	switch s.Failure {
	case store.FailedNoAnswer:
		return l.Say("**Posting is failing:** Discord is down, too busy or out of my reach. If this goes on, tell whoever hosts me.")
	case store.FailedBotRefused:
		return l.Say("**Posting is failing:** Discord is refusing my messages in every server. Tell whoever hosts me.")
	case store.FailedInternally:
		return l.Say("**Posting is failing:** something went wrong on my side. Ask whoever hosts me to read my log.")
	default:
		return ""
	}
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
		return r.Say("**Posts are paused:** I am missing a permission in that channel. Give me View Channel, Send Messages and Embed Links there, then run %s.", resume)
	case s.Paused == store.PausedNoEmbeds:
		return r.Say("**Posts are paused:** Discord removed the text of the last post. Give me Embed Links in that channel, then run %s.", resume)
	case s.Paused != "":
		return r.Say("**Posts are paused:** Discord rejected the post in that channel. Choose another channel, or run %s to try again.", resume)
	case s.Channel == 0:
		return r.Say("To get a puzzle posted every day, use the menus below. Posts start when you choose a channel.")
	case s.DueAt.IsZero():
		return r.Say("Posting is off. To turn it on again, run %s.", resume)
	case s.DueAt.After(r.Caller.At):
		return r.Say("**Next post:** %s, %s.", md.Absolute(s.DueAt), md.Relative(s.DueAt))
	case s.Failure != "":
		return r.Say("I keep trying to send today's post.")
	default:
		return r.Say("**Next post:** now, because today's posting time has passed.")
	}
}

// outagesText lists the latest days that were excused because the bot was down, if there are any.
func outagesText(l say.Language, outages []store.Outage) string {
	const mostShown = 5
	if len(outages) == 0 {
		return ""
	}
	lines := []string{l.Say("**Excused days:** I was offline for an hour or more on these recent days. Members who missed them keep their streaks.")}
	for _, o := range outages[max(0, len(outages)-mostShown):] {
		days := l.Word(o.First.Phrase())
		if o.Last > o.First {
			days = l.In("a span of dates", "%s to %s", days, l.Word(o.Last.Phrase()))
		}
		lines = append(lines, "- "+days)
	}
	return md.Lines(lines...)
}
