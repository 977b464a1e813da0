package commands

import (
	"context"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
)

const (
	helpRoute        dispatch.PlainRoute = "help"
	helpPointsRoute  dispatch.PlainRoute = "help.points"
	helpStreaksRoute dispatch.PlainRoute = "help.streaks"
)

// helpGroupRoute carries an index into [groups].
var helpGroupRoute = dispatch.NewRoute("help.group", dispatch.OneNumber[int])

func helpCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "help", Description: phrase.New("Learn how to play, and see all the commands")},
		Visibility: dispatch.Private,
		Run:        help,
		Buttons: []dispatch.Button{
			helpRoute.Handle(help),
			helpPointsRoute.Handle(helpWithPoints),
			helpStreaksRoute.Handle(helpWithStreaks),
			helpGroupRoute.Handle(helpWithGroup),
		},
	}
}

func help(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	homework, err := classroom.Menu(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	first := chat.Buttons(screen.Primary(dailyButton(r.Language)), learnButton(r.Language), predictButton(r.Language))
	return helpPage(ctx, r, problem.Main().Name, md.Paragraphs(
		screen.Rules(r.Language),
		r.Say("For example, in `[1, 5, 233, 7]`, taking the 7 would let Player 2 take the 233. So Player 1 takes the 1, and wins 234 to 12."),
		md.Lines(
			r.Say("%s One puzzle a day, the same for everyone here.", chat.Mention("daily")),
			r.Say("%s Short lessons, from the rules to writing the code.", chat.Mention("learn")),
			r.Say("%s See a row, and predict who wins.", chat.Mention("predict")),
		),
		md.When(r.Server != 0 && r.Permissions.Allow(chat.ManageServer), chat.Mention("settings")+" "+r.Say("Set up the daily post, time zone and roles")),
	), append([]chat.Row{first}, homework...)...)
}

// helpPage ends with the menu that leads to the other pages. A page with no buttons of its own gets Back.
func helpPage(ctx context.Context, r *dispatch.Request, title, text string, rows ...chat.Row) (chat.Reply, error) {
	if len(rows) == 0 {
		rows = []chat.Row{chat.Buttons(helpRoute.Button(r.Say("Back")))}
	}
	moderator, err := r.May(ctx, chat.ModerateMembers)
	if err != nil {
		return chat.Reply{}, err
	}
	menu := chat.Row{Menu: r.Say("More commands, and how scoring works")}
	for i, g := range groups() {
		if g.commands[0].Needs == 0 || moderator || r.Permissions.Allow(chat.ManageRoles) {
			menu.Buttons = append(menu.Buttons, helpGroupRoute.Button(r.Word(g.heading), i))
		}
	}
	menu.Buttons = append(menu.Buttons, helpPointsRoute.Button(r.Say("Points")), helpStreaksRoute.Button(r.Say("Streaks and ratings")))
	return r.Show(chat.Message{Title: title, Text: text, Rows: append(rows, menu)}), nil
}

// helpWithGroup lists a group's commands. It leaves out subcommands, since Discord's command picker shows them.
func helpWithGroup(ctx context.Context, r *dispatch.Request, index int) (chat.Reply, error) {
	if index >= len(groups()) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	g := groups()[index]
	var lines []string
	previous := ""
	for _, c := range g.commands {
		parent, _, hasParent := strings.Cut(c.Name, " ")
		if parent == previous {
			continue
		}
		previous = parent
		allowed, err := r.May(ctx, c.Needs)
		if err != nil {
			return chat.Reply{}, err
		}
		line := chat.Mention(c.Name) + " " + r.Word(c.Description)
		if hasParent { // Discord can't link to it
			line = "`/" + parent + "` " + r.Word(c.Group)
		}
		lines = append(lines, md.When(allowed, line))
	}
	return helpPage(ctx, r, r.Word(g.heading), md.Lines(lines...))
}

func helpWithPoints(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return helpPage(ctx, r, r.Say("Points"), md.Paragraphs(
		r.Say("**The daily puzzle** earns up to 30 points:\n- 10 for predicting the winner\n- 10 for beating the bot\n"+
			"- 10 more if you win with only the best moves and no hint"),
		r.Say("The member with the most daily puzzle points wins the week."),
		r.Say("%s and %s earn from 1 point (easy) to 4 points (expert). Only your first %d rounds of the day earn points.",
			chat.Mention("predict"), chat.Mention("play"), rounds.EarningRounds),
		r.Say("Guessing doesn't pay. If you get a 2-point prediction wrong, you must earn back 2 points before your predictions score again that day."),
	))
}

func helpWithStreaks(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return helpPage(ctx, r, r.Say("Streaks and ratings"), md.Paragraphs(
		r.Say("Your **daily streak** is how many days in a row you have finished the daily puzzle, win or lose."),
		r.Say("Every 7 days of a streak earn a **streak freeze**, which saves your streak if you miss a day. You can hold two. "+
			"Moderators can also set **rest days**, which anyone may skip."),
		r.Say("Your **answer streak** is how many predictions in a row you have got right."),
		r.Say("Your **rating** measures your skill. It starts at 1500, and decides how hard your rows are. It has a ? until you have played %d rounds.",
			ratings.ProvisionalResults),
	))
}
