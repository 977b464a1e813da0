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
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

func rewardCommands() []dispatch.Command {
	role := chat.Option{Name: "role", Type: chat.Role, Description: phrase.New("The role"), Required: true}
	return []dispatch.Command{
		rewardCommand("add", phrase.New("Give a role for winning a week, or for a streak"), addReward, role,
			chat.Option{Name: "for", Type: chat.Text, Description: phrase.New("What earns it"), Required: true, Choices: []chat.Offer{
				{Value: "champion", Name: phrase.In("reward", "champion")},
				{Value: "streak", Name: phrase.In("reward", "streak")},
			}},
			chat.Option{Name: "days", Type: chat.Integer, Description: phrase.New("How long a streak earns it"), Min: 1, Max: 100_000},
		),
		rewardCommand("list", phrase.New("See the rewards, and whether they work"), listRewards),
		rewardCommand("remove", phrase.New("Remove a reward, and take its role back"), removeReward, role),
	}
}

func rewardCommand(name string, description phrase.Phrase, run dispatch.Handler, options ...chat.Option) dispatch.Command {
	reward := screen.Parent{Name: "reward", Description: phrase.New("Give roles for winning and for streaks"), Needs: chat.ManageRoles}
	c := reward.Subcommand(name, description, run, options)
	c.Weight = dispatch.Waiting
	return c
}

func addReward(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	role, days := r.Options["role"], r.Options["days"].Int
	roles, err := currentRoles(ctx, r)
	switch {
	case err != nil:
	case role.ID == r.Server:
		err = usecase.Refuse("Everyone has @everyone already. Choose another role.")
	case role.Role.Managed:
		err = usecase.Refuse("That role is managed by Discord or an integration, so nobody can give it. Choose another.")
	case role.Role.Permissions&chat.Moderating != 0:
		err = usecase.Refuse("That role can moderate or manage the server, and a puzzle must not earn that. Choose one without such permissions.")
	case !r.Permissions.Allow(chat.Administrator) && roles.Outranks(role.ID, r.Roles):
		err = usecase.Refuse("That role is not below your highest, so you may not give it. Choose a lower one, or ask an administrator.")
	case r.Text("for") == "streak" && days < 1:
		err = usecase.Refuse("Say how long a streak earns it with the days option.")
	case r.Text("for") == "champion" && days != 0:
		err = usecase.Refuse("The champion is whoever won last week, so leave days out.")
	default:
		err = r.Admin.AddReward(ctx, r.Caller, store.Reward{Role: role.ID, StreakDays: days})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return showRewards(ctx, r, roles, r.Say("Reward saved"), r.Say("Roles follow within a minute."))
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
	outcome := r.Say("I take it back from those whom I gave it to.")
	if obstacle := obstacleTo(admin.Reward{Reward: was}, roles); obstacle == store.NoManageRoles || obstacle == store.RoleTooHigh {
		outcome = r.Say("I can't take it back yet: %s. I keep trying, or you can remove it by hand.", reason(r.Language, obstacle))
	}
	note := md.Sentences(r.Say("%s was for %v.", md.Role(was.Role), admin.Deed(was)), outcome)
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
		lines = append(lines, md.Dotted(r.In("a role and its deed", "%s for %v", md.Role(reward.Role), admin.Deed(reward.Reward)), paused))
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
		store.RoleGone:       l.Say("the role is gone"),
		store.NoManageRoles:  l.Say("I lack Manage Roles"),
		store.RoleTooHigh:    l.Say("the role is above mine"),
		store.RoleIsPowerful: l.Say("the role can now moderate"),
	}[obstacle]
}

func remedies(l say.Language, obstacles map[store.Obstacle]bool) string {
	return md.Sentences(
		md.When(obstacles[store.NoManageRoles], l.Say("The link below gives me Manage Roles. If I have it already, this server requires 2FA of whoever owns me.")),
		md.When(obstacles[store.RoleTooHigh], l.Say("In Server Settings, Roles, drag my role above the reward's.")),
		md.When(obstacles[store.RoleIsPowerful], l.Say("Take the moderators' powers off the role.")),
		md.When(len(obstacles) > 0, l.Say("I try again at least daily, and at once after %s.", chat.Mention("reward add"))),
	)
}
