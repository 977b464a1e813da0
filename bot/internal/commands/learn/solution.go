package learn

import (
	"context"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
)

var (
	testRowsRoute = newVisitRoute("learn.tests", noFields)
	solutionRoute = newVisitRoute("learn.code", func(b *solutionButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.form), dispatch.Below(&b.language, len(problem.Languages()))}
	})
	// packedSolutionRoute is on older messages, whose buttons hold the form and the language in one number.
	packedSolutionRoute = newVisitRoute("learn.solution", func(b *solutionButton) []dispatch.Field {
		const languages = 5 // that there were when those buttons were made
		return []dispatch.Field{{Decode: func(packed int64) bool {
			b.form, b.language = int(packed/languages), int(packed%languages)
			return true
		}}}
	})
)

// A solutionButton holds an index into a problem's Forms, and one into [problem.Languages].
type solutionButton struct{ form, language int }

func (v visit) solutionButton() chat.Button {
	return solutionRoute.button(v, v.Say("Solution"), solutionButton{form: v.problem.MemoForm()})
}

func showSolution(ctx context.Context, v visit, shown solutionButton) (chat.Reply, error) {
	languages := problem.Languages()
	if shown.form >= len(v.problem.Forms) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	moderator, err := v.May(ctx, chat.ModerateMembers)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := v.Homework.CheckSolution(ctx, v.Caller, v.problem, moderator); err != nil {
		return chat.Reply{}, err
	}
	form := v.problem.Forms[shown.form]
	var inLanguages, inForms chat.Row
	for i, l := range languages {
		b := solutionRoute.button(v, l.Name, solutionButton{shown.form, i})
		b.Disabled = i == shown.language
		inLanguages.Buttons = append(inLanguages.Buttons, b)
	}
	inForms.Buttons = []chat.Button{v.resumeButton()}
	for i, other := range v.problem.Forms {
		if i != shown.form {
			inForms.Buttons = append(inForms.Buttons, solutionRoute.button(v, v.Word(other.Name), solutionButton{i, shown.language}))
		}
	}
	language := languages[shown.language]
	return v.Show(chat.Message{
		Title:  md.Dotted(v.Word(form.Name), language.Name),
		Text:   md.Code(language.Extension, v.problem.Solution(form, language)),
		Footer: md.Dotted(fmt.Sprint("LeetCode ", v.problem.Number), v.Word(form.Cost)),
		Rows:   []chat.Row{inLanguages, inForms},
	}), nil
}

func showTestRows(_ context.Context, v visit, _ nothing) (chat.Reply, error) {
	var rows, answers []string
	for _, row := range course.TestRows() {
		rows = append(rows, strings.ReplaceAll(row.String(), " ", ""))
		answers = append(answers, string(problem.Main().Answer(row)))
	}
	return v.Show(chat.Message{
		Title: v.Say("Rows to test on"),
		Text: md.Lines(
			v.Say("Paste these into LeetCode's editor as test cases:"),
			md.Code("", md.Lines(rows...)),
			v.Say("The answers, in order: %s.", md.Join(", ", answers...)),
			v.Say("To find out why one fails, use %s.", chat.Mention("code")),
		),
		Rows: []chat.Row{chat.Buttons(v.resumeButton(), v.solutionButton())},
	}), nil
}
