package api

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// A definition is a command, a subcommand or an option, as Discord registers it. discordgo's
// types send null for an empty list, which Discord's documentation does not allow.
type definition struct {
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
	Options      []definition      `json:"options,omitempty"`

	// Only a command has these.
	Permissions chat.Permissions                       `json:"default_member_permissions,string,omitempty"`
	Contexts    []discordgo.InteractionContextType     `json:"contexts,omitempty"`
	Installs    []discordgo.ApplicationIntegrationType `json:"integration_types,omitempty"`

	// Only a subcommand or an option has these.
	Type         discordgo.ApplicationCommandOptionType `json:"type,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choiceDefinition                     `json:"choices,omitempty"`
	Min          *int                                   `json:"min_value,omitempty"`
	Max          int                                    `json:"max_value,omitempty"`
	MaxLength    int                                    `json:"max_length,omitempty"`
}

type choiceDefinition struct {
	Name         string            `json:"name"`
	Translations map[string]string `json:"name_localizations,omitempty"`
	Value        string            `json:"value"`
}

// definitions puts subcommands under their parents. Subcommands of one parent must be adjacent.
func definitions(commands []chat.Command, userInstalls bool, translate Translator) []definition {
	var all []definition
	for _, c := range commands {
		name, subcommand, isSubcommand := strings.Cut(c.Name, " ")
		if len(all) == 0 || all[len(all)-1].Name != name {
			all = append(all, topLevel(name, c.Needs, userInstalls))
		}
		top := &all[len(all)-1]
		var options []definition
		for _, o := range c.Options {
			options = append(options, option(o, translate))
		}
		if !isSubcommand {
			top.Description, top.Translations = c.Description.String(), translate(c.Description)
			top.Options = options
			continue
		}
		top.Description, top.Translations = c.Group.String(), translate(c.Group)
		top.Options = append(top.Options, definition{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: subcommand, Options: options,
			Description: c.Description.String(), Translations: translate(c.Description),
		})
	}
	return all
}

// topLevel says who may use a command, and where. One that needs a permission is for servers only.
func topLevel(name string, needs chat.Permissions, userInstalls bool) definition {
	top := definition{
		Name: name, Permissions: needs,
		Contexts: []discordgo.InteractionContextType{discordgo.InteractionContextGuild},
		Installs: []discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall},
	}
	if needs != 0 {
		return top
	}
	top.Contexts = append(top.Contexts, discordgo.InteractionContextBotDM)
	if userInstalls {
		top.Contexts = append(top.Contexts, discordgo.InteractionContextPrivateChannel)
		top.Installs = append(top.Installs, discordgo.ApplicationIntegrationUserInstall)
	}
	return top
}

func option(o chat.Option, translate Translator) definition {
	option := definition{
		Name: o.Name, Description: o.Description.String(), Translations: translate(o.Description),
		Required: o.Required, Autocomplete: o.Autocomplete,
	}
	switch o.Type {
	case chat.Text:
		option.Type = discordgo.ApplicationCommandOptionString
		option.MaxLength = o.MaxLength
	case chat.Integer:
		option.Type = discordgo.ApplicationCommandOptionInteger
		option.Min, option.Max = &o.Min, o.Max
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
		option.Choices = append(option.Choices, choiceDefinition{choice.Name.String(), translate(choice.Name), choice.Value})
	}
	return option
}
