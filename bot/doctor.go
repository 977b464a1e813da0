package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/internal/runner"
	"predictbot/internal/setup"
	"predictbot/store"
)

const (
	// checkTimeout bounds the checks of the database, and then those of Discord.
	checkTimeout = 15 * time.Second
	// maxServersChecked bounds the search for commands left over from a trial, which takes a call for each server.
	maxServersChecked = 10
)

// Doctor checks the settings, the database and the Discord application, and
// writes a line about each check to out, for a person to read. It changes nothing
// and does not connect to the gateway. It returns an error if [Run] could not work.
func Doctor(ctx context.Context, config Config, out io.Writer) error {
	failed := false
	report := func(subject string, finding setup.Finding) {
		if finding.Grade == setup.Fail {
			failed = true
			finding.Text = newRedactor(config).clean(finding.Text) // it may quote a library or a proxy
		}
		fmt.Fprintln(out, finding.Line(subject))
	}
	found, finding := checkDatabase(ctx, config)
	report("Database", finding)
	report("Runner", checkRunner(ctx, config))
	checkDiscord(ctx, config, found, report)
	if failed {
		return errors.New("the bot could not work; fix each line marked FAIL, and run this again")
	}
	return nil
}

func checkDatabase(ctx context.Context, config Config) (store.Inspection, setup.Finding) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	found, err := store.Inspect(ctx, config.database())
	switch {
	case setup.IsFault(err):
		return store.Inspection{}, setup.Fail.Because("%v", err)
	case err != nil:
		return store.Inspection{}, setup.Fail.Because("%v; check DATABASE_URL, and that the database is running and not locked", err)
	case found.Format == 0:
		return found, setup.OK.Because("%s will be created, empty; if you have one already, set DATABASE_URL to it", found.Name)
	case found.Format < found.Latest:
		return found, setup.OK.Because("%s, format %d, can be written, and will be upgraded to format %d; first stop any older release that uses it",
			found.Name, found.Format, found.Latest)
	default:
		return found, setup.OK.Because("%s, format %d, can be written", found.Name, found.Format)
	}
}

// checkRunner only warns, since the bot works without a runner.
func checkRunner(ctx context.Context, config Config) setup.Finding {
	if config.RunnerSocket == "" {
		return setup.OK.Because("RUNNER_SOCKET is not set, so /code gives members a checker to run themselves")
	}
	languages, err := runner.NewClient(config.RunnerSocket, newLogger(config)).Ask(ctx)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return setup.Warn.Because("this user may not open the socket in RUNNER_SOCKET; add the bot's user to the runner's group, and restart the bot")
	case err != nil:
		return setup.Warn.Because("no runner answers at RUNNER_SOCKET, so members can't submit code; check the path, and start predictbot runner")
	}
	return setup.OK.Because("answers at %s, and judges %s", config.RunnerSocket, strings.Join(languages, ", "))
}

// checkDiscord stops at the settings or the token if they fail, since the other checks need them.
func checkDiscord(ctx context.Context, config Config, database store.Inspection, report func(subject string, finding setup.Finding)) {
	if err := config.validateOptions(); err != nil {
		report("Settings", setup.Fail.Because("%v", err))
		return
	}
	if err := config.validateToken(); err != nil {
		report("Token", setup.Fail.Because("%v", err))
		return
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	discord := api.New(config.apiURL(), config.token(), slog.New(slog.DiscardHandler))
	application, err := discord.Application(ctx)
	report("Token", checkToken(config, err))
	if err != nil {
		return
	}
	guild, _ := config.guild() // validateOptions has checked it
	report("Application", setup.OK.Because("%q, with ID %v", application.Name, application.ID))
	if err := admit(ctx, database, discord, application); err != nil {
		report("Owner", setup.Fail.Because("%v", err))
	}
	report("Clock", checkClock(discord))
	report("Invitations", checkInvite(application))
	report("Endpoint", checkEndpoint(application))
	report("User installs", checkUserInstalls(application, store.ID(guild)))
	report("Identifies", checkIdentifies(ctx, discord))
	report("Commands", checkCommands(ctx, discord, application, store.ID(guild)))
	report("Invite link", setup.OK.Because("%s", application.Invite(chat.Posting)))
}

// checkToken judges the outcome of the first call to Discord.
func checkToken(config Config, err error) setup.Finding {
	switch {
	case err == nil:
		return setup.OK.Because("accepted by %s", config.apiURL().Host)
	case !errors.Is(err, api.ErrBadToken):
		return setup.Fail.Because("not checked; the bot needs to reach %s, with no proxy: %v", config.apiURL().Host, err)
	case strings.Count(config.token(), ".") != 2:
		return setup.Fail.Because("DISCORD_TOKEN is not a bot token, which has two dots; " +
			"copy the one from the Developer Portal's Bot page, not the client secret or the public key")
	default:
		return setup.Fail.Because("%v", api.ErrBadToken)
	}
}

// checkClock compares the machine's clock with the date on Discord's latest reply.
func checkClock(discord *api.Client) setup.Finding {
	problem := discord.ClockProblem()
	if problem != "" {
		return setup.Warn.Because("%s", problem)
	}
	return setup.OK.Because("agrees with Discord's")
}

func checkInvite(application api.Application) setup.Finding {
	switch {
	case !application.ServerInstalls:
		return setup.Fail.Because("off, so no server can add the bot; tick Guild Install on the Developer Portal's Installation page")
	case application.CodeGrant:
		return setup.Fail.Because("the invite link can't work; turn off Requires OAuth2 Code Grant on the Developer Portal's Bot page")
	case application.Private:
		return setup.OK.Because("the bot is private, so only its owner can add it; to let others, turn on Public Bot on the Developer Portal's Bot page")
	default:
		return setup.OK.Because("on, so anyone who manages a server can add the bot")
	}
}

func checkEndpoint(application api.Application) setup.Finding {
	if application.Endpoint != "" {
		return setup.Fail.Because("Discord sends every command to %q, and none to the bot; "+
			"empty the Interactions Endpoint URL on the Developer Portal's General Information page", application.Endpoint)
	}
	return setup.OK.Because("no Interactions Endpoint URL is set, so commands reach the bot")
}

func checkUserInstalls(application api.Application, guild store.ID) setup.Finding {
	switch {
	case !application.UserInstalls:
		return setup.OK.Because("off; to let members play outside your servers, tick User Install on the Developer Portal's Installation page, and restart the bot")
	case guild != 0:
		return setup.OK.Because("on, but with no commands until DISCORD_GUILD_ID is unset")
	default:
		return setup.OK.Because("on, so members can play outside your servers")
	}
}

// checkIdentifies grades the quota as the gateway uses it: slowly once half is gone, and never the last tenth.
func checkIdentifies(ctx context.Context, discord *api.Client) setup.Finding {
	advice, err := discord.Gateway(ctx)
	if err != nil {
		return setup.Fail.Because("%v; try again in a minute", err)
	}
	quota := advice.Identifies
	left := fmt.Sprintf("%d of %d left today", quota.Remaining, quota.Total)
	untilReset := quota.UntilReset().Round(time.Second)
	switch {
	case quota.Plentiful():
		return setup.OK.Because("%s", left)
	case quota.Spare() > 0:
		return setup.Warn.Because("%s, so the bot is slow to connect; stop whatever keeps restarting it", left)
	default:
		return setup.Fail.Because("%s, so the bot will not connect for %v; stop whatever keeps restarting it", left, untilReset)
	}
}

// checkCommands looks for commands that are both global and a server's own, which Discord lists twice.
func checkCommands(ctx context.Context, discord *api.Client, application api.Application, guild store.ID) setup.Finding {
	global, err := discord.CountCommands(ctx, application.ID, 0)
	if err != nil {
		return uncheckedCommands(err)
	}
	if guild == 0 {
		return checkGlobalCommands(ctx, discord, application, global)
	}
	own, err := discord.CountCommands(ctx, application.ID, guild)
	switch {
	case errors.Is(err, chat.ErrForbidden), errors.Is(err, chat.ErrGone):
		return setup.Fail.Because("the bot is not in the server of DISCORD_GUILD_ID; invite it with the link below, or unset that")
	case err != nil:
		return uncheckedCommands(err)
	case global > 0 && own > 0:
		return setup.Warn.Because("%d global and %d in server %v, where they appear twice; "+
			"unset DISCORD_GUILD_ID, then remove the bot from that server and invite it again", global, own, guild)
	case global > 0:
		return setup.Warn.Because("%d global, which will appear twice in server %v once the bot runs; unset DISCORD_GUILD_ID", global, guild)
	default:
		return setup.OK.Because("%d in server %v and none global; the bot registers them when it starts", own, guild)
	}
}

func checkGlobalCommands(ctx context.Context, discord *api.Client, application api.Application, global int) setup.Finding {
	fine := setup.OK.Because("%d global; the bot registers them when it starts", global)
	if application.Servers == 0 || application.Servers > maxServersChecked {
		return fine
	}
	for server, err := range discord.Servers(ctx) {
		if err != nil {
			return uncheckedCommands(err)
		}
		own, err := discord.CountCommands(ctx, application.ID, server.ID)
		if err != nil {
			return uncheckedCommands(err)
		}
		if own > 0 {
			return setup.Warn.Because("%d global and %d left in the server %q, where they appear twice once the bot has run; "+
				"remove the bot from that server and invite it again", global, own, server.Name)
		}
	}
	return fine
}

func uncheckedCommands(err error) setup.Finding {
	return setup.Warn.Because("not checked: %v; try again in a minute", err)
}
