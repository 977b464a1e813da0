package store

// A Course is a member's place in the lessons. It is kept in their personal scope.
type Course struct {
	Member ID
	Lesson int
	Page   int
	Seed   int64 // from which the page is rebuilt
	Picked int   // the choices tried on the page
	Step   int   // counts changes, so that a stale click is known
	Done   int   // a bit for each finished lesson
}

const courseColumns = `member, lesson, page, seed, picked, step, done`

var saveCourse = upsertSQL("courses", "scope, member", courseColumns)

func (c *Course) fields() []any {
	return []any{&c.Member, &c.Lesson, &c.Page, &c.Seed, &c.Picked, &c.Step, &c.Done}
}

// Course returns a member's place in the lessons.
func (tx *Tx) Course(member ID) (Course, error) {
	return one[Course](tx, `SELECT `+courseColumns+` FROM courses WHERE scope = $1 AND member = $2`, member)
}

// SaveCourse adds or replaces a member's place in the lessons.
func (tx *Tx) SaveCourse(c Course) error { return tx.exec(saveCourse, c.fields()...) }
