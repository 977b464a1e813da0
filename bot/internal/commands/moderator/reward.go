package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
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
	reward := parent{"reward", phrase.New("Give roles for winning and for streaks"), chat.ManageRoles}
	c := reward.subcommand(name, description, run, options)
	c.Weight = dispatch.Waiting
	return c
}

func addReward(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	role, days := r.Options["role"], r.Options["days"].Int
	roles := serverRoles(ctx, r)
	limited := !r.Permissions.Allow(chat.Administrator)
	var refusal error
	switch {
	case role.ID == r.Server:
		refusal = usecase.Refuse("Everyone has @everyone already. Choose another role.")
	case role.Role.Managed:
		refusal = usecase.Refuse("That role is managed by Discord or an integration, so nobody can give it. Choose another.")
	case role.Role.Permissions&chat.Moderating != 0:
		refusal = usecase.Refuse("That role can moderate or manage the server, and a puzzle must not earn that. Choose one without such permissions.")
	case limited && roles == nil:
		refusal = usecase.Refuse("I can't see this server's roles. Check that I am a member here, and try again.")
	case limited && roles.Outranks(role.ID, r.Roles):
		refusal = usecase.Refuse("That role is not below your highest, so you may not give it. Choose a lower one, or ask an administrator.")
	case r.Text("for") == "streak" && days < 1:
		refusal = usecase.Refuse("Say how long a streak earns it with the days option.")
	case r.Text("for") == "champion" && days != 0:
		refusal = usecase.Refuse("The champion is whoever won last week, so leave days out.")
	}
	if refusal != nil {
		return chat.Reply{}, refusal
	}
	if err := r.Admin.AddReward(ctx, r.Caller, store.Reward{Role: role.ID, StreakDays: days}); err != nil {
		return chat.Reply{}, err
	}
	return showRewards(ctx, r, roles, "Reward saved", "Roles follow within a minute.")
}

func listRewards(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return showRewards(ctx, r, serverRoles(ctx, r), "Rewards", "")
}

func removeReward(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	was, err := r.Admin.RemoveReward(ctx, r.Caller, r.Options["role"].ID)
	if err != nil {
		return chat.Reply{}, err
	}
	roles := serverRoles(ctx, r)
	outcome := "I take it back from those whom I gave it to."
	obstacle := obstacleTo(was, roles)
	if obstacle == chat.NoManageRoles || obstacle == chat.RoleTooHigh {
		outcome = "I can't take it back, since " + reason(obstacle) + ". Remove it from its members by hand."
	}
	note := md.Sentences(md.Role(was.Role)+" was for "+admin.Deed(was)+".", outcome)
	return showRewards(ctx, r, roles, "Reward removed", note)
}

// serverRoles asks Discord how the roles stand, so that a moderator hears of an
// obstacle before anyone has earned the role. It returns nil if Discord does not say.
func serverRoles(ctx context.Context, r *dispatch.Request) *chat.Roles {
	roles, err := r.Publisher.Roles(ctx, r.Server)
	if err != nil {
		return nil
	}
	return &roles
}

// obstacleTo returns what stands in a reward's way now, or else what last did.
func obstacleTo(reward store.Reward, roles *chat.Roles) chat.Obstacle {
	if roles == nil {
		return chat.Obstacle(reward.Paused)
	}
	return cmp.Or(roles.Obstacle(reward.Role), chat.Obstacle(reward.Paused))
}

func showRewards(ctx context.Context, r *dispatch.Request, roles *chat.Roles, title, note string) (chat.Reply, error) {
	rewards, err := r.Admin.Rewards(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	obstacles := map[chat.Obstacle]bool{}
	for _, reward := range rewards {
		obstacle := obstacleTo(reward, roles)
		obstacles[obstacle] = true
		paused := md.When(obstacle != "", md.Bold("paused")+": "+reason(obstacle))
		lines = append(lines, md.Dotted(md.Role(reward.Role)+" for "+admin.Deed(reward), paused))
	}
	delete(obstacles, "")
	advice := "Change these with " + chat.Mention("reward add") + " and " + chat.Mention("reward remove") + "."
	if len(rewards) == 0 {
		advice = "There are no rewards. Add one with " + chat.Mention("reward add") + "."
	}
	m := chat.Message{Title: title, Text: md.Paragraphs(note, md.Lines(lines...), remedies(obstacles), advice), Colour: screen.Colour(len(obstacles) == 0)}
	if len(obstacles) > 0 {
		m.Rows = []chat.Row{chat.Buttons(chat.Button{Label: "Invite me with Manage Roles", URL: r.Publisher.Invite(chat.Posting | chat.ManageRoles)})}
	}
	return r.Show(m), nil
}

func reason(obstacle chat.Obstacle) string {
	return map[chat.Obstacle]string{
		chat.RoleGone:       "the role is gone",
		chat.NoManageRoles:  "I lack Manage Roles",
		chat.RoleTooHigh:    "the role is above mine",
		chat.RoleIsPowerful: "the role can now moderate",
	}[obstacle]
}

func remedies(obstacles map[chat.Obstacle]bool) string {
	return md.Sentences(
		md.When(obstacles[chat.NoManageRoles], "The link below gives me Manage Roles. If I have it already, this server requires 2FA of whoever owns me."),
		md.When(obstacles[chat.RoleTooHigh], "In Server Settings, Roles, drag my role above the reward's."),
		md.When(obstacles[chat.RoleIsPowerful], "Take the moderators' permissions off the role."),
		md.When(len(obstacles) > 0, "I try again each day, and at once after "+chat.Mention("reward add")+"."),
	)
}
