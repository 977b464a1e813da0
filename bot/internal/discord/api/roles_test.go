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
	const level = discordtest.BotPosition
	r, server := newRig(t), discordtest.Guild(0)
	r.Set(func(b *discordtest.Behaviour) {
		b.Bot = chat.ManageRoles
		b.Roles = []discordtest.Role{
			{ID: 201, Position: 1, Mentionable: true},
			{ID: 202, Position: level + 1, Permissions: chat.Administrator},
			{ID: discordtest.BotRole - 1, Position: level},
			{ID: discordtest.BotRole + 1, Position: level},
		}
	})
	roles, err := r.app.Roles(t.Context(), server)
	below := slices.Sorted(maps.Keys(roles.Below))
	if err != nil || roles.Bot != chat.ViewChannel|chat.ManageRoles || !slices.Equal(below, []store.ID{discordtest.BotRole + 1, 201}) {
		t.Fatalf("%+v, %v", roles, err)
	}
	if len(roles.All) != 6 || roles.Order[0] != 202 || !roles.All[201].Mentionable || roles.All[202].Permissions != chat.Administrator || !roles.All[discordtest.BotRole].Managed {
		t.Fatalf("%+v", roles.All)
	}
}

func TestARoleIsGivenAndTakenBack(t *testing.T) {
	const reason = "Won the week: 100% 🏆"
	r := newRig(t)
	r.Set(func(b *discordtest.Behaviour) { b.Roles = []discordtest.Role{{ID: 201}} })
	grant := chat.Grant{Server: discordtest.Guild(0), Member: member.ID(), Role: 201}
	for i, want := range []bool{true, false} {
		if err := r.app.SetRole(t.Context(), grant, want, reason); err != nil {
			t.Fatal(err)
		}
		held, err := r.app.HasRole(t.Context(), grant)
		if change := r.Record().RoleChanges[i]; err != nil || held != want || change.Reason != reason {
			t.Fatal(held, change, err)
		}
	}
}

func TestARoleThatCannotBeGivenSaysWhy(t *testing.T) {
	r := newRig(t)
	r.Set(func(b *discordtest.Behaviour) {
		b.Roles = []discordtest.Role{{ID: 201}, {ID: 202, Position: discordtest.BotPosition + 1}}
		b.Departed = []store.ID{8}
	})
	for grant, want := range map[chat.Grant]error{
		{Server: 3, Member: 7, Role: 202}: chat.ErrForbidden,
		{Server: 3, Member: 7, Role: 203}: chat.ErrGone,
		{Server: 3, Member: 8, Role: 201}: chat.ErrNoMember,
	} {
		if err := r.app.SetRole(t.Context(), grant, true, ""); !errors.Is(err, want) {
			t.Errorf("%+v: %v", grant, err)
		}
	}
	if _, err := r.app.HasRole(t.Context(), chat.Grant{Server: 3, Member: 8, Role: 201}); !errors.Is(err, chat.ErrNoMember) {
		t.Error(err)
	}
}
