package chat

import "predictbot/internal/phrase"

// A Command is the definition of a slash command or subcommand.
type Command struct {
	Name        string // "predict", or "puzzle add"
	Description phrase.Phrase
	Group       phrase.Phrase // describes a subcommand's parent
	Options     []Option
	Needs       Permissions // if set, it is for moderators, and offered in servers only
}

// An OptionType is what an option takes.
type OptionType string

// The types of option.
const (
	Text       OptionType = "text"
	Integer    OptionType = "number"
	Boolean    OptionType = "true or false"
	Member     OptionType = "member"
	Channel    OptionType = "channel"
	Role       OptionType = "role"
	Attachment OptionType = "file"
)

// An Option is one of a command's options.
type Option struct {
	Name         string
	Description  phrase.Phrase
	Type         OptionType
	Required     bool
	Choices      []Offer
	Autocomplete bool
	Min, Max     int // of an integer
	MaxLength    int // of a text without choices, in characters
}

// An Offer is one of an option's fixed choices.
type Offer struct {
	Value string
	Name  phrase.Phrase
}

// Values returns the values of the option's choices.
func (o Option) Values() []string {
	values := make([]string, len(o.Choices))
	for i, offer := range o.Choices {
		values[i] = offer.Value
	}
	return values
}

// MaxChoices is the most suggestions that Discord shows.
const MaxChoices = 25

// A Choice is a suggestion for an option. For an integer, Value is in decimal.
type Choice struct{ Name, Value string }

// Mention returns Markdown for a command that members can tap, such as "daily"
// or "puzzle add". Whatever carries the message puts the command's ID in place of the 0.
func Mention(command string) string { return "</" + command + ":0>" }
