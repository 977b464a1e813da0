package console

import (
	"cmp"
	"hash/fnv"
	"io"
	"regexp"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
)

// firstMember is at the keyboard when the console starts, and is then always an admin.
const firstMember = "Guest"

var roleStart = regexp.MustCompile(`\s+@`)

// become switches to a member, who then reads the DMs that have been waiting. Roles
// after the name, as in "Ada @Class A @Helpers", replace those that the member had.
func (c *Console) become(typed string) error {
	names := roleStart.Split(strings.TrimSpace(typed), -1)
	member := c.user(strings.TrimPrefix(names[0], "@"))
	if member.Name == "" {
		// Translators: keep "as" in English, since it is typed.
		return phrase.Errorf("Type a name after “as”, such as “as Ada”.")
	}
	if len(names) > 1 {
		if err := c.replaceRoles(member.ID, names[1:]); err != nil {
			return err
		}
	}
	c.member = member
	c.drawUnread()
	return nil
}

func (c *Console) user(name string) chat.User {
	name = text.Clean(name)
	return chat.User{ID: c.idOf(name), Name: name, Username: strings.ToLower(name)}
}

// idOf returns the ID of a member, role or channel, and remembers its name.
func (c *Console) idOf(name string) store.ID {
	id := hashOf(name)
	c.names[id] = name
	return id
}

// hashOf gives a name the same ID in every run. It is never as large as [dmBit].
func hashOf(name string) store.ID {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, strings.ToLower(name)) // writing to a hash never fails
	return store.ID(hash.Sum64()>>2 | 1<<40)
}

// name returns the ID itself for a name that has not been typed in this run.
func (c *Console) name(id store.ID) string { return cmp.Or(c.names[id], id.String()) }
