package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"predictbot/internal/text"
	"predictbot/puzzles"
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
	counted, _ := cmd.Flags().GetBool("counted")
	if counted {
		return solveCounted(in, func(row puzzles.Row) error { return answer(cmd.OutOrStdout(), row) })
	}
	return solveLines(in, answer, cmd.OutOrStdout())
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
	lines := &lineReader{in: bufio.NewReaderSize(text.Decode(s.stdin), 64<<10)}
	for number := 1; !lines.ended; number++ {
		row, err := puzzles.ReadRow(lines)
		if errors.Is(err, puzzles.ErrNoNumbers) {
			continue
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		s.punctuated = lines.punctuated
		if err := use(row); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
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
