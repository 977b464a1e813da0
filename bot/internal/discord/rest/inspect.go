package rest

import (
	"context"
	"fmt"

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
	ID   store.ID
	Name string
}

// FewServers returns the bot's servers if Discord counts from 1 to most of them, and otherwise none.
func (c *Client) FewServers(ctx context.Context, application Application, most int) ([]Server, error) {
	if application.Servers == 0 || application.Servers > most {
		return nil, nil
	}
	listed, err := get[[]struct {
		ID   decimal
		Name string
	}](ctx, c, fmt.Sprint("/users/@me/guilds?limit=", most))
	if err != nil {
		return nil, fmt.Errorf("list the servers: %w", err)
	}
	var servers []Server
	for _, server := range listed {
		servers = append(servers, Server{ID: server.ID.id(), Name: server.Name})
	}
	return servers, nil
}
