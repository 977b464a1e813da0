// Package problem describes LeetCode 486 and its sisters: each one's moves and gains,
// its answer, its limits, its solutions and the ways in which learners get it wrong.
// The courses, the judge and the solving commands all work from these descriptions.
//
// To add a problem, write its file and its solutions, and name it in [All]'s list.
package problem

import (
	"encoding/json"
	"slices"
	"strconv"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Problem is all that is particular to one LeetCode problem.
type Problem struct {
	Number int
	Name   string // which LeetCode does not translate
	Rules  phrase.Phrase
	Task   phrase.Phrase // what the function returns

	Function, Parameter string
	Returns             Type
	Limits              Limits
	HasM                bool // its rules limit a move by a number M, which changes as the game goes on

	Method Method
	Forms  []Form // of its solution, in solutions/NUMBER; buttons store their indexes, so a new one goes last

	// Decisions are the choices that lead to a solution, for a problem with a short course.
	Decisions []Decision
	// Slips are the known bugs that no decision offers.
	Slips []Bug

	notation notation
}

// The problems are built once, since their bugs remember the rows that expose them.
var all = []*Problem{predictTheWinner(), stoneGameVII(), stoneGameIII(), stoneGameII()}

// All returns every problem, in the order in which they are learnt.
func All() []*Problem { return slices.Clone(all) }

// Main returns 486, Predict the Winner: the one that is also played.
func Main() *Problem { return all[0] }

// Numbered returns the problem with a number, or nil.
func Numbered(number int) *Problem {
	i := slices.IndexFunc(all, func(p *Problem) bool { return p.Number == number })
	if i < 0 {
		return nil
	}
	return all[i]
}

// Title returns the problem's number and name.
func (p *Problem) Title() string { return strconv.Itoa(p.Number) + ". " + p.Name }

// MemoForm returns the index in Forms of the recursion with a memo, which learners meet first.
func (p *Problem) MemoForm() int {
	return slices.IndexFunc(p.Forms, func(f Form) bool { return f.File == "memo" })
}

// A Type is what a problem's function returns.
type Type int

// The types.
const (
	Bool Type = iota
	Int
	Text
)

// Limits are the rows that LeetCode allows.
type Limits struct {
	Shortest, Longest int
	Low, High         int32
}

// Allow reports whether a row is within the limits.
func (l Limits) Allow(row puzzles.Row) bool {
	return len(row) >= l.Shortest && len(row) <= l.Longest && slices.Min(row) >= l.Low && slices.Max(row) <= l.High
}

// Phrase states the limits.
func (l Limits) Phrase() phrase.Phrase {
	return phrase.New("A row has %d to %d numbers, each from %d to %d.", l.Shortest, l.Longest, l.Low, l.High)
}

// An Answer is what a function returned, as it prints: true, 12 or Alice.
type Answer string

// YesOrNo returns true or false.
func YesOrNo(yes bool) Answer { return Answer(strconv.FormatBool(yes)) }

func number(n int64) Answer { return Answer(strconv.FormatInt(n, 10)) }

// MarshalJSON writes a boolean or a number as one, and anything else as a string.
func (a Answer) MarshalJSON() ([]byte, error) {
	n, err := strconv.ParseInt(string(a), 10, 64)
	if err == nil && a == number(n) || a == "true" || a == "false" {
		return []byte(a), nil
	}
	return json.Marshal(string(a))
}

// UnmarshalJSON reads what [Answer.MarshalJSON] wrote.
func (a *Answer) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(a))
	}
	*a = Answer(data)
	return nil
}

// Start returns the position in which a row's game begins.
func Start(row puzzles.Row) solver.Position { return solver.Position{Hi: len(row), M: 1} }

// Search returns a search of the problem's game on a row.
func (p *Problem) Search(row puzzles.Row) *solver.Search {
	sum := sumsOf(row)
	return solver.NewSearch(func(from solver.Position) []solver.Move {
		if from.Lo == from.Hi {
			return nil
		}
		next := p.Method.Moves(from)
		moves := make([]solver.Move, len(next))
		for i, to := range next {
			moves[i] = solver.Move{Gain: p.Method.Gain(sum, from, to), Next: to}
		}
		return moves
	})
}

// Solve returns what LeetCode's function returns for a row, and the first player's lead.
func (p *Problem) Solve(row puzzles.Row) (answer Answer, margin int64) {
	margin = p.Search(row).Lead(Start(row))
	return p.Method.Answer(margin, row.Sum()), margin
}

// Answer is [Problem.Solve] without the lead.
func (p *Problem) Answer(row puzzles.Row) Answer {
	answer, _ := p.Solve(row)
	return answer
}

// CheckLength refuses a row that is longer than LeetCode allows, which is what bounds a search.
func (p *Problem) CheckLength(row puzzles.Row) error {
	if len(row) > p.Limits.Longest {
		return phrase.Errorf("a row of %s has %d numbers at most, and this one has %d", p.Name, p.Limits.Longest, len(row))
	}
	return nil
}
