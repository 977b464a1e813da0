package learn

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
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

var (
	openTaskRoute = newVisitRoute("code.open", noFields)
	languageRoute = newVisitRoute("code.language", func(index *int) []dispatch.Field {
		return []dispatch.Field{dispatch.Below(index, len(problem.Languages()))}
	})
	pasteRoute  = newVisitRoute("code.paste", noFields)
	resultRoute = newVisitRoute("code.result", noFields) // the form that pasteRoute opens

	// CheckedRowRoute is Explain on the row that a solution got wrong.
	CheckedRowRoute = dispatch.NewRoute("solve.checked", func(b *CheckedRow) []dispatch.Field {
		return []dispatch.Field{screen.ProblemField(&b.Problem), dispatch.Number(&b.Index)}
	})
)

// A CheckedRow is one of the rows in a problem's checker.
type CheckedRow struct {
	Problem *problem.Problem
	Index   int
}

func codeCommand() dispatch.Command {
	language := chat.Option{Name: "language", Type: chat.Text, Description: phrase.New("What you write in (default: Python)")}
	for _, l := range problem.Languages() {
		language.Choices = append(language.Choices, chat.Offer{Value: l.Value, Name: phrase.Verbatim(l.Name)})
	}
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
			openTaskRoute.handle(openTask),
			languageRoute.handle(switchLanguage),
			pasteRoute.Handle(openForm).WithWeight(dispatch.Instant),
			resultRoute.handle(judgeResult),
		},
	}
}

func (v visit) codeButton() chat.Button {
	return openTaskRoute.button(v, v.Say("Write the code"), nothing{})
}
func (v visit) pasteButton() chat.Button {
	return pasteRoute.button(v, v.Say("Paste result"), nothing{})
}

func (v visit) checker() judge.Checker { return judge.For(v.problem, int64(v.User.ID)) }

func (v visit) codeHeading() string {
	return v.itemHeading(func(item homework.Item) bool { return item.Problem == v.problem })
}

func openTask(_ context.Context, v visit, _ nothing) (chat.Reply, error) {
	return dispatch.Aside(v.task(problem.Languages()[0])), nil
}

func switchLanguage(_ context.Context, v visit, index int) (chat.Reply, error) {
	return v.Show(v.task(problem.Languages()[index])), nil
}

func (v visit) task(l problem.Language) chat.Message {
	p, file := v.problem, judge.FileName(l)
	menu := chat.Row{Menu: v.Say("Another language")}
	for i, other := range problem.Languages() {
		menu.Buttons = append(menu.Buttons, languageRoute.button(v, other.Name, i))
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
		Rows:   []chat.Row{chat.Buttons(screen.Primary(v.pasteButton())), menu},
	}
}

// openForm passes its button's visit on to the form.
func openForm(_ context.Context, r *dispatch.Request, b visitButton[nothing]) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "code"); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{
		ID:    resultRoute.ID(b),
		Title: r.Say("Paste result"), Label: r.Say("What the checker printed"), Placeholder: "predictbot:…:end",
	}}, nil
}

func judgeResult(ctx context.Context, v visit, _ nothing) (chat.Reply, error) {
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
	buttons := []chat.Button{screen.Primary(v.pasteButton())}
	var lines []string
	if verdict.Row != nil {
		place := slices.IndexFunc(checker.Rows, func(row puzzles.Row) bool { return slices.Equal(row, verdict.Row) })
		buttons = append(buttons, CheckedRowRoute.Button(v.Say("Explain"), CheckedRow{v.problem, place}))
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
