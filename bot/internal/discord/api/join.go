package api

import (
	"encoding/json"
	"slices"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// recentJoin is how recently the bot must have been added for a welcome. Discord sends the same event for
// every server at each connection, so a server that added the bot while it was down is seen then.
const recentJoin = 24 * time.Hour

// A Join is the bot's arrival in a server.
type Join struct {
	Server  store.ID
	Channel store.ID // the system channel, if the bot may post there
	Locale  string
}

// A createdGuild is what matters of a GUILD_CREATE event.
type createdGuild struct {
	ID       decimal
	JoinedAt time.Time `json:"joined_at"`
	Locale   string    `json:"preferred_locale"`
	System   decimal   `json:"system_channel_id"`
	Roles    []role
	Members  []struct {
		User  user
		Roles []decimal
	}
	Channels []struct {
		ID         decimal
		Overwrites []overwrite `json:"permission_overwrites"`
	}
}

// An overwrite changes a role's or a member's permissions in one channel.
type overwrite struct {
	ID          decimal
	Allow, Deny bitSet
}

// ReadJoin decodes a GUILD_CREATE event, and reports whether the bot was added in the last day.
func (a *App) ReadJoin(event []byte, now time.Time) (Join, bool, error) {
	var g createdGuild
	if err := json.Unmarshal(event, &g); err != nil {
		return Join{}, false, err
	}
	join := Join{Server: g.ID.id(), Locale: g.Locale}
	for _, channel := range g.Channels {
		if channel.ID == g.System && g.permissions(decimal(a.User), channel.Overwrites).Allow(chat.ViewChannel|chat.SendMessages|chat.EmbedLinks) {
			join.Channel = channel.ID.id()
		}
	}
	return join, now.Sub(g.JoinedAt) < recentJoin, nil
}

// permissions works out a member's in a channel: those of their roles, and then
// the overwrites for @everyone, for their roles together, and for themselves.
func (g createdGuild) permissions(member decimal, overwrites []overwrite) chat.Permissions {
	var held []decimal
	for _, m := range g.Members {
		if m.User.ID == member {
			held = m.Roles
		}
	}
	var granted bitSet
	for _, r := range g.Roles {
		if r.ID == g.ID || slices.Contains(held, r.ID) {
			granted |= r.Permissions
		}
	}
	for _, subjects := range [][]decimal{{g.ID}, held, {member}} {
		var allow, deny bitSet
		for _, o := range overwrites {
			if slices.Contains(subjects, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		granted = granted&^deny | allow
	}
	return granted.permissions()
}
