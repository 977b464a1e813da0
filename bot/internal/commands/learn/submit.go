package learn

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/runner"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// lastTryTimeout bounds the one read before the form opens, since a form can't be deferred.
const lastTryTimeout = 1500 * time.Millisecond

var (
	submitRoute    = newVisitRoute("code.submit", languageField)
	submittedRoute = newVisitRoute("code.submitted", languageField) // the form that submitRoute opens
)

func languageField(l *problem.Language) []dispatch.Field {
	return []dispatch.Field{dispatch.OneOf(l, problem.Languages())}
}

// canSubmit reports whether members can submit a language in a form. If not, they get its checker.
func (v visit) canSubmit(l problem.Language) bool {
	return v.Judge != nil && slices.Contains(v.Judge.Languages(), l.Value)
}

func (v visit) submitButton(l problem.Language) chat.Button {
	return submitRoute.button(v, v.Say("Submit code"), l)
}

// handsIn reports whether a teacher will see the code of this visit.
func (v visit) handsIn() bool { return v.Judge != nil && v.codeHeading() != "" }

// showCodeItem shows homework's problem to code. Only from then on is the student's code
// handed in, since the task is what tells them.
func (v visit) showCodeItem(ctx context.Context) (chat.Reply, error) {
	if v.handsIn() {
		if err := v.Progress.ExpectSubmission(ctx, v.Caller, v.homework.ID, v.problem); err != nil {
			return chat.Reply{}, err
		}
	}
	return v.Show(v.task(problem.Languages()[0])), nil
}

// openCodeForm opens a form with the member's last try, or else with the starter code.
func openCodeForm(ctx context.Context, r *dispatch.Request, b visitButton[problem.Language]) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "code"); err != nil {
		return chat.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, lastTryTimeout)
	defer cancel()
	last, err := r.Progress.LastSubmission(ctx, r.Caller, b.problem)
	if err != nil {
		return chat.Reply{}, err
	}
	form := chat.Form{ID: submittedRoute.ID(b), Title: r.Say("Submit code"), Label: r.Say("Your solution in %s", b.value.Name)}
	switch {
	case last.Language != b.value.Value:
		form.Text = b.problem.Signature(b.value)
	case len(utf16.Encode([]rune(last.Code))) > chat.MaxFormText:
		form.Placeholder = r.Say("Your last try is too long for this form. Send long code as a file with /code.")
	default:
		form.Text = last.Code
	}
	return chat.Reply{Form: &form}, nil
}

func submitForm(ctx context.Context, v visit, l problem.Language) (chat.Reply, error) {
	solution := judge.Solution{Name: "solution." + l.Extension, Language: l.Value, Code: v.Form}
	// Code that solves no problem goes on to the judge, whose verdict says what is missing.
	if solved, err := solution.Problem(); err == nil && solved != v.problem {
		return chat.Reply{}, usecase.Refuse("That code is for problem %d, but this task is problem %d. Its function must be named %s.",
			solved.Number, v.problem.Number, v.problem.Function)
	}
	return v.submit(ctx, solution)
}

// submitFile answers /code with a file, whose name and function tell the language and the problem.
func submitFile(ctx context.Context, r *dispatch.Request, file chat.Value) (chat.Reply, error) {
	solution, err := downloadSolution(ctx, file)
	if err != nil {
		return chat.Reply{}, usecase.RefuseWith(err)
	}
	solved, err := solution.Problem()
	if err != nil {
		return chat.Reply{}, usecase.RefuseWith(err)
	}
	return visit{Request: r, problem: solved}.submit(ctx, solution)
}

func downloadSolution(ctx context.Context, file chat.Value) (judge.Solution, error) {
	download, err := file.Open(ctx)
	if err != nil {
		return judge.Solution{}, err
	}
	defer download.Close()
	content, err := io.ReadAll(io.LimitReader(download, runner.MaxCode+1))
	if err != nil {
		return judge.Solution{}, err
	}
	if len(content) > runner.MaxCode {
		return judge.Solution{}, phrase.Errorf("That file is larger than %d KiB. Send a file with only your solution in it.", runner.MaxCode>>10)
	}
	return judge.ReadSolution(file.Text, bytes.NewReader(content))
}

// submit has a solution judged, records the try, and shows the verdict.
func (v visit) submit(ctx context.Context, solution judge.Solution) (chat.Reply, error) {
	if v.Judge == nil {
		return chat.Reply{}, usecase.Refuse("This bot is not set up to run code. Use /code without a file to get a checker that you run yourself.")
	}
	if strings.ContainsRune(solution.Code, 0) {
		return chat.Reply{}, usecase.Refuse("That is not plain text. Save your code as UTF-8 text, and submit it again.")
	}
	sender := runner.Sender{Server: int64(v.Server), Member: int64(v.Caller.Member), At: v.Caller.At}
	verdict, refused := v.Judge.Judge(ctx, runner.Submission{Sender: sender, Solution: solution}, func(place int) {
		v.ShowWait(ctx, chat.Message{Content: "⏳ " + v.Say("Your code is number %d in the queue. The result will appear here.", place)})
	})
	if refused != nil {
		if err := v.Progress.KeepDraft(ctx, v.Caller, v.problem, solution.Language, solution.Code); err != nil {
			return chat.Reply{}, err
		}
		return chat.Reply{}, usecase.RefuseWith(refused)
	}
	judged := store.Submission{Problem: v.problem.Number, Language: solution.Language, Code: solution.Code, Verdict: string(verdict.Outcome)}
	if v.handsIn() { // a visit may also come from a lesson of homework that has no such item
		judged.Homework = v.homework.ID
	}
	bookmark, err := v.Progress.RecordSubmission(ctx, v.Caller, judged)
	if err != nil {
		return chat.Reply{}, err
	}
	language, _ := problem.LanguageNamed(solution.Language) // the solution was made from one
	again := v.submitButton(language)
	if !v.canSubmit(language) { // as in the console
		again = v.codeButton()
	}
	return dispatch.Aside(v.verdictMessage(verdict, bookmark, again)), nil
}
