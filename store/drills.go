package store

import "predictbot/puzzles"

// A Drill is a member's latest question in one kind of drill, and their tally in that kind.
type Drill struct {
	Member ID
	Kind   string
	Level  puzzles.Level
	Seed   int64 // from which the question is rebuilt
	Cell   int   // how far through its table the question is
	Picked int   // the place of the choice that was made, from 1; 0 while it is open
	Step   int   // counts changes, so that a stale click is known
	Tally  Tally
}

var drillTable = tableOf[Drill]("drills", `member, kind, level, seed, cell, picked, step, played, solved`)

func (d *Drill) fields() []any {
	return []any{&d.Member, &d.Kind, &d.Level, &d.Seed, &d.Cell, &d.Picked, &d.Step, &d.Tally.Played, &d.Tally.Right}
}

// Drills returns a member's drills, one for each kind that they have started, in the order of the kinds' names.
func (tx *Tx) Drills(member ID) ([]Drill, error) {
	return drillTable.all(tx, `AND member = $2 ORDER BY kind`, member)
}

// SaveDrill adds or replaces a member's drill of one kind.
func (tx *Tx) SaveDrill(d Drill) error { return drillTable.save(tx, d) }
