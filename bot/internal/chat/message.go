package chat

import "predictbot/store"

// A Message is a line of content, one embed, or both. Content and Text are
// Markdown. A mention in them notifies nobody but PingUser and PingRole.
type Message struct {
	Content  string
	PingUser store.ID
	PingRole store.ID

	Title  string
	Text   string
	Footer string // plain text
	Colour Colour
	// Postscript is Markdown that stands below the embed and its picture, in a plain embed of its own.
	Postscript string

	Rows    []Row    // five at most
	Picture *Picture // shown in the embed
	File    *File
}

// A Colour is the colour of an embed's edge.
type Colour int

// The colours. A message that sets none is neutral.
const (
	Neutral Colour = iota
	Good
	Bad
	Gold
)

// RGB returns the colour as 0xRRGGBB.
func (c Colour) RGB() int {
	return [...]int{Neutral: 0x56b4e9, Good: 0x009e73, Bad: 0xd55e00, Gold: 0xf0c230}[c]
}

// A Row is a line of up to five buttons, or a select menu of up to 25 entries.
// Choosing an entry is the same as clicking a button with its ID.
type Row struct {
	Buttons []Button
	Menu    string // what a menu says while it is closed; empty for plain buttons
	// Channels, if set, is the ID of a menu whose entries are the server's channels.
	Channels string
	// Roles is the same for a menu of the server's roles.
	Roles string
}

// Buttons returns a row of buttons.
func Buttons(buttons ...Button) Row { return Row{Buttons: buttons} }

// A Button sends its ID back when it is clicked, or else opens its URL.
type Button struct {
	Label    string
	ID       string
	URL      string
	Style    Style
	Disabled bool
}

// A Style is how much a button stands out.
type Style int

// The styles.
const (
	Quiet Style = iota
	Primary
	Danger
)

// A File is an attachment.
type File struct {
	Name string
	Data []byte
}

// A Picture is a file with alt text.
type Picture struct {
	File
	Alt string
	// Text, if set, returns the picture as plain lines, which a terminal shows in its place.
	Text func() string
}
