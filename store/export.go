package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"predictbot/puzzles"
)

// WriteMember writes all that is stored about a member, in every scope, as a JSON object
// that maps each table's name to its rows, less the first skip rows. The records of a quiz
// round's row are left out until that round has been revealed.
//
// Before each row it asks whether w is full. If so, it closes the
// object and returns the skip that goes on from there; otherwise it returns 0.
func (s *Store) WriteMember(ctx context.Context, w io.Writer, member ID, skip int, full func() bool) (next int, err error) {
	scopes, err := s.Scopes(ctx, member)
	if err != nil {
		return 0, err
	}
	e := export{out: w, skip: skip, full: full}
	err = s.View(ctx, member, func(tx *Tx) error { return e.writeTables(tx, member, scopes) })
	if errors.Is(err, errFull) {
		next = e.seen
	} else if err != nil {
		return 0, err
	}
	end := "\n]}\n"
	if e.open == "" {
		end = "{}\n"
	}
	_, err = io.WriteString(w, end)
	return next, err
}

var errFull = errors.New("the export is full")

// An export is one file being written.
type export struct {
	out  io.Writer
	full func() bool
	skip int
	seen int    // rows so far, skipped or written
	open string // the table whose array has begun, if any
}

func (e *export) writeTables(tx *Tx, member ID, scopes []ID) error {
	for _, t := range tables {
		for _, scope := range scopes {
			tx.scope = scope
			query := t.about(scope == member)
			if query == "" {
				continue
			}
			err := tx.each(query, []any{member}, func(rows *sql.Rows) error { return e.writeRow(t, member, rows) })
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// about returns the query for the rows of scope $1 that concern member $2, if
// any can. In the member's personal scope that is all of them.
func (t table) about(personal bool) string {
	condition := strings.Join(t.members, ` = $2 OR `) + ` = $2`
	switch {
	case personal:
		condition = `scope = $2`
	case t.members == nil:
		return ""
	}
	condition = `(` + condition + `)`
	if slices.Contains([]string{"rounds", "reviews", "quizzes"}, t.name) { // which would tell how an answer went
		condition += ` AND numbers NOT IN (SELECT numbers FROM quizzes WHERE scope = $1 AND NOT closed)`
	}
	order := strings.Join(append(slices.Clone(t.members), t.key), ", ") // which the member's index has
	return `SELECT * FROM ` + t.name + ` WHERE scope = $1 AND ` + condition + ` ORDER BY ` + order
}

func (e *export) writeRow(t table, member ID, rows *sql.Rows) error {
	if e.seen < e.skip {
		e.seen++
		return nil
	}
	if e.full() {
		return errFull
	}
	columns, values, err := scanAny(rows)
	if err != nil {
		return err
	}
	row := make(map[string]any, len(columns))
	for i, column := range columns {
		if !t.withholds(column, values[i], member) {
			row[column] = readable(column, values[i])
		}
	}
	line, err := json.Marshal(row)
	if err != nil {
		return err
	}

	before := ",\n"
	switch e.open {
	case t.name:
	case "":
		before = fmt.Sprintf("{%q: [\n", t.name)
	default:
		before = fmt.Sprintf("\n],\n%q: [\n", t.name)
	}
	e.open = t.name
	e.seen++
	_, err = fmt.Fprintf(e.out, "%s%s", before, line)
	return err
}

// idColumns hold snowflakes. A test holds the list to the schema.
var idColumns = strings.Fields(`id scope member challenger opponent moderator rematch successor quiz series subject
	round first_round previous_round channel dm_channel message role moderator_role batch seed starter homework class process application`)

// readable spells out times and days, and quotes IDs, which JSON readers would round.
func readable(column string, value any) any {
	n, isInteger := value.(int64)
	var spelt any
	switch {
	case !isInteger:
		return value
	case strings.HasSuffix(column, "_at"):
		spelt = time.UnixMilli(n).UTC()
	case column == "day" || strings.HasSuffix(column, "_day"):
		spelt = puzzles.Date(n).String()
	case slices.Contains(idColumns, column):
		spelt = ID(n).String()
	default:
		return value
	}
	if n == 0 {
		return nil
	}
	return spelt
}

// withholds reports whether a value is not the member's to see: a token, or who else is in
// an entry of the log, which would tell them which moderator acted.
func (t table) withholds(column string, value any, member ID) bool {
	anotherPerson := t.onDelete == anonymous && slices.Contains(t.members, column) && value != int64(member)
	return column == "token" || anotherPerson
}
