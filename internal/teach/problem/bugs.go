package problem

import (
	"slices"
	"sync"

	"predictbot/internal/phrase"
)

// A Bug is one mistake, and the wrong programs that it leads to.
type Bug struct {
	Choice   phrase.Phrase // how a [Decision] offers it
	Cause    phrase.Phrase // what is wrong, and what is right
	Lesson   int           // of the problem's course, which covers it
	Versions []Version     // the first is what Choice says

	exposed *exposure
}

// A Decision is one of the five choices that make a solution.
type Decision struct {
	Heading, Teach, Ask phrase.Phrase
	Right, Why          phrase.Phrase
	Wrong               []Bug
}

// DesignLesson is the lesson of a short course that makes its decisions.
const DesignLesson = 2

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

// The bugs that every problem has.

func adds(m Method, lesson int) Bug {
	cause := phrase.New("It adds the opponent's lead on the rest. That lead is theirs, so subtract it.")
	return bug(lesson, cause, m.But(Method{Worth: func(gain, theirs int64) int64 { return gain + theirs }}))
}

func keepsTheWorst(m Method, lesson int) Bug {
	cause := phrase.New("It keeps the worst move. The mover chooses, so keep the largest.")
	return bug(lesson, cause, m.But(Method{Best: slices.Min[[]int64]}))
}

func startsAtZero(m Method, lesson int) Bug {
	cause := phrase.New("Its best move starts at 0, as if the mover could pass. A lead can be negative, so start from minus infinity.")
	return bug(lesson, cause, m.But(Method{Best: func(worths []int64) int64 { return max(0, slices.Max(worths)) }}))
}

func keepsItsMemo(lesson int, versions ...Version) Bug {
	cause := phrase.New("It keeps its memo from one row to the next. Make a new one in each call of the function.")
	return bug(lesson, cause, versions...)
}

// An exposure remembers a search that may try thousands of rows.
type exposure struct {
	once sync.Once
	Failure
}

// SmallestFailure returns the smallest row on which a choice of one of p's decisions is wrong.
func (b Bug) SmallestFailure(p *Problem) Failure {
	b.exposed.once.Do(func() { b.exposed.Failure = p.SmallestFailure(b.Versions[0]) })
	return b.exposed.Failure
}
