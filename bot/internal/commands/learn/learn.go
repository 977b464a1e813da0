// Package learn holds /learn, /drill and /code, and the questions of /review.
//
// A button that changes anything names its member and their step. So a
// stranger's click is refused, and a stale one only redraws. An answer's button
// adds the place of its choice, which says nothing of whether that is right.
package learn

import (
	"context"
	"regexp"
	"strings"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/store"
)

// Commands returns the package's commands.
func Commands() []dispatch.Command {
	return []dispatch.Command{learnCommand(), codeCommand(), drillCommand()}
}

// requireOwner refuses a click on someone else's button, and names the command that starts one's own.
func requireOwner(r *dispatch.Request, owner store.ID, command string) error {
	if owner != r.Caller.Member {
		return usecase.Refuse("That belongs to someone else. Start your own with /%s.", command)
	}
	return nil
}

// illustrated shows a message with a figure, if there is one.
func illustrated(ctx context.Context, r *dispatch.Request, m chat.Message, figure exercise.Figure) (chat.Reply, error) {
	if figure == nil {
		return r.Show(m), nil
	}
	picture, err := r.Studio.Figure(ctx, r.Language, figure)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Picture = screen.Attach("figure", picture)
	m.Picture.Text = func() string { return chart.FigureText(r.Language, figure) }
	return r.Show(m), nil
}

// rowOf shows the row that a question is about, if any.
func rowOf(q exercise.Page) string { return md.When(q.Row != nil, screen.Row(q.Row)) }

// asked shows a question, down to what its letters stand for.
func asked(q exercise.Page) string {
	lines := []string{posed(q)}
	for _, choice := range q.Choices {
		if choice.Text != "" {
			lines = append(lines, choiceInFull(choice))
		}
	}
	return md.Lines(lines...)
}

// posed shows a question without its choices.
func posed(q exercise.Page) string { return md.Lines(rowOf(q), prose(q.Given), md.Bold(q.Ask)) }

var inlineCode = regexp.MustCompile("`[^`\n]+`")

// prose keeps each row and sum in a text on one line, by giving it no-break spaces.
func prose(text string) string {
	return inlineCode.ReplaceAllStringFunc(text, func(code string) string { return strings.ReplaceAll(code, " ", "\u00a0") })
}

// choiceInFull returns a choice's label, with the text that it stands for.
func choiceInFull(choice exercise.Choice) string {
	if choice.Text == "" {
		return md.Bold(choice.Label)
	}
	return md.Bold(choice.Label+":") + " " + choice.Text
}

// answerButtons returns a button for each of a question's choices.
func answerButtons(q exercise.Page, id func(place int) string) chat.Row {
	var row chat.Row
	for place, choice := range q.Choices {
		row.Buttons = append(row.Buttons, chat.Button{Label: choice.Label, ID: id(place), Style: chat.Primary})
	}
	return row
}
