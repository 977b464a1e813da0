package store

// A Bookmark is a member's place in a problem's course. It is kept in their personal scope.
type Bookmark struct {
	Member   ID
	Problem  int
	Lesson   int
	Page     int
	Seed     int64 // from which the page is rebuilt
	Picked   int   // the choices tried on the page
	Step     int   // counts changes, so that a stale click is known
	Graduate bool  // they finished the course when its milestone took no accepted solution
}

var bookmarkTable = tableOf[Bookmark]("bookmarks", `member, problem, lesson, page, seed, picked, step, graduate`)

func (b *Bookmark) fields() []any {
	return []any{&b.Member, &b.Problem, &b.Lesson, &b.Page, &b.Seed, &b.Picked, &b.Step, &b.Graduate}
}

// Bookmark returns a member's place in a problem's course.
func (tx *Tx) Bookmark(member ID, problem int) (Bookmark, error) {
	return bookmarkTable.one(tx, `AND member = $2 AND problem = $3`, member, problem)
}

// SaveBookmark adds or replaces a bookmark.
func (tx *Tx) SaveBookmark(b Bookmark) error { return bookmarkTable.save(tx, b) }
