package chat

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	"predictbot/store"
)

// A Publisher does what is not a reply to a request. It keeps within Discord's
// rate limits, so a call may wait for its turn until ctx ends.
type Publisher interface {
	// Post sends a message to a channel, once however often it is called with the
	// same key. Where the bot may not attach files, it goes without its picture.
	Post(ctx context.Context, post Post) (message store.ID, err error)
	// Edit replaces an earlier reply or post.
	Edit(ctx context.Context, at Place, m Message) error
	// Check returns [ErrGone] if a message has been deleted.
	Check(ctx context.Context, at Place) error
	// OpenDM returns the channel for posts to one user.
	OpenDM(ctx context.Context, user store.ID) (store.ID, error)

	// Roles returns a server's roles, and which of them the bot may give.
	Roles(ctx context.Context, server store.ID) (Roles, error)
	// CountHolders returns how many members hold a role.
	CountHolders(ctx context.Context, server, role store.ID) (int, error)
	// HasRole reports whether a member holds a role.
	HasRole(ctx context.Context, grant Grant) (bool, error)
	// SetRole gives a role or takes it back, with a reason for the server's audit log.
	SetRole(ctx context.Context, grant Grant, held bool, reason string) error

	// Invite returns the link that adds the bot to a server with some permissions.
	Invite(permissions Permissions) string
}

// A Post is a message for a channel. The first of its buttons' IDs must be one
// that no earlier post in the channel has, since that is how it is found again.
type Post struct {
	Message
	Channel  store.ID
	Key      string    // 25 characters at most
	FirstTry time.Time // of all the calls with this key
}

// Key returns a post's key from the numbers that tell it from every other.
func Key(numbers ...int64) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, numbers)
	return strconv.FormatUint(hash.Sum64(), 36)
}

// A Place finds an earlier reply: by its token while that lasts, and then by its ID.
type Place struct {
	Token            string
	Channel, Message store.ID
	Unhurried        bool // the call waits for posts and reminders
}

// The failures of a Publisher that trying again can't fix.
var (
	ErrGone      = errors.New("the server, channel, message or role is gone")
	ErrNoMember  = errors.New("the member has left the server")
	ErrForbidden = errors.New("the bot lacks a permission") // or the user takes no DMs
	ErrNoEmbeds  = errors.New("the post lost its embed, as the bot lacks Embed Links")
	ErrRejected  = errors.New("the message was rejected")

	ErrNoServer  = fmt.Errorf("%w: the user shares no server with it", ErrForbidden)
	ErrNoUploads = fmt.Errorf("%w: uploads are limited in the server", ErrRejected)
)

// ErrTooManyDMs is the temporary failure of opening DMs too quickly.
var ErrTooManyDMs = errors.New("DMs are being opened too quickly")

// ErrBotRefused is the temporary failure of Discord refusing the bot in every server.
var ErrBotRefused = errors.New("the bot as a whole is refused")

// Lasting reports whether err is one of the failures that trying again can't fix.
func Lasting(err error) bool {
	if errors.As(err, new(store.Obstacle)) {
		return true
	}
	for _, lasting := range []error{ErrGone, ErrNoMember, ErrForbidden, ErrNoEmbeds, ErrRejected} {
		if errors.Is(err, lasting) {
			return true
		}
	}
	return false
}
