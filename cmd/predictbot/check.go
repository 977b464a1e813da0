package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"predictbot/puzzles"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Read a puzzle list as /puzzle import does, and print it as CSV",
		Args:  takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			list, err := puzzles.ReadList(file)
			if err != nil {
				return fmt.Errorf("%s can't be imported:\n%w", args[0], err)
			}
			for _, note := range notesOn(list, puzzles.DateOf(time.Now())) {
				cmd.PrintErrln("note:", note)
			}
			return puzzles.WriteList(cmd.OutOrStdout(), list.Puzzles)
		},
	}
}

func notesOn(list puzzles.List, today puzzles.Date) (notes []string) {
	past := 0
	for _, p := range list.Puzzles {
		if p.Date != 0 && p.Date < today {
			past++
		}
	}
	if past > 0 {
		notes = append(notes, fmt.Sprint("dates that have passed, which an import drops: ", past))
	}
	if list.Repeats > 0 {
		notes = append(notes, fmt.Sprint("lines skipped because they repeat a row: ", list.Repeats))
	}
	if len(list.Ignored) > 0 {
		notes = append(notes, "columns not read: "+strings.Join(list.Ignored, ", "))
	}
	return append(notes, list.Notes...)
}
