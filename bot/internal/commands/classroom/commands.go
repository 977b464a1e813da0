// Package classroom holds the screens of homework: the teacher's commands, and the student's buttons.
package classroom

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

var (
	listRoute = dispatch.NewRoute("homework.list", screen.Page)
	gridRoute = dispatch.NewRoute("homework.grid", dispatch.Record)
)

// Commands returns the subcommands of /homework.
func Commands() []dispatch.Command {
	parent := screen.Parent{Name: "homework", Description: phrase.New("Set homework, and see how the class did"), Needs: chat.ModerateMembers}
	which := []chat.Option{{Name: "homework", Type: chat.Text, Description: phrase.New("Its title"), Required: true, Autocomplete: true, MaxLength: screen.MaxWords}}

	add := parent.Subcommand("add", phrase.New("Post homework: lessons, puzzles and a problem to code"), addHomework, []chat.Option{
		{Name: "title", Type: chat.Text, Description: phrase.New("Its name, up to 80 characters"), Required: true, MaxLength: puzzles.MaxTitle},
		screen.DateOption("due", phrase.New("Its last day, such as 2027-03-14"), true),
		screen.SetOption(),
		{Name: "lessons", Type: chat.Text, Description: phrase.New("Lessons of the course, such as 1-3, 5"), MaxLength: screen.MaxWords},
		screen.ProblemOption("code", phrase.New("A problem to code")),
	})
	add.Visibility = dispatch.Public
	add.Buttons = studentButtons()

	list := parent.Subcommand("list", phrase.New("Page through the homework"), listHomework, nil)
	list.Buttons = []dispatch.Button{listRoute.Handle(showList)}

	report := parent.Subcommand("report", phrase.New("See who has done it and how, with a CSV"), reportHomework, which)
	report.Complete, report.Weight = completeHomework, dispatch.Heavy
	report.Buttons = []dispatch.Button{gridRoute.Handle(showGrid).WithWeight(dispatch.Heavy)}

	remove := parent.Subcommand("remove", phrase.New("Remove homework, and its marks"), removeHomework, which)
	remove.Complete = completeHomework
	return []dispatch.Command{add, list, report, remove}
}

func addHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	due, dueErr := puzzles.ParseDate(r.Text("due"), screen.Today(r))
	lessons, lessonsErr := course.ParseLessons(r.Text("lessons"))
	if err := cmp.Or(dueErr, lessonsErr); err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	wanted := store.Homework{Title: text.Clean(r.Text("title")), Due: due, Lessons: lessons}
	wanted.Problem, _ = strconv.Atoi(r.Text("code")) // the dispatcher has checked the choice
	if wanted.Title == "" {
		return chat.Reply{}, usecase.Refuse("Give the homework a title.")
	}
	h, err := r.Homework.Set(ctx, r.Caller, wanted, text.Clean(r.Text("puzzles")))
	return r.Show(homeworkPost(r.Languages.For(h.Language), h)), err
}

// homeworkPost names no puzzle, since those are hidden until it is due.
func homeworkPost(l say.Language, h homework.Homework) chat.Message {
	lines := []string{md.Name(h.Title)}
	for i, item := range h.Items {
		switch {
		case item.Lesson != 0:
			lines = append(lines, "• "+l.Word(item.Title()))
		case item.Problem != nil:
			lines = append(lines, "• "+l.Say("Code: %v", item.Title()))
		case i+1 == len(h.Items) || !h.Items[i+1].IsPuzzle():
			lines = append(lines, "• "+l.Count(item.Place+1, "%d puzzle", "%d puzzles", item.Place+1))
		}
	}
	return chat.Message{
		Title:  "📚 " + l.Say("Homework"),
		Text:   md.Paragraphs(md.Lines(lines...), l.Say("Due by the end of %s, %s.", screen.ShortDate(l, h.Due), md.Relative(h.ClosesAt))),
		Footer: l.Say("You work in private. Once you start, the moderators see how you do on these items."),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(screen.Primary(startRoute.Button(l.Say("Start"), h.ID)))},
	}
}

func completeHomework(ctx context.Context, r *dispatch.Request, typed string) (choices []chat.Choice, err error) {
	all, err := r.Homework.List(ctx, r.Caller, true)
	for _, h := range all {
		if len(choices) < chat.MaxChoices && strings.Contains(text.Fold(h.Title), text.Fold(typed)) {
			choices = append(choices, chat.Choice{Name: md.Dotted(md.Plain(h.Title), h.Due.String()), Value: homework.Key(h)})
		}
	}
	return choices, err
}

func listHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return showList(ctx, r, 0)
}

func showList(ctx context.Context, r *dispatch.Request, page int) (chat.Reply, error) {
	const perPage = 10
	all, err := r.Homework.List(ctx, r.Caller, true)
	if len(all) == 0 {
		return r.Show(chat.Message{Title: r.Say("No homework yet"), Text: r.Say("Set some with %s.", chat.Mention("homework add")), Colour: screen.Neutral}), err
	}
	pages := slices.Collect(slices.Chunk(all, perPage))
	page = min(page, len(pages)-1)
	var lines []string
	for _, h := range pages[page] {
		lines = append(lines, md.Dotted(screen.ShortName(h.Title, 40), r.Say("due %v", h.Due)))
	}
	return r.Show(chat.Message{
		Title:  r.Say("Homework"),
		Text:   md.Paragraphs(md.Lines(lines...), r.Say("See how the class did with %s.", chat.Mention("homework report"))),
		Footer: r.Say("Page %d of %d", page+1, len(pages)),
		Colour: screen.Neutral,
		Rows:   screen.Pager(r.Language, listRoute.ID, page, page+1 < len(pages)),
	}), err
}

func removeHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	h, err := r.Homework.Remove(ctx, r.Caller, r.Text("homework"))
	return r.Show(chat.Message{
		Title:  r.Say("Homework removed"),
		Text:   md.Lines(md.Dotted(md.Name(h.Title), r.Say("due %v", h.Due)), r.Say("Its marks are gone. Students keep their lessons and their code results.")),
		Colour: screen.Good,
	}), err
}
