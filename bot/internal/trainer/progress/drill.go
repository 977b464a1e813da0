package progress

import (
	"cmp"
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/say"
	"predictbot/internal/teach/drill"
	"predictbot/puzzles"
	"predictbot/store"
)

var errNoDrill = usecase.Refuse("That drill is gone. Start another with /drill.")

// A Drill is a member's latest question in one kind of drill.
type Drill struct {
	drill.Drill
	Picked int // the place of their choice, from 1; 0 while the question is open
	Step   int // counts its changes, from 0; a button that carries an earlier step is stale
	store.Tally
}

// Answered reports whether the question is closed.
func (d Drill) Answered() bool { return d.Picked != 0 }

// StartDrill resumes an open question or an unfinished table, unless another level
// is asked for. Otherwise it draws a question, by default at the level of the caller's results.
func (svc *Service) StartDrill(ctx context.Context, c usecase.Caller, kind drill.Kind, level puzzles.Level) (Drill, error) {
	d, err := svc.drillOf(ctx, c, kind)
	if err != nil {
		return Drill{}, err
	}
	resumes := d.Step > 0 && (level == "" || level == d.Level)
	switch {
	case resumes && !d.Answered():
		return d, nil
	case resumes && !d.Last():
		d.Drill = d.Next(d.Level)
	default:
		level = cmp.Or(level, drill.LevelFor(d.Played, d.Right))
		d.Drill = drill.Drill{Kind: kind, Level: level, Seed: svc.run.Random.Int64N(seeds)}
	}
	d.Picked = 0
	return svc.saveDrill(ctx, c, d, false)
}

// AnswerDrill makes the choice at a place, from 0, unless the click is stale.
func (svc *Service) AnswerDrill(ctx context.Context, c usecase.Caller, kind drill.Kind, step, place int) (Drill, error) {
	d, err := svc.startedDrill(ctx, c, kind)
	if err != nil || d.Step != step || d.Answered() {
		return d, err
	}
	// Rebuilding the question searches for a row, so it is done outside the update.
	choices := d.Question(say.Language{}).Choices
	if place >= len(choices) {
		return d, nil
	}
	d.Picked = place + 1
	d.Played++
	if choices[place].Right {
		d.Right++
	}
	return svc.saveDrill(ctx, c, d, !choices[place].Right)
}

// NextDrill goes on from an answered question to one at a level, unless the click is stale.
func (svc *Service) NextDrill(ctx context.Context, c usecase.Caller, kind drill.Kind, step int, level puzzles.Level) (Drill, error) {
	d, err := svc.startedDrill(ctx, c, kind)
	if err != nil || d.Step != step || !d.Answered() {
		return d, err
	}
	d.Drill, d.Picked = d.Next(level), 0
	return svc.saveDrill(ctx, c, d, false)
}

// saveDrill saves a drill that was changed from its step. If another click has
// changed it since, that click stands.
func (svc *Service) saveDrill(ctx context.Context, c usecase.Caller, d Drill, missed bool) (Drill, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Drill, error) {
		current, err := readDrill(a.Tx, a.Member, d.Kind)
		switch {
		case err != nil:
			return Drill{}, err
		case current.Step == 0 && d.Step > 0:
			return Drill{}, errNoDrill
		case current.Step != d.Step:
			return current, nil
		}
		if missed {
			if err := miss(a, store.Topic{Drill: string(d.Kind), Level: d.Level}); err != nil {
				return Drill{}, err
			}
		}
		saved := d
		saved.Step++
		return saved, a.Tx.SaveDrill(store.Drill{
			Member: a.Member, Kind: string(d.Kind), Level: d.Level, Seed: d.Seed, Cell: d.Cell,
			Picked: d.Picked, Step: saved.Step, Tally: d.Tally,
		})
	})
}

func (svc *Service) startedDrill(ctx context.Context, c usecase.Caller, kind drill.Kind) (Drill, error) {
	d, err := svc.drillOf(ctx, c, kind)
	if err != nil {
		return Drill{}, err
	}
	if d.Step == 0 {
		return Drill{}, errNoDrill
	}
	return d, nil
}

func (svc *Service) drillOf(ctx context.Context, c usecase.Caller, kind drill.Kind) (Drill, error) {
	return view(ctx, svc, c.Scope, func(tx *store.Tx) (Drill, error) { return readDrill(tx, c.Member, kind) })
}

// readDrill returns a member's drill of a kind. It is zero if they have none.
func readDrill(tx *store.Tx, member store.ID, kind drill.Kind) (Drill, error) {
	drills, err := tx.Drills(member)
	if err != nil {
		return Drill{}, err
	}
	for _, stored := range drills {
		if stored.Kind == string(kind) {
			return drillFrom(stored), nil
		}
	}
	return Drill{}, nil
}

func drillFrom(d store.Drill) Drill {
	question := drill.Drill{Kind: drill.Kind(d.Kind), Level: d.Level, Seed: d.Seed, Cell: d.Cell}
	return Drill{Drill: question, Picked: d.Picked, Step: d.Step, Tally: d.Tally}
}
