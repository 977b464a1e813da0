// Package duels holds the use cases of a game between two members.
package duels

import (
	"context"
	"math"
	"time"

	"predictbot/bot/internal/trainer/glicko"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

const (
	// moveTime is how long a duellist may sit on a pick or a move before the other can claim the win.
	moveTime = 3 * time.Minute
)

// A Duel is a stored duel with its members' records.
type Duel struct {
	store.Duel
	Members  map[store.ID]store.Member
	Language string // the server's

	Expired      bool // it is a challenge that nobody accepted in time
	JustAccepted bool // by this very request
	Rematched    bool // a rematch is on offer, or was accepted
}

// Picker returns the member who picks the side.
func (d Duel) Picker() store.Member { return d.Members[picker(d.Duel)] }

// Seated returns the member in a seat, once the side is picked.
func (d Duel) Seated(seat puzzles.Player) store.Member { return d.Members[seated(d.Duel, seat)] }

// SeatOf returns the seat of one of the duel's members, once the side is picked.
func (d Duel) SeatOf(member store.ID) puzzles.Player {
	if member == picker(d.Duel) {
		return d.Picked
	}
	return d.Picked.Other()
}

// Unseen reports whether the duel was claimed from a member who never acted in it.
func (d Duel) Unseen() bool {
	return d.State == store.DuelTimedOut && !hasActed(d.Duel, seated(d.Duel, d.Winner.Other()))
}

func picker(d store.Duel) store.ID {
	if d.ChallengerPicks {
		return d.Challenger.Member
	}
	return d.Opponent.Member
}

func rival(d store.Duel, member store.ID) store.ID {
	if member == d.Challenger.Member {
		return d.Opponent.Member
	}
	return d.Challenger.Member
}

func seated(d store.Duel, seat puzzles.Player) store.ID {
	if seat == d.Picked {
		return picker(d)
	}
	return rival(d, picker(d))
}

func takesPart(d store.Duel, member store.ID) bool {
	return member == d.Challenger.Member || member == d.Opponent.Member
}

// awaited returns the member whose clock is running, if any.
func awaited(d store.Duel) store.ID {
	switch d.State {
	case store.DuelPicking:
		return picker(d)
	case store.DuelPlaying:
		return seated(d, d.Game.Turn())
	default:
		return 0
	}
}

// Pick chooses the picker's seat.
func (svc *Service) Pick(ctx context.Context, c usecase.Caller, id store.ID, seat puzzles.Player) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d store.Duel) (Duel, error) {
		switch {
		case d.State != store.DuelPicking:
			return showDuel(a, d)
		case awaited(d) != a.Member:
			return Duel{}, usecase.Refuse("Your opponent picks the side. Wait for them.")
		}
		if err := restartClock(a, &d); err != nil {
			return Duel{}, err
		}
		d.State, d.Picked = store.DuelPlaying, seat
		return saveDuel(a, d)
	})
}

// MoveInDuel takes an end when so many moves have been made.
func (svc *Service) MoveInDuel(ctx context.Context, c usecase.Caller, id store.ID, moves int, end solver.End) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d store.Duel) (Duel, error) {
		switch {
		case d.State != store.DuelPlaying || len(d.Game.Moves) != moves:
			return showDuel(a, d)
		case awaited(d) != a.Member:
			return Duel{}, usecase.Refuse("It is your opponent's move. Wait for them.")
		}
		if err := restartClock(a, &d); err != nil {
			return Duel{}, err
		}
		d.Game = d.Game.Take(end)
		if len(d.Game.Remaining()) > 1 {
			return saveDuel(a, d)
		}
		d.Game = d.Game.Take(solver.Left)
		return finishDuel(a, d, seated(d, d.Game.Leader()), store.DuelPlayedOut)
	})
}

func abandoned(a *usecase.Action, d store.Duel) bool {
	return a.At.After(d.Deadline.Add(secrecy.DuelOvertime))
}

// restartClock hands the turn over, unless that would revive a duel against someone who has moved on.
func restartClock(a *usecase.Action, d *store.Duel) (err error) {
	if abandoned(a, *d) {
		return usecase.Refuse("Your time ran out long ago, so this duel can't go on. Start a new one with /duel.")
	}
	if !a.At.Before(d.Deadline) {
		err = requireFree(a, rival(*d, a.Member))
	}
	d.Deadline = a.At.Add(moveTime)
	return err
}

// ResignDuel gives a duel up, on either member's turn.
func (svc *Service) ResignDuel(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d store.Duel) (Duel, error) {
		if awaited(d) == 0 {
			return showDuel(a, d)
		}
		return finishDuel(a, d, rival(d, a.Member), store.DuelResigned)
	})
}

// ClaimWin ends a duel whose other member has let the clock run out.
func (svc *Service) ClaimWin(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d store.Duel) (Duel, error) {
		switch {
		case awaited(d) == 0:
			return showDuel(a, d)
		case awaited(d) == a.Member:
			return Duel{}, usecase.Refuse("It is your turn, so you can't claim the win. That button is for when your opponent runs out of time.")
		case a.At.Before(d.Deadline):
			return Duel{}, usecase.Refuse("Your opponent still has time (%.0f s). You can claim the win if it runs out.", math.Ceil(d.Deadline.Sub(a.At).Seconds()))
		}
		if d.Rated && !hasActed(d, awaited(d)) {
			if err := excuse(a, &d); err != nil {
				return Duel{}, err
			}
		}
		return finishDuel(a, d, a.Member, store.DuelTimedOut)
	})
}

// excuse leaves a duel unrated whose loser may never have seen it begin. It does so once in
// seven days, or walking away would be a way out of every lost pick.
func excuse(a *usecase.Action, d *store.Duel) error {
	return a.ChangeMember(usecase.Person{ID: awaited(*d)}, func(m *store.Member) error {
		if a.At.Sub(m.ExcusedAt) >= 7*24*time.Hour {
			m.ExcusedAt, d.Rated = a.At, false
		}
		return nil
	})
}

// hasActed reports whether a member has accepted, picked or moved in a duel that
// has begun. Until then they may not know that it has begun.
func hasActed(d store.Duel, member store.ID) bool {
	switch {
	case member == d.Opponent.Member:
		return true
	case d.State == store.DuelPicking:
		return false
	case member == picker(d):
		return true
	case member == seated(d, puzzles.First):
		return len(d.Game.Moves) >= 1
	default:
		return len(d.Game.Moves) >= 2
	}
}

// FinishedDuel returns one of the caller's finished duels, to be explained.
func (svc *Service) FinishedDuel(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Duel, error) {
		d, err := duel(a, id)
		switch {
		case err != nil:
			return Duel{}, err
		case !takesPart(d, a.Member):
			return Duel{}, usecase.Refuse("This duel was between two other members. You can study its row with /solve.")
		case d.Winner == 0:
			return Duel{}, usecase.Refuse("Finish the duel first.")
		}
		if err := secrecy.Check(a, d.Game.Row); err != nil {
			return Duel{}, err
		}
		return showDuel(a, d)
	})
}

func finishDuel(a *usecase.Action, d store.Duel, winner store.ID, ending store.DuelState) (Duel, error) {
	if d.Picked == 0 { // it ended before the pick: seat the winner on the side that wins
		d.Picked = d.Game.Row.Winner()
		if winner != picker(d) {
			d.Picked = d.Picked.Other()
		}
	}
	d.State, d.Winner = ending, d.Picked
	if winner != picker(d) {
		d.Winner = d.Picked.Other()
	}
	if !d.Rated {
		return saveDuel(a, d)
	}
	before, err := showDuel(a, d)
	if err != nil {
		return Duel{}, err
	}
	for _, side := range []*store.Duellist{&d.Challenger, &d.Opponent} {
		err := a.ChangeMember(usecase.Person{ID: side.Member}, func(m *store.Member) error {
			side.RatingBefore = ratings.Shown(m.Duel)
			m.Duel = ratings.After(m.Duel, glicko.Result{Opponent: ratings.Strength(before.Members[rival(d, m.ID)].Duel), Won: m.ID == winner})
			side.RatingAfter = ratings.Shown(m.Duel)
			return a.Tx.SetScore(*m, side.RatingAfter, store.BoardDuels.Whole())
		})
		if err != nil {
			return Duel{}, err
		}
	}
	return saveDuel(a, d)
}

func (svc *Service) onDuel(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, store.Duel) (Duel, error)) (Duel, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Duel, error) {
		d, err := duel(a, id)
		if err != nil {
			return Duel{}, err
		}
		return fn(a, d)
	})
}

func (svc *Service) onOwnDuel(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, store.Duel) (Duel, error)) (Duel, error) {
	return svc.onDuel(ctx, c, id, func(a *usecase.Action, d store.Duel) (Duel, error) {
		if !takesPart(d, a.Member) {
			return Duel{}, usecase.Refuse("You are not in this duel. Start your own with /duel.")
		}
		return fn(a, d)
	})
}

func duel(a *usecase.Action, id store.ID) (store.Duel, error) {
	d, err := a.Tx.Duel(id)
	if err != nil {
		return store.Duel{}, err
	}
	if d.ID == 0 {
		return store.Duel{}, usecase.Refuse("That duel is gone. Start a new one with /duel.")
	}
	return d, nil
}

func saveDuel(a *usecase.Action, d store.Duel) (Duel, error) {
	if err := a.Tx.SaveDuel(d); err != nil {
		return Duel{}, err
	}
	return showDuel(a, d)
}

func showDuel(a *usecase.Action, d store.Duel) (shown Duel, err error) {
	shown = Duel{Duel: d, Members: map[store.ID]store.Member{}, Language: a.Server.Speaks()}
	shown.Expired = d.State == store.DuelChallenged && !onOffer(a, d)
	for _, id := range []store.ID{d.Challenger.Member, d.Opponent.Member} {
		shown.Members[id], err = a.MemberOf(id)
		if err != nil {
			return Duel{}, err
		}
	}
	if d.Rematch == 0 {
		return shown, nil
	}
	rematch, err := a.Tx.Duel(d.Rematch)
	if err != nil {
		return Duel{}, err
	}
	shown.Rematched = onOffer(a, rematch) || rematch.Day != 0
	return shown, nil
}
