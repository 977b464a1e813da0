// Package classroom holds the screens of homework: the teacher's commands, and the student's buttons.
package classroom

import (
	"context"
	"slices"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

var (
	listRoute   = dispatch.NewRoute("homework.list", screen.Page)
	gridRoute   = dispatch.NewRoute("homework.grid", dispatch.Record)
	codeRoute   = dispatch.NewRoute("homework.code", dispatch.Record)
	removeRoute = dispatch.NewRoute("homework.remove", dispatch.Record)
)

// Commands returns the subcommands of /homework.
func Commands() []dispatch.Command {
	parent := screen.Parent{Name: "homework", Description: phrase.New("Set homework, and see how the class did"), Needs: chat.ModerateMembers}
	which := chat.Option{Name: "homework", Type: chat.Text, Description: phrase.New("Its title"), Required: true, Autocomplete: true, MaxLength: screen.MaxWords}
	due := phrase.New("Its last day, or a day and time: 2027-03-14 or 2027-03-14 17:00")

	add := parent.Subcommand("add", phrase.New("Post homework: lessons, puzzles and a problem to code"), addHomework, []chat.Option{
		{Name: "title", Type: chat.Text, Description: phrase.New("Its name, up to 80 characters"), Required: true, MaxLength: puzzles.MaxTitle},
		screen.DateOption("due", due, true),
		screen.SetOption(),
		{Name: "lessons", Type: chat.Text, Description: phrase.New("Lessons of the course, such as 1-3, 5"), MaxLength: screen.MaxWords},
		screen.ProblemOption("code", phrase.New("A problem to code")),
		{Name: "random", Type: chat.Integer, Description: phrase.New("How many random puzzles to give, different for each student"), Min: 1, Max: 20},
		screen.LevelOption(phrase.New("How hard the random puzzles are (default: medium)")),
		{Name: "class", Type: chat.Role, Description: phrase.New("The role of the students who should do it (default: everyone)")},
	})
	add.Visibility = dispatch.Public
	add.Buttons = studentButtons()

	edit := parent.Subcommand("edit", phrase.New("Change a title or deadline, or give one student more time"), editHomework, []chat.Option{
		which,
		{Name: "title", Type: chat.Text, Description: phrase.New("Its new name"), MaxLength: puzzles.MaxTitle},
		screen.DateOption("due", due, false),
		{Name: "member", Type: chat.Member, Description: phrase.New("Change the deadline for this student alone")},
	})
	edit.Complete, edit.Weight = completeHomework, dispatch.Waiting

	list := parent.Subcommand("list", phrase.New("Page through the homework"), screen.FirstPage(showList), nil)
	list.Buttons = []dispatch.Button{listRoute.Handle(showList)}

	report := parent.Subcommand("report", phrase.New("See who has done it and how, with a CSV"), reportHomework, []chat.Option{which})
	report.Complete, report.Weight = completeHomework, dispatch.Heavy
	report.Buttons = []dispatch.Button{gridRoute.Handle(showGrid).WithWeight(dispatch.Heavy), codeRoute.Handle(downloadCode).WithWeight(dispatch.Heavy)}

	grades := parent.Subcommand("grades", phrase.New("Download every student's scores as one spreadsheet"), sendGradebook, []chat.Option{
		{Name: "class", Type: chat.Role, Description: phrase.New("Only the homework of this class (default: all homework)")},
	})
	grades.Weight = dispatch.Heavy

	remove := parent.Subcommand("remove", phrase.New("Remove homework and its marks, after asking"), askToRemove, []chat.Option{which})
	remove.Complete, remove.Weight = completeHomework, dispatch.Heavy
	remove.Buttons = []dispatch.Button{removeRoute.Handle(removeHomework)}
	return []dispatch.Command{add, edit, list, report, grades, remove}
}

// chosenClass returns the option class. It is 0 if that is left out, or is @everyone.
func chosenClass(r *dispatch.Request) store.ID {
	if role := r.Options["class"].ID; role != r.Server {
		return role
	}
	return 0
}

// heading names homework, its class and its deadline, which each reader sees in their own zone.
func heading(l say.Language, h store.Homework) string {
	return md.Dotted(screen.ShortName(h.Title, 40), md.When(h.Class != 0, md.Role(h.Class)), l.Say("due %v", md.Absolute(h.DueAt)))
}

func completeHomework(ctx context.Context, r *dispatch.Request, typed string) ([]chat.Choice, error) {
	all, err := r.Homework.List(ctx, r.Caller)
	if err != nil {
		return nil, err
	}
	var choices []chat.Choice
	for _, h := range all {
		if len(choices) < chat.MaxChoices && strings.Contains(text.Fold(h.Title), text.Fold(typed)) {
			choices = append(choices, chat.Choice{Name: md.Dotted(md.Plain(h.Title), h.DueAt.Format(time.DateOnly)), Value: homework.Key(h.ID)})
		}
	}
	return choices, nil
}

func showList(ctx context.Context, r *dispatch.Request, page int) (chat.Reply, error) {
	const perPage = 8
	all, err := r.Homework.List(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(all) == 0 {
		return r.Show(chat.Message{Title: r.Say("No homework yet"), Text: r.Say("Set some with %s.", chat.Mention("homework add"))}), nil
	}
	pages := slices.Collect(slices.Chunk(all, perPage))
	page = min(page, len(pages)-1)
	var lines []string
	for _, h := range pages[page] {
		lines = append(lines, heading(r.Language, h))
	}
	return r.Show(chat.Message{
		Title:  r.Say("Homework"),
		Text:   md.Paragraphs(md.Lines(lines...), r.Say("See how the class did with %s.", chat.Mention("homework report"))),
		Footer: r.Say("Page %d of %d", page+1, len(pages)),
		Rows:   screen.Pager(r.Language, listRoute.ID, page, page+1 < len(pages)),
	}), nil
}

func askToRemove(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	report, err := r.Homework.Report(ctx, r.Caller, r.Text("homework"))
	if err != nil {
		return chat.Reply{}, err
	}
	started := len(report.Grades) - len(report.With(homework.NotStarted))
	return r.Show(chat.Message{
		Title: r.Say("Remove this homework?"),
		Text: md.Paragraphs(
			heading(r.Language, report.Homework.Homework),
			md.When(started > 0, r.Count(started, "This erases the marks of %d student.", "This erases the marks of %d students.", started)),
			r.Say("**This can't be undone.** To move the deadline and keep the marks, use %s.", chat.Mention("homework edit")),
		),
		Colour: chat.Bad,
		Rows:   []chat.Row{chat.Buttons(screen.Danger(removeRoute.Button(r.Say("Confirm"), report.ID)), listRoute.Button(r.Say("Cancel"), 0))},
	}), nil
}

func removeHomework(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	h, err := r.Homework.Remove(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Title:  r.Say("Homework removed"),
		Text:   md.Lines(heading(r.Language, h.Homework), r.Say("Its marks are gone. Students keep their lessons and their code results.")),
		Colour: chat.Good,
	}), nil
}
