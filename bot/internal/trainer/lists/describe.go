package lists

import (
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// describeEdit puts an edit into words for the log, with its old and new values.
func describeEdit(e store.Edit) phrase.Phrase {
	before, after := e.Before, e.After
	switch {
	case before.ID == 0 && after.Day == 0:
		return phrase.New("Added “%s” with the row %v", after.Title, after.Row)
	case before.ID == 0:
		return phrase.New("Added “%s” with the row %v for %v", after.Title, after.Row, after.Day.Phrase())
	case after.ID == 0 && before.Day == 0:
		return phrase.New("Removed “%s” with the row %v", before.Title, before.Row)
	case after.ID == 0:
		return phrase.New("Removed “%s” with the row %v for %v", before.Title, before.Row, before.Day.Phrase())
	}
	renamed := phrase.When(before.Title != after.Title, phrase.New("Renamed “%s” to “%s”", before.Title, after.Title))
	return phrase.Join("; ", renamed, describeMove(after.Title, before.Day, after.Day))
}

func describeMove(title string, from, to puzzles.Date) phrase.Phrase {
	switch {
	case from == to:
		return phrase.Phrase{}
	case from == 0:
		return phrase.New("Gave “%s” the date %v", title, to.Phrase())
	case to == 0:
		return phrase.New("Cleared the date of “%s”, which was %v", title, from.Phrase())
	}
	return phrase.New("Moved “%s” from %v to %v", title, from.Phrase(), to.Phrase())
}

// describeEdits counts edits for the log, and describes the first few that changed a puzzle.
func describeEdits(edits []store.Edit) phrase.Phrase {
	const mostDescribed = 3
	c := countEdits(edits)
	parts := []phrase.Phrase{phrase.Join(", ",
		phrase.When(c.Added > 0, phrase.Count(c.Added, "%d added", "%d added", c.Added)),
		phrase.When(c.Removed > 0, phrase.Count(c.Removed, "%d removed", "%d removed", c.Removed)),
		phrase.When(c.Changed > 0, phrase.Count(c.Changed, "%d changed", "%d changed", c.Changed)),
	)}
	for _, e := range edits {
		if e.Before.ID != 0 && e.After.ID != 0 && len(parts) <= mostDescribed {
			parts = append(parts, describeEdit(e))
		}
	}
	return phrase.Join("; ", append(parts, phrase.When(c.Changed > mostDescribed, phrase.New("and %d more", c.Changed-mostDescribed)))...)
}
