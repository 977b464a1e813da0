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
	wanted := definitions(commands, application.UserInstalls, translate)
	var ids map[string]store.ID
	var err error
	if server == 0 {
		ids, err = c.registerEverywhere(ctx, application.ID, wanted)
	} else {
		ids, err = c.registerIn(ctx, application.ID, server, wanted)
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

func (c *Client) registerEverywhere(ctx context.Context, application store.ID, wanted []definition) (map[string]store.ID, error) {
	path := commandsPath(application, 0)
	kept, err := c.entryPoints(ctx, path)
	if err != nil {
		return nil, err
	}
	return c.overwrite(ctx, path, wanted, kept)
}

func (c *Client) registerIn(ctx context.Context, application, server store.ID, wanted []definition) (map[string]store.ID, error) {
	for i := range wanted { // these are for global commands only
		wanted[i].Contexts, wanted[i].Installs = nil, nil
	}
	ids, err := c.overwrite(ctx, commandsPath(application, server), wanted, nil)
	if errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone) {
		return nil, fmt.Errorf("the bot is not in the server of DISCORD_GUILD_ID; invite it with the link above, or unset that: %w", err)
	}
	return ids, err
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

// entryPoints returns the commands that Discord refuses to have left out of an overwrite, just as they are.
func (c *Client) entryPoints(ctx context.Context, path string) (kept []json.RawMessage, err error) {
	existing, err := get[[]json.RawMessage](ctx, c, path+"?with_localizations=true")
	if err != nil {
		return nil, err
	}
	for _, whole := range existing {
		var command registered
		if err := json.Unmarshal(whole, &command); err != nil {
			return nil, err
		}
		if command.Type == entryPoint {
			kept = append(kept, whole)
		}
	}
	return kept, nil
}

// overwrite leaves only the wanted and the kept commands, and returns the IDs of the wanted by name.
func (c *Client) overwrite(ctx context.Context, path string, wanted []definition, kept []json.RawMessage) (map[string]store.ID, error) {
	all := []json.RawMessage{}
	for _, command := range wanted {
		encoded, err := json.Marshal(command)
		if err != nil {
			return nil, err
		}
		all = append(all, encoded)
	}
	commands, err := fetch[[]registered](ctx, c, send(http.MethodPut, path, append(all, kept...)))
	if rejection, ok := errors.AsType[*apiError](err); ok {
		for i := range rejection.fields {
			rejection.fields[i].nameCommand(wanted)
		}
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
