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
	Colour int

	Buttons []Button // five at most
	File    *File
}

// A Button sends its ID back when it is clicked.
type Button struct {
	Label    string
	ID       string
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

// A File is an attachment. One with alt text is a picture, shown in the embed.
type File struct {
	Name string
	Data []byte
	Alt  string
}
