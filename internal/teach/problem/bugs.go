package problem

import (
	"slices"
	"sync"

	"predictbot/internal/phrase"
)

// A Bug is one mistake, and the wrong programs that it leads to.
type Bug struct {
	Choice   phrase.Phrase // how a [Decision] offers it
	Cause    phrase.Phrase // what it does and where to look, for a reader who has had no lesson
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
