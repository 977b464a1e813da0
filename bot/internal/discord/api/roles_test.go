package api

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/store"
)

func TestRolesAsTheBotStandsToThem(t *testing.T) {
	r := newRig(t)
	r.expect(map[string]string{
		"GET /guilds/3/members/2": `{"roles":["100"]}`,
		"GET /guilds/3/roles": `[{"id":"3","position":0,"permissions":"1024"},
			{"id":"100","position":10,"permissions":"268435456","managed":true},
			{"id":"201","position":1,"mentionable":true},{"id":"202","position":11,"permissions":"8"},
			{"id":"99","position":10},{"id":"101","position":10}]`,
	})
	roles, err := r.app.Roles(t.Context(), 3)
	below := slices.Sorted(maps.Keys(roles.Below))
	if err != nil || roles.Bot != chat.ViewChannel|chat.ManageRoles || !slices.Equal(below, []store.ID{101, 201}) {
		t.Fatalf("%+v, %v", roles, err)
	}
	if len(roles.All) != 6 || roles.Order[0] != 202 || !roles.All[201].Mentionable || roles.All[202].Permissions != chat.Administrator || !roles.All[100].Managed {
		t.Fatalf("%+v", roles.All)
	}
}

func TestARoleIsGivenAndTakenBack(t *testing.T) {
	const reason = "Won the week: 100% 🏆"
	r, grant := newRig(t), chat.Grant{Server: 3, Member: 7, Role: 201}
	for want, answers := range map[bool]map[string]string{
		true:  {"PUT /guilds/3/members/7/roles/201 " + reason: "", "GET /guilds/3/members/7": `{"roles":["9","201"]}`},
		false: {"DELETE /guilds/3/members/7/roles/201 " + reason: "", "GET /guilds/3/members/7": `{"roles":["9"]}`},
	} {
		calls := r.expect(answers)
		if err := r.app.SetRole(t.Context(), grant, want, reason); err != nil {
			t.Fatal(err)
		}
		if held, err := r.app.HasRole(t.Context(), grant); err != nil || held != want || calls.Load() != 2 {
			t.Fatal(held, calls.Load(), err)
		}
	}
}

func TestARolesHoldersAreCounted(t *testing.T) {
	r := newRig(t)
	r.expect(map[string]string{"GET /guilds/3/roles/member-counts": `{"9":40,"201":2}`})
	if holders, err := r.app.CountHolders(t.Context(), 3, 201); err != nil || holders != 2 {
		t.Fatal(holders, err)
	}
}

func TestARoleThatCannotBeGivenSaysWhy(t *testing.T) {
	r, grant := newRig(t), chat.Grant{Server: 3, Member: 7, Role: 201}
	for answer, want := range map[[2]int]error{{403, 50013}: chat.ErrForbidden, {404, 10011}: chat.ErrGone, {404, 10007}: chat.ErrNoMember} {
		r.Disturb("/roles/", 1, discordtest.FailWith(answer[0], answer[1]))
		if err := r.app.SetRole(t.Context(), grant, true, ""); !errors.Is(err, want) {
			t.Errorf("%v: %v", answer, err)
		}
	}
	r.Disturb("/members/", 1, discordtest.FailWith(404, 10007))
	if _, err := r.app.HasRole(t.Context(), grant); !errors.Is(err, chat.ErrNoMember) {
		t.Error(err)
	}
}
