package lists

import (
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// describeEdit puts an edit into words for the log, with its old and new values.
func describeEdit(e store.Edit) phrase.Phrase {
	before, after := e.Before, e.After
	from, to := describeDay(before.Day), describeDay(after.Day)
	switch {
	case before.ID == 0 && after.Day == 0:
		return phrase.New("Added “%s” with the row %v", after.Title, after.Row)
	case before.ID == 0:
		return phrase.New("Added “%s” with the row %v for %v", after.Title, after.Row, to)
	case after.ID == 0 && before.Day == 0:
		return phrase.New("Removed “%s” with the row %v", before.Title, before.Row)
	case after.ID == 0:
		return phrase.New("Removed “%s” with the row %v for %v", before.Title, before.Row, from)
	case before.Title == after.Title:
		return phrase.New("Moved “%s” from %v to %v", after.Title, from, to)
	case movesDay(e):
		return phrase.New("Renamed “%s” to “%s” and moved it from %v to %v", before.Title, after.Title, from, to)
	default:
		return phrase.New("Renamed “%s” to “%s”", before.Title, after.Title)
	}
}

func describeDay(day puzzles.Date) phrase.Phrase {
	if day == 0 {
		return phrase.New("no date")
	}
	return phrase.Verbatim(day.String())
}

// describeEdits counts edits for the log, and spells out the first few that overwrote something.
func describeEdits(edits []store.Edit) phrase.Phrase {
	const spelt = 3
	c := countEdits(edits)
	parts := []phrase.Phrase{phrase.Join(", ",
		phrase.When(c.Added > 0, phrase.Count(c.Added, "%d added", "%d added", c.Added)),
		phrase.When(c.Removed > 0, phrase.Count(c.Removed, "%d removed", "%d removed", c.Removed)),
		phrase.When(c.Changed > 0, phrase.Count(c.Changed, "%d changed", "%d changed", c.Changed)),
	)}
	for _, e := range edits {
		if e.Before.ID != 0 && e.After.ID != 0 && len(parts) <= spelt {
			parts = append(parts, describeEdit(e))
		}
	}
	return phrase.Join("; ", append(parts, phrase.When(c.Changed > spelt, phrase.New("and %d more", c.Changed-spelt)))...)
}
