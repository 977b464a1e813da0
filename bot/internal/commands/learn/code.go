package learn

import (
	"context"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

var (
	openTaskRoute = newVisitRoute("code.open", noFields)
	languageRoute = newVisitRoute("code.language", languageField)
	pasteRoute    = newVisitRoute("code.paste", noFields)
	resultRoute   = newVisitRoute("code.result", noFields) // the form that pasteRoute opens
)

func codeCommand() dispatch.Command {
	language := chat.Option{Name: "language", Type: chat.Text, Description: phrase.New("What you write in (default: Python)")}
	for _, l := range problem.Languages() {
		language.Choices = append(language.Choices, chat.Offer{Value: l.Value, Name: phrase.Verbatim(l.Name)})
	}
	return dispatch.Command{
		Command: chat.Command{
			Name: "code", Description: phrase.New("Write the solution, and find out what is wrong with it"),
			Options: []chat.Option{
				screen.ProblemOption("problem", phrase.New("Which problem (default: 486)")),
				language,
				{Name: "file", Type: chat.Attachment, Description: phrase.New("Submit your solution as a .py, .js, .java, .cpp or .go file")},
			},
		},
		Visibility: dispatch.Private,
		Weight:     dispatch.Judging,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			if file := r.Options["file"]; file.Open != nil {
				return submitFile(ctx, r, file)
			}
			chosen := max(0, slices.Index(language.Values(), r.Text("language")))
			return r.Show(visit{Request: r, problem: screen.Problem(r)}.task(problem.Languages()[chosen])), nil
		},
		Buttons: []dispatch.Button{
			openTaskRoute.handle(openTask),
			languageRoute.handle(switchLanguage),
			pasteRoute.Handle(openForm).WithWeight(dispatch.Instant),
			resultRoute.handle(judgeResult),
			submitRoute.Handle(openCodeForm).WithWeight(dispatch.Instant),
			submittedRoute.handle(submitForm).WithWeight(dispatch.Judging),
			explainRoute.Handle(explainFailingRow),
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

func switchLanguage(_ context.Context, v visit, l problem.Language) (chat.Reply, error) {
	return v.Show(v.task(l)), nil
}

func (v visit) task(l problem.Language) chat.Message {
	menu := chat.Row{Menu: v.Say("Another language")}
	for _, other := range problem.Languages() {
		menu.Buttons = append(menu.Buttons, languageRoute.button(v, other.Name, other))
	}
	m := chat.Message{
		Title:  md.Dotted(v.codeHeading(), v.problem.Title()),
		Footer: md.Dotted(l.Name, v.Say("unrated")),
	}
	steps := v.Say("Press **Submit code**, and type or paste your solution. I will run it and tell you how it did. You can also send a file with `/code file:`.")
	button := v.submitButton(l)
	if !v.canSubmit(l) {
		steps, button = v.checkerSteps(l), v.pasteButton()
		m.File = &chat.File{Name: judge.InstructionsFor(l).File, Data: []byte(v.checker().Source(l))}
	}
	notice := md.When(v.handsIn(), v.Say("Your teacher will see the last code that you submit for this problem in this server."))
	m.Text = md.Lines(v.statement(), md.Code(l.Extension, v.problem.Signature(l)), steps, md.Bold(notice))
	m.Rows = []chat.Row{chat.Buttons(screen.Primary(button)), menu}
	return m
}

// checkerSteps says how members run the checker themselves.
func (v visit) checkerSteps(l problem.Language) string {
	instructions := judge.InstructionsFor(l)
	return md.Lines(
		md.Sentences(v.Say("**1.** Save the file. Put your solution at its end, in place of the line `%s`.", judge.Slot), v.Word(instructions.LeaveOut)),
		v.Say("**2.** Run it on your computer: %s", "`"+strings.Join(instructions.Commands, "`\n`")+"`"),
		md.When(instructions.LastOnWindows != "", v.Say("On Windows, type `%s` instead of `%s`.", instructions.LastOnWindows, instructions.Commands[len(instructions.Commands)-1])),
		md.When(l.Extension != "go", v.Say("An online playground may work too.")), // Go's has a fake clock
		v.Say("**3.** Press **Paste result**, and paste the last line that it printed."),
	)
}

// statement returns the problem's rules, and what a solution must do to be accepted.
func (v visit) statement() string {
	p := v.problem
	speed := v.Say("Your code must be fast enough for the longest row.")
	if p == problem.Main() {
		speed = v.Say("Your code must not take exponential time. So plain recursion is too slow here, although LeetCode accepts it.")
	}
	return md.Sentences(v.Word(p.Rules), v.Word(p.Task), v.Word(p.Limits.Phrase()), speed)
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
		return chat.Reply{}, usecase.RefuseWith(err)
	}
	verdict := checker.Judge(result)
	b, err := v.Progress.RecordVerdict(ctx, v.Caller, v.problem, verdict.Outcome)
	if err != nil {
		return chat.Reply{}, err
	}
	return dispatch.Aside(v.verdictMessage(verdict, b, v.pasteButton())), nil
}
