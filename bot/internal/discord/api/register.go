package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// An App is an application whose commands are registered. It is a
// [chat.Publisher], and is safe for concurrent use.
type App struct {
	Application
	client     *Client
	mentions   *strings.Replacer // puts the ID in each [chat.Mention]
	deadTokens *lru.Cache[string, struct{}]
}

// deadTokensKept is how many expired interaction tokens are remembered. Only a long quiz outlives its token.
const deadTokensKept = 4096

// A Translator returns a phrase in each of Discord's locales that the bot speaks, other than English.
type Translator func(phrase.Phrase) map[string]string

// Register replaces an application's commands: everywhere, or only in one server if that is not 0.
func (c *Client) Register(ctx context.Context, application Application, server store.ID, commands []chat.Command, translate Translator) (*App, error) {
	ids, err := c.overwrite(ctx, application.ID, server, definitions(commands, application.UserInstalls, translate))
	if server != 0 && (errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone)) {
		err = fmt.Errorf("the bot is not in the server of DISCORD_GUILD_ID; invite it with the link above, or unset that: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("register the commands: %w", err)
	}

	var pairs []string
	for _, command := range commands {
		top, _, _ := strings.Cut(command.Name, " ")
		pairs = append(pairs, chat.Mention(command.Name), fmt.Sprintf("</%s:%v>", command.Name, ids[top]))
	}
	deadTokens, err := lru.New[string, struct{}](deadTokensKept)
	if err != nil {
		return nil, err
	}
	return &App{Application: application, client: c, mentions: strings.NewReplacer(pairs...), deadTokens: deadTokens}, nil
}

// commandsPath names an application's global commands, or those of one server if that is not 0.
func commandsPath(application, server store.ID) string {
	if server == 0 {
		return fmt.Sprintf("/applications/%v/commands", application)
	}
	return fmt.Sprintf("/applications/%v/guilds/%v/commands", application, server)
}

// entryPoint is the type of the command that Discord adds to an application with an Activity.
const entryPoint discordgo.ApplicationCommandType = 4

type registered struct {
	ID   decimal
	Name string
	Type discordgo.ApplicationCommandType
}

// list returns the number of slash commands at a path, and any entry points just as they are.
func (c *Client) list(ctx context.Context, path string) (count int, entryPoints []any, err error) {
	existing, err := get[[]json.RawMessage](ctx, c, path+"?with_localizations=true")
	if err != nil {
		return 0, nil, err
	}
	for _, whole := range existing {
		var command registered
		if err := json.Unmarshal(whole, &command); err != nil {
			return 0, nil, err
		}
		if command.Type == entryPoint {
			entryPoints = append(entryPoints, whole)
		}
	}
	return len(existing) - len(entryPoints), entryPoints, nil
}

// CountCommands returns how many slash commands are registered: globally, or in one server if that is not 0.
func (c *Client) CountCommands(ctx context.Context, application, server store.ID) (int, error) {
	count, _, err := c.list(ctx, commandsPath(application, server))
	if err != nil {
		return 0, fmt.Errorf("look up the commands: %w", err)
	}
	return count, nil
}

// overwrite leaves only the wanted commands and any entry point, and returns the IDs of the wanted by name.
func (c *Client) overwrite(ctx context.Context, application, server store.ID, wanted []definition) (map[string]store.ID, error) {
	path := commandsPath(application, server)
	all := []any{}
	for _, command := range wanted {
		if server != 0 { // these are for global commands only
			command.Contexts, command.Installs = nil, nil
		}
		all = append(all, command)
	}
	if server == 0 {
		_, entryPoints, err := c.list(ctx, path)
		if err != nil {
			return nil, err
		}
		all = append(all, entryPoints...) // Discord refuses to have them left out
	}
	commands, err := fetch[[]registered](ctx, c, call{method: http.MethodPut, path: path, body: all})
	if rejection, ok := errors.AsType[*apiError](err); ok {
		rejection.commands = wanted // so that the error names them
	}
	if err != nil {
		return nil, err
	}
	ids := map[string]store.ID{}
	for _, command := range commands {
		if command.Type != entryPoint {
			ids[command.Name] = command.ID.id()
		}
	}
	return ids, nil
}
