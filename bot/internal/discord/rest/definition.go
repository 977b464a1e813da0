package rest

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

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
			top.Description, top.Options = c.Description.String(), options
			continue
		}
		top.Description = c.Group.String()
		top.Options = append(top.Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Description: c.Description.String(), Options: options,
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
	contexts = append(contexts, discordgo.InteractionContextBotDM)
	if userInstalls {
		contexts = append(contexts, discordgo.InteractionContextPrivateChannel)
		installs = append(installs, discordgo.ApplicationIntegrationUserInstall)
	}
	return top
}

func option(o chat.Option) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: o.Name, Description: o.Description.String(), Required: o.Required, Autocomplete: o.Autocomplete}
	switch o.Type {
	case chat.Text:
		option.Type, option.MaxLength = discordgo.ApplicationCommandOptionString, o.MaxLength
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
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice.Name.String(), Value: choice.Value})
	}
	return option
}
