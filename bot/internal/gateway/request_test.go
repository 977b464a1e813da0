package gateway

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discordtest"
)

func TestInteractionsBecomeRequests(t *testing.T) {
	r, requests := newRig(t), make(chan *chat.Request)
	r.config.Handle = func(_ context.Context, in *chat.Request, _ chat.Responder) { requests <- in }
	r.start()
	const ada = `{"id":"7","username":"ada","global_name":"Ada"}`

	r.Interact(0, `"guild_id":"3","authorizing_integration_owners":{"0":"3"},"type":2,
		"member":{"nick":"Countess","roles":["9"],"permissions":"32","user":`+ada+`},
		"data":{"name":"moderate","resolved":{"users":{"8":{"id":"8","username":"bob","bot":true}}},"options":[{"name":"streak","type":1,"options":[
			{"name":"member","type":6,"value":"8"},{"name":"days","type":4,"value":12},{"name":"file","type":11,"value":"missing"}]}]}`)
	in := <-requests
	if got := fmt.Sprintln(in.Server, in.User, in.Roles, in.Permissions, in.Command, in.Options["member"].User, in.Options["days"].Int); got != "3 {7 Countess false} [9] 32 moderate streak {8 bob true} 12\n" {
		t.Error(got)
	}

	for name, where := range map[string]string{
		"a DM":                 `"user":` + ada + `,"authorizing_integration_owners":{"0":"0"}`,
		"a user-installed app": `"guild_id":"3","member":{"user":` + ada + `},"authorizing_integration_owners":{"1":"7"}`,
	} {
		r.Interact(0, where+`,"type":3,"message":{"id":"5","flags":64},"data":{"component_type":2,"custom_id":"next:1"}`)
		if in := <-requests; in.Server != 0 || in.User.Name != "Ada" || in.Kind != chat.Clicked || in.Button != "next:1" || !in.MessagePrivate {
			t.Errorf("%s: %+v", name, in)
		}
	}

	r.Interact(0, member.Fields()+`,"type":4,"data":{"name":"quiz","options":[{"name":"seconds","type":4,"value":"1x","focused":true}]}`)
	if in := <-requests; in.Kind != chat.Completing || in.Focused != "seconds" || in.Options["seconds"].Text != "1x" {
		t.Errorf("autocomplete: %+v", in)
	}
}

func TestCommandsForOneServer(t *testing.T) {
	r := newRig(t)
	r.config.Guild, r.config.Commands = discordtest.Guild(0), []chat.Command{{Name: "help", Description: "Help"}}
	calls := r.intercept("/guilds/"+r.config.Guild.String()+"/commands", 1, failWith(403, 50001))
	if _, err := open(t.Context(), r.config, r.timing); err == nil || !strings.Contains(err.Error(), "DISCORD_GUILD_ID") {
		t.Fatal(err)
	}
	r.open()
	if registered := string(r.Record().Commands); calls.Load() != 2 || !strings.Contains(registered, `"help"`) || strings.Contains(registered, "contexts") {
		t.Fatal(registered)
	}
}
