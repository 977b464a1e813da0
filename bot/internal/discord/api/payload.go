package api

import (
	"strconv"
	"strings"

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
	Pings        pings                    `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags   `json:"flags,omitempty"`
	Nonce        string                   `json:"nonce,omitempty"`
	EnforceNonce bool                     `json:"enforce_nonce,omitempty"`
}

// A component is a row, a button, a menu, or a form's label or field.
type component struct {
	Type         discordgo.ComponentType `json:"type"`
	Components   []component             `json:"components,omitempty"`
	Field        *component              `json:"component,omitempty"` // of a label
	Style        int                     `json:"style,omitempty"`
	Label        string                  `json:"label,omitempty"`
	CustomID     string                  `json:"custom_id,omitempty"`
	URL          string                  `json:"url,omitempty"`
	Disabled     bool                    `json:"disabled,omitempty"`
	Placeholder  string                  `json:"placeholder,omitempty"`
	Value        string                  `json:"value,omitempty"`
	Entries      []entry                 `json:"options,omitempty"`
	ChannelTypes []discordgo.ChannelType `json:"channel_types,omitempty"`
}

// A modal is a form.
type modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Labels   []component `json:"components"`
}

type entry struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type pings struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
	Roles []string  `json:"roles,omitempty"`
}

func (a *App) payload(m chat.Message, private bool) payload {
	p := payload{
		Content: a.withCommandIDs(m.Content), Embeds: []discordgo.MessageEmbed{}, Components: components(m.Rows),
		Attachments: []attachment{}, Flags: flags(private),
	}
	if m.PingUser != 0 {
		p.Pings.Users = []string{m.PingUser.String()}
	}
	if m.PingRole != 0 {
		p.Pings.Roles = []string{m.PingRole.String()}
	}
	if hasEmbed(m) {
		p.Embeds = append(p.Embeds, a.embed(m))
	}
	if m.Postscript != "" {
		p.Embeds = append(p.Embeds, discordgo.MessageEmbed{Description: a.withCommandIDs(m.Postscript)})
	}
	for i, file := range filesOf(m) {
		p.Attachments = append(p.Attachments, attachment{ID: strconv.Itoa(i), Filename: file.Name})
	}
	if m.Picture != nil {
		p.Attachments[0].Description = m.Picture.Alt
	}
	return p
}

// filesOf returns what a message uploads, its picture first.
func filesOf(m chat.Message) (files []chat.File) {
	if m.Picture != nil {
		files = append(files, m.Picture.File)
	}
	if m.File != nil {
		files = append(files, *m.File)
	}
	return files
}

func (a *App) withCommandIDs(markdown string) string {
	if !strings.Contains(markdown, "</") { // most text, which then needs no copy
		return markdown
	}
	return a.mentions.Replace(markdown)
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func hasEmbed(m chat.Message) bool { return m.Title != "" || m.Text != "" || m.Footer != "" }

func (a *App) embed(m chat.Message) discordgo.MessageEmbed {
	embed := discordgo.MessageEmbed{Title: m.Title, Description: a.withCommandIDs(m.Text), Color: m.Colour.RGB()}
	if m.Footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: m.Footer}
	}
	if m.Picture != nil {
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.Picture.Name}
	}
	return embed
}

// components leaves out an empty row, for which Discord would reject the message.
func components(rows []chat.Row) []component {
	all := make([]component, 0, len(rows))
	for i, row := range rows {
		var inside []component
		switch {
		case row.Channels != "":
			inside = []component{{Type: discordgo.ChannelSelectMenuComponent, CustomID: row.Channels, Placeholder: row.Menu, ChannelTypes: postable()}}
		case row.Roles != "":
			inside = []component{{Type: discordgo.RoleSelectMenuComponent, CustomID: row.Roles, Placeholder: row.Menu}}
		case row.Menu != "":
			inside = menu(row, i)
		default:
			inside = buttons(row)
		}
		if len(inside) > 0 {
			all = append(all, component{Type: discordgo.ActionsRowComponent, Components: inside})
		}
	}
	return all
}

func buttons(row chat.Row) []component {
	styles := [...]discordgo.ButtonStyle{chat.Quiet: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Danger: discordgo.DangerButton}
	all := make([]component, 0, len(row.Buttons))
	for _, b := range row.Buttons {
		button := component{Type: discordgo.ButtonComponent, Label: b.Label, Disabled: b.Disabled}
		if b.URL == "" {
			button.Style, button.CustomID = int(styles[b.Style]), b.ID
		} else {
			button.Style, button.URL = int(discordgo.LinkButton), b.URL
		}
		all = append(all, button)
	}
	return all
}

// menu returns the select menu of a message's nth row, if it has anything to
// choose. Discord can't disable one entry, so those are left out. A choice is
// known by its value; the menu's own ID need only be unique in the message.
func menu(row chat.Row, n int) []component {
	var entries []entry
	for _, b := range row.Buttons {
		if !b.Disabled {
			entries = append(entries, entry{Label: b.Label, Value: b.ID})
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return []component{{Type: discordgo.SelectMenuComponent, CustomID: "menu#" + strconv.Itoa(n), Placeholder: row.Menu, Entries: entries}}
}

func newModal(form chat.Form) modal {
	const labelComponent = 18 // which discordgo does not know
	field := &component{
		Type: discordgo.TextInputComponent, CustomID: "text", Style: int(discordgo.TextInputParagraph),
		Placeholder: form.Placeholder, Value: form.Text,
	}
	return modal{CustomID: form.ID, Title: form.Title, Labels: []component{{Type: labelComponent, Label: form.Label, Field: field}}}
}

// postable returns the kinds of channel that may be chosen for the daily post.
func postable() []discordgo.ChannelType {
	return []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
}
