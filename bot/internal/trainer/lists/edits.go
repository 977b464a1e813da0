package lists

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/list"
	"predictbot/store"
)

// Every change to a server's puzzles is a list of edits. One with no Before adds
// a puzzle, and one with no After removes it.

func samePuzzle(a, b store.Puzzle) bool { return a.ID == b.ID && a.Title == b.Title && a.Day == b.Day }

func movesDay(e store.Edit) bool { return e.Before.Day != e.After.Day }

// An editor is a use case that changes the server's puzzles. It knows which days can still be planned.
type editor struct {
	*usecase.Action
	open      []store.Daily
	firstFree puzzles.Date // today, or tomorrow once today's daily is drawn
}

// withEditor is [usecase.Update] for a use case that needs an editor.
func withEditor[T any](ctx context.Context, svc *Service, c usecase.Caller, fn func(*editor) (T, error)) (T, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (none T, err error) {
		open, err := dailies.Open(a)
		if err != nil {
			return none, err
		}
		ed := &editor{Action: a, open: open, firstFree: a.Today}
		if len(open) > 0 && open[0].Day == a.Today {
			ed.firstFree++
		}
		return fn(ed)
	})
}

// nextID takes an ID that no puzzle of the server has had. apply saves the count.
func (ed *editor) nextID() int64 {
	ed.Server.LastPuzzle++
	return ed.Server.LastPuzzle
}

// apply makes edits all at once, so that puzzles may swap their days, and logs a summary of them.
func (ed *editor) apply(summary phrase.Phrase, edits ...store.Edit) error {
	if err := ed.checkNewDates(edits); err != nil {
		return err
	}
	var going []int64
	var coming []store.Puzzle
	for _, e := range edits {
		if e.Before.ID != 0 {
			going = append(going, e.Before.ID)
		}
		if e.After.ID != 0 {
			coming = append(coming, e.After)
		}
	}
	if err := ed.Tx.DeletePuzzles(going...); err != nil {
		return err
	}
	if err := ed.Tx.AddPuzzles(coming...); err != nil {
		return err
	}
	// The open dailies take their puzzles' titles.
	for _, daily := range ed.open {
		i := slices.IndexFunc(coming, func(p store.Puzzle) bool { return p.ID == daily.Puzzle })
		if i < 0 {
			continue
		}
		daily.Title = coming[i].Title
		if err := ed.Tx.SaveDaily(daily); err != nil {
			return err
		}
	}
	if err := ed.SaveServer(); err != nil {
		return err
	}
	return audit.Log(ed.Action, 0, summary)
}

// applyBatch is apply for edits that [Service.Undo] can take back.
func (ed *editor) applyBatch(summary phrase.Phrase, edits []store.Edit) error {
	if err := ed.apply(summary, edits...); err != nil {
		return err
	}
	for i := range edits {
		edits[i].At = ed.At
	}
	return ed.Tx.SetEdits(ed.ID, edits...)
}

// checkNewDates refuses a date on which a daily would give away the answer to homework.
func (ed *editor) checkNewDates(edits []store.Edit) error {
	all, err := ed.Tx.AllHomework()
	if err != nil {
		return err
	}
	for _, e := range edits {
		// An import may date thousands of puzzles, and only those in the time of some homework need a query.
		openThen := func(h store.Homework) bool { return ed.Calendar.Date(h.LastDueAt) >= e.After.Day }
		if !movesDay(e) || e.After.Day < ed.Today || !slices.ContainsFunc(all, openThen) {
			continue
		}
		if err := secrecy.CheckForDaily(ed.Action, e.After); err != nil {
			return err
		}
	}
	return nil
}

// isOpenDaily reports whether p is being played as a daily. It then keeps its
// date, which is what hides it from members.
func (ed *editor) isOpenDaily(p store.Puzzle) bool {
	return p.ID != 0 && slices.ContainsFunc(ed.open, func(d store.Daily) bool { return d.Puzzle == p.ID })
}

// requireMovable refuses an edit that moves an open daily, or gives a puzzle a day that has passed or is taken.
func (ed *editor) requireMovable(e store.Edit) error {
	day := e.After.Day
	switch {
	case !movesDay(e):
		return nil
	case ed.isOpenDaily(e.Before):
		return usecase.Refuse("“%s” is already the daily puzzle for %v. You can change its date once that daily has closed.", e.Before.Title, e.Before.Day.Phrase())
	case day == 0:
		return nil
	case day < ed.Today:
		return usecase.Refuse("%v has passed. Choose a date from %v on, or leave it out.", day.Phrase(), ed.firstFree.Phrase())
	case day < ed.firstFree:
		return usecase.Refuse("The daily puzzle for %v is already chosen. Choose a later date.", day.Phrase())
	}
	holder, err := ed.Tx.PuzzleOfDay(day)
	if err != nil || holder.ID == 0 {
		return err
	}
	return usecase.Refuse("%v is taken by “%s”. Choose another date, or move that puzzle with /puzzle edit.", day.Phrase(), holder.Title)
}

func (ed *editor) requireRoom(more int) error {
	count, err := ed.Tx.PuzzleCount()
	if err != nil {
		return err
	}
	if count+more > list.MaxPuzzles {
		return usecase.Refuse("A server can have %d puzzles, and this one has room for %d more. Make room with /puzzle remove.",
			list.MaxPuzzles, list.MaxPuzzles-count)
	}
	return nil
}

// A dayClash is an edit that gives its puzzle the day of another.
type dayClash struct {
	edit   int // its index
	holder store.Puzzle
}

// dayClashes finds the days that would have two puzzles once all of edits were made.
func dayClashes(saved []store.Puzzle, edits []store.Edit) (clashes []dayClash) {
	holders := map[puzzles.Date]store.Puzzle{}
	for _, p := range saved {
		holders[p.Day] = p
	}
	for _, e := range edits {
		if movesDay(e) {
			delete(holders, e.Before.Day)
		}
	}
	for i, e := range edits {
		holder, taken := holders[e.After.Day]
		switch {
		case !movesDay(e), e.After.Day == 0:
		case taken:
			clashes = append(clashes, dayClash{edit: i, holder: holder})
		default:
			holders[e.After.Day] = e.After
		}
	}
	return clashes
}

// EditCounts counts what was done to a server's puzzles.
type EditCounts struct{ Added, Changed, Removed int }

func countEdits(edits []store.Edit) (counts EditCounts) {
	for _, e := range edits {
		switch {
		case e.Before.ID == 0:
			counts.Added++
		case e.After.ID == 0:
			counts.Removed++
		default:
			counts.Changed++
		}
	}
	return counts
}
