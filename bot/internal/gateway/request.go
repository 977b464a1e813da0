package gateway

import (
	"cmp"
	"context"
	"io"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// request translates an interaction, and reports false for one that can't be
// answered. discordgo passes on what it failed to decode, and its accessors
// panic on a mismatch, so nothing here is taken for granted.
func (g *Gateway) request(i *discordgo.Interaction, received time.Time) (*chat.Request, bool) {
	if i == nil {
		return nil, false
	}
	r := &chat.Request{ID: parseID(i.ID), Received: received, Token: i.Token, Channel: parseID(i.ChannelID), User: user(i.User, nil)}
	if i.Member != nil {
		r.User, r.Permissions = user(i.Member.User, i.Member), chat.Permissions(i.Member.Permissions)
		for _, role := range i.Member.Roles {
			r.Roles = append(r.Roles, parseID(role))
		}
	}
	owners := i.AuthorizingIntegrationOwners
	if _, installed := owners[discordgo.ApplicationIntegrationGuildInstall]; installed || len(owners) == 0 {
		r.Server = parseID(i.GuildID)
	}

	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
			r.Kind = chat.Completing
		}
		g.readCommand(r, data)
	case discordgo.MessageComponentInteractionData:
		r.Kind, r.Button = chat.Clicked, data.CustomID
		if i.Message != nil {
			r.Message, r.MessagePrivate = parseID(i.Message.ID), i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
		}
	default:
		return nil, false
	}
	return r, r.ID != 0 && r.User.ID != 0 && r.Token != ""
}

func (g *Gateway) readCommand(r *chat.Request, data discordgo.ApplicationCommandInteractionData) {
	r.Command, r.Options = data.Name, map[string]chat.Value{}
	options := data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		r.Command, options = r.Command+" "+options[0].Name, options[0].Options
	}
	for _, option := range options {
		r.Options[option.Name] = g.value(option, cmp.Or(data.Resolved, &discordgo.ApplicationCommandInteractionDataResolved{}))
		if option.Focused {
			r.Focused = option.Name
		}
	}
}

func (g *Gateway) value(option *discordgo.ApplicationCommandInteractionDataOption, resolved *discordgo.ApplicationCommandInteractionDataResolved) (v chat.Value) {
	switch given := option.Value.(type) {
	case bool:
		v.Bool = given
	case float64:
		v.Int = int(given)
	case string:
		v.Text = given
	}
	switch option.Type {
	case discordgo.ApplicationCommandOptionUser:
		v.User = user(cmp.Or(resolved.Users[v.Text], &discordgo.User{ID: v.Text}), resolved.Members[v.Text])
	case discordgo.ApplicationCommandOptionChannel, discordgo.ApplicationCommandOptionRole:
		v.ID = parseID(v.Text)
	case discordgo.ApplicationCommandOptionAttachment:
		if file := resolved.Attachments[v.Text]; file != nil {
			v.Text, v.Open = file.Filename, func(ctx context.Context) (io.ReadCloser, error) { return g.download(ctx, file.URL) }
		}
	default:
	}
	return v
}

// user goes by the name that the server sees.
func user(u *discordgo.User, member *discordgo.Member) chat.User {
	if u == nil {
		return chat.User{}
	}
	name := cmp.Or(u.GlobalName, u.Username)
	if member != nil {
		name = cmp.Or(member.Nick, name)
	}
	return chat.User{ID: parseID(u.ID), Name: name, Bot: u.Bot}
}

// parseID returns 0 for what is not a snowflake.
func parseID(text string) store.ID {
	id, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		return 0
	}
	return store.ID(id)
}
