package console

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/text"
	"predictbot/store"
)

// rolesFile has the name of each role on a line. Without it, a reward would find
// its role gone in the next run. Who holds a role is kept only in memory.
const rolesFile = "roles.txt"

// plainRole is what every role is like.
func plainRole() chat.RoleInfo { return chat.RoleInfo{Mentionable: true} }

// role returns the ID of a role, which exists from the moment that it is typed.
func (c *Console) role(name string) (store.ID, error) {
	if name == "everyone" {
		return chat.ConsoleServer, nil
	}
	id := c.idOf(text.Clean(name))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.roles[id] = true
	var lines []string
	for role := range c.roles {
		lines = append(lines, c.names[role]+"\n")
	}
	slices.Sort(lines)
	if err := c.save(rolesFile, []byte(strings.Join(lines, ""))); err != nil {
		return 0, fmt.Errorf("could not be saved: %w", err)
	}
	return id, nil
}

// recallRoles reads the roles of earlier runs.
func (c *Console) recallRoles() error {
	names, err := os.ReadFile(filepath.Join(c.files, rolesFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for name := range strings.Lines(string(names)) {
		c.roles[c.idOf(text.Clean(name))] = true
	}
	return err
}

// rolesOf needs c.mu.
func (c *Console) rolesOf(member store.ID) (roles []store.ID) {
	for grant, held := range c.held {
		if held && grant.Member == member {
			roles = append(roles, grant.Role)
		}
	}
	return roles
}

// Roles implements [chat.Publisher]. The bot can give them all.
func (c *Console) Roles(context.Context, store.ID) (chat.Roles, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	roles := chat.Roles{Bot: everyPermission, All: map[store.ID]chat.RoleInfo{chat.ConsoleServer: plainRole()}, Below: map[store.ID]bool{}}
	for id := range c.roles {
		roles.All[id], roles.Below[id] = plainRole(), true
	}
	return roles, nil
}

// HasRole implements [chat.Publisher].
func (c *Console) HasRole(_ context.Context, grant chat.Grant) (bool, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.held[grant], nil
}

// SetRole implements [chat.Publisher], and prints what an audit log would show.
func (c *Console) SetRole(_ context.Context, grant chat.Grant, held bool, reason string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[grant] = held
	entry := c.language.Say("@%s loses the role @%s: %s", c.name(grant.Member), c.name(grant.Role), reason)
	if held {
		entry = c.language.Say("@%s gets the role @%s: %s", c.name(grant.Member), c.name(grant.Role), reason)
	}
	c.print(c.terminal.paint(dim, printable(entry)) + "\n")
	return nil
}
