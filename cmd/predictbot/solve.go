package main

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/solver"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [--json] [--counted] [--problem N] [ROW]",
		Short:   "Solve a row, or each line of standard input",
		Example: "  predictbot solve 1 5 233 7\n  predictbot solve --json < rows.txt\n  predictbot solve --counted < judge.in",
		// The flag parser would take -4 for a flag.
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE:                  runSolve,
	}
	cmd.Flags().Bool("json", false, "print one JSON object for each row")
	cmd.Flags().Bool("counted", false, "read a judge's input: a count, then that many numbers")
	cmd.Flags().Int("problem", 0, "give the answer to one of LeetCode's "+problemNumbers())
	return cmd
}

func runSolve(cmd *cobra.Command, args []string) error {
	flags, words := splitArguments(args)
	if err := cmd.Flags().Parse(flags); err != nil {
		return err
	}
	if cmd.Flags().Changed("help") {
		return cmd.Help()
	}
	answer, err := answererFor(cmd)
	if err != nil {
		return err
	}
	// The longest row needs 120 MB. Garbage from earlier lines must not multiply that.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(256 << 20))
	in := &rowSource{words: words, stdin: cmd.InOrStdin()}
	if counted, _ := cmd.Flags().GetBool("counted"); counted {
		return solveCounted(in, answer, cmd.OutOrStdout())
	}
	return solveLines(in, answer, cmd.OutOrStdout())
}

// splitArguments tells flags, and the value of --problem, from the numbers of a row.
func splitArguments(args []string) (flags, words []string) {
	for i, arg := range args {
		isFlag := strings.HasPrefix(arg, "-") && (arg == "--" || strings.IndexFunc(strings.TrimLeft(arg, "-"), unicode.IsLetter) == 0)
		if isFlag || i > 0 && args[i-1] == "--problem" {
			flags = append(flags, arg)
		} else {
			words = append(words, arg)
		}
	}
	return flags, words
}

// maxMoves is the longest row whose moves are given, since they take the quadratic table.
const maxMoves = 1000

// An answerer writes the line that answers a row.
type answerer func(io.Writer, puzzles.Row) error

func answererFor(cmd *cobra.Command) (answerer, error) {
	asJSON, _ := cmd.Flags().GetBool("json")
	if !cmd.Flags().Changed("problem") {
		return func(out io.Writer, row puzzles.Row) error { return writeGame(out, row, asJSON) }, nil
	}
	number, _ := cmd.Flags().GetInt("problem")
	p := problem.Numbered(number)
	if p == nil {
		return nil, fmt.Errorf("there is no problem %d here; choose one of %s", number, problemNumbers())
	}
	return func(out io.Writer, row puzzles.Row) error { return writeAnswer(out, p, row, asJSON) }, nil
}

// problemNumbers lists the problems that can be judged and solved.
func problemNumbers() string {
	var numbers []string
	for _, p := range problem.All() {
		numbers = append(numbers, strconv.Itoa(p.Number))
	}
	return strings.Join(numbers, ", ")
}

// A solvedRow is LeetCode's answer for a row, and the first player's lead.
type solvedRow struct {
	Problem int            `json:"problem"`
	Answer  problem.Answer `json:"answer"`
	Margin  int64          `json:"margin"`
}

func writeAnswer(out io.Writer, p *problem.Problem, row puzzles.Row, asJSON bool) error {
	if err := p.CheckLength(row); err != nil {
		return err
	}
	answer, margin := p.Solve(row)
	if asJSON {
		return json.NewEncoder(out).Encode(solvedRow{Problem: p.Number, Answer: answer, Margin: margin})
	}
	_, err := fmt.Fprintf(out, "%s: answer %s, margin %d\n", nameOf(row), answer, margin)
	return err
}

// A game is perfect play on a row of Predict the Winner.
type game struct {
	Winner puzzles.Player `json:"winner"`
	Margin int64          `json:"margin"`
	Scores [2]int64       `json:"scores"`
	Moves  string         `json:"moves,omitempty"`
}

func writeGame(out io.Writer, row puzzles.Row, asJSON bool) error {
	margin, sum := solver.Margin(row), row.Sum()
	g := game{Winner: puzzles.Winner(margin), Margin: margin, Scores: [2]int64{(sum + margin) / 2, (sum - margin) / 2}}
	moves := ""
	if len(row) <= maxMoves {
		g.Moves = puzzles.Perfect(row).Moves
		moves = ", moves " + g.Moves
	}
	if asJSON {
		return json.NewEncoder(out).Encode(g)
	}
	_, err := fmt.Fprintf(out, "%s: %v wins. Scores %d to %d, margin %d%s\n", nameOf(row), g.Winner, g.Scores[0], g.Scores[1], g.Margin, moves)
	return err
}

func nameOf(row puzzles.Row) string {
	if len(row) > puzzles.MaxLength {
		return fmt.Sprintf("%d numbers", len(row))
	}
	return row.String()
}
