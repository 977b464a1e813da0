package moderator_test

import (
	"context"
	"maps"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/store"
)

func forStreak(days int) options {
	return options{"role": {ID: commandstest.Reward}, "for": {Text: "streak"}, "days": {Int: days}}
}

func grantOf(who commandstest.Person) chat.Grant {
	return chat.Grant{Server: commandstest.Guild, Member: who.ID, Role: commandstest.Reward}
}

// expectHolders does the work that is due, and then names who has the role.
func expectHolders(w *commandstest.World, want string) {
	w.T.Helper()
	w.Work()
	var names []string
	for _, who := range []commandstest.Person{ada, bob, mod} {
		if w.Publisher.Held[grantOf(who)] {
			names = append(names, who.Name)
		}
	}
	if got := strings.Join(names, " "); got != want {
		w.T.Fatalf("at %v the role is with %q, want %q\n%v", w.Now, got, want, &w.Logs)
	}
}

func TestAStreaksRoleComesAndGoesByItself(t *testing.T) {
	w := commandstest.New(t)
	w.Publisher.Held[grantOf(mod)] = true // from a moderator
	w.Run(mod, "reward add", forStreak(2)).Has("<@&77> for a streak of 2 days").Lacks("paused")
	for _, holders := range []string{"Mod", "Ada Bob Mod"} {
		w.Wait(24 * time.Hour)
		w.Daily(ada)
		w.Daily(bob)
		w.Daily(mod)
		expectHolders(w, holders)
	}
	w.Run(mod, "moderate hide", options{"member": {User: bob.User}})
	expectHolders(w, "Ada Mod")
	w.Run(mod, "moderate show", options{"member": {User: bob.User}})
	expectHolders(w, "Ada Bob Mod")
	w.ClickID(bob, "privacy.confirm")
	expectHolders(w, "Ada Mod")
	w.Wait(36*time.Hour + 30*time.Minute)
	expectHolders(w, "Ada Mod") // yesterday's daily is still open
	w.Wait(time.Hour)
	expectHolders(w, "Mod")
}

func TestTheChampionsRoleFollowsTheWeeks(t *testing.T) {
	const week = 7 * 24 * time.Hour
	w := commandstest.New(t)
	w.Run(mod, "reward add", options{"role": {ID: commandstest.Reward}, "for": {Text: "champion"}})
	w.Daily(ada)
	w.Daily(bob)
	expectHolders(w, "")
	w.Wait(week)
	expectHolders(w, "Ada Bob")
	w.Daily(bob)
	w.Wait(week)
	expectHolders(w, "Bob")
	w.Run(mod, "reward remove", options{"role": {ID: commandstest.Reward}}).Has("no rewards")
	expectHolders(w, "")
	w.Run(mod, "reward remove", options{"role": {ID: commandstest.Reward}}).Refused("not a reward")
	if due, err := w.Tasks.Due(t.Context(), store.TaskRoles, w.Now.Add(week)); err != nil || len(due) > 0 {
		t.Error(due, err)
	}
}

func TestAnObstaclePausesAReward(t *testing.T) {
	for cause, obstruct := range map[string]func(*chat.Roles){
		"Manage Roles permission": func(r *chat.Roles) { r.Bot = 0 },
		"above mine":              func(r *chat.Roles) { r.Below = nil },
		"can now moderate": func(r *chat.Roles) {
			r.All = maps.Clone(r.All)
			r.All[commandstest.Reward] = chat.RoleInfo{Permissions: chat.ManageServer}
		},
	} {
		t.Run(cause, func(t *testing.T) {
			w := commandstest.New(t)
			working := w.Publisher.Server
			obstruct(&w.Publisher.Server)
			w.Run(mod, "reward add", forStreak(1)).Has("paused", cause)
			w.Daily(ada)
			expectHolders(w, "")

			w.Publisher.Fail = context.DeadlineExceeded
			administrator := mod
			administrator.Permissions = chat.Administrator
			list := w.Run(administrator, "reward list", nil).Has("paused", cause)
			if list.Rows[0].Buttons[0].URL != w.Publisher.Invite(chat.Posting|chat.ManageRoles) {
				t.Error(list.Rows)
			}
			w.Publisher.Fail, w.Publisher.Server = nil, working
			w.Wait(24 * time.Hour)
			expectHolders(w, "Ada")
			w.Run(mod, "reward list", nil).Lacks("paused")
		})
	}
}

func TestRolesThatCannotBeRewards(t *testing.T) {
	w := commandstest.New(t)
	for cause, role := range map[string]chat.Value{
		"everyone":     {ID: commandstest.Guild},
		"managed":      {ID: 1, Role: chat.RoleInfo{Managed: true}},
		"can moderate": {ID: 1, Role: chat.RoleInfo{Permissions: 1 << 13}},
	} {
		w.Run(mod, "reward add", options{"role": role, "for": {Text: "champion"}}).Refused(cause)
	}
	w.Run(mod, "reward add", forStreak(0)).Refused("days")
	for role := range store.ID(admin.MaxRewards) {
		w.Publisher.Server.All[1+role] = chat.RoleInfo{}
		w.Run(mod, "reward add", options{"role": {ID: 1 + role}, "for": {Text: "champion"}}).Has("saved")
	}
	w.Run(mod, "reward add", forStreak(1)).Refused("10 rewards")
	delete(w.Publisher.Server.All, 1)
	w.Run(mod, "reward add", forStreak(1)).Has("saved").Lacks("<@&1>")
}

func TestNobodyGivesARoleAboveTheirOwn(t *testing.T) {
	w := commandstest.New(t)
	w.Publisher.Server.Order = []store.ID{90, commandstest.Reward, 70}
	holding := func(role store.ID, permissions chat.Permissions) commandstest.Person {
		w.Publisher.Server.All[role] = chat.RoleInfo{Permissions: permissions}
		who := mod
		who.Roles, who.Permissions = []store.ID{role}, permissions
		return who
	}
	w.Run(holding(70, chat.ManageRoles), "reward add", forStreak(1)).Refused("not below your highest")
	w.Run(holding(commandstest.Reward, chat.ManageRoles), "reward add", forStreak(1)).Refused("not below your highest")
	byOverwrite := holding(90, 0)
	byOverwrite.Permissions = chat.ManageRoles
	w.Run(byOverwrite, "reward add", forStreak(1)).Refused("Manage Roles")
	roleless := holding(commandstest.Guild, chat.ManageRoles)
	roleless.Roles = nil
	w.Run(roleless, "reward add", forStreak(1)).Refused("not below your highest")
	delete(w.Publisher.Server.All, commandstest.Guild)
	w.Run(holding(90, chat.ManageRoles), "reward add", forStreak(1)).Has("saved")
	w.Run(holding(70, chat.Administrator), "reward add", forStreak(1)).Has("saved")
	w.Publisher.Fail = context.DeadlineExceeded
	w.Run(holding(90, chat.ManageRoles), "reward add", forStreak(1)).Refused("can't see")
}

func TestARoleThatWasRefusedIsNotTheBotsToTake(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "reward add", forStreak(1))
	w.Daily(ada)
	w.Publisher.FailSetRole = store.NoManageRoles
	expectHolders(w, "")
	w.Publisher.FailSetRole, w.Publisher.Held[grantOf(ada)] = nil, true // from a moderator
	w.Wait(72 * time.Hour)
	expectHolders(w, "Ada")
}

func TestAMemberWhoRejoinsGetsTheRoleAgain(t *testing.T) {
	w := commandstest.New(t)
	w.Publisher.Held[grantOf(bob)] = true // from a moderator
	w.Run(mod, "reward add", forStreak(1))
	for range 2 {
		w.Daily(ada)
		w.Daily(bob)
		expectHolders(w, "Ada Bob")
		clear(w.Publisher.Held)
		w.Wait(24 * time.Hour)
	}
}

func TestRemovingABlockedRewardSaysThatTheRoleStays(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "reward add", forStreak(1))
	w.Publisher.Server.Below = nil
	w.Run(mod, "reward remove", options{"role": {ID: commandstest.Reward}}).Has("above mine", "remove it yourself").Lacks("I will take it back")
}
