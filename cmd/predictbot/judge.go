package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"predictbot/internal/teach/judge"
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
		verdict, err := toolchain.Judge(ctx, toolchain.Local{}, toolchain.Job{Solution: solution})
		if err != nil {
			return judgement{}, err
		}
		return judgement{Verdict: verdict}, nil
	}
	typed, _ := cmd.Flags().GetString("row")
	row, err := puzzles.ParseRow(typed)
	if err != nil {
		return judgement{}, fmt.Errorf("--row: %w", err)
	}
	verdict, prints, err := toolchain.JudgeRow(ctx, toolchain.Local{}, solution, row)
	if err != nil {
		return judgement{}, err
	}
	return judgement{Verdict: verdict, oneRow: true, prints: prints}, nil
}
