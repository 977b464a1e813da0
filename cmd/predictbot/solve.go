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
		Use:     "solve [--json] [--counted] [ROW]",
		Short:   "Solve a row, or each line of standard input",
		Example: "  predictbot solve 1 5 233 7\n  predictbot solve --json < rows.txt\n  predictbot solve --counted < judge.in",
		// The flag parser would take -4 for a flag.
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE:                  runSolve,
	}
	cmd.Flags().Bool("json", false, "print one JSON object for each row")
	cmd.Flags().Bool("counted", false, "read a judge's input: a count, then that many numbers")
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
	asJSON, _ := cmd.Flags().GetBool("json")
	if asJSON {
		write = writeJSON
	}
	answer := func(row puzzles.Row) error { return write(cmd.OutOrStdout(), row, solve(row)) }

	// The longest row needs 120 MB. Garbage from earlier lines must not multiply that.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(256 << 20))
	in := rowSource{words: words, stdin: cmd.InOrStdin()}
	counted, _ := cmd.Flags().GetBool("counted")
	if counted {
		return solveCounted(&in, answer)
	}
	var counts countSpotter
	err := in.each(func(row puzzles.Row) error {
		counts.add(row)
		return answer(row)
	})
	if err == nil && !in.punctuated && counts.looksCounted() {
		cmd.PrintErrln("note: this looks like a judge's input, where a count comes before each row. " +
			"The counts were solved as numbers; use --counted to read them as counts.")
	}
	return err
}

// A rowSource is the row in the arguments or, with none, each line of standard input.
type rowSource struct {
	words      []string
	stdin      io.Reader
	punctuated bool // it had a separator or a bracket, which no judge's input has
}

func isMark(r rune) bool { return r == ',' || r == ';' || r == '[' || r == '(' || r == '{' }

// each passes on each row as it arrives, skips blank lines, and stops at the first error.
func (s *rowSource) each(use func(puzzles.Row) error) error {
	if len(s.words) > 0 {
		typed := strings.Join(s.words, " ")
		s.punctuated = strings.ContainsFunc(typed, isMark)
		row, err := puzzles.ParseRow(typed)
		if err != nil {
			return err
		}
		return use(row)
	}
	lines := &lineReader{in: bufio.NewReaderSize(decoded(s.stdin), 64<<10)}
	for number := 1; !lines.ended; number++ {
		row, err := puzzles.ReadRow(lines)
		if errors.Is(err, puzzles.ErrNoNumbers) {
			continue
		}
		if err == nil {
			err = use(row)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	s.punctuated = lines.punctuated
	return nil
}

// A lineReader reports the end of input once at the end of each line.
type lineReader struct {
	in          *bufio.Reader
	afterReturn bool
	ended       bool
	punctuated  bool
}

func (l *lineReader) ReadRune() (rune, int, error) {
	r, size, err := l.in.ReadRune()
	if r == '\n' && l.afterReturn {
		r, size, err = l.in.ReadRune()
	}
	l.afterReturn, l.ended = r == '\r', err != nil
	l.punctuated = l.punctuated || isMark(r)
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
