package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/internal/text"
	"predictbot/store"
)

// maxReason is the longest entry in an audit log, in characters.
const maxReason = 512

type roleTraits struct {
	Permissions bitSet
	Mentionable bool
	Managed     bool
}

func (r roleTraits) info() chat.RoleInfo {
	return chat.RoleInfo{Permissions: r.Permissions.permissions(), Mentionable: r.Mentionable, Managed: r.Managed}
}

type role struct {
	ID       decimal
	Position int
	roleTraits
}

// byRank puts the highest role first. Of two at one position, that is the older.
func byRank(a, b role) int {
	return cmp.Or(cmp.Compare(b.Position, a.Position), cmp.Compare(a.ID, b.ID))
}

// Roles implements [chat.Publisher].
func (a *App) Roles(ctx context.Context, server store.ID) (chat.Roles, error) {
	all, err := get[[]role](ctx, a.client, "/guilds/"+server.String()+"/roles")
	if err != nil {
		return chat.Roles{}, err
	}
	own, err := a.client.rolesOf(ctx, server, a.User)
	if err != nil {
		return chat.Roles{}, err
	}

	slices.SortFunc(all, byRank)
	roles := chat.Roles{All: map[store.ID]chat.RoleInfo{}, Below: map[store.ID]bool{}}
	outranked := false
	for _, r := range all {
		id := r.ID.id()
		everyone := id == server // which all members hold, and nobody can give
		held := slices.Contains(own, r.ID)
		roles.All[id] = r.info()
		roles.Order = append(roles.Order, id)
		if held || everyone {
			roles.Bot |= r.Permissions.permissions()
		}
		if outranked && !everyone {
			roles.Below[id] = true
		}
		outranked = outranked || held
	}
	return roles, nil
}

// CountHolders implements [chat.Publisher].
func (a *App) CountHolders(ctx context.Context, server, role store.ID) (int, error) {
	counts, err := get[map[string]int](ctx, a.client, "/guilds/"+server.String()+"/roles/member-counts")
	if err != nil {
		return 0, err
	}
	return counts[role.String()], nil
}

// HasRole implements [chat.Publisher].
func (a *App) HasRole(ctx context.Context, grant chat.Grant) (bool, error) {
	held, err := a.client.rolesOf(ctx, grant.Server, grant.Member)
	if err != nil {
		return false, err
	}
	return slices.Contains(held, decimal(grant.Role)), nil
}

// SetRole implements [chat.Publisher].
func (a *App) SetRole(ctx context.Context, grant chat.Grant, held bool, reason string) error {
	method := http.MethodDelete
	if held {
		method = http.MethodPut
	}
	path := memberPath(grant.Server, grant.Member) + "/roles/" + grant.Role.String()
	_, err := a.client.do(ctx, call{method: method, path: path, reason: text.Shorten(reason, maxReason)})
	return err
}

func (c *Client) rolesOf(ctx context.Context, server, member store.ID) ([]decimal, error) {
	found, err := get[struct{ Roles []decimal }](ctx, c, memberPath(server, member))
	if err != nil {
		return nil, err
	}
	return found.Roles, nil
}

func memberPath(server, member store.ID) string {
	return "/guilds/" + server.String() + "/members/" + member.String()
}
