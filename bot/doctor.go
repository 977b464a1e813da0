package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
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
	report := func(finding setup.Finding) {
		if finding.Grade == setup.Fail {
			failed = true
			finding.Text = newRedactor(config).clean(finding.Text) // it may quote a library or a proxy
		}
		fmt.Fprintln(out, finding)
	}
	found, finding := checkDatabase(ctx, config)
	report(finding)
	report(checkRunner(ctx, config))
	if err := config.validateOptions(); err != nil {
		report(failure("Settings", err))
	} else {
		checkDiscord(ctx, config, found, report)
	}
	if failed {
		return errors.New("the bot could not work; fix each line marked FAIL, and run this again")
	}
	return nil
}

func failure(subject string, err error) setup.Finding {
	return setup.Findingf(setup.Fail, subject, "%v", err)
}

func checkDatabase(ctx context.Context, config Config) (store.Inspection, setup.Finding) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	found, err := store.Inspect(ctx, config.database())
	if setup.IsFault(err) {
		return store.Inspection{}, failure("Database", err)
	}
	if err != nil {
		return store.Inspection{}, failure("Database", fmt.Errorf("%w; check DATABASE_URL, and that the database is running and not locked", err))
	}
	return found, describeDatabase(found)
}

func describeDatabase(found store.Inspection) setup.Finding {
	const subject = "Database"
	switch {
	case found.Format == 0:
		return setup.Findingf(setup.OK, subject, "%s will be created, empty; if you have one already, set DATABASE_URL to it", found.Name)
	case found.Format < found.Latest:
		return setup.Findingf(setup.OK, subject, "%s, format %d, can be written, and will be upgraded to format %d; first stop any older release that uses it",
			found.Name, found.Format, found.Latest)
	default:
		return setup.Findingf(setup.OK, subject, "%s, format %d, can be written", found.Name, found.Format)
	}
}

// checkDiscord stops at the token if that fails, since the other checks need it.
func checkDiscord(ctx context.Context, config Config, database store.Inspection, report func(setup.Finding)) {
	if err := config.validateToken(); err != nil {
		report(failure("Token", err))
		return
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	discord := api.New(config.apiURL(), config.token(), slog.New(slog.DiscardHandler))
	application, err := discord.Application(ctx)
	report(checkToken(config, err))
	if err != nil {
		return
	}
	guild, _ := config.guild() // validateOptions has checked it
	report(setup.Findingf(setup.OK, "Application", "%q, with ID %v", application.Name, application.ID))
	if err := admit(ctx, database, discord, application); err != nil {
		report(failure("Owner", err))
	}
	report(checkClock(discord))
	report(checkInvite(application))
	report(checkEndpoint(application))
	report(checkUserInstalls(application, store.ID(guild)))
	report(checkIdentifies(ctx, discord))
	report(checkCommands(ctx, discord, application, store.ID(guild)))
	report(setup.Findingf(setup.OK, "Invite link", "%s", application.Invite(chat.Posting)))
}

// checkToken judges the outcome of the first call to Discord.
func checkToken(config Config, err error) setup.Finding {
	const subject = "Token"
	switch {
	case err == nil:
		return setup.Findingf(setup.OK, subject, "accepted by %s", config.apiURL().Host)
	case !errors.Is(err, api.ErrBadToken):
		return setup.Findingf(setup.Fail, subject, "not checked; the bot needs to reach %s, with no proxy: %v", config.apiURL().Host, err)
	case strings.Count(config.token(), ".") != 2:
		return setup.Findingf(setup.Fail, subject, "DISCORD_TOKEN is not a bot token, which has two dots; "+
			"copy the one from the Developer Portal's Bot page, not the client secret or the public key")
	default:
		return failure(subject, api.ErrBadToken)
	}
}

// checkClock compares the machine's clock with the date on Discord's latest reply.
func checkClock(discord *api.Client) setup.Finding {
	const subject = "Clock"
	problem := discord.ClockProblem()
	if problem != "" {
		return setup.Findingf(setup.Warn, subject, "%s", problem)
	}
	return setup.Findingf(setup.OK, subject, "agrees with Discord's")
}

func checkInvite(application api.Application) setup.Finding {
	const subject = "Invitations"
	switch {
	case !application.ServerInstalls:
		return setup.Findingf(setup.Fail, subject, "off, so no server can add the bot; tick Guild Install on the Developer Portal's Installation page")
	case application.CodeGrant:
		return setup.Findingf(setup.Fail, subject, "the invite link can't work; turn off Requires OAuth2 Code Grant on the Developer Portal's Bot page")
	case application.Private:
		return setup.Findingf(setup.OK, subject, "the bot is private, so only its owner can add it; to let others, turn on Public Bot on the Developer Portal's Bot page")
	default:
		return setup.Findingf(setup.OK, subject, "on, so anyone who manages a server can add the bot")
	}
}

func checkEndpoint(application api.Application) setup.Finding {
	const subject = "Endpoint"
	if application.Endpoint != "" {
		return setup.Findingf(setup.Fail, subject, "Discord sends every command to %q, and none to the bot; "+
			"empty the Interactions Endpoint URL on the Developer Portal's General Information page", application.Endpoint)
	}
	return setup.Findingf(setup.OK, subject, "no Interactions Endpoint URL is set, so commands reach the bot")
}

func checkUserInstalls(application api.Application, guild store.ID) setup.Finding {
	const subject = "User installs"
	switch {
	case !application.UserInstalls:
		return setup.Findingf(setup.OK, subject, "off; to let members play outside your servers, tick User Install on the Developer Portal's Installation page, and restart the bot")
	case guild != 0:
		return setup.Findingf(setup.OK, subject, "on, but with no commands until DISCORD_GUILD_ID is unset")
	default:
		return setup.Findingf(setup.OK, subject, "on, so members can play outside your servers")
	}
}

// checkIdentifies grades the quota as the gateway uses it: slowly once half is gone, and never the last tenth.
func checkIdentifies(ctx context.Context, discord *api.Client) setup.Finding {
	const subject = "Identifies"
	advice, err := discord.Gateway(ctx)
	if err != nil {
		return setup.Findingf(setup.Fail, subject, "%v; try again in a minute", err)
	}
	quota := advice.Identifies
	left := fmt.Sprintf("%d of %d left today", quota.Remaining, quota.Total)
	untilReset := quota.UntilReset().Round(time.Second)
	switch {
	case quota.Plentiful():
		return setup.Findingf(setup.OK, subject, "%s", left)
	case quota.Spare() > 0:
		return setup.Findingf(setup.Warn, subject, "%s, so the bot is slow to connect; stop whatever keeps restarting it", left)
	default:
		return setup.Findingf(setup.Fail, subject, "%s, so the bot will not connect for %v; stop whatever keeps restarting it", left, untilReset)
	}
}

// checkCommands looks for commands that are both global and a server's own, which Discord lists twice.
func checkCommands(ctx context.Context, discord *api.Client, application api.Application, guild store.ID) setup.Finding {
	global, err := discord.CountCommands(ctx, application.ID, 0)
	switch {
	case err != nil:
		return uncheckedCommands(err)
	case guild != 0:
		return checkTrialCommands(ctx, discord, application.ID, guild, global)
	default:
		return checkGlobalCommands(ctx, discord, application, global)
	}
}

func checkTrialCommands(ctx context.Context, discord *api.Client, application, guild store.ID, global int) setup.Finding {
	const subject = "Commands"
	own, err := discord.CountCommands(ctx, application, guild)
	switch {
	case errors.Is(err, chat.ErrForbidden), errors.Is(err, chat.ErrGone):
		return setup.Findingf(setup.Fail, subject, "the bot is not in the server of DISCORD_GUILD_ID; invite it with the link below, or unset that")
	case err != nil:
		return uncheckedCommands(err)
	case global > 0 && own > 0:
		return setup.Findingf(setup.Warn, subject, "%d global and %d in server %v, where they appear twice; "+
			"unset DISCORD_GUILD_ID, then remove the bot from that server and invite it again", global, own, guild)
	case global > 0:
		return setup.Findingf(setup.Warn, subject, "%d global, which will appear twice in server %v once the bot runs; unset DISCORD_GUILD_ID", global, guild)
	default:
		return setup.Findingf(setup.OK, subject, "%d in server %v and none global; the bot registers them when it starts", own, guild)
	}
}

func checkGlobalCommands(ctx context.Context, discord *api.Client, application api.Application, global int) setup.Finding {
	const subject = "Commands"
	fine := setup.Findingf(setup.OK, subject, "%d global; the bot registers them when it starts", global)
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
			return setup.Findingf(setup.Warn, subject, "%d global and %d left in the server %q, where they appear twice once the bot has run; "+
				"remove the bot from that server and invite it again", global, own, server.Name)
		}
	}
	return fine
}

func uncheckedCommands(err error) setup.Finding {
	return setup.Findingf(setup.Warn, "Commands", "not checked: %v; try again in a minute", err)
}
