package store

import "time"

// A Solution is what a member's code for a problem came to. It is kept in their personal scope.
type Solution struct {
	Member     ID
	Problem    int
	Verdict    string // the latest, until one is accepted
	Tries      int    // up to that one
	AcceptedAt time.Time
	Judged     bool // the bot saw the code get this verdict; otherwise the member reported it
}

var solutionTable = tableOf[Solution]("solutions", `member, problem, verdict, tries, accepted_at, judged`)

func (s *Solution) fields() []any {
	return []any{&s.Member, &s.Problem, &s.Verdict, &s.Tries, (*instant)(&s.AcceptedAt), &s.Judged}
}

// Solution returns a member's solution to a problem.
func (tx *Tx) Solution(member ID, problem int) (Solution, error) {
	return solutionTable.one(tx, `AND member = $2 AND problem = $3`, member, problem)
}

// SaveSolution adds or replaces a solution.
func (tx *Tx) SaveSolution(s Solution) error { return solutionTable.save(tx, s) }
