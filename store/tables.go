package store

import "slices"

// A table is listed here with what saving, export, deletion and copying need to know
// of it. A test holds the list to the schema.
type table struct {
	name     string
	key      string
	members  []string // the columns that hold a member's ID, each with an index
	onDelete fate     // of a row whose member deletes their data
}

type fate int

const (
	removed   fate = iota
	anonymous      // the row stays, and the ID becomes 0
	kept           // whoever saved the row removes it
)

// tables is in the order of deletion. Scores go first, so that the boards change
// at once. The last three say that there is something to delete.
var tables = []table{
	{"scores", "scope, member, board", ofMember, removed},
	{"podiums", "scope, first_day, member", ofMember, removed},
	{"reminders", "scope, member", ofMember, removed},
	{"rushes", "scope, member", ofMember, removed},
	{"rounds", "id", ofMember, removed},
	{"debts", "scope, member, day, round", ofMember, removed},
	{"reviews", "scope, member, mode, numbers", ofMember, removed},
	{"studies", "scope, member, id", ofMember, removed},
	{"bookmarks", "scope, member, problem", ofMember, removed},
	{"lessons", "scope, member, problem, lesson", ofMember, removed},
	{"lesson_runs", "scope, member, problem, lesson, started_at", ofMember, removed},
	{"solutions", "scope, member, problem", ofMember, removed},
	{"submissions", "scope, member, problem, homework", ofMember, removed},
	{"misses", "scope, member, problem, lesson, page, drill, level", ofMember, removed},
	{"homework", "scope, id", nil, removed},
	{"assigned", "scope, homework, place", nil, removed},
	{"students", "scope, homework, member", ofMember, removed},
	{"marks", "scope, homework, member, place", ofMember, removed},
	{"drills", "scope, member, kind", ofMember, removed},
	{"duels", "id", []string{"challenger", "opponent"}, removed},
	{"answers", "scope, quiz, member", ofMember, removed},
	{"actions", "scope, id", []string{"moderator", "member"}, anonymous},
	{"holders", "scope, role, member", ofMember, kept}, // until the role is taken back
	{"rewards", "scope, role", nil, removed},
	{"quizzes", "id", []string{"starter"}, anonymous},
	{"posts", "scope, day", nil, removed},
	{"rests", "scope, first_day, weekdays", nil, removed},
	{"outages", "scope, first_day", nil, removed},
	{"uptimes", "scope, shard, shards, from_at", nil, removed},
	{"owners", "scope", nil, removed},
	{"runs", "scope, process, shard", nil, removed},
	{"claims", "scope, id", nil, removed},
	{"dailies", "scope, day", nil, removed},
	{"finishers", "scope, day, points", nil, removed},
	{"puzzles", "scope, id", nil, removed},
	{"edits", "scope, batch, puzzle", nil, removed},
	{"schedules", "scope", nil, removed},
	{"tasks", "scope, kind, subject", []string{"subject"}, removed},
	{"members", "scope, member", ofMember, removed},
	{"servers", "scope", nil, removed},
}

var ofMember = []string{"member"}

// tableNamed panics if the table is not listed.
func tableNamed(name string) table {
	i := slices.IndexFunc(tables, func(t table) bool { return t.name == name })
	return tables[i]
}
