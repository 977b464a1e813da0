package api

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// A definition is a command as Discord registers it. discordgo's types send null
// for an empty list, which Discord's documentation does not allow.
type definition struct {
	named
	Options     []optionDefinition                     `json:"options,omitempty"`
	Permissions chat.Permissions                       `json:"default_member_permissions,string,omitempty"`
	Contexts    []discordgo.InteractionContextType     `json:"contexts,omitempty"`
	Installs    []discordgo.ApplicationIntegrationType `json:"integration_types,omitempty"`
}

// named is what commands, subcommands and options have in common.
type named struct {
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
}

// An optionDefinition is an option, or a subcommand with options of its own.
type optionDefinition struct {
	Type discordgo.ApplicationCommandOptionType `json:"type"`
	named
	ChannelTypes []discordgo.ChannelType `json:"channel_types,omitempty"`
	Required     bool                    `json:"required,omitempty"`
	Options      []optionDefinition      `json:"options,omitempty"`
	Autocomplete bool                    `json:"autocomplete,omitempty"`
	Choices      []choiceDefinition      `json:"choices,omitempty"`
	Min          *int                    `json:"min_value,omitempty"`
	Max          int                     `json:"max_value,omitempty"`
	MaxLength    int                     `json:"max_length,omitempty"`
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
			all = append(all, topLevel(c.Needs, userInstalls))
		}
		top := &all[len(all)-1]
		var options []optionDefinition
		for _, o := range c.Options {
			options = append(options, option(o, translate))
		}
		if !isSubcommand {
			top.named = named{name, c.Description.String(), translate(c.Description)}
			top.Options = options
			continue
		}
		top.named = named{name, c.Group.String(), translate(c.Group)}
		top.Options = append(top.Options, optionDefinition{
			Type:    discordgo.ApplicationCommandOptionSubCommand,
			named:   named{subcommand, c.Description.String(), translate(c.Description)},
			Options: options,
		})
	}
	return all
}

// topLevel says who may use a command, and where. One that needs a permission is for servers only.
func topLevel(needs chat.Permissions, userInstalls bool) definition {
	top := definition{
		Permissions: needs,
		Contexts:    []discordgo.InteractionContextType{discordgo.InteractionContextGuild},
		Installs:    []discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall},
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

func option(o chat.Option, translate Translator) optionDefinition {
	option := optionDefinition{
		named:    named{o.Name, o.Description.String(), translate(o.Description)},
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
