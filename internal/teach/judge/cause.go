package judge

import (
	"regexp"
	"slices"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// likelyCause guesses which bug led to some wrong answers, and returns the lesson that
// covers it, if one does. The cause is empty if there is no good guess.
func likelyCause(p *problem.Problem, e evidence) (cause phrase.Phrase, lesson int) {
	for _, answer := range e.answers {
		cause = wrongType(p, answer)
		if !cause.IsZero() {
			return cause, 0
		}
	}

	const enoughNumbers = 9 // many bugs agree on shorter rows, so a run that stopped among those tells too little
	if !slices.ContainsFunc(e.rows, func(row puzzles.Row) bool { return len(row) >= enoughNumbers }) {
		return phrase.Phrase{}, 0
	}
	if len(slices.Compact(slices.Clone(e.answers))) == 1 {
		return alwaysTheSame(e.answers[0]), 0
	}
	bugs := matchingBugs(p, e)
	if len(bugs) != 1 {
		return phrase.Phrase{}, 0
	}
	return phrase.New("Here is my guess at the bug, based only on your program's answers. %v", bugs[0].Cause), bugs[0].Lesson
}

var (
	integerAnswer = regexp.MustCompile(`^-?\d+$`)
	floatAnswer   = regexp.MustCompile(`^-?\d+\.\d+$`)
)

// wrongType says what is wrong with an answer that is not of the type that the problem asks for.
func wrongType(p *problem.Problem, answer problem.Answer) phrase.Phrase {
	isInteger, isFloat := integerAnswer.MatchString(string(answer)), floatAnswer.MatchString(string(answer))
	switch {
	case answer == "None" || answer == "undefined" || answer == "null":
		return phrase.New("It returns nothing. A `return` may be missing.")
	case p.Returns == problem.Int && isFloat:
		return phrase.New("It returns a float, but the answer must be an integer. " +
			"A division may be the cause: in Python, `/` always gives a float, and `//` gives an integer.")
	case p.Returns == problem.Bool && (isInteger || isFloat):
		return phrase.New("It returns a number, but the answer must be true or false. " +
			"If that number is how far ahead Player 1 finishes, return whether it is 0 or more.")
	case p.Returns == problem.Text && (isInteger || isFloat):
		return phrase.New("It returns a number, but the answer must be `Alice`, `Bob` or `Tie`. " +
			"If that number is how far ahead Alice finishes, compare it with 0.")
	default:
		return phrase.Phrase{}
	}
}

// alwaysTheSame describes a program with one answer for every row. Many bugs do that.
func alwaysTheSame(answer problem.Answer) phrase.Phrase {
	if answer != problem.YesOrNo(true) {
		return phrase.New("It gives the same answer for every row.")
	}
	return phrase.New("It answers true for every row, which several bugs can cause. Print the number that it compares at the end. " +
		"If that is too large, the opponent may be helping Player 1: the opponent's choice needs `min`, not `max`. " +
		"If it never changes, it may come from a cell that the loops never fill, or from an earlier row.")
}

// evidence is a program's answers to some rows, in the order in which they ran. An answer
// of the wrong type is as the program printed it, such as 10.0 or None.
type evidence struct {
	rows    []puzzles.Row
	answers []problem.Answer
}

// evidence returns the answered rows that are short enough to try the known bugs on.
func (c Checker) evidence(r Result) evidence {
	all := evidence{answers: slices.Clone(r.answers)}
	if r.stop == strange && len(r.answers) < len(c.cases) {
		all.answers = append(all.answers, problem.Answer(r.note))
	}
	for _, test := range c.cases[:len(all.answers)] {
		all.rows = append(all.rows, test.row)
	}
	return all.where(func(length int) bool { return length <= longestListed })
}

// longestEvidence is the most numbers in a row that is compared. Longer rows cost more, and tell no more.
const longestEvidence = 13

// matchingBugs returns the known bugs that give the same answers as a program.
func matchingBugs(p *problem.Problem, all evidence) []problem.Bug {
	all = all.where(func(length int) bool { return length <= longestEvidence })

	// A solution may answer some lengths by a special case, which never reaches its bug.
	// So each such case that the program gets right is also tried with its rows left out.
	readings := []evidence{all}
	for _, special := range specialCases(p) {
		if all.where(special).isRight(p) {
			readings = append(readings, all.where(func(length int) bool { return !special(length) }))
		}
	}
	return slices.DeleteFunc(p.Bugs(), func(bug problem.Bug) bool {
		return !slices.ContainsFunc(readings, func(e evidence) bool { return slices.ContainsFunc(bug.Versions, e.matches) })
	})
}

// specialCases returns the sets of lengths that solutions often answer at once.
func specialCases(p *problem.Problem) []func(length int) bool {
	cases := []func(int) bool{
		func(length int) bool { return length == 1 },
		func(length int) bool { return length <= 2 },
	}
	if p == problem.Main() { // Player 1 wins every row of even length
		cases = append(cases,
			func(length int) bool { return length%2 == 0 },
			func(length int) bool { return length%2 == 0 || length == 1 })
	}
	return cases
}

// where keeps the rows whose length is wanted.
func (e evidence) where(wanted func(length int) bool) evidence {
	var kept evidence
	for i, row := range e.rows {
		if wanted(len(row)) {
			kept.rows = append(kept.rows, row)
			kept.answers = append(kept.answers, e.answers[i])
		}
	}
	return kept
}

// isRight reports whether every row within the problem's limits has its right answer.
func (e evidence) isRight(p *problem.Problem) bool {
	for i, row := range e.rows {
		if p.Limits.Allow(row) && e.answers[i] != p.Answer(row) {
			return false
		}
	}
	return true
}

// matches reports whether a version gives just these answers. It tries the first rows
// alone, which rules out most versions at little cost.
func (e evidence) matches(v problem.Version) bool {
	few := min(len(e.rows), 16)
	return slices.Equal(v(e.rows[:few]), e.answers[:few]) && slices.Equal(v(e.rows), e.answers)
}
