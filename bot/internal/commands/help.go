package commands

import (
	"context"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
)

const (
	helpRoute       dispatch.PlainRoute = "help"
	helpPointsRoute dispatch.PlainRoute = "help.points"
)

// helpGroupRoute carries an index into [groups].
var helpGroupRoute = dispatch.NewRoute("help.group", func(index *int) []dispatch.Field {
	return []dispatch.Field{dispatch.Number(index)}
})

func helpCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "help", Description: phrase.New("Read the rules and the commands")},
		Visibility: dispatch.Private,
		Run:        help,
		Buttons: []dispatch.Button{
			helpRoute.Handle(help),
			helpPointsRoute.Handle(helpWithPoints),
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
		md.Sentences(screen.Rules(r.Language), r.Say("In `[1, 5, 233, 7]`, taking the 7 uncovers the 233. So Player 1 takes the 1, and wins 234 to 12.")),
		md.Lines(
			r.Say("%s One puzzle a day, the same for everyone here.", chat.Mention("daily")),
			r.Say("%s A course, from the rules to accepted code.", chat.Mention("learn")),
			r.Say("%s Quick rounds at your level: say who wins.", chat.Mention("predict")),
		),
		md.When(r.Server != 0 && r.Permissions.Allow(chat.ManageServer), chat.Mention("settings")+" "+r.Say("Set up the daily post, time zone and roles")),
	), append([]chat.Row{first}, homework...)...)
}

// helpPage ends with the menu that leads to the other pages.
func helpPage(ctx context.Context, r *dispatch.Request, title, text string, rows ...chat.Row) (chat.Reply, error) {
	moderator, err := r.May(ctx, chat.ModerateMembers)
	menu := chat.Row{Menu: r.Say("More commands, and points")}
	for i, g := range groups() {
		if g.commands[0].Needs == 0 || moderator || r.Permissions.Allow(chat.ManageRoles) {
			menu.Buttons = append(menu.Buttons, helpGroupRoute.Button(r.Word(g.heading), i))
		}
	}
	menu.Buttons = append(menu.Buttons, helpPointsRoute.Button(r.Say("Points")))
	return r.Show(chat.Message{Title: title, Text: text, Colour: screen.Neutral, Rows: append(rows, menu)}), err
}

func backToHelp(l say.Language) chat.Row {
	return chat.Buttons(helpRoute.Button(l.Say("Back")))
}

// helpWithGroup names each parent of subcommands once, by its first: Discord's picker shows the rest.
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
		if hasParent {
			c.Description = c.Group
		}
		lines = append(lines, md.When(allowed, chat.Mention(c.Name)+" "+r.Word(c.Description)))
	}
	return helpPage(ctx, r, r.Word(g.heading), md.Lines(lines...), backToHelp(r.Language))
}

func helpWithPoints(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return helpPage(ctx, r, r.Say("Points"), md.Paragraphs(
		r.Say("**The daily** earns 10 each for the right call, the win, and a win with only best moves and no hint. A week goes by these points."),
		r.Say("**Rated rounds** earn 1 to 4, by level, for your first ten of the day. A wrong call owes as much, and your next right calls pay that off first."),
		r.Say("**Your streak** grows with each daily that you finish, won or lost. Every seventh day earns a freeze, which covers a missed day. Missing a rest day costs nothing."),
	), backToHelp(r.Language))
}
