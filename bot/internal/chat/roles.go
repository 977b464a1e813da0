package chat

import (
	"slices"

	"predictbot/store"
)

// Roles is a server's roles, and what the bot may do with them.
type Roles struct {
	Bot   Permissions // the bot's own, in the server as a whole
	All   map[store.ID]RoleInfo
	Below map[store.ID]bool // the roles under the bot's highest, which alone it can give
	Order []store.ID        // highest first
}

// Outranks reports whether a role is at or above the highest of those that a member
// holds, so that Discord would not let them give it.
func (r Roles) Outranks(role store.ID, held []store.ID) bool {
	highest := slices.IndexFunc(r.Order, func(id store.ID) bool { return slices.Contains(held, id) })
	return highest < 0 || slices.Contains(r.Order[:highest+1], role)
}

// A Grant is a role of one member.
type Grant struct{ Server, Member, Role store.ID }

// Obstacle returns what stands in the way of giving a role, if anything.
func (r Roles) Obstacle(role store.ID) store.Obstacle {
	info, exists := r.All[role]
	switch {
	case !exists:
		return store.RoleGone
	case !r.Bot.Allow(ManageRoles):
		return store.NoManageRoles
	case !r.Below[role]:
		return store.RoleTooHigh
	case info.Permissions&Moderating != 0:
		return store.RoleIsPowerful
	}
	return ""
}

// Granted returns what some roles allow in the server as a whole, whatever a channel overwrites.
func (r Roles) Granted(server store.ID, held []store.ID) Permissions {
	granted := r.All[server].Permissions // @everyone has the server's ID
	for _, role := range held {
		granted |= r.All[role].Permissions
	}
	return granted
}
