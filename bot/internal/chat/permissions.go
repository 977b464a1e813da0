package chat

// Permissions is a set of Discord's permission bits.
type Permissions int64

// The permissions that the bot checks for, in a member or in itself.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	EmbedLinks      Permissions = 1 << 14
	AttachFiles     Permissions = 1 << 15
	MentionEveryone Permissions = 1 << 17
	ManageRoles     Permissions = 1 << 28
	ModerateMembers Permissions = 1 << 40
)

// Posting is what a daily post, and a reply with a picture, need.
const Posting = ViewChannel | SendMessages | EmbedLinks | AttachFiles

// Moderating is every permission that moderates members or manages a server.
const Moderating = Administrator | ManageServer | MentionEveryone | ManageRoles | ModerateMembers |
	1<<1 | 1<<2 | // kick and ban members
	1<<4 | 1<<13 | 1<<34 | 1<<51 | // manage channels, messages, threads and pins
	1<<7 | 1<<19 | 1<<41 | // view the audit log, insights and monetisation
	1<<22 | 1<<23 | 1<<24 | // mute, deafen and move members
	1<<27 | 1<<29 | 1<<30 | 1<<33 // manage nicknames, webhooks, expressions and events

// Allow reports whether p has all of wanted, as an administrator always does.
func (p Permissions) Allow(wanted Permissions) bool {
	return p&Administrator != 0 || p&wanted == wanted
}
