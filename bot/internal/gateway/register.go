package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// register replaces the application's commands with the configured ones.
func (g *Gateway) register(ctx context.Context, userInstalls bool) error {
	path := "/applications/" + g.application + "/commands"
	definitions := definitions(g.Commands, userInstalls)
	if g.Guild != 0 {
		path = "/applications/" + g.application + "/guilds/" + g.Guild.String() + "/commands"
		for _, d := range definitions { // these are for global commands only
			d.Contexts, d.IntegrationTypes = nil, nil
		}
	}
	_, err := g.rest.do(ctx, send(http.MethodPut, path, definitions, nil))
	switch {
	case g.Guild != 0 && (errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone)):
		return fmt.Errorf("the bot is not in the server of DISCORD_GUILD_ID; invite it with the link above, or unset that: %w", err)
	case err != nil:
		return fmt.Errorf("register the commands: %w", err)
	}
	return nil
}

// definitions gathers subcommands, which are adjacent, under their parents.
func definitions(commands []chat.Command, userInstalls bool) (all []*discordgo.ApplicationCommand) {
	for _, c := range commands {
		name, sub, isSub := strings.Cut(c.Name, " ")
		if len(all) == 0 || all[len(all)-1].Name != name {
			all = append(all, topLevel(name, c.Needs, userInstalls))
		}
		var options []*discordgo.ApplicationCommandOption
		for _, o := range c.Options {
			options = append(options, option(o))
		}
		top := all[len(all)-1]
		if !isSub {
			top.Description, top.Options = c.Description, options
			continue
		}
		top.Description, top.Options = c.Group, append(top.Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Description: c.Description, Options: options,
		})
	}
	return all
}

func topLevel(name string, needs chat.Permissions, userInstalls bool) *discordgo.ApplicationCommand {
	contexts := []discordgo.InteractionContextType{discordgo.InteractionContextGuild}
	installs := []discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
	top := &discordgo.ApplicationCommand{Name: name, Contexts: &contexts, IntegrationTypes: &installs}
	if needs != 0 {
		top.DefaultMemberPermissions = new(int64(needs))
		return top
	}
	if contexts = append(contexts, discordgo.InteractionContextBotDM); userInstalls {
		contexts = append(contexts, discordgo.InteractionContextPrivateChannel)
		installs = append(installs, discordgo.ApplicationIntegrationUserInstall)
	}
	return top
}

func option(o chat.Option) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: o.Name, Description: o.Description, Required: o.Required, Autocomplete: o.Autocomplete}
	switch o.Type {
	case chat.Text:
		option.Type = discordgo.ApplicationCommandOptionString
	case chat.Integer:
		option.Type, option.MinValue, option.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case chat.Boolean:
		option.Type = discordgo.ApplicationCommandOptionBoolean
	case chat.Member:
		option.Type = discordgo.ApplicationCommandOptionUser
	case chat.Channel:
		option.Type = discordgo.ApplicationCommandOptionChannel
		option.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	case chat.Role:
		option.Type = discordgo.ApplicationCommandOptionRole
	case chat.Attachment:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	}
	for _, choice := range o.Choices {
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
	}
	return option
}
