package api

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
)

const ada = `{"id":"7","username":"ada","global_name":"Ada"}`

func TestACommandBecomesARequest(t *testing.T) {
	r := newRig(t)
	in, _ := r.read(r.Interact(0, `"guild_id":"3","authorizing_integration_owners":{"0":"3"},"type":2,"app_permissions":"2048",
		"member":{"nick":"Countess","roles":["9"],"permissions":"32","user":`+ada+`},
		"data":{"name":"moderate","resolved":{
			"users":{"8":{"id":"8","username":"bob","global_name":null,"bot":true}},
			"roles":{"10":{"permissions":"8","mentionable":true,"managed":true}},
			"channels":{"11":{"app_permissions":"0"},"12":{}},
			"attachments":{"13":{"filename":"a.csv","url":"/a.csv"}}},
		"options":[{"name":"streak","type":1,"options":[
			{"name":"member","type":6,"value":"8"},{"name":"days","type":4,"value":-12},{"name":"off","type":5,"value":true},
			{"name":"role","type":8,"value":"10"},{"name":"shut","type":7,"value":"11"},{"name":"untold","type":7,"value":"12"},
			{"name":"file","type":11,"value":"13"},{"name":"missing","type":11,"value":"14"}]}]}`))
	if got := fmt.Sprintln(in.Server, in.User, in.Roles, in.Permissions, in.Bot, in.Command); got != "3 {7 Countess ada false} [9] 32 2048 moderate streak\n" {
		t.Error(got)
	}
	o := in.Options
	if got := fmt.Sprintln(o["member"].User, o["days"].Int, o["off"].Bool, o["role"].ID, o["role"].Role); got != "{8 bob bob true} -12 true 10 {8 true true}\n" {
		t.Error(got)
	}
	if o["shut"].ID != 11 || o["shut"].Bot == nil || *o["shut"].Bot != 0 || o["untold"].Bot != nil {
		t.Errorf("channels: %+v and %+v", o["shut"], o["untold"])
	}
	if o["file"].Text != "a.csv" || o["file"].Open == nil || o["missing"].Open != nil {
		t.Errorf("files: %+v and %+v", o["file"], o["missing"])
	}
}

func TestAClickOutsideAServerIsPersonal(t *testing.T) {
	r := newRig(t)
	for name, where := range map[string]string{
		"a DM":                 `"user":` + ada + `,"authorizing_integration_owners":{"0":"0"}`,
		"a user-installed app": `"guild_id":"3","member":{"user":` + ada + `},"authorizing_integration_owners":{"1":"7"}`,
	} {
		in, _ := r.read(r.Interact(0, where+`,"type":3,"message":{"id":"5","flags":64},"data":{"component_type":2,"custom_id":"next:1"}`))
		if in.Server != 0 || in.User.Name != "Ada" || in.Kind != chat.Clicked || in.Button != "next:1" || in.Message != 5 || !in.MessagePrivate {
			t.Errorf("%s: %+v", name, in)
		}
	}
}

func TestAMenusEntryArrivesAsAButton(t *testing.T) {
	r := newRig(t)
	in, _ := r.read(r.Interact(0, member.Fields()+`,"type":3,"data":{"component_type":3,"custom_id":"menu#0","values":["board:2"]}`))
	if in.Kind != chat.Clicked || in.Button != "board:2" {
		t.Fatalf("%+v", in)
	}
}

func TestAHalfTypedIntegerIsText(t *testing.T) {
	r := newRig(t)
	for value, want := range map[string]string{`"1x"`: "1x", `""`: "", `12`: "12", `1e99`: "1e99"} {
		in, _ := r.read(r.Interact(0, member.Fields()+`,"type":4,"data":{"name":"daily","options":[{"name":"number","type":4,"value":`+value+`,"focused":true}]}`))
		if in.Kind != chat.Completing || in.Focused != "number" || in.Options["number"].Text != want {
			t.Errorf("%s: %+v", value, in)
		}
	}
}

// retypedClick has a wrong type, or an unknown one, in many fields that the bot does not use.
const retypedClick = `"type":3,"version":"7","entitlements":{},"channel":[],"data":{"id":1,"component_type":99,"custom_id":"next:1"},
	"message":{"id":"5","author":{"id":1,"public_flags":"0"},"timestamp":0,"components":[{"type":99,"id":1}],"embeds":"none"}`

func TestUnusedFieldsMayHoldAnything(t *testing.T) {
	r := newRig(t)
	in, _ := r.read(r.Interact(0, member.Fields()+","+retypedClick))
	if in.Button != "next:1" || in.Message != 5 {
		t.Fatalf("%+v", in)
	}
}

func TestWhatCannotBeAnsweredSaysWhy(t *testing.T) {
	r := newRig(t)
	for fields, want := range map[string]string{
		`"type":2,"data":7`:                  "data",
		`"type":99`:                          "type, 99,",
		`"type":2,"data":{"name":"predict"}`: "no user",
		`"type":2,"user":{"id":"seven"}`:     "user.id",
		`"type":2,"app_permissions":8`:       "app_permissions",
		`"type":2,"data":{"name":"quiz","options":[{"name":"seconds","type":4,"value":[]}]}`: `"seconds" of /quiz`,
	} {
		_, _, err := r.app.Read(r.Interact(0, fields).Event, time.Now())
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), discordtest.TokenPrefix) {
			t.Errorf("%s: %v", fields, err)
		}
	}
}

func BenchmarkReadAClick(b *testing.B) {
	r := newRig(b)
	x := r.Interact(0, member.Fields()+","+retypedClick)
	b.ReportAllocs()
	for b.Loop() {
		r.read(x)
	}
}
