package homework

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

const (
	maxHomework = 100
	// furthest leaves the last due date well inside the year for which homework is kept.
	furthest  = 300
	keyPrefix = "id:"
)

// Set saves homework with the caller's ID, on the set of puzzles whose titles start with a text, if one is given.
func (svc *Service) Set(ctx context.Context, c usecase.Caller, h store.Homework, set string) (Homework, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		all, err := a.Tx.AllHomework()
		switch {
		case err != nil:
			return Homework{}, err
		case h.Lessons == 0 && h.Problem == 0 && set == "":
			return Homework{}, usecase.Refuse("Homework needs something to do. Give lessons, puzzles or code.")
		case h.Due < a.Today:
			return Homework{}, usecase.Refuse("%v has passed. Choose a due date from %v on.", h.Due, a.Today)
		case h.Due > a.Today+furthest:
			return Homework{}, usecase.Refuse("%v is more than %d days away. Choose an earlier date.", h.Due, furthest)
		case len(all) >= maxHomework:
			return Homework{}, usecase.Refuse("A server keeps %d pieces of homework. Make room with /homework remove.", maxHomework)
		}
		assigned, err := assignable(a, set)
		if err != nil {
			return Homework{}, err
		}
		h.ID, h.SetAt = a.ID, a.At
		if err := a.Tx.AddHomework(h, assigned); err != nil {
			return Homework{}, err
		}
		if err := audit.Log(a, 0, phrase.New("Set the homework “%s”, due %v", h.Title, h.Due)); err != nil {
			return Homework{}, err
		}
		return homework(a, h.ID)
	})
}

// assignable finds a set. It may be other homework's too, but no daily's or open quiz's.
func assignable(a *usecase.Action, start string) ([]store.Puzzle, error) {
	if start == "" {
		return nil, nil
	}
	hidden, err := secrecy.Hidden(a)
	if err != nil {
		return nil, err
	}
	hidden.HomeworkFrom = 0
	set, err := search.Set(a, start, hidden)
	if err != nil {
		return nil, err
	}
	for _, p := range set {
		if err := secrecy.CheckForHomework(a, p); err != nil {
			return nil, err
		}
	}
	return set, nil
}

// Remove removes the homework with a title or key, and all marks for it.
func (svc *Service) Remove(ctx context.Context, c usecase.Caller, name string) (Homework, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		h, err := find(a, name)
		if err != nil {
			return h, err
		}
		if err := a.Tx.DeleteHomework(h.ID); err != nil {
			return h, err
		}
		return h, audit.Log(a, 0, phrase.New("Removed the homework “%s”, due %v", h.Title, h.Due))
	})
}

// List returns the server's homework, newest first: all of it, or what is not yet due.
func (svc *Service) List(ctx context.Context, c usecase.Caller, all bool) ([]store.Homework, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]store.Homework, error) {
		found, err := a.Tx.AllHomework()
		return slices.DeleteFunc(found, func(h store.Homework) bool { return !all && h.Due < a.Today }), err
	})
}

// Key returns text that names homework even where titles repeat.
func Key(h store.Homework) string { return keyPrefix + h.ID.String() }

func find(a *usecase.Action, name string) (Homework, error) {
	all, err := a.Tx.AllHomework()
	if err != nil {
		return Homework{}, err
	}
	if i := slices.IndexFunc(all, func(h store.Homework) bool { return Key(h) == name }); i >= 0 {
		return homework(a, all[i].ID)
	}
	titled := search.Titled(all, name, func(h store.Homework) string { return h.Title })
	switch len(titled) {
	case 0:
		return Homework{}, usecase.Refuse("There is no homework “%.80s” here. Pick some from the suggestions as you type.", name)
	case 1:
		return homework(a, titled[0].ID)
	}
	return Homework{}, usecase.Refuse("More than one piece of homework is called “%s”. Pick one from the suggestions as you type.", titled[0].Title)
}
