package lists

import (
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

// nextPuzzleID takes an ID that no puzzle of the server has had. applyEdits saves the count.
func nextPuzzleID(a *usecase.Action) int64 {
	a.Server.LastPuzzle++
	return a.Server.LastPuzzle
}

// editPuzzle makes and logs a single edit.
func editPuzzle(a *usecase.Action, e store.Edit) error {
	if err := applyEdits(a, e); err != nil {
		return err
	}
	return audit.Log(a, 0, describeEdit(e))
}

// editPuzzles makes and logs edits that [Service.Undo] can take back.
func editPuzzles(a *usecase.Action, edits []store.Edit, summary phrase.Phrase) error {
	for i := range edits {
		edits[i].At = a.At
	}
	if err := applyEdits(a, edits...); err != nil {
		return err
	}
	if err := a.Tx.SetEdits(a.ID, edits...); err != nil {
		return err
	}
	return audit.Log(a, 0, summary)
}

// applyEdits makes edits all at once, so that puzzles may swap their days.
func applyEdits(a *usecase.Action, edits ...store.Edit) error {
	if err := checkNewDates(a, edits); err != nil {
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
	if err := a.Tx.DeletePuzzles(going...); err != nil {
		return err
	}
	if err := a.Tx.AddPuzzles(coming...); err != nil {
		return err
	}
	if err := retitleDailies(a, coming); err != nil {
		return err
	}
	return a.SaveServer()
}

// checkNewDates refuses a date on which a daily would give away the answer to homework.
func checkNewDates(a *usecase.Action, edits []store.Edit) error {
	all, err := a.Tx.AllHomework()
	if err != nil {
		return err
	}
	for _, e := range edits {
		// An import may date thousands of puzzles, and only those in the time of some homework need a query.
		openThen := func(h store.Homework) bool { return a.Calendar.Date(h.LastDueAt) >= e.After.Day }
		if !movesDay(e) || e.After.Day < a.Today || !slices.ContainsFunc(all, openThen) {
			continue
		}
		if err := secrecy.CheckForDaily(a, e.After); err != nil {
			return err
		}
	}
	return nil
}

// retitleDailies gives the open dailies their puzzles' titles.
func retitleDailies(a *usecase.Action, edited []store.Puzzle) error {
	open, err := dailies.Open(a)
	if err != nil {
		return err
	}
	for _, daily := range open {
		i := slices.IndexFunc(edited, func(p store.Puzzle) bool { return p.ID == daily.Puzzle })
		if i < 0 {
			continue
		}
		daily.Title = edited[i].Title
		if err := a.Tx.SaveDaily(daily); err != nil {
			return err
		}
	}
	return nil
}

// An agenda says which days can still be planned.
type agenda struct {
	today     puzzles.Date
	firstFree puzzles.Date // today, or tomorrow once today's daily is drawn
	open      []store.Daily
}

func agendaOf(a *usecase.Action) (agenda, error) {
	open, err := dailies.Open(a)
	if err != nil {
		return agenda{}, err
	}
	days := agenda{today: a.Today, firstFree: a.Today, open: open}
	if len(open) > 0 && open[0].Day == a.Today {
		days.firstFree++
	}
	return days, nil
}

// isOpenDaily reports whether p is being played as a daily. It then keeps its
// date, which is what hides it from members.
func (days agenda) isOpenDaily(p store.Puzzle) bool {
	return p.ID != 0 && slices.ContainsFunc(days.open, func(d store.Daily) bool { return d.Puzzle == p.ID })
}

// requireFreeDay refuses a day that has passed or is taken. It accepts 0, which means no day.
func requireFreeDay(a *usecase.Action, day puzzles.Date) error {
	if day == 0 {
		return nil
	}
	days, err := agendaOf(a)
	if err != nil {
		return err
	}
	holder, err := a.Tx.PuzzleOfDay(day)
	switch {
	case err != nil:
		return err
	case day < days.today:
		return usecase.Refuse("%v has passed. Choose a date from %v on, or leave it out.", day.Phrase(), days.firstFree.Phrase())
	case day < days.firstFree:
		return usecase.Refuse("The daily puzzle for %v is already chosen. Choose a later date.", day.Phrase())
	case holder.ID != 0:
		return usecase.Refuse("%v is taken by “%s”. Choose another date, or move that puzzle with /puzzle edit.", day.Phrase(), holder.Title)
	}
	return nil
}

// requireMovable refuses an edit that changes a date in a way that it can't be changed.
func requireMovable(a *usecase.Action, e store.Edit) error {
	if !movesDay(e) {
		return nil
	}
	days, err := agendaOf(a)
	if err != nil {
		return err
	}
	if days.isOpenDaily(e.Before) {
		return usecase.Refuse("“%s” is already the daily puzzle for %v. You can change its date once that daily has closed.", e.Before.Title, e.Before.Day.Phrase())
	}
	return requireFreeDay(a, e.After.Day)
}

func requireRoom(a *usecase.Action, more int) error {
	count, err := a.Tx.PuzzleCount()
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
