package console

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
)

// adminRole gives its holders everyPermission. No other role gives any.
const adminRole = "admin"

// everyPermission is what an admin has, and the bot too.
const everyPermission = chat.Administrator | chat.Moderating | chat.Posting

// rolesFile keeps the roles for the next run. Each line has a role's name, and then
// the IDs of its holders, with tabs between them.
const rolesFile = "roles.txt"

func roleInfo(role store.ID) chat.RoleInfo {
	if role == hashOf(adminRole) {
		return chat.RoleInfo{Mentionable: true, Permissions: everyPermission}
	}
	return chat.RoleInfo{Mentionable: true}
}

// readRole returns a role, which exists from the moment that it is typed.
func (c *Console) readRole(name string) (chat.Value, error) {
	if name == "everyone" {
		return roleValue(chat.ConsoleServer), nil
	}
	role := c.idOf(text.Clean(name))
	if _, exists := c.holders[role]; exists {
		return roleValue(role), nil
	}
	c.holders[role] = nil
	return roleValue(role), c.saveRoles()
}

func roleValue(role store.ID) chat.Value { return chat.Value{ID: role, Role: roleInfo(role)} }

// replaceRoles leaves a member with just the named roles. Naming only "everyone" leaves none.
func (c *Console) replaceRoles(member store.ID, names []string) error {
	if slices.ContainsFunc(names, func(name string) bool { return text.Clean(name) == "" }) {
		// Translators: keep "as" in English, since it is typed.
		return phrase.Errorf("Type a role's name after the @, such as “as Ada @Class”.")
	}
	for role := range c.holders {
		c.setHeld(member, role, false)
	}
	for _, name := range names {
		if name != "everyone" {
			c.setHeld(member, c.idOf(text.Clean(name)), true)
		}
	}
	return c.saveRoles()
}

// setHeld gives a member a role, or takes it away.
func (c *Console) setHeld(member, role store.ID, held bool) {
	c.holders[role] = slices.DeleteFunc(c.holders[role], func(holder store.ID) bool { return holder == member })
	if held {
		c.holders[role] = append(c.holders[role], member)
	}
}

// saveRoles writes rolesFile.
func (c *Console) saveRoles() error {
	var lines []string
	for role, holders := range c.holders {
		fields := []string{c.names[role]}
		for _, holder := range holders {
			fields = append(fields, holder.String())
		}
		lines = append(lines, strings.Join(fields, "\t")+"\n")
	}
	slices.Sort(lines)
	return c.save(rolesFile, []byte(strings.Join(lines, "")))
}

// loadRoles reads rolesFile, if an earlier run wrote it.
func (c *Console) loadRoles() error {
	path := filepath.Join(c.files, rolesFile)
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(saved)) {
		name, holders, _ := strings.Cut(line, "\t")
		role := c.idOf(text.Clean(name))
		c.holders[role] = nil
		for holder := range strings.FieldsSeq(holders) {
			member, err := strconv.ParseInt(holder, 10, 64)
			if err != nil {
				return fmt.Errorf("%s has %q in place of a member's ID", path, holder)
			}
			c.setHeld(store.ID(member), role, true)
		}
	}
	return nil
}

// Roles implements [chat.Publisher]. The bot can give them all.
func (c *Console) Roles(context.Context, store.ID) (chat.Roles, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	roles := chat.Roles{
		Bot:   everyPermission,
		All:   map[store.ID]chat.RoleInfo{chat.ConsoleServer: roleInfo(chat.ConsoleServer)},
		Below: map[store.ID]bool{},
	}
	for id := range c.holders {
		roles.All[id], roles.Below[id] = roleInfo(id), true
	}
	return roles, nil
}

// CountHolders implements [chat.Publisher].
func (c *Console) CountHolders(_ context.Context, _, role store.ID) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.holders[role]), nil
}

// HasRole implements [chat.Publisher].
func (c *Console) HasRole(_ context.Context, grant chat.Grant) (bool, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Contains(c.holders[grant.Role], grant.Member), nil
}

// SetRole implements [chat.Publisher], and prints what an audit log would show.
func (c *Console) SetRole(_ context.Context, grant chat.Grant, held bool, reason string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.setHeld(grant.Member, grant.Role, held)
	entry := c.language.Say("@%s loses the role @%s: %s", c.name(grant.Member), c.name(grant.Role), reason)
	if held {
		entry = c.language.Say("@%s gets the role @%s: %s", c.name(grant.Member), c.name(grant.Role), reason)
	}
	c.note(text.Printable(entry))
	return c.saveRoles()
}
