package progress

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// RecordVerdict counts a try at a problem's code, whose result the caller reported themselves.
func (svc *Service) RecordVerdict(ctx context.Context, c usecase.Caller, p *problem.Problem, outcome judge.Outcome) (Bookmark, error) {
	return usecase.Update(ctx, svc.run, c.AtHome(), func(a *usecase.Action) (Bookmark, error) {
		return countTry(a, p, outcome, false)
	})
}

// RecordSubmission counts a try that the bot had judged, and keeps its code. The code is
// handed in to s.Homework, if that is set, and to any homework of the caller's server
// that still expects it.
func (svc *Service) RecordSubmission(ctx context.Context, c usecase.Caller, s store.Submission) (Bookmark, error) {
	s.Member, s.SubmittedAt = c.Member, c.At
	// The server's copy is saved first, so that homework is never done without its code.
	err := usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		if s.Homework != 0 {
			if err := a.Tx.ExpectSubmission(s.Homework, s.Member, s.Problem); err != nil {
				return err
			}
		}
		return a.Tx.HandIn(s)
	})
	if err != nil {
		return Bookmark{}, err
	}
	s.Homework = 0
	return usecase.Update(ctx, svc.run, c.AtHome(), func(a *usecase.Action) (Bookmark, error) {
		if err := a.Tx.SaveSubmission(s); err != nil {
			return Bookmark{}, err
		}
		return countTry(a, problem.Numbered(s.Problem), judge.Outcome(s.Verdict), true)
	})
}

// countTry counts the tries up to the first accepted one. After that, all that can change
// is that a judged solution confirms a self-reported one.
func countTry(a *usecase.Action, p *problem.Problem, outcome judge.Outcome, judged bool) (Bookmark, error) {
	b, err := bookmark(a.Tx, a.Member, p)
	if err != nil {
		return Bookmark{}, err
	}
	accepted := outcome == judge.Accepted
	switch {
	case !b.Solved():
		b.Solution = store.Solution{Member: a.Member, Problem: p.Number, Verdict: string(outcome), Tries: b.Solution.Tries + 1, Judged: judged}
		if accepted {
			b.Solution.AcceptedAt = a.At
		}
	case accepted && judged:
		b.Solution.Judged = true
	default:
		return b, nil
	}
	return b, a.Tx.SaveSolution(b.Solution)
}

// KeepDraft keeps code that could not be judged, so that the caller can submit it again.
// It counts as no try, and no teacher sees it.
func (svc *Service) KeepDraft(ctx context.Context, c usecase.Caller, p *problem.Problem, language, code string) error {
	return usecase.Change(ctx, svc.run, c.AtHome(), func(a *usecase.Action) error {
		return a.Tx.SaveSubmission(store.Submission{Member: c.Member, Problem: p.Number, Language: language, Code: code, SubmittedAt: c.At})
	})
}

// LastSubmission returns the caller's last code for a problem, which is zero if there is none.
func (svc *Service) LastSubmission(ctx context.Context, c usecase.Caller, p *problem.Problem) (store.Submission, error) {
	return usecase.View(ctx, svc.run, c.AtHome(), func(a *usecase.Action) (store.Submission, error) {
		return a.Tx.OwnSubmission(c.Member, p.Number)
	})
}

// ExpectSubmission notes that the caller is being told that a homework's teacher will see
// their code. From then on, what they submit in this server for the problem is handed in.
func (svc *Service) ExpectSubmission(ctx context.Context, c usecase.Caller, homework store.ID, p *problem.Problem) error {
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		return a.Tx.ExpectSubmission(homework, c.Member, p.Number)
	})
}
