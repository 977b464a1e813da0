package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/toolchain"
)

const (
	// runLimit is the processor time of one run of a solution, over all its rows.
	runLimit = 10 * time.Second
	// submissionLimit bounds the build and all the runs of one submission together.
	submissionLimit = 90 * time.Second
)

// A Machine is the [toolchain.Machine] that builds and runs solutions in a sandbox. It is safe for concurrent use.
type Machine struct {
	sandbox   *Sandbox
	recipes   map[string]toolchain.Recipe // by the language's value
	goLibrary []string                    // the mounts that Go's tools need
}

// NewMachine returns a Machine for those of the languages that work in the sandbox, and
// logs why any other does not. A language works if the project's own solution is accepted.
func NewMachine(ctx context.Context, s *Sandbox, languages []problem.Language, log *slog.Logger) *Machine {
	m := &Machine{sandbox: s, recipes: map[string]toolchain.Recipe{}}
	for _, l := range languages {
		if err := m.add(ctx, l); err != nil {
			delete(m.recipes, l.Value)
			log.Warn("a language does not work in the sandbox; install it from your distribution's packages", "language", l.Value, "error", err)
		}
	}
	return m
}

func (m *Machine) add(ctx context.Context, l problem.Language) error {
	recipe, err := toolchain.Local{}.Recipe(ctx, l)
	if err != nil {
		return err
	}
	switch l.Value {
	case "python":
		recipe.Run[0] = "python3" // the system's, even if the runner's PATH has another
	case "go":
		recipe.Build, m.goLibrary, err = prepareGo(ctx, l)
		if err != nil {
			return err
		}
	}
	m.recipes[l.Value] = recipe

	p := problem.Main()
	verdict, err := m.Judge(ctx, judge.Solution{Name: "sample", Language: l.Value, Code: p.Solution(p.Forms[0], l)})
	if err != nil {
		return err
	}
	if verdict.Outcome != judge.Accepted {
		return fmt.Errorf("a right solution got %q: %s %v", verdict.Outcome, verdict.Error, verdict.Cause)
	}
	return nil
}

// Languages returns the values of the languages that work.
func (m *Machine) Languages() []string { return slices.Sorted(maps.Keys(m.recipes)) }

// Judge judges a solution on rows that are drawn afresh. The right answers stay in this process.
func (m *Machine) Judge(ctx context.Context, s judge.Solution) (judge.Verdict, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, submissionLimit, errTimeLimit)
	defer cancel()
	verdict, err := toolchain.Judge(ctx, m, toolchain.Job{Solution: s, Seed: rand.Uint64() | 1, Limit: runLimit})
	if err != nil && errors.Is(context.Cause(ctx), errTimeLimit) {
		cause := phrase.New("Your code was still running after %d seconds in all, so I stopped it.", int(submissionLimit.Seconds()))
		return judge.Verdict{Outcome: judge.Slow, Cause: cause}, nil
	}
	return verdict, err
}

// Recipe implements [toolchain.Machine].
func (m *Machine) Recipe(_ context.Context, l problem.Language) (toolchain.Recipe, error) {
	recipe, works := m.recipes[l.Value]
	if !works {
		return toolchain.Recipe{}, fmt.Errorf("the sandbox has no %s", l.Name)
	}
	return recipe, nil
}

// No step can write to the host. A build prints its scratch folder as an archive, which
// the next step unpacks in a sandbox of its own. The runner never looks inside it.
const (
	archiveName = "built.tar"
	archive     = givenFolder + "/" + archiveName
	unpack      = `if test -e ` + archive + `; then tar -xf ` + archive + `; else cp -R ` + givenFolder + `/. .; fi`
	runScript   = unpack + ` && exec "$@"`
	buildScript = unpack + ` && "$@" >&2 && tar -cf - .`
)

// Run implements [toolchain.Machine].
func (m *Machine) Run(ctx context.Context, step toolchain.Step) (time.Duration, error) {
	if !step.Building {
		step.Words = slices.Concat([]string{"sh", "-c", runScript, "sh"}, step.Words)
		return m.sandbox.run(ctx, step)
	}

	var mounts []string
	if filepath.Dir(step.Words[0]) == goTools {
		mounts = m.goLibrary
	}
	var built bytes.Buffer
	step.Words, step.Stdout = slices.Concat([]string{"sh", "-c", buildScript, "sh"}, step.Words), &built
	used, err := m.sandbox.run(ctx, step, mounts...)
	if err != nil {
		return used, err
	}
	return used, os.WriteFile(filepath.Join(step.Folder, archiveName), built.Bytes(), 0o600)
}
