package api

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
)

// definitions gathers subcommands, which are adjacent, under their parents.
func definitions(commands []chat.Command, userInstalls bool, translate Translator) (all []*discordgo.ApplicationCommand) {
	for _, c := range commands {
		name, sub, isSub := strings.Cut(c.Name, " ")
		if len(all) == 0 || all[len(all)-1].Name != name {
			all = append(all, topLevel(name, c.Needs, userInstalls))
		}
		var options []*discordgo.ApplicationCommandOption
		for _, o := range c.Options {
			options = append(options, option(o, translate))
		}
		top := all[len(all)-1]
		if !isSub {
			top.Description, top.DescriptionLocalizations = c.Description.String(), new(translate.localise(c.Description))
			top.Options = options
			continue
		}
		top.Description, top.DescriptionLocalizations = c.Group.String(), new(translate.localise(c.Group))
		top.Options = append(top.Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Options: options,
			Description: c.Description.String(), DescriptionLocalizations: translate.localise(c.Description),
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

func option(o chat.Option, translate Translator) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{
		Name: o.Name, Required: o.Required, Autocomplete: o.Autocomplete,
		Description: o.Description.String(), DescriptionLocalizations: translate.localise(o.Description),
	}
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
		option.ChannelTypes = postable()
	case chat.Role:
		option.Type = discordgo.ApplicationCommandOptionRole
	case chat.Attachment:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	}
	for _, choice := range o.Choices {
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name: choice.Name.String(), NameLocalizations: translate.localise(choice.Name), Value: choice.Value,
		})
	}
	return option
}

func (translate Translator) localise(p phrase.Phrase) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for locale, text := range translate(p) {
		texts[discordgo.Locale(locale)] = text
	}
	return texts
}
