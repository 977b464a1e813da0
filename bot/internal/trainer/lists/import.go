package lists

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/list"
	"predictbot/store"
)

// Imported says what became of a list's puzzles.
type Imported struct {
	EditCounts
	Scheduled int // given a coming date
	Known     int // skipped, because the server has them as they are
	Differing int // skipped, though the server has another title or date for their row

	// These did not get the list's date.
	PastDates int
	TooLate   string   // the title of the one meant for today, whose daily is drawn
	Playing   []string // the titles of those that are open as dailies
	Undated   int      // kept the server's, because the list has no dates
}

// ImportPuzzles saves a whole list, or fails with a [list.Error] or a
// refusal. With replace, the list's titles and dates replace those of the rows
// that the server has. The caller's ID names the import for [Service.Undo].
func (svc *Service) ImportPuzzles(ctx context.Context, c usecase.Caller, listed []puzzles.Puzzle, replace bool) (Imported, error) {
	lines := make([]importLine, len(listed)) // made outside the update, which other servers wait for
	for i, p := range listed {
		lines[i] = importLine{Puzzle: p, row: p.Row.String(), titled: p.Title != puzzles.DefaultTitle(p.Row)}
	}
	dated := slices.ContainsFunc(listed, func(p puzzles.Puzzle) bool { return p.Date != 0 })
	return withEditor(ctx, svc, c, func(ed *editor) (Imported, error) {
		saved, err := ed.Tx.Puzzles()
		if err != nil {
			return Imported{}, err
		}
		plan := importPlan{editor: ed, replace: replace, dated: dated}
		known := puzzlesByRow(saved)
		for _, line := range lines {
			plan.add(line, known[line.row])
		}
		if len(plan.edits) == 0 {
			return plan.result, nil
		}
		if problems := plan.takenDays(saved); len(problems) > 0 {
			return Imported{}, problems
		}
		plan.result.EditCounts = countEdits(plan.edits)
		if err := ed.requireRoom(plan.result.Added); err != nil {
			return Imported{}, err
		}
		return plan.result, ed.applyBatch(phrase.New("Imported puzzles: %v", describeEdits(plan.edits)), plan.edits)
	})
}

// An importLine is one puzzle of a list.
type importLine struct {
	puzzles.Puzzle
	row    string
	titled bool // the list gave it a title, so it is not named after its row
}

func puzzlesByRow(saved []store.Puzzle) map[string]store.Puzzle {
	byRow := make(map[string]store.Puzzle, len(saved))
	for _, p := range saved {
		byRow[p.Row.String()] = p
	}
	return byRow
}

// An importPlan turns a list into edits.
type importPlan struct {
	*editor
	replace bool
	dated   bool // the list has dates; one without them must not clear the server's, which would reveal coming dailies

	edits  []store.Edit
	lines  []int // of each edit
	result Imported
}

// add plans one line. before is zero if the server lacks its row.
func (p *importPlan) add(line importLine, before store.Puzzle) {
	after := store.Puzzle{ID: before.ID, Row: line.Row, Title: line.Title, Day: p.dayFor(line, before)}
	if before.ID == 0 {
		after.ID = p.nextID()
	} else if !line.titled {
		after.Title = before.Title
	}

	applies := before.ID == 0 || p.replace
	if applies && after.Day != line.Date {
		p.explainDay(line, after)
	}
	switch {
	case samePuzzle(before, after):
		p.result.Known++
	case !applies:
		p.result.Differing++
	default:
		p.edits = append(p.edits, store.Edit{Before: before, After: after})
		p.lines = append(p.lines, line.Line)
		if after.Day != 0 && after.Day != before.Day {
			p.result.Scheduled++
		}
	}
}

// dayFor returns the day that a line's puzzle gets.
func (p *importPlan) dayFor(line importLine, before store.Puzzle) puzzles.Date {
	switch {
	case !p.dated, p.isOpenDaily(before):
		return before.Day
	case line.Date == 0, line.Date >= p.firstFree:
		return line.Date
	case before.Day < p.firstFree: // both dates have passed, so nothing needs to change
		return before.Day
	default:
		return 0
	}
}

// explainDay notes why a puzzle does not get its line's date.
func (p *importPlan) explainDay(line importLine, after store.Puzzle) {
	switch {
	case !p.dated:
		p.result.Undated++
	case p.isOpenDaily(after):
		p.result.Playing = append(p.result.Playing, after.Title)
	case line.Date == p.Today:
		p.result.TooLate = after.Title
	default:
		p.result.PastDates++
	}
}

// takenDays returns a problem for each line whose date another puzzle has.
func (p *importPlan) takenDays(saved []store.Puzzle) (problems list.Error) {
	for _, clash := range dayClashes(saved, p.edits) {
		cause := phrase.New("%v is taken by “%s”; choose another date, or move that puzzle", clash.holder.Day.Phrase(), clash.holder.Title)
		if p.result.Differing > 0 {
			cause = phrase.New("%v is taken by “%s”; choose another date, or move that puzzle with update:True", clash.holder.Day.Phrase(), clash.holder.Title)
		}
		problems = append(problems, list.Problem{Line: p.lines[clash.edit], Cause: cause})
	}
	return problems
}
