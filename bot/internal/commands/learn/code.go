package learn

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/class"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

func codeCommand() dispatch.Command {
	language := chat.Option{Name: "language", Type: chat.Text, Description: phrase.New("What you write in (default: Python)")}
	for _, l := range problem.Languages() {
		language.Choices = append(language.Choices, chat.Offer{Value: l.Value, Name: phrase.Verbatim(l.Name)})
	}
	paste := owned("code.paste", 3, "code", openForm)
	paste.Weight = dispatch.Instant
	return dispatch.Command{
		Command: chat.Command{
			Name: "code", Description: phrase.New("Write the solution, and find out what is wrong with it"),
			Options: []chat.Option{screen.ProblemOption("problem", phrase.New("Which problem (default: 486)")), language},
		},
		Visibility: dispatch.Private,
		Run: func(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
			chosen := max(0, slices.Index(language.Values(), r.Text("language")))
			return r.Show(visit{Request: r, problem: screen.Problem(r)}.task(problem.Languages()[chosen])), nil
		},
		Buttons: []dispatch.Button{
			visiting("code.open", 0, func(_ context.Context, v visit) (chat.Reply, error) {
				return dispatch.Aside(v.task(problem.Languages()[0])), nil
			}),
			visiting("code.language", 1, switchLanguage),
			paste,
			visiting("code.result", 0, judgeResult),
		},
	}
}

func (v visit) codeButton() chat.Button  { return v.button(v.Say("Write the code"), "code.open") }
func (v visit) pasteButton() chat.Button { return v.button(v.Say("Paste result"), "code.paste") }

func (v visit) checker() judge.Checker { return judge.For(v.problem, int64(v.User.ID)) }

func (v visit) codeHeading() string {
	return v.itemHeading(func(item class.Item) bool { return item.Problem == v.problem })
}

func switchLanguage(_ context.Context, v visit) (chat.Reply, error) {
	l, err := screen.Pick(problem.Languages(), v.Numbers[1])
	if err != nil {
		return chat.Reply{}, err
	}
	return v.Show(v.task(l)), nil
}

func (v visit) task(l problem.Language) chat.Message {
	p, file := v.problem, judge.FileName(l)
	menu := chat.Row{Menu: v.Say("Another language")}
	for i, other := range problem.Languages() {
		menu.Buttons = append(menu.Buttons, v.button(other.Name, "code.language", i))
	}
	return chat.Message{
		Title: md.Dotted(v.codeHeading(), p.Title()),
		Text: md.Lines(
			md.Sentences(v.Word(p.Rules), v.Word(p.Task), v.Word(p.Limits.Phrase())),
			md.Code(l.Extension, p.Signature(l)),
			v.Say("**1.** Save the file, and put your solution in place of its line `%s`.", judge.Slot),
			v.Say("**2.** Run it, on your computer or in an online playground: `%s`", judge.Command(l)),
			v.Say("**3.** Press **Paste result**, and paste its last line."),
		),
		Footer: md.Dotted(l.Name, v.Say("unrated")),
		Colour: screen.Neutral,
		File:   &chat.File{Name: file, Data: []byte(v.checker().Source(l))},
		Rows:   []chat.Row{chat.Buttons(primary(v.pasteButton())), menu},
	}
}

// openForm passes its button's numbers on to the form.
func openForm(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		ID:    dispatch.ButtonID("code.result", r.Numbers...),
		Title: r.Say("Paste result"), Label: r.Say("What the checker printed"), Placeholder: "predictbot:…:end",
	}}, nil
}

func judgeResult(ctx context.Context, v visit) (chat.Reply, error) {
	checker := v.checker()
	result, err := checker.Read(v.Form)
	if err != nil {
		return chat.Reply{}, &usecase.Refusal{Reason: phrase.Of(err)}
	}
	verdict := checker.Judge(result)
	b, err := v.Progress.RecordVerdict(ctx, v.Caller, v.problem, verdict.Outcome)
	m := v.rejection(checker, verdict)
	if verdict.Outcome == judge.Accepted {
		m = v.acceptance(b, verdict)
	}
	m.Title = md.Dotted(v.codeHeading(), screen.Mark(verdict.Outcome == judge.Accepted)+" "+v.Word(verdict.Outcome.Phrase()))
	m.Footer = md.Dotted(v.problem.Title(), v.Say("unrated"))
	return dispatch.Aside(m), err
}

func (v visit) acceptance(b progress.Bookmark, verdict judge.Verdict) chat.Message {
	m := chat.Message{
		Text: md.Paragraphs(
			v.Say("Right on all %d rows, and its time grows slowly enough.", verdict.Checked),
			md.When(v.problem == problem.Main() && b.Complete(), "🏅 "+md.Bold(v.Say("Milestone: %v", phrase.New("the course")))),
		),
		Colour: screen.Gold,
		Rows:   []chat.Row{chat.Buttons(v.solutionButton(), v.pasteButton()), v.otherCourses()},
	}
	if v.codeHeading() != "" {
		m.Rows = []chat.Row{chat.Buttons(NextItemButton(v.Language, v.homework.ID), v.pasteButton())}
	}
	return m
}

func (v visit) rejection(checker judge.Checker, verdict judge.Verdict) chat.Message {
	buttons := []chat.Button{primary(v.pasteButton())}
	var lines []string
	if verdict.Row != nil {
		place := slices.IndexFunc(checker.Rows, func(row puzzles.Row) bool { return slices.Equal(row, verdict.Row) })
		buttons = append(buttons, chat.Button{Label: v.Say("Explain"), ID: dispatch.ButtonID("solve.checked", int64(v.problem.Number), int64(place))})
		lines = append(lines, screen.Row(verdict.Row), v.Say("Expected: **%s**", string(verdict.Want)))
	}
	lesson := cmp.Or(verdict.Lesson, course.LessonOn(v.problem, verdict.Outcome == judge.Slow))
	buttons = append(buttons, LessonButton(v.Say("Lesson %d", lesson), v.problem, lesson))
	return chat.Message{
		Text: md.Paragraphs(
			md.Lines(append(lines, md.When(verdict.Got != "", v.Say("Yours: %s", md.Name(text.Shorten(string(verdict.Got), 100)))))...),
			md.Escape(text.Shorten(verdict.Error, 300)),
			v.Word(verdict.Cause),
		),
		Colour: screen.Bad,
		Rows:   []chat.Row{chat.Buttons(buttons...)},
	}
}
