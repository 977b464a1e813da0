package store

import "time"

// A Submission is a member's last code for a problem. Their own copy is in their personal
// scope. A server has another copy for each homework that they handed it in to.
type Submission struct {
	Member      ID
	Problem     int
	Homework    ID     // 0 in the member's own copy
	Language    string // such as "python"
	Code        string
	Verdict     string // empty if the code could not be judged, which only the member's own copy allows
	SubmittedAt time.Time
}

var submissionTable = tableOf[Submission]("submissions", `member, problem, homework, language, code, verdict, submitted_at`)

func (s *Submission) fields() []any {
	return []any{&s.Member, &s.Problem, &s.Homework, &s.Language, &s.Code, &s.Verdict, (*instant)(&s.SubmittedAt)}
}

// SaveSubmission adds or replaces a submission.
func (tx *Tx) SaveSubmission(s Submission) error { return submissionTable.save(tx, s) }

// OwnSubmission returns a member's own copy of their last code for a problem.
func (tx *Tx) OwnSubmission(member ID, problem int) (Submission, error) {
	return submissionTable.one(tx, `AND member = $2 AND problem = $3 AND homework = 0`, member, problem)
}

// ExpectSubmission notes that a student was told that their teacher will see their code
// for some homework. The note is an empty submission, unless they have one already.
func (tx *Tx) ExpectSubmission(homework, member ID, problem int) error {
	empty := Submission{Member: member, Problem: problem, Homework: homework}
	return tx.exec(submissionTable.insert+` ON CONFLICT DO NOTHING`, empty.fields()...)
}

// HandIn saves code where it is expected: in s.Homework, and in any other homework that has no accepted code yet.
func (tx *Tx) HandIn(s Submission) error {
	return tx.exec(`UPDATE submissions SET language = $5, code = $6, verdict = $7, submitted_at = $8
		WHERE scope = $1 AND member = $2 AND problem = $3 AND homework <> 0 AND (homework = $4 OR verdict <> 'accepted')`, s.fields()...)
}

// Submissions returns the code that students handed in to a piece of homework, in the order of their IDs.
func (tx *Tx) Submissions(homework ID) ([]Submission, error) {
	return submissionTable.all(tx, `AND homework = $2 AND submitted_at > 0 ORDER BY member`, homework)
}
