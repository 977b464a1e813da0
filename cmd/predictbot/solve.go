package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"predictbot/puzzles"
	"predictbot/solver"
)

// maxMoves is the longest row whose moves are given, since they take the quadratic table.
const maxMoves = 1000

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [--json] [ROW]",
		Short:   "Solve a row, or each line of standard input",
		Example: "  predictbot solve 1 5 233 7\n  predictbot solve --json < rows.txt",
		// The flag parser would take -4 for a flag.
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE:                  runSolve,
	}
	cmd.Flags().Bool("json", false, "print one JSON object for each row")
	return cmd
}

func runSolve(cmd *cobra.Command, args []string) error {
	var flags, words []string
	for _, arg := range args {
		if strings.HasPrefix(arg, "-") && (arg == "--" || strings.IndexFunc(strings.TrimLeft(arg, "-"), unicode.IsLetter) == 0) {
			flags = append(flags, arg)
		} else {
			words = append(words, arg)
		}
	}
	if err := cmd.Flags().Parse(flags); err != nil {
		return err
	}
	if cmd.Flags().Changed("help") {
		return cmd.Help()
	}
	write := writeReadable
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
		write = writeJSON
	}
	if len(words) == 0 {
		return solveLines(cmd.InOrStdin(), cmd.OutOrStdout(), write)
	}
	row, err := puzzles.ParseRow(strings.Join(words, " "))
	if err != nil {
		return err
	}
	return write(cmd.OutOrStdout(), row, solve(row))
}

// solveLines answers each line as it arrives, skips blank ones, and stops at the first bad one.
func solveLines(in io.Reader, out io.Writer, write func(io.Writer, puzzles.Row, solution) error) error {
	// The longest row needs 120 MB. Garbage from earlier lines must not multiply that.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(256 << 20))
	lines := &lineReader{in: bufio.NewReaderSize(decoded(in), 64<<10)}
	for number := 1; !lines.ended; number++ {
		row, err := puzzles.ReadRow(lines)
		if errors.Is(err, puzzles.ErrNoNumbers) {
			continue
		} else if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if err := write(out, row, solve(row)); err != nil {
			return err
		}
	}
	return nil
}

// A lineReader reports the end of input once at the end of each line.
type lineReader struct {
	in          *bufio.Reader
	afterReturn bool
	ended       bool
}

func (l *lineReader) ReadRune() (rune, int, error) {
	r, size, err := l.in.ReadRune()
	if r == '\n' && l.afterReturn {
		r, size, err = l.in.ReadRune()
	}
	l.afterReturn, l.ended = r == '\r', err != nil
	if r == '\n' || r == '\r' {
		return 0, 0, io.EOF
	}
	return r, size, err
}

type solution struct {
	Winner puzzles.Player `json:"winner"`
	Margin int64          `json:"margin"`
	Scores [2]int64       `json:"scores"`
	Moves  string         `json:"moves,omitempty"`
}

func solve(row puzzles.Row) solution {
	margin := solver.Margin(row)
	var sum int64
	for _, number := range row {
		sum += int64(number)
	}
	s := solution{Winner: puzzles.Winner(margin), Margin: margin, Scores: [2]int64{(sum + margin) / 2, (sum - margin) / 2}}
	if len(row) <= maxMoves {
		s.Moves = puzzles.Perfect(row).Moves
	}
	return s
}

func writeJSON(out io.Writer, _ puzzles.Row, s solution) error { return json.NewEncoder(out).Encode(s) }

func writeReadable(out io.Writer, row puzzles.Row, s solution) error {
	name, moves := fmt.Sprintf("%d numbers", len(row)), ""
	if len(row) <= puzzles.MaxLength {
		name = row.String()
	}
	if s.Moves != "" {
		moves = ", moves " + s.Moves
	}
	_, err := fmt.Fprintf(out, "%s: %v wins. Scores %d to %d, margin %d%s\n", name, s.Winner, s.Scores[0], s.Scores[1], s.Margin, moves)
	return err
}
