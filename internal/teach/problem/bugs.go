package problem

import (
	"slices"
	"sync"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// A Bug is one mistake, and the wrong programs that it leads to.
type Bug struct {
	Choice   phrase.Phrase // how a [Decision] offers it
	Cause    phrase.Phrase // what it does and where to look, for a reader who has had no lesson
	Lesson   int           // of the problem's course, which covers it
	Versions []Version     // the first is what Choice says

	exposed *exposure
}

// Bugs returns all of the problem's known bugs.
func (p *Problem) Bugs() []Bug {
	bugs := slices.Clone(p.Slips)
	for _, d := range p.Decisions {
		bugs = append(bugs, d.Wrong...)
	}
	return bugs
}

func bug(lesson int, cause phrase.Phrase, versions ...Version) Bug {
	return Bug{Cause: cause, Lesson: lesson, Versions: versions}
}

func choice(offered, cause phrase.Phrase, versions ...Version) Bug {
	return Bug{Choice: offered, Cause: cause, Lesson: DesignLesson, Versions: versions, exposed: new(exposure)}
}

// An exposure keeps a bug's smallest failure, since finding that may take thousands of rows.
type exposure struct {
	once sync.Once
	Failure
}

// SmallestFailure returns the smallest row on which a choice of one of p's decisions is wrong.
func (b Bug) SmallestFailure(p *Problem) Failure {
	b.exposed.once.Do(func() { b.exposed.Failure = p.SmallestFailure(b.Versions[0]) })
	return b.exposed.Failure
}

// The bugs that several problems share.
//
// Different mistakes often give the same answers. Reading the wrong cell of a table and
// filling it in the wrong order, for example, both read a 0. Such mistakes are one Bug,
// whose cause says what the program does and then names each place to look.

// slipsAtBothEnds returns the bugs of a game that takes from either end.
func slipsAtBothEnds(m Method, lesson int) []Bug {
	return []Bug{
		bug(lesson, phrase.New("After taking the left end, it counts the rest of the row as 0. "+
			"Check where it stores and reads the result for `i+1` to `j`. If it has loops, their order must fill in that result first."),
			weighing(m, 0, -1)),
		bug(lesson, phrase.New("After taking the right end, it counts the rest of the row as 0. "+
			"Check where it stores and reads the result for `i` to `j-1`. If it has loops, their order must fill in that result first."),
			weighing(m, -1, 0)),
		bug(lesson, phrase.New("It reads the result for `i+1` before that is ready. Check the loop order: `i` must count down."),
			loops{upwards: true}.of(m)),
		bug(lesson, phrase.New("After taking the right end, it reads the result for `i+1` to `j-1`, not for `i` to `j-1`. "+
			"Check those indexes, and the loop order: `j` must count up."),
			loops{backwards: true}.of(m)),
		bug(lesson, phrase.New("After a move, it reads the result for the wrong numbers. "+
			"Taking the left end leaves `i+1` to `j`, and taking the right end leaves `i` to `j-1`."),
			loops{leftReadsBeside: true}.of(m), loops{rightReadsBelow: true}.of(m), loops{leftReadsBeside: true, rightReadsBelow: true}.of(m)),
		returnsAnotherResult(m, lesson),
	}
}

// slipsAtTheFront returns the bugs of a game that takes several numbers from the front.
func slipsAtTheFront(m Method) []Bug {
	return []Bug{
		bug(DesignLesson, phrase.New("It lets a player pass. A move must take at least one number. "+
			"Every move may be worth less than 0, so start the search for the best one from minus infinity."),
			m.But(Method{Best: func(worths []int64) int64 { return max(0, slices.Max(worths)) }})),
		bug(DesignLesson, phrase.New("It counts only the first move, and the rest of the row as 0. "+
			"Check where it stores and reads the result for the rest. If it fills a table, check the loop order: `i` must count down."),
			weighing(m, 0, 0)),
		bug(DesignLesson, phrase.New("Its sums are off by one: they count a number that is not taken."),
			m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(from.Lo, to.Lo+1) }}),
			m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(from.Lo-1, to.Lo) }})),
		opponentHelps(m), keepsTheWorst(m, DesignLesson), returnsAnotherResult(m, DesignLesson),
	}
}

func addsBothPlayers(m Method, lesson int, more ...Version) Bug {
	cause := phrase.New("It counts the opponent's points as if they were the player's own, so check the signs. " +
		"With one function for both players, subtract the result for the rest. With max and min, subtract what the second player takes.")
	givesAway := m.against(Method{Worth: func(gain, theirs int64, _ bool) int64 { return -gain - theirs }})
	return bug(lesson, cause, append([]Version{weighing(m, +1, +1), givesAway}, more...)...)
}

func opponentHelps(m Method) Bug {
	cause := phrase.New("It lets the opponent help the first player. A real opponent leaves the first player as little as possible, so that choice needs `min`, not `max`.")
	return bug(DesignLesson, cause, m.against(Method{Best: slices.Min[[]int64]}))
}

func keepsTheWorst(m Method, lesson int) Bug {
	cause := phrase.New("It picks the worst move for the player whose turn it is. Check each `max` and `min`.")
	return bug(lesson, cause, m.But(Method{Best: slices.Min[[]int64]}))
}

func reusesResults(m, change Method) Bug {
	cause := phrase.New("It reuses results from an earlier row. Anything that it saves must start empty in each call of the function.")
	return bug(DesignLesson, cause, m.withOneMemo(change))
}

func returnsAnotherResult(m Method, lesson int) Bug {
	cause := phrase.New("It answers for the row without its first or last number. Check the indexes of the result that it returns, and that any loops cover the whole row.")
	without := func(first, last int) Version {
		return each(func(row puzzles.Row) Answer {
			return m.on(row, memo{}).answer(position{Lo: first, Hi: len(row) - last, M: 1})
		})
	}
	return bug(lesson, cause, without(1, 0), without(0, 1))
}

func mixesUpEnds() phrase.Phrase {
	return phrase.New("It saves or looks up a result by one index alone. The result depends on both ends of what is left.")
}

// weighing returns the version that multiplies the opponent's lead by one factor after a
// move from the left, and by another after a move from the right. Both should be -1.
func weighing(m Method, afterLeft, afterRight int64) Version {
	return m.But(Method{Worth: func(gain, theirs int64, left bool) int64 {
		if left {
			return gain + afterLeft*theirs
		}
		return gain + afterRight*theirs
	}})
}
