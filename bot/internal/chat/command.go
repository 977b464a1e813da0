package chat

// Permissions is a set of Discord's permission bits.
type Permissions int64

// The permissions that commands ask for.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ModerateMembers Permissions = 1 << 40
)

// A Command is the definition of a slash command or subcommand.
type Command struct {
	Name        string // "predict", or "puzzle add"
	Description string
	Group       string // describes a subcommand's parent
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
	Description  string
	Type         OptionType
	Required     bool
	Choices      []string
	Autocomplete bool
	Min, Max     int // of an integer
}

// MaxChoices is the most suggestions that Discord shows.
const MaxChoices = 25

// A Choice is a suggestion for an option.
type Choice struct{ Name, Value string }
