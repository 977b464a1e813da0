package gateway

import (
	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// A payload is a whole message. Nothing is left to a default: without its lists,
// an edit would keep old buttons and files, and any mention would ping.
// discordgo's types can't say that, nor carry a nonce or alt text.
type payload struct {
	Content      string                   `json:"content"`
	Embeds       []discordgo.MessageEmbed `json:"embeds"`
	Components   []component              `json:"components"`
	Attachments  []attachment             `json:"attachments"`
	Mentions     mentions                 `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags   `json:"flags,omitempty"`
	Nonce        string                   `json:"nonce,omitempty"`
	EnforceNonce bool                     `json:"enforce_nonce,omitempty"`
}

// A component is a row or a button.
type component struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []component             `json:"components,omitempty"`
	Style      discordgo.ButtonStyle   `json:"style,omitempty"`
	Label      string                  `json:"label,omitempty"`
	CustomID   string                  `json:"custom_id,omitempty"`
	Disabled   bool                    `json:"disabled,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
	Roles []string  `json:"roles,omitempty"`
}

func newPayload(m chat.Message, private bool) payload {
	p := payload{Content: m.Content, Embeds: []discordgo.MessageEmbed{}, Components: []component{}, Attachments: []attachment{}, Flags: flags(private)}
	if m.PingUser != 0 {
		p.Mentions.Users = []string{m.PingUser.String()}
	}
	if m.PingRole != 0 {
		p.Mentions.Roles = []string{m.PingRole.String()}
	}
	if m.Title != "" {
		p.Embeds = append(p.Embeds, newEmbed(m))
	}
	for _, row := range m.Rows {
		p.Components = append(p.Components, newRow(row.Buttons))
	}
	if m.File != nil {
		p.Attachments = append(p.Attachments, attachment{ID: "0", Filename: m.File.Name, Description: m.File.Alt})
	}
	return p
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func newEmbed(m chat.Message) discordgo.MessageEmbed {
	embed := discordgo.MessageEmbed{Title: m.Title, Description: m.Text, Color: m.Colour}
	if m.Footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: m.Footer}
	}
	if m.File != nil && m.File.Alt != "" {
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.File.Name}
	}
	return embed
}

func newRow(buttons []chat.Button) component {
	styles := [...]discordgo.ButtonStyle{chat.Quiet: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Danger: discordgo.DangerButton}
	row := component{Type: discordgo.ActionsRowComponent}
	for _, b := range buttons {
		row.Components = append(row.Components,
			component{Type: discordgo.ButtonComponent, Style: styles[b.Style], Label: b.Label, CustomID: b.ID, Disabled: b.Disabled})
	}
	return row
}
