package api

import (
	"context"
	"fmt"
	"iter"

	"predictbot/store"
)

// CountCommands returns how many slash commands are registered: globally, or in one server if that is not 0.
func (c *Client) CountCommands(ctx context.Context, application, server store.ID) (int, error) {
	commands, err := get[[]registered](ctx, c, commandsPath(application, server))
	if err != nil {
		return 0, fmt.Errorf("look up the commands: %w", err)
	}
	count := 0
	for _, command := range commands {
		if command.Type != entryPoint {
			count++
		}
	}
	return count, nil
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
