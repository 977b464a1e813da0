package api

import (
	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// labelComponent wraps a form's field. discordgo does not know it.
const labelComponent discordgo.ComponentType = 18

type modal struct {
	CustomID string  `json:"custom_id"`
	Title    string  `json:"title"`
	Fields   []field `json:"components"`
}

type field struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input textInput               `json:"component"`
}

type textInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
}

func newModal(form chat.Form) modal {
	input := textInput{
		Type: discordgo.TextInputComponent, CustomID: "text", Style: discordgo.TextInputParagraph,
		Placeholder: form.Placeholder, Value: form.Text,
	}
	return modal{CustomID: form.ID, Title: form.Title, Fields: []field{{Type: labelComponent, Label: form.Label, Input: input}}}
}
