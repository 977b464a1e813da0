package api

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

const gatewayPath = "/gateway/bot"

// An Application is the bot's entry in the Developer Portal.
type Application struct {
	ID             store.ID
	User           store.ID // the bot's account
	Name           string
	Servers        int    // about how many it is in
	ServerInstalls bool   // it can be added to a server
	Private        bool   // only its owner can add it
	CodeGrant      bool   // adding it needs an OAuth2 exchange, which the bot does not serve
	UserInstalls   bool   // members can add it to their own accounts
	Endpoint       string // if set, Discord sends interactions there and not to the gateway
}

// Application looks up the application that the token belongs to.
func (c *Client) Application(ctx context.Context) (Application, error) {
	found, err := get[struct {
		ID        decimal
		Name      string
		Bot       struct{ ID decimal }
		Servers   int                        `json:"approximate_guild_count"`
		Installs  map[string]json.RawMessage `json:"integration_types_config"`
		Public    *bool                      `json:"bot_public"`
		CodeGrant bool                       `json:"bot_require_code_grant"`
		Endpoint  string                     `json:"interactions_endpoint_url"`
	}](ctx, c, "/applications/@me")
	if err != nil {
		return Application{}, fmt.Errorf("look up the application (is DISCORD_API_URL right?): %w", err)
	}
	_, userInstalls := found.Installs[userInstall]
	_, serverInstalls := found.Installs[serverInstall]
	return Application{
		ID: found.ID.id(), User: cmp.Or(found.Bot.ID, found.ID).id(), Name: found.Name, Servers: found.Servers,
		UserInstalls: userInstalls || found.Installs == nil, ServerInstalls: serverInstalls || found.Installs == nil,
		Private: found.Public != nil && !*found.Public, CodeGrant: found.CodeGrant, Endpoint: found.Endpoint,
	}, nil
}

// Invite returns the link that adds the bot to a server with some permissions.
func (a Application) Invite(permissions chat.Permissions) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%v&scope=bot+applications.commands&permissions=%d", a.ID, permissions)
}

// A Server is one that the bot is a member of.
type Server struct {
	ID   store.ID `json:"id,string"`
	Name string
}

// Servers lists the bot's servers, a page to a call, for as long as the caller goes on.
func (c *Client) Servers(ctx context.Context) iter.Seq2[Server, error] {
	const pageSize = 200
	return func(yield func(Server, error) bool) {
		for after := store.ID(0); ; {
			page, err := get[[]Server](ctx, c, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%v", pageSize, after))
			if err != nil {
				yield(Server{}, fmt.Errorf("list the servers: %w", err))
				return
			}
			for _, server := range page {
				after = max(after, server.ID)
				if !yield(server, nil) {
					return
				}
			}
			if len(page) < pageSize {
				return
			}
		}
	}
}

// GatewayAdvice says where to connect, with how many shards, and how often.
type GatewayAdvice struct {
	URL        string
	Shards     int
	Identifies IdentifyQuota `json:"session_start_limit"`
}

// An IdentifyQuota is how many new gateway sessions the bot may start.
type IdentifyQuota struct {
	Total, Remaining int
	ResetAfter       int `json:"reset_after"`     // in milliseconds
	Concurrency      int `json:"max_concurrency"` // in five seconds
}

// Plentiful reports whether at least half the quota is left.
func (q IdentifyQuota) Plentiful() bool { return q.Remaining >= q.Total/2 }

// Spare returns how many identifies are left before the last tenth, which the bot never uses.
func (q IdentifyQuota) Spare() int { return q.Remaining - q.Total/10 }

// UntilReset returns how long it is until the quota is whole again.
func (q IdentifyQuota) UntilReset() time.Duration {
	return time.Duration(q.ResetAfter) * time.Millisecond
}

// Gateway looks up Discord's advice. It never waits behind other calls.
func (c *Client) Gateway(ctx context.Context) (GatewayAdvice, error) {
	advice, err := get[GatewayAdvice](ctx, c, gatewayPath)
	if err != nil {
		return GatewayAdvice{}, fmt.Errorf("look up the gateway: %w", err)
	}
	return advice, nil
}
