package dispatch

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/runner"
	"predictbot/internal/say"
)

// Services is what handlers work with.
type Services struct {
	trainer.UseCases
	Studio    *chart.Studio
	Publisher chat.Publisher
	Languages say.Catalogue
	// Now returns the time that scheduled work goes by: Discord's, even if the machine's clock is wrong.
	Now func() time.Time
	// Watch excuses the days on which the bot was down. The console has none.
	Watch *uptime.Watch
	// Judge has members' code run, somewhere else. It is nil if the host has not set that up.
	Judge runner.Judge
}

// ExcuseDowntime must come before any use case. After an outage, it waits until the days lost are excused.
func (s Services) ExcuseDowntime(ctx context.Context) error {
	if s.Watch == nil {
		return nil
	}
	return s.Watch.CatchUp(ctx)
}

// A Request is a [chat.Request] with all that a handler needs to answer it.
type Request struct {
	*chat.Request
	Services
	say.Language // the member's
	Caller       usecase.Caller

	serverRoles   chat.Roles
	out           chat.Responder
	stopDeferring func() // waits for any deferral under way, after which out is free
}

// ShowWait shows a private message until the reply replaces it. It is for a [Judging]
// handler, whose wait is long, and does nothing before the reply is deferred.
func (r *Request) ShowWait(ctx context.Context, m chat.Message) {
	if time.Since(r.Received) >= 2*deferAfter {
		r.stopDeferring()
		_, _ = r.out.Reply(ctx, Aside(m)) // the reply may get through all the same
	}
}

// Text returns a text option, which is empty if it was left out.
func (r *Request) Text(option string) string { return r.Options[option].Text }

// Person returns a member option, which is zero if it was left out.
func (r *Request) Person(option string) usecase.Person {
	return usecase.Person(r.Options[option].User)
}

// WantsPrivate applies the private option to a server's default.
func (r *Request) WantsPrivate(serverDefault bool) bool {
	value, given := r.Options["private"]
	if given {
		return value.Bool
	}
	return serverDefault
}

// Show answers a command with a message, and a click by redrawing its message.
func (r *Request) Show(m chat.Message) chat.Reply {
	return chat.Reply{Message: m, Edit: r.Kind == chat.Clicked}
}

// Aside answers with a new message that only the member sees.
func Aside(m chat.Message) chat.Reply { return chat.Reply{Message: m, Private: true} }

// Authorize refuses a member who may not use a command with these needs. Discord
// checks them too, but a server's admins can open any command to anyone.
func (r *Request) Authorize(ctx context.Context, needs chat.Permissions) error {
	switch {
	case needs == 0:
		return nil
	case r.Caller.Personal():
		return usecase.Refuse("That command is for moderators. It only works in a server that has added the bot.")
	case r.Permissions.Allow(chat.Administrator):
		return nil
	case needs == chat.ManageRoles:
		return r.authorizeRoles(ctx)
	case r.Permissions.Allow(needs):
		return nil
	case needs == chat.ManageServer:
		return usecase.Refuse("That needs the Manage Server permission. Ask someone who has it.")
	case r.Permissions.Allow(chat.ManageServer):
		return nil
	}
	server, err := r.Runner.Server(ctx, r.Caller)
	if err != nil {
		return err
	}
	if !slices.Contains(r.Roles, server.ModeratorRole) {
		return usecase.Refuse("Only moderators can do that. You need the Timeout Members permission, or the moderators' role that is chosen in /settings.")
	}
	return nil
}

// authorizeRoles asks for Manage Roles in the server as a whole. A request tells only of
// its channel, where the same bit means Manage Permissions and an overwrite can grant it.
func (r *Request) authorizeRoles(ctx context.Context) error {
	refusal := usecase.Refuse("That needs the Manage Roles permission. Ask someone who has it.")
	if !r.Permissions.Allow(chat.ManageRoles) {
		return refusal
	}
	roles, err := r.ServerRoles(ctx)
	if err != nil {
		return usecase.Refuse("I can't see this server's roles. Check that I am a member here, and try again.")
	}
	if !roles.Granted(r.Server, r.Roles).Allow(chat.ManageRoles) {
		return refusal
	}
	return nil
}

// ServerRoles asks Discord how the server's roles stand, once for a request.
func (r *Request) ServerRoles(ctx context.Context) (roles chat.Roles, err error) {
	if r.serverRoles.All == nil {
		r.serverRoles, err = r.Publisher.Roles(ctx, r.Server)
	}
	return r.serverRoles, err
}

// May reports whether [Request.Authorize] would let the member pass.
func (r *Request) May(ctx context.Context, needs chat.Permissions) (bool, error) {
	err := r.Authorize(ctx, needs)
	return err == nil, usecase.UnlessRefusal(err)
}
