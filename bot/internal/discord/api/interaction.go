package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
)

// The ways in which an application is installed, as keys of Discord's objects.
const (
	serverInstall = "0"
	userInstall   = "1"
)

// An interaction has only the fields that the bot uses, so that Discord may add to or retype any other.
type interaction struct {
	ID           decimal                    `json:"id"`
	Type         discordgo.InteractionType  `json:"type"`
	Token        string                     `json:"token"`
	Server       decimal                    `json:"guild_id"`
	Channel      decimal                    `json:"channel_id"`
	Bot          bitSet                     `json:"app_permissions"`
	Owners       map[string]json.RawMessage `json:"authorizing_integration_owners"`
	Locale       string                     `json:"locale"`
	ServerLocale string                     `json:"guild_locale"`
	User         user                       `json:"user"` // in a DM
	Member       struct {
		User        user      `json:"user"`
		Nick        string    `json:"nick"`
		Roles       []decimal `json:"roles"`
		Permissions bitSet    `json:"permissions"`
	} `json:"member"`
	Message struct {
		ID    decimal                `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name      string                                       `json:"name"`
		Options   []givenOption                                `json:"options"`
		Resolved  resolved                                     `json:"resolved"`
		CustomID  string                                       `json:"custom_id"`
		Values    []string                                     `json:"values"` // of a menu
		Component discordgo.ComponentType                      `json:"component_type"`
		Fields    []struct{ Component struct{ Value string } } `json:"components"` // of a form
	} `json:"data"`
}

type user struct {
	ID         decimal `json:"id"`
	Username   string  `json:"username"`
	GlobalName string  `json:"global_name"`
	Bot        bool    `json:"bot"`
}

// named returns u under the name that a server sees.
func (u user) named(nick string) chat.User {
	return chat.User{ID: u.ID.id(), Name: cmp.Or(nick, u.GlobalName, u.Username), Username: u.Username, Bot: u.Bot}
}

// A givenOption is a value, or a subcommand with its own options.
type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []givenOption                          `json:"options"`
}

// resolved has what the options name, by ID.
type resolved struct {
	Users    map[string]user
	Members  map[string]struct{ Nick string }
	Roles    map[string]roleTraits
	Channels map[string]struct {
		Bot *bitSet `json:"app_permissions"`
	}
	Attachments map[string]struct{ Filename, URL string }
}

// Read decodes the data of an INTERACTION_CREATE event, and returns the request
// and what answers it. An error says why it can't be answered, and holds no token.
func (a *App) Read(event []byte, received time.Time) (*chat.Request, chat.Responder, error) {
	var in interaction
	if err := json.Unmarshal(event, &in); err != nil {
		return nil, nil, err
	}
	r := in.request(received)
	out := &responder{app: a, request: r}
	var err error
	switch in.Type {
	case discordgo.InteractionApplicationCommand:
		r.Kind = chat.Typed
		_, err = a.readCommand(&in, r)
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Kind = chat.Completing
		out.focused, err = a.readCommand(&in, r)
	case discordgo.InteractionMessageComponent:
		r.Kind = chat.Clicked
		a.readClick(&in, r)
	case discordgo.InteractionModalSubmit:
		r.Kind = chat.Submitted
		a.readClick(&in, r)
	default:
		err = fmt.Errorf("its type, %d, is unknown", in.Type)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case r.ID == 0 || r.Token == "":
		return nil, nil, errors.New("it has no ID or no token")
	case r.User.ID == 0:
		return nil, nil, errors.New("it names no user")
	}
	return r, out, nil
}

// request returns what every kind of interaction says.
func (in *interaction) request(received time.Time) *chat.Request {
	r := &chat.Request{
		ID: in.ID.id(), Received: received, Token: in.Token, Channel: in.Channel.id(),
		User:        cmp.Or(in.Member.User, in.User).named(in.Member.Nick),
		Permissions: in.Member.Permissions.permissions(), Bot: in.Bot.permissions(),
		Locale: in.Locale,
	}
	for _, role := range in.Member.Roles {
		r.Roles = append(r.Roles, role.id())
	}
	_, installed := in.Owners[serverInstall]
	if installed || len(in.Owners) == 0 {
		r.Server, r.ServerLocale = in.Server.id(), in.ServerLocale
	}
	return r
}

// readClick reads a button, a choice from a menu, or a form.
func (a *App) readClick(in *interaction, r *chat.Request) {
	r.Button = in.Data.CustomID
	switch {
	case len(in.Data.Fields) > 0:
		r.Form = in.Data.Fields[0].Component.Value
	case len(in.Data.Values) == 0:
	case in.Data.Component == discordgo.ChannelSelectMenuComponent:
		channel := a.resolve(chat.Value{Text: in.Data.Values[0]}, discordgo.ApplicationCommandOptionChannel, in.Data.Resolved)
		r.Options = map[string]chat.Value{"channel": channel}
	case in.Data.Component == discordgo.RoleSelectMenuComponent:
		role := a.resolve(chat.Value{Text: in.Data.Values[0]}, discordgo.ApplicationCommandOptionRole, in.Data.Resolved)
		r.Options = map[string]chat.Value{"role": role}
	default:
		r.Button = in.Data.Values[0]
	}
	r.Message = in.Message.ID.id()
	r.MessagePrivate = in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

// readCommand reads a command and its options, and returns the type of any that is being completed.
func (a *App) readCommand(in *interaction, r *chat.Request) (focused discordgo.ApplicationCommandOptionType, err error) {
	name, options := in.Data.Name, in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	r.Command, r.Options = name, make(map[string]chat.Value, len(options))
	for _, option := range options {
		value, err := option.literal()
		if err != nil {
			return 0, fmt.Errorf("option %q of /%s: %w", option.Name, name, err)
		}
		r.Options[option.Name] = a.resolve(value, option.Type, in.Data.Resolved)
		if option.Focused {
			r.Focused, focused = option.Name, option.Type
		}
	}
	return focused, nil
}

// literal reads the value by its JSON type, since an integer is a string while it is being typed.
func (o givenOption) literal() (v chat.Value, err error) {
	switch {
	case len(o.Value) == 0:
	case o.Value[0] == '"':
		err = json.Unmarshal(o.Value, &v.Text)
	case o.Focused:
		v.Text = string(o.Value)
	case o.Type == discordgo.ApplicationCommandOptionBoolean:
		err = json.Unmarshal(o.Value, &v.Bool)
	default:
		err = json.Unmarshal(o.Value, &v.Int)
	}
	return v, err
}

// resolve adds what Discord tells of the thing whose ID is in v.Text.
func (a *App) resolve(v chat.Value, kind discordgo.ApplicationCommandOptionType, told resolved) chat.Value {
	key := v.Text
	switch kind {
	case discordgo.ApplicationCommandOptionUser:
		v.User = told.Users[key].named(told.Members[key].Nick)
		v.User.ID = parseID(key)
	case discordgo.ApplicationCommandOptionRole:
		v.ID, v.Role = parseID(key), told.Roles[key].info()
	case discordgo.ApplicationCommandOptionChannel:
		v.ID = parseID(key)
		bot := told.Channels[key].Bot
		if bot != nil {
			v.Bot = new(bot.permissions())
		}
	case discordgo.ApplicationCommandOptionAttachment:
		file, ok := told.Attachments[key]
		if ok {
			v.Text = file.Filename
			v.Open = func(ctx context.Context) (io.ReadCloser, error) { return a.client.download(ctx, file.URL) }
		}
	default:
	}
	return v
}
