package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

func addReward(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	roles, err := currentRoles(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := checkReward(r, roles); err != nil {
		return chat.Reply{}, err
	}
	reward := store.Reward{Role: r.Options["role"].ID, StreakDays: r.Options["days"].Int}
	if err := r.Admin.AddReward(ctx, r.Caller, reward); err != nil {
		return chat.Reply{}, err
	}
	return showRewards(ctx, r, roles, r.Say("Reward saved"), r.Say("Members who have earned the role get it within a minute."))
}

// checkReward refuses a role that must not be a reward, and options that don't go together.
func checkReward(r *dispatch.Request, roles chat.Roles) error {
	role, days := r.Options["role"], r.Options["days"].Int
	switch {
	case role.ID == r.Server:
		return usecase.Refuse("Everyone has @everyone already. Choose another role.")
	case role.Role.Managed:
		return usecase.Refuse("That role is managed by Discord or an integration, so nobody can give it. Choose another.")
	case role.Role.Permissions&chat.Moderating != 0:
		return usecase.Refuse("That role can moderate or manage the server, so it isn't safe as a reward. Choose one without such permissions.")
	case !r.Permissions.Allow(chat.Administrator) && roles.Outranks(role.ID, r.Roles):
		return usecase.Refuse("That role is not below your highest role, so you may not give it. Choose a lower one, or ask an administrator.")
	case r.Text("for") == "streak" && days < 1:
		return usecase.Refuse("Use the days option to say how long the streak must be.")
	case r.Text("for") == "champion" && days != 0:
		return usecase.Refuse("The champion is whoever won last week, so leave days out.")
	}
	return nil
}

func listRewards(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	roles, err := currentRoles(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return showRewards(ctx, r, roles, r.Say("Rewards"), "")
}

func removeReward(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	was, err := r.Admin.RemoveReward(ctx, r.Caller, r.Options["role"].ID)
	if err != nil {
		return chat.Reply{}, err
	}
	roles, err := currentRoles(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	outcome := r.Say("I will take it back from the members that I gave it to.")
	if obstacle := obstacleTo(admin.Reward{Reward: was}, roles); obstacle == store.NoManageRoles || obstacle == store.RoleTooHigh {
		outcome = r.Say("I can't take it back yet: %s. I will keep trying, or you can remove it yourself.", reason(r.Language, obstacle))
	}
	note := md.Sentences(r.Say("%s was for %v.", md.Role(was.Role), admin.Requirement(was)), outcome)
	return showRewards(ctx, r, roles, r.Say("Reward removed"), note)
}

// currentRoles asks Discord how the roles stand, so that a moderator hears of an obstacle
// before anyone has earned the role, and a deleted role frees its place. They are zero if
// Discord does not say, which the dispatcher allows only to an administrator.
func currentRoles(ctx context.Context, r *dispatch.Request) (chat.Roles, error) {
	roles, _ := r.ServerRoles(ctx)
	if roles.All == nil {
		return roles, nil
	}
	return roles, r.Admin.DropDeletedRoles(ctx, r.Caller, func(role store.ID) bool { return roles.Obstacle(role) != store.RoleGone })
}

// obstacleTo returns what stands in a reward's way now, or else what last did.
func obstacleTo(reward admin.Reward, roles chat.Roles) store.Obstacle {
	if roles.All == nil {
		return reward.Obstacle
	}
	return cmp.Or(roles.Obstacle(reward.Role), reward.Obstacle)
}

func showRewards(ctx context.Context, r *dispatch.Request, roles chat.Roles, title, note string) (chat.Reply, error) {
	rewards, err := r.Admin.Rewards(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	obstacles := map[store.Obstacle]bool{}
	for _, reward := range rewards {
		obstacle := obstacleTo(reward, roles)
		obstacles[obstacle] = true
		paused := md.When(obstacle != "", r.Say("**paused**: %s", reason(r.Language, obstacle)))
		lines = append(lines, md.Dotted(r.In("a role, and what earns it", "%s for %v", md.Role(reward.Role), admin.Requirement(reward.Reward)), paused))
	}
	delete(obstacles, "")
	advice := r.Say("Change these with %s and %s.", chat.Mention("reward add"), chat.Mention("reward remove"))
	if len(rewards) == 0 {
		advice = r.Say("There are no rewards. Add one with %s.", chat.Mention("reward add"))
	}
	m := chat.Message{Title: title, Colour: screen.Colour(len(obstacles) == 0)}
	m.Text = md.Paragraphs(note, md.Lines(lines...), remedies(r.Language, obstacles), advice)
	if len(obstacles) > 0 {
		m.Rows = []chat.Row{chat.Buttons(chat.Button{Label: r.Say("Invite me with Manage Roles"), URL: r.Publisher.Invite(chat.Posting | chat.ManageRoles)})}
	}
	return r.Show(m), nil
}

func reason(l say.Language, obstacle store.Obstacle) string {
	return map[store.Obstacle]string{
		store.RoleGone:       l.Say("the role was deleted"),
		store.NoManageRoles:  l.Say("I don't have the Manage Roles permission"),
		store.RoleTooHigh:    l.Say("the role is above mine"),
		store.RoleIsPowerful: l.Say("the role can now moderate"),
	}[obstacle]
}

func remedies(l say.Language, obstacles map[store.Obstacle]bool) string {
	return md.Sentences(
		md.When(obstacles[store.NoManageRoles], l.Say("The link below gives me Manage Roles. If I have it already, the person who runs me must turn on two-factor authentication.")),
		md.When(obstacles[store.RoleTooHigh], l.Say("Open Server Settings, then Roles, and drag my role above the reward role.")),
		md.When(obstacles[store.RoleIsPowerful], l.Say("Remove the role's moderation permissions.")),
		md.When(len(obstacles) > 0, l.Say("I try again at least once a day. To make me try now, use %s again.", chat.Mention("reward add"))),
	)
}
