package discordtest

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// BotRole is the bot's own role in every server.
const BotRole store.ID = 100

// BotPosition is the place of BotRole among the others.
const BotPosition = 10

// A Role is one of a server's. The bot can give one whose position is under [BotPosition].
type Role struct {
	ID          store.ID         `json:"id,string"`
	Position    int              `json:"position"`
	Permissions chat.Permissions `json:"permissions,string"`
	Mentionable bool             `json:"mentionable"`
	Managed     bool             `json:"managed"`
}

// A RoleChange is a role that the bot gave or took back.
type RoleChange struct {
	chat.Grant
	Held   bool
	Reason string
}

func (s *Server) serveRoles(w http.ResponseWriter, r *http.Request) {
	b := s.current()
	everyone := Role{ID: pathID(r, "guild"), Permissions: chat.ViewChannel}
	own := Role{ID: BotRole, Position: BotPosition, Permissions: b.Bot, Managed: true}
	_ = json.NewEncoder(w).Encode(append([]Role{everyone, own}, b.Roles...))
}

func (s *Server) serveMember(w http.ResponseWriter, r *http.Request) {
	server, member := pathID(r, "guild"), pathID(r, "member")
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.Contains(s.behaviour.Departed, member) {
		Fail(w, http.StatusNotFound, 10007)
		return
	}
	roles := []string{}
	if member == BotUser {
		roles = append(roles, BotRole.String())
	}
	for grant, held := range s.held {
		if held && grant.Server == server && grant.Member == member {
			roles = append(roles, grant.Role.String())
		}
	}
	_ = json.NewEncoder(w).Encode(map[string][]string{"roles": roles})
}

func (s *Server) serveRoleChange(w http.ResponseWriter, r *http.Request) {
	grant := chat.Grant{Server: pathID(r, "guild"), Member: pathID(r, "member"), Role: pathID(r, "role")}
	s.mu.Lock()
	defer s.mu.Unlock()
	b := s.behaviour
	i := slices.IndexFunc(b.Roles, func(role Role) bool { return role.ID == grant.Role })
	switch {
	case slices.Contains(b.Departed, grant.Member):
		Fail(w, http.StatusNotFound, 10007)
	case i < 0:
		Fail(w, http.StatusNotFound, 10011)
	case !b.Bot.Allow(chat.ManageRoles) || b.Roles[i].Position >= BotPosition || b.Roles[i].Managed:
		Fail(w, http.StatusForbidden, 50013)
	default:
		reason, _ := url.PathUnescape(r.Header.Get("X-Audit-Log-Reason"))
		s.held[grant] = r.Method == http.MethodPut
		s.record.RoleChanges = append(s.record.RoleChanges, RoleChange{Grant: grant, Held: s.held[grant], Reason: reason})
		w.WriteHeader(http.StatusNoContent)
	}
}
