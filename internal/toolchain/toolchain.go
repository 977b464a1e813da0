// Package toolchain builds and runs a solution on a [Machine], and has package judge give
// the verdict. The command line and the runner use it. The bot never does.
package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A Job is one solution to judge.
type Job struct {
	Solution judge.Solution
	// Seed, unless it is 0, draws the long rows and some short ones afresh.
	Seed uint64
	// Limit, unless it is 0, is the processor time that one run of the solution may take
	// in all. The operating system measures it, so the solution can't misreport it.
	// It should be about 10 seconds.
	Limit time.Duration
}

// Judge runs a solution on a machine. It returns an error only if it could not, as when
// the toolchain is missing. The right answers stay in this process.
func Judge(ctx context.Context, m Machine, job Job) (judge.Verdict, error) {
	return withBuilt(ctx, m, job, func(w *workshop) (judge.Verdict, error) {
		v, err := w.checker.Run(w.runner(ctx, "judge", job.Limit))
		if err != nil || v.Outcome != judge.Accepted || job.Limit == 0 {
			return v, err
		}
		return w.checker.Confirm(v, w.language, job.Seed, w.runner(ctx, "judge", job.Limit/2))
	})
}

// JudgeRow is [Judge] for one row. It also returns the start of what the solution printed.
// It refuses a row outside the problem's limits, where a right solution may fail.
func JudgeRow(ctx context.Context, m Machine, s judge.Solution, row puzzles.Row) (v judge.Verdict, prints string, err error) {
	if p, err := s.Problem(); err == nil && !p.Limits.Allow(row) {
		return judge.Verdict{}, "", fmt.Errorf("that row is outside the limits of %s. %v", p.Title(), p.Limits.Phrase())
	}
	v, err = withBuilt(ctx, m, Job{Solution: s}, func(w *workshop) (judge.Verdict, error) {
		defer func() { prints = w.prints }()
		return w.checker.RunRow(row, w.runner(ctx, "show", 0))
	})
	if err != nil || v.Outcome == judge.Invalid { // what an invalid one printed is the error, which the verdict has
		return v, "", err
	}
	return v, prints, nil
}

// A workshop is one solution in its scratch folder.
type workshop struct {
	machine  Machine
	language problem.Language
	checker  judge.Checker
	recipe   Recipe
	folder   string
	prints   string // of the last run
}

// withBuilt builds a solution in a scratch folder, has use judge it, and removes the folder.
func withBuilt(ctx context.Context, m Machine, job Job, use func(*workshop) (judge.Verdict, error)) (judge.Verdict, error) {
	language, known := problem.LanguageNamed(job.Solution.Language)
	if !known {
		return judge.Verdict{}, fmt.Errorf("there is no language %q", job.Solution.Language)
	}
	p, err := job.Solution.Problem()
	if err != nil {
		return judge.Verdict{Outcome: judge.Invalid, Cause: phrase.Of(err)}, nil
	}
	recipe, err := m.Recipe(ctx, language)
	if err != nil {
		return judge.Verdict{}, err
	}
	folder, err := os.MkdirTemp("", "predictbot-judge-")
	if err != nil {
		return judge.Verdict{}, err
	}
	defer os.RemoveAll(folder)

	w := &workshop{machine: m, language: language, checker: judge.Afresh(p, job.Seed), recipe: recipe, folder: folder}
	v, err := w.buildAnd(ctx, job.Solution, use)
	if err != nil {
		return judge.Verdict{}, err
	}
	return w.checker.InOwnWords(v, job.Solution.Name, language, folder), nil
}

// buildAnd writes the sources and builds them. It calls use only if that works.
func (w *workshop) buildAnd(ctx context.Context, s judge.Solution, use func(*workshop) (judge.Verdict, error)) (judge.Verdict, error) {
	for name, source := range w.checker.Files(s, w.language) {
		path := filepath.Join(w.folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return judge.Verdict{}, err
		}
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			return judge.Verdict{}, err
		}
	}
	for _, words := range w.recipe.Build {
		ended, err := execute(ctx, w.machine, Step{Folder: w.folder, Words: words, Building: true}, 0)
		if err != nil {
			return judge.Verdict{}, err
		}
		if ended.failed {
			return w.checker.DoesNotRun(ended.Complaint), nil
		}
	}
	return use(w)
}

// runner returns what runs the built checker in a mode, within a limit of processor time or none.
func (w *workshop) runner(ctx context.Context, mode string, limit time.Duration) judge.Runner {
	return func(plan string) (judge.Output, error) {
		step := Step{Folder: w.folder, Words: slices.Concat(w.recipe.Run, []string{mode}), Stdin: strings.NewReader(plan)}
		ended, err := execute(ctx, w.machine, step, limit)
		if err != nil {
			return judge.Output{}, err
		}
		w.prints = ended.prints
		return ended.Output, nil
	}
}
