package homework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	maxHomework = 100
	// maxDays leaves the last deadline well inside the year for which homework is kept.
	maxDays = 300
)

// A Due is a deadline as a teacher types it, by the server's clocks.
type Due struct {
	Day    puzzles.Date
	Minute int // of that day, or EndOfDay
}

// EndOfDay is the minute of a deadline that was typed with no time.
const EndOfDay = 24 * 60

// instant fixes a deadline for h, by the zone that the server has now. It may be in the
// past only if it is later than the one that it replaces, which accepts work that was late.
func (d Due) instant(a *usecase.Action, h store.Homework) (time.Time, error) {
	at := a.Calendar.At(d.Day, d.Minute)
	if d.Minute == EndOfDay {
		at = at.Add(-time.Millisecond)
	}
	last := a.Calendar.Date(h.SetAt) + maxDays
	switch {
	case at.Before(a.At) && (h.DueAt.IsZero() || at.Before(h.DueAt)):
		return time.Time{}, usecase.Refuse("%s has passed. Choose a later deadline.", clockText(a, at))
	case d.Day > last:
		return time.Time{}, usecase.Refuse("Homework is due within %d days of being set. Choose %v or an earlier date.", maxDays, last)
	}
	return at, nil
}

// clockText writes an instant where Discord can't show it in the reader's own zone.
func clockText(a *usecase.Action, at time.Time) string {
	return at.In(a.Calendar.Zone).Format("2006-01-02 15:04 ") + a.Server.Zone
}

// A Draft is homework that a teacher wants to set.
type Draft struct {
	store.Homework        // its title, class, channel and items
	Set            string // how the titles of its puzzles start, if it has any
	Due            Due
}

// Set saves homework under the caller's ID. It also returns how many members have played each of its puzzles, by the puzzle's ID.
func (svc *Service) Set(ctx context.Context, c usecase.Caller, d Draft) (Homework, map[int64]int, error) {
	// Counting grows with the server's history, so it is done outside the update.
	players, err := usecase.View(ctx, svc.run, c, func(a *usecase.Action) (map[int64]int, error) { return countPlayers(a, d.Set) })
	if err != nil {
		return Homework{}, nil, err
	}
	h, err := usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) { return set(a, d) })
	return h, players, err
}

func countPlayers(a *usecase.Action, start string) (map[int64]int, error) {
	assigned, err := assignable(a, start)
	if err != nil {
		return nil, err
	}
	players := map[int64]int{}
	for _, p := range assigned {
		tally, err := a.Tx.PuzzleTally(p.ID)
		if err != nil {
			return nil, err
		}
		players[p.ID] = tally.Played
	}
	return players, nil
}

func set(a *usecase.Action, d Draft) (Homework, error) {
	h := d.Homework
	if h.Lessons == 0 && h.Random == 0 && h.Problem == 0 && d.Set == "" {
		return Homework{}, usecase.Refuse("Homework needs something to do. Give random, puzzles, lessons or code.")
	}
	all, err := a.Tx.AllHomework()
	if err != nil {
		return Homework{}, err
	}
	if len(all) >= maxHomework {
		return Homework{}, usecase.Refuse("A server keeps %d pieces of homework. Make room with /homework remove.", maxHomework)
	}
	h.ID, h.SetAt = a.ID, a.At
	h.DueAt, err = d.Due.instant(a, h)
	if err != nil {
		return Homework{}, err
	}
	h.LastDueAt = h.DueAt
	assigned, err := assignable(a, d.Set)
	if err != nil {
		return Homework{}, err
	}
	if err := a.Tx.SaveHomework(h); err != nil {
		return Homework{}, err
	}
	if err := a.Tx.Assign(h.ID, assigned); err != nil {
		return Homework{}, err
	}
	if err := planReminder(a, h); err != nil {
		return Homework{}, err
	}
	if slices.Contains(a.Roles, h.Class) { // so that the teacher is not taken for a missing student
		if err := a.Tx.SaveStudent(store.Student{Homework: h.ID, Member: a.Member, Preview: true, HasRole: true}); err != nil {
			return Homework{}, err
		}
	}
	if err := audit.Log(a, 0, phrase.New("Set the homework “%s”, due %v", h.Title, clockText(a, h.DueAt))); err != nil {
		return Homework{}, err
	}
	return withItems(a, h)
}

// planReminder has a class reminded a day before its deadline. A nearer deadline gets no reminder.
func planReminder(a *usecase.Action, h store.Homework) error {
	at := h.DueAt.Add(-24 * time.Hour)
	if h.Class == 0 || at.Before(a.At) {
		at = time.Time{}
	}
	return a.Tx.SetDue(store.TaskHomework, h.ID, at)
}

// assignable finds a set of puzzles. Other homework may have them too, but no daily or running quiz.
func assignable(a *usecase.Action, start string) ([]store.Puzzle, error) {
	if start == "" {
		return nil, nil
	}
	hidden, err := secrecy.Hidden(a)
	if err != nil {
		return nil, err
	}
	hidden.HomeworkFrom = time.Time{}
	set, err := search.Set(a, start, hidden)
	if err != nil {
		return nil, err
	}
	return set, secrecy.CheckForHomework(a, set)
}

// Posted records the message that announced homework, so that an edit can correct it.
func (svc *Service) Posted(ctx context.Context, c usecase.Caller, id, message store.ID) error {
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		h, err := load(a, id)
		if err != nil {
			return usecase.UnlessRefusal(err)
		}
		h.Message = message
		return a.Tx.SaveHomework(h.Homework)
	})
}

// Edit gives homework a new title, a new deadline or both. What is zero stays as it is, and so do the marks.
func (svc *Service) Edit(ctx context.Context, c usecase.Caller, name, title string, due Due) (Homework, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		old, err := find(a, name)
		if err != nil {
			return Homework{}, err
		}
		h := old
		h.Title = cmp.Or(title, old.Title)
		if due.Day != 0 {
			h.DueAt, err = due.instant(a, old.Homework)
			if err != nil {
				return Homework{}, err
			}
			if err := planReminder(a, h.Homework); err != nil {
				return Homework{}, err
			}
		}
		if err := saveDeadlines(a, h.Homework); err != nil {
			return Homework{}, err
		}
		return h, audit.Log(a, 0, phrase.New("Changed the homework “%s”, due %s, to “%s”, due %s",
			old.Title, clockText(a, old.DueAt), h.Title, clockText(a, h.DueAt)))
	})
}

// Extend gives one student a deadline of their own, and returns the homework with that as its DueAt.
// Giving them the class's deadline ends an extension.
func (svc *Service) Extend(ctx context.Context, c usecase.Caller, name string, who usecase.Person, due Due) (Homework, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		h, err := find(a, name)
		if err != nil {
			return Homework{}, err
		}
		at, err := due.instant(a, h.Homework)
		if err != nil {
			return Homework{}, err
		}
		if at.Before(h.DueAt) {
			return Homework{}, usecase.Refuse("A student's own deadline can't be before the class's, which is %s. Choose a later one.", clockText(a, h.DueAt))
		}
		s, err := a.Tx.Student(h.ID, who.ID)
		if err != nil {
			return Homework{}, err
		}
		before := deadline(h.Homework, s)
		s.DueAt = at
		if at.Equal(h.DueAt) {
			s.DueAt = time.Time{}
		}
		if err := a.Tx.SaveStudent(s); err != nil {
			return Homework{}, err
		}
		err = a.ChangeMember(who, func(m *store.Member) error {
			m.Username = who.Username
			return nil
		})
		if err != nil {
			return Homework{}, err
		}
		if err := saveDeadlines(a, h.Homework); err != nil {
			return Homework{}, err
		}
		h.DueAt = at
		return h, audit.Log(a, who.ID, phrase.New("Moved a member's deadline for “%s” from %s to %s", h.Title, clockText(a, before), clockText(a, at)))
	})
}

// saveDeadlines saves homework after one of its deadlines may have moved. If that keeps
// it open for longer, its puzzles must not have become dailies or quiz rounds meanwhile.
func saveDeadlines(a *usecase.Action, h store.Homework) error {
	extension, err := a.Tx.LastExtension(h.ID)
	if err != nil {
		return err
	}
	last := usecase.Later(h.DueAt, extension)
	if last.After(h.LastDueAt) && last.After(a.At) {
		assigned, err := a.Tx.Assigned(h.ID)
		if err != nil {
			return err
		}
		if err := secrecy.CheckForHomework(a, assigned); err != nil {
			return err
		}
	}
	h.LastDueAt = last
	return a.Tx.SaveHomework(h)
}

// Remove removes homework and all of its marks.
func (svc *Service) Remove(ctx context.Context, c usecase.Caller, id store.ID) (Homework, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		h, err := load(a, id)
		if err != nil {
			return Homework{}, err
		}
		if err := a.Tx.DeleteHomework(h.ID); err != nil {
			return Homework{}, err
		}
		return h, audit.Log(a, 0, phrase.New("Removed the homework “%s”, due %v", h.Title, clockText(a, h.DueAt)))
	})
}
