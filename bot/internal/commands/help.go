package commands

import (
	"context"
	"errors"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
)

func helpCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "help", Description: phrase.New("Read the rules and the commands")},
		Visibility: dispatch.Private,
		Run:        help,
		Buttons:    []dispatch.Button{dispatch.On("help", 0, help), dispatch.On("help.points", 0, helpWithPoints)},
	}
}

const example = "In `[1, 5, 233, 7]` the 7 is bait: it uncovers the 233. Player 1 takes the 1, and wins 234 to 12."

func help(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	allowed, err := permissionsPassed(ctx, r)
	var lines []string
	for _, g := range groups() {
		mentions := g.mentions(allowed)
		lines = append(lines, md.When(mentions != "", md.Bold(g.heading)+" "+mentions))
	}
	return r.Show(chat.Message{
		Title:  "Predict the Winner",
		Text:   md.Paragraphs(md.Sentences(rules, example), md.Lines(lines...)),
		Colour: screen.Neutral,
		Rows: []chat.Row{chat.Buttons(
			primary(opener("Daily", "daily")), lessonButton("Learn", 0), chat.Button{Label: "Points", ID: "help.points"},
		)},
	}), err
}

// permissionsPassed says which of the commands' needs the member meets.
func permissionsPassed(ctx context.Context, r *dispatch.Request) (map[chat.Permissions]bool, error) {
	passed := map[chat.Permissions]bool{}
	for _, c := range List() {
		_, known := passed[c.Needs]
		if known {
			continue
		}
		err := r.Authorize(ctx, c.Needs)
		_, refused := errors.AsType[*usecase.Refusal](err)
		if err != nil && !refused {
			return nil, err
		}
		passed[c.Needs] = err == nil
	}
	return passed, nil
}

// mentions names each parent of subcommands once, by its first: Discord's picker shows the rest.
func (g group) mentions(allowed map[chat.Permissions]bool) string {
	var mentions []string
	previous := ""
	for _, c := range g.commands {
		parent, _, _ := strings.Cut(c.Name, " ")
		if allowed[c.Needs] && parent != previous {
			mentions = append(mentions, chat.Mention(c.Name))
		}
		previous = parent
	}
	return strings.Join(mentions, " ")
}

func helpWithPoints(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return r.Show(chat.Message{
		Title: "Points",
		Text: md.Paragraphs(
			"**The daily** earns 10 each for the right call, the win, and a win with only best moves and no hint.",
			"**Rated rounds** earn 1 to 4, by level, for your first ten of the day. A wrong call owes as much, and your next right calls pay that off first.",
			"**Your streak** grows with each daily that you finish, won or lost. Every seventh day earns a freeze, which covers a missed day.",
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(primary(opener("Daily", "daily")), chat.Button{Label: "Back", ID: "help"})},
	}), nil
}
