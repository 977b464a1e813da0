package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"predictbot/puzzles"
	"predictbot/puzzles/list"
)

func checkCommand() *cobra.Command {
	var sheet string
	cmd := &cobra.Command{
		Use:                   "check [--sheet NAME] FILE",
		DisableFlagsInUseLine: true,
		Short:                 "Read a puzzle list as /puzzle import does, and print it as CSV",
		Args:                  takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			today := puzzles.DateOf(time.Now())
			read, err := list.Read(file, list.Options{Today: today, Sheet: sheet})
			if err != nil {
				return fmt.Errorf("%s can't be imported:\n%w", args[0], err)
			}
			for _, note := range notesOn(read, today) {
				cmd.PrintErrln("note:", note)
			}
			return list.Write(cmd.OutOrStdout(), read.Puzzles)
		},
	}
	cmd.Flags().StringVar(&sheet, "sheet", "", "the sheet to read, if a workbook has several lists")
	return cmd
}

func notesOn(read list.List, today puzzles.Date) (notes []string) {
	past := 0
	for _, p := range read.Puzzles {
		if p.Date != 0 && p.Date < today {
			past++
		}
	}
	if past > 0 {
		notes = append(notes, fmt.Sprint("dates that have passed, which an import drops: ", past))
	}
	if read.Repeats > 0 {
		notes = append(notes, fmt.Sprint("lines skipped because they repeat a row: ", read.Repeats))
	}
	if len(read.Ignored) > 0 {
		notes = append(notes, "columns not read: "+strings.Join(read.Ignored, ", "))
	}
	return notes
}
