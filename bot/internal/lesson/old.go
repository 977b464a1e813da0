package lesson

import "predictbot/puzzles"

// Explain returns the three lessons of a row.
func Explain(row puzzles.Row) []Section { return []Section{Idea(row), Recurrence(row), ByHand(row)} }

// HintIdea names an idea that finds a best move on a row.
func HintIdea(row puzzles.Row) Section { return hintIdea(row) }
