package api

import (
	"fmt"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// register returns the JSON that Discord got.
func (r *rig) register(server store.ID, commands ...chat.Command) (string, error) {
	_, err := r.client.Register(r.t.Context(), r.app.Application, server, commands, shout)
	return string(r.Record().Commands), err
}

func TestCommandsForOneServer(t *testing.T) {
	r := newRig(t)
	server, help := discordtest.Guild(0), chat.Command{Name: "help", Description: phrase.New("Help")}
	calls := r.Disturb("/guilds/"+server.String()+"/commands", 1, discordtest.FailWith(403, 50001))
	if _, err := r.register(server, help); err == nil || !strings.Contains(err.Error(), "DISCORD_GUILD_ID") {
		t.Fatal(err)
	}
	registered, err := r.register(server, help)
	if err != nil || calls.Load() != 2 || !strings.Contains(registered, `"help"`) || strings.Contains(registered, "contexts") {
		t.Fatal(registered, err)
	}
}

func TestOnlyAnEntryPointOutlivesRegistering(t *testing.T) {
	r := newRig(t)
	const launch = `{"id":"3","type":4,"name":"launch","description":"","handler":2}`
	r.Disturb("/commands", 1, answerWith(200, `[{"id":"4","type":1,"name":"retired"},`+launch+`]`))
	registered, err := r.register(0, chat.Command{Name: "help"})
	if err != nil || !strings.Contains(registered, launch) || strings.Contains(registered, "retired") {
		t.Fatal(registered, err)
	}
}

func TestLimitsAndPermissionsAreRegistered(t *testing.T) {
	registered, err := newRig(t).register(0, chat.Command{Name: "reward add", Description: phrase.New("Add"), Needs: chat.ManageRoles, Options: []chat.Option{
		{Name: "title", Type: chat.Text, MaxLength: 64},
		{Name: "days", Type: chat.Integer, Min: 1, Max: 365, Autocomplete: true},
	}})
	for _, want := range []string{`"default_member_permissions":"268435456"`, `"contexts":[0]`, `"max_length":64`, `"autocomplete":true`, `"max_value":365`, `"description_localizations":{"pt-BR":"ADD"}`} {
		if err != nil || !strings.Contains(registered, want) {
			t.Errorf("no %s in %s: %v", want, registered, err)
		}
	}
}

func TestADefinitionHasNoNulls(t *testing.T) {
	options := []chat.Option{{Name: "title", Type: chat.Text}, {Name: "where", Type: chat.Channel}}
	registered, err := newRig(t).register(0, chat.Command{Name: "help"}, chat.Command{Name: "puzzle list"}, chat.Command{Name: "puzzle add", Options: options})
	if err != nil || strings.Contains(registered, "null") {
		t.Fatal(registered, err)
	}
}

func TestARejectionNamesTheCommand(t *testing.T) {
	const tooLong = `{"_errors":[{"code":"BASE_TYPE_BAD_LENGTH","message":"Too long."}]}`
	for tree, want := range map[string]string{
		`{"0":{"description":%s}}`: "; /help: description: Too long.",
		`{"1":%s}`:                 "; /puzzle: Too long.",
		`{"1":{"options":{"0":{"options":{"0":{"description_localizations":{"pt-BR":%s}}}}}}}`: "; /puzzle add title: description_localizations.pt-BR: Too long.",
		`{"1":{"options":{"7":%s}}}`: "; /puzzle: 7: Too long.",
		`{"9":{"name":%s}}`:          "; 9.name: Too long.",
		`%s`:                         "Body; Too long.",
	} {
		r := newRig(t)
		r.Disturb("/commands", 1, answerWith(400, fmt.Sprintf(`{"code":50035,"message":"Invalid Form Body","errors":`+tree+`}`, tooLong)))
		_, err := r.register(1, chat.Command{Name: "help"}, chat.Command{Name: "puzzle add", Options: []chat.Option{{Name: "title", Type: chat.Text}}})
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAnInviteAsksForWhatItIsGiven(t *testing.T) {
	got := newRig(t).app.Invite(chat.Posting | chat.ManageRoles)
	if got != "https://discord.com/oauth2/authorize?client_id=1&scope=bot+applications.commands&permissions=268487680" {
		t.Fatal(got)
	}
}
