package moderator

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/class"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

func homeworkCommands() []dispatch.Command {
	homework := parent{"homework", phrase.New("Set homework, and see how the class did"), chat.ModerateMembers}
	which := []chat.Option{{Name: "homework", Type: chat.Text, Description: phrase.New("Its title"), Required: true, Autocomplete: true, MaxLength: screen.MaxWords}}

	add := homework.subcommand("add", phrase.New("Post homework: lessons, puzzles and a problem to code"), addHomework, []chat.Option{
		{Name: "title", Type: chat.Text, Description: phrase.New("Its name, up to 80 characters"), Required: true, MaxLength: puzzles.MaxTitle},
		dateOption("due", phrase.New("Its last day, such as 2027-03-14"), true),
		screen.SetOption(),
		{Name: "lessons", Type: chat.Text, Description: phrase.New("Lessons of the course, such as 1-3, 5"), MaxLength: screen.MaxWords},
		screen.ProblemOption("code", phrase.New("A problem to code")),
	})
	add.Visibility = dispatch.Public

	list := homework.subcommand("list", phrase.New("Page through the homework"), listHomework, nil)
	list.Buttons = []dispatch.Button{dispatch.On("homework.list", 1, listHomework)}

	report := homework.subcommand("report", phrase.New("See who has done it and how, with a CSV"), reportHomework, which)
	report.Complete, report.Weight = completeHomework, dispatch.Heavy
	report.Buttons = []dispatch.Button{{Route: "homework.grid", Numbers: 1, Click: showGrid, Weight: dispatch.Heavy}}

	remove := homework.subcommand("remove", phrase.New("Remove homework, and its marks"), removeHomework, which)
	remove.Complete = completeHomework
	return []dispatch.Command{add, list, report, remove}
}

func addHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	due, dueErr := puzzles.ParseDate(r.Text("due"), today(r))
	lessons, lessonsErr := course.ParseLessons(r.Text("lessons"))
	if err := cmp.Or(dueErr, lessonsErr); err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	wanted := store.Homework{Title: text.Clean(r.Text("title")), Due: due, Lessons: lessons}
	wanted.Problem, _ = strconv.Atoi(r.Text("code")) // the dispatcher has checked the choice
	if wanted.Title == "" {
		return chat.Reply{}, usecase.Refuse("Give the homework a title.")
	}
	h, err := r.Class.Set(ctx, r.Caller, wanted, text.Clean(r.Text("puzzles")))
	return r.Show(homeworkPost(r.Languages.For(h.Language), h)), err
}

// homeworkPost names no puzzle, since those are hidden until it is due.
func homeworkPost(l say.Language, h class.Homework) chat.Message {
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
		Rows:   []chat.Row{chat.Buttons(chat.Button{Label: l.Say("Start"), ID: dispatch.ButtonID("homework.start", int64(h.ID)), Style: chat.Primary})},
	}
}

func completeHomework(ctx context.Context, r *dispatch.Request, typed string) (choices []chat.Choice, err error) {
	all, err := r.Class.List(ctx, r.Caller, true)
	for _, h := range all {
		if len(choices) < chat.MaxChoices && strings.Contains(text.Fold(h.Title), text.Fold(typed)) {
			choices = append(choices, chat.Choice{Name: md.Dotted(md.Plain(h.Title), h.Due.String()), Value: class.Key(h)})
		}
	}
	return choices, err
}

func listHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	const perPage = 10
	all, err := r.Class.List(ctx, r.Caller, true)
	if len(all) == 0 {
		return r.Show(chat.Message{Title: r.Say("No homework yet"), Text: r.Say("Set some with %s.", chat.Mention("homework add")), Colour: screen.Neutral}), err
	}
	pages, page := slices.Collect(slices.Chunk(all, perPage)), 0
	if len(r.Numbers) > 0 {
		page = int(min(r.Numbers[0], int64(len(pages)-1)))
	}
	var lines []string
	for _, h := range pages[page] {
		lines = append(lines, md.Dotted(shortName(h.Title, 40), r.Say("due %v", h.Due)))
	}
	return r.Show(chat.Message{
		Title:  r.Say("Homework"),
		Text:   md.Paragraphs(md.Lines(lines...), r.Say("See how the class did with %s.", chat.Mention("homework report"))),
		Footer: r.Say("Page %d of %d", page+1, len(pages)),
		Colour: screen.Neutral,
		Rows:   screen.Pager(r.Language, "homework.list", page, page+1 < len(pages)),
	}), err
}

func removeHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	h, err := r.Class.Remove(ctx, r.Caller, r.Text("homework"))
	return r.Show(chat.Message{
		Title:  r.Say("Homework removed"),
		Text:   md.Lines(md.Dotted(md.Name(h.Title), r.Say("due %v", h.Due)), r.Say("Its marks are gone. Students keep their lessons and their code results.")),
		Colour: screen.Good,
	}), err
}
