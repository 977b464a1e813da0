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
	return slices.Contains(r.Order[:highest+1], role)
}

// A Grant is a role of one member.
type Grant struct{ Server, Member, Role store.ID }

// An Obstacle is why the bot can't, or won't, give a role. As an error it is an
// [ErrForbidden]. These values are stored.
type Obstacle string

// The obstacles.
const (
	RoleGone       Obstacle = "role gone"
	NoManageRoles  Obstacle = "no permission"
	RoleTooHigh    Obstacle = "role too high"
	RoleIsPowerful Obstacle = "role moderates"
)

func (o Obstacle) Error() string { return string(o) }
func (Obstacle) Unwrap() error   { return ErrForbidden }

// Obstacle returns what stands in the way of giving a role, if anything.
func (r Roles) Obstacle(role store.ID) Obstacle {
	info, exists := r.All[role]
	switch {
	case !exists:
		return RoleGone
	case !r.Bot.Allow(ManageRoles):
		return NoManageRoles
	case !r.Below[role]:
		return RoleTooHigh
	case info.Permissions&Moderating != 0:
		return RoleIsPowerful
	}
	return ""
}
