package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"predictbot/bot"
)

func judgeCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "judge [--json] FILE",
		Short: "Check your own solution, as written for LeetCode",
		Long: "Check a solution to one of LeetCode's " + bot.Problems() + " in a .py, .js, .java, .cpp or .go file.\n" +
			"It runs the file with your own toolchain and your rights, so judge only code that you trust.",
		Args:                  takes(1),
		DisableFlagsInUseLine: true,
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			judgement, err := bot.Judge(ctx, args[0])
			if err != nil {
				return err
			}
			if asJSON {
				err = json.NewEncoder(cmd.OutOrStdout()).Encode(judgement)
			} else {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), judgement)
			}
			if err == nil && !judgement.Accepted() {
				return errReported
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the verdict as a JSON object")
	return cmd
}
