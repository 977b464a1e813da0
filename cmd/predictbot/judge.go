package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"predictbot/internal/md"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/toolchain"
	"predictbot/puzzles"
)

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge [--json] [--row ROW] FILE",
		Short: "Check your own solution, as written for LeetCode",
		Long: "Check a solution to one of LeetCode's " + problemNumbers() + " in a .py, .js, .java, .cpp or .go file.\n" +
			"It runs the file with your own toolchain and your rights, so judge only code that you trust.",
		Example:               "  predictbot judge solution.py\n  predictbot judge --row \"3 9 4\" solution.py",
		Args:                  takes(1),
		DisableFlagsInUseLine: true,
		RunE:                  runJudge,
	}
	cmd.Flags().Bool("json", false, "print the verdict as a JSON object")
	cmd.Flags().String("row", "", "run only this row, and show what the solution prints")
	return cmd
}

func runJudge(cmd *cobra.Command, args []string) error {
	// A closing terminal sends SIGHUP, and may send it twice. No signal skips the cleaning up.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	solution, err := readSolution(args[0])
	if err != nil {
		return err
	}
	j, err := judgeAsAsked(ctx, cmd, solution)
	if err != nil {
		return err
	}
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(j.object())
	} else {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), j)
	}
	if err != nil {
		return err
	}
	if j.Outcome != judge.Accepted {
		return errReported
	}
	return nil
}

func readSolution(path string) (judge.Solution, error) {
	file, err := os.Open(path)
	if err != nil {
		return judge.Solution{}, err
	}
	defer file.Close()
	solution, err := judge.ReadSolution(path, file)
	if err != nil {
		return judge.Solution{}, fmt.Errorf("%s: %w", path, err)
	}
	return solution, nil
}

// judgeAsAsked judges a solution on every row, or on that of --row.
func judgeAsAsked(ctx context.Context, cmd *cobra.Command, solution judge.Solution) (judgement, error) {
	if !cmd.Flags().Changed("row") {
		verdict, err := judgeLocally(ctx, solution)
		return judgement{Verdict: verdict}, err
	}
	typed, _ := cmd.Flags().GetString("row")
	row, err := puzzles.ParseRow(typed)
	if err != nil {
		return judgement{}, fmt.Errorf("--row: %w", err)
	}
	verdict, prints, err := toolchain.JudgeRow(ctx, toolchain.Local{}, solution, row)
	return judgement{Verdict: verdict, oneRow: true, prints: prints}, err
}

// judgeLocally runs the user's own file with their own toolchain. It is the console's judge too.
func judgeLocally(ctx context.Context, s judge.Solution) (judge.Verdict, error) {
	return toolchain.Judge(ctx, toolchain.Local{}, toolchain.Job{Solution: s})
}

// A judgement is a verdict as the command line shows it, in English.
type judgement struct {
	judge.Verdict
	oneRow bool   // it is about the row of --row alone
	prints string // of the solution, on that row
}

// A judgementObject is what --json prints.
type judgementObject struct {
	Problem int            `json:"problem,omitempty"`
	Verdict judge.Outcome  `json:"verdict"`
	Row     puzzles.Row    `json:"row,omitempty"`
	Want    problem.Answer `json:"want,omitempty"`
	Got     problem.Answer `json:"got,omitempty"`
	Cause   string         `json:"cause,omitempty"`
	States  []string       `json:"states,omitempty"`
	Printed string         `json:"printed,omitempty"`
}

func (j judgement) object() judgementObject {
	return judgementObject{
		Problem: j.Problem, Verdict: j.Outcome, Row: j.Row, Want: j.Want, Got: j.Got,
		Cause: j.cause(), States: j.states().Lines, Printed: j.prints,
	}
}

func (j judgement) cause() string { return md.Lines(j.Error, j.Cause.String()) }

// states returns the right values on the row of a wrong answer.
func (j judgement) states() problem.States {
	const most = 210 // all those of 486's longest row
	if j.Outcome != judge.Wrong {
		return problem.States{}
	}
	return problem.Numbered(j.Problem).States(j.Row, most)
}

// String returns the judgement for a person to read.
func (j judgement) String() string {
	heading := j.Outcome.Phrase().String()
	if j.oneRow && j.Outcome == judge.Accepted { // one row is too little to accept a solution
		heading = "Right on this row"
	}
	lines := []string{heading}
	field := func(name string, applies bool, value string) {
		if applies {
			lines = append(lines, fmt.Sprintf("  %-9s %s", name+":", strings.ReplaceAll(value, "\n", "\n    ")))
		}
	}
	wrong, states := j.Outcome == judge.Wrong, j.states()
	typable := len(j.Row) <= judge.LongestShown
	field("Checked", j.Outcome == judge.Accepted && !j.oneRow, fmt.Sprintf("%d rows of LeetCode %d, up to its limits", j.Checked, j.Problem))
	field("Row", j.Row != nil && typable, j.Row.String())
	field("Row", !typable, fmt.Sprintf("%s (%d numbers; --json prints them all)", j.Row.Abridged(judge.LongestShown), len(j.Row)))
	field("Expected", j.Row != nil, string(j.Want))
	field("Returned", j.Got != "", string(j.Got))
	field("Cause", j.cause() != "", j.cause())
	field("States", wrong, "These are the right values. "+md.Lines(states.Meaning.String(), md.Lines(states.Lines...)))
	field("Compare", wrong && typable && !j.oneRow, fmt.Sprintf("Add prints to your code, and see them with --row %q", j.Row.Spaced()))
	field("Explain", wrong && typable, fmt.Sprintf("/solve numbers:%v problem:%d", j.Row, j.Problem))
	field("Lesson", j.Lesson != 0, fmt.Sprintf("/learn lesson:%d problem:%d", j.Lesson, j.Problem))
	return md.Paragraphs(strings.TrimRight(j.prints, "\r\n"), md.Lines(lines...))
}
