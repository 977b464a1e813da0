package judge

import (
	"slices"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// likelyCause names a bug only if the answers are a wrong version's on every row, and no
// other bug's. The rows are in the order in which they ran, and none has over 120 numbers.
// An answer of the wrong type is as the program printed it, such as 10.0 or None.
func likelyCause(p *problem.Problem, rows []puzzles.Row, answers []problem.Answer) (cause phrase.Phrase, lesson int) {
	if !slices.ContainsFunc(rows, func(row puzzles.Row) bool { return len(row) > shortRow }) { // it stopped among the short rows
		return phrase.Phrase{}, 0
	}
	matches := slices.DeleteFunc(p.Bugs(), func(b problem.Bug) bool {
		return !slices.ContainsFunc(b.Versions, func(v problem.Version) bool { return answersAs(v, rows, answers) })
	})
	if len(matches) != 1 {
		return phrase.Phrase{}, 0
	}
	return matches[0].Cause, matches[0].Lesson
}

// answersAs tries the first rows alone, which rules out most versions at little cost.
func answersAs(v problem.Version, rows []puzzles.Row, answers []problem.Answer) bool {
	few := min(len(rows), 48)
	return slices.Equal(v(rows[:few]), answers[:few]) && slices.Equal(v(rows), answers)
}
