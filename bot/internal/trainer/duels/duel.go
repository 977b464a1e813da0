// Package duels holds the use cases of a game between two members.
package duels

import (
	"context"
	"maps"
	"math"
	"time"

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

// moveTime is how long a duellist may sit on a pick or a move before the other can claim the win.
const moveTime = 3 * time.Minute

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
func (d Duel) Picker() store.ID {
	if d.ChallengerPicks {
		return d.Challenger.Member
	}
	return d.Opponent.Member
}

// Seated returns the member in a seat, once the side is picked.
func (d Duel) Seated(seat puzzles.Player) store.ID {
	if seat == d.Picked {
		return d.Picker()
	}
	return d.rival(d.Picker())
}

// SeatOf returns the seat of one of the duel's members, once the side is picked.
func (d Duel) SeatOf(member store.ID) puzzles.Player {
	if member == d.Picker() {
		return d.Picked
	}
	return d.Picked.Other()
}

// Unseen reports whether the duel was claimed from a member who never acted in it.
func (d Duel) Unseen() bool {
	return d.State == store.DuelTimedOut && !d.hasActed(d.Seated(d.Winner.Other()))
}

func (d Duel) rival(member store.ID) store.ID {
	if member == d.Challenger.Member {
		return d.Opponent.Member
	}
	return d.Challenger.Member
}

// awaited returns the member whose clock is running, if any.
func (d Duel) awaited() store.ID {
	switch d.State {
	case store.DuelPicking:
		return d.Picker()
	case store.DuelPlaying:
		return d.Seated(d.Game.Turn())
	default:
		return 0
	}
}

// hasActed reports whether a member has accepted, picked or moved in a duel that
// has begun. Until then they may not know that it has begun.
func (d Duel) hasActed(member store.ID) bool {
	switch {
	case member == d.Opponent.Member:
		return true
	case d.State == store.DuelPicking:
		return false
	case member == d.Picker():
		return true
	default: // Player 1 has moved after one move, and Player 2 after two
		return len(d.Game.Moves) >= int(d.SeatOf(member))
	}
}

func takesPart(d store.Duel, member store.ID) bool {
	return member == d.Challenger.Member || member == d.Opponent.Member
}

// Pick chooses the picker's seat.
func (svc *Service) Pick(ctx context.Context, c usecase.Caller, id store.ID, seat puzzles.Player) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		switch {
		case d.State != store.DuelPicking:
			return nil
		case d.awaited() != a.Member:
			return usecase.Refuse("Your opponent picks the side. Wait for them.")
		}
		d.State, d.Picked = store.DuelPlaying, seat
		return restartClock(a, d)
	})
}

// Move takes an end when so many moves have been made.
func (svc *Service) Move(ctx context.Context, c usecase.Caller, id store.ID, moves int, end solver.End) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		switch {
		case d.State != store.DuelPlaying || len(d.Game.Moves) != moves:
			return nil
		case d.awaited() != a.Member:
			return usecase.Refuse("It is your opponent's move. Wait for them.")
		}
		if err := restartClock(a, d); err != nil {
			return err
		}
		d.Game = d.Game.Take(end)
		if len(d.Game.Remaining()) > 1 {
			return nil
		}
		d.Game = d.Game.Take(solver.Left)
		return finish(a, d, d.Seated(d.Game.Leader()), store.DuelPlayedOut)
	})
}

// restartClock hands the turn over, unless that would revive a duel against someone who has moved on.
func restartClock(a *usecase.Action, d *Duel) (err error) {
	if a.At.After(d.Deadline.Add(secrecy.DuelOvertime)) {
		return usecase.Refuse("Your time ran out long ago, so this duel can't go on. Start a new one with /duel.")
	}
	if !a.At.Before(d.Deadline) {
		err = requireFree(a, d.rival(a.Member))
	}
	d.Deadline = a.At.Add(moveTime)
	return err
}

// Resign gives a duel up, on either member's turn.
func (svc *Service) Resign(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		if d.awaited() == 0 {
			return nil
		}
		return finish(a, d, d.rival(a.Member), store.DuelResigned)
	})
}

// ClaimWin ends a duel whose other member has let the clock run out.
func (svc *Service) ClaimWin(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		switch {
		case d.awaited() == 0:
			return nil
		case d.awaited() == a.Member:
			return usecase.Refuse("It is your turn, so you can't claim the win. That button is for when your opponent runs out of time.")
		case a.At.Before(d.Deadline):
			return usecase.Refuse("Your opponent still has time (%.0f s). You can claim the win if it runs out.", math.Ceil(d.Deadline.Sub(a.At).Seconds()))
		}
		if d.Rated && !d.hasActed(d.awaited()) {
			if err := excuse(a, d); err != nil {
				return err
			}
		}
		return finish(a, d, a.Member, store.DuelTimedOut)
	})
}

// excuse leaves a duel unrated whose loser may never have seen it begin. It does so once in
// seven days, or walking away would be a way out of every lost pick.
func excuse(a *usecase.Action, d *Duel) error {
	return a.ChangeMember(usecase.Person{ID: d.awaited()}, func(m *store.Member) error {
		if a.At.Sub(m.ExcusedAt) >= 7*24*time.Hour {
			m.ExcusedAt, d.Rated = a.At, false
		}
		return nil
	})
}

// Finished returns one of the caller's finished duels, to be explained.
func (svc *Service) Finished(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Duel, error) {
		d, err := duel(a, id)
		switch {
		case err != nil:
			return Duel{}, err
		case !takesPart(d.Duel, a.Member):
			return Duel{}, usecase.Refuse("This duel was between two other members. You can study its row with /solve.")
		case d.Winner == 0:
			return Duel{}, usecase.Refuse("Finish the duel first.")
		}
		return d, secrecy.Check(a, d.Game.Row)
	})
}

func finish(a *usecase.Action, d *Duel, winner store.ID, ending store.DuelState) error {
	if d.Picked == 0 { // it ended before the pick: seat the winner on the side that wins
		d.Picked = d.Game.Row.Winner()
		if winner != d.Picker() {
			d.Picked = d.Picked.Other()
		}
	}
	d.State, d.Winner = ending, d.SeatOf(winner)
	if !d.Rated {
		return nil
	}
	before := maps.Clone(d.Members)
	for _, side := range []*store.Duellist{&d.Challenger, &d.Opponent} {
		err := a.ChangeMember(usecase.Person{ID: side.Member}, func(m *store.Member) error {
			side.RatingBefore = ratings.Shown(m.Duel)
			m.Duel = ratings.AfterDuel(m.Duel, before[d.rival(m.ID)].Duel, m.ID == winner)
			side.RatingAfter = ratings.Shown(m.Duel)
			d.Members[m.ID] = *m
			return a.Tx.SetScore(*m, side.RatingAfter, store.BoardDuels.Whole())
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// onDuel lets fn change a duel, and saves it. After a stale click, fn leaves it as it is.
func (svc *Service) onDuel(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, *Duel) error) (Duel, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Duel, error) {
		d, err := duel(a, id)
		if err != nil {
			return Duel{}, err
		}
		if err := fn(a, &d); err != nil {
			return Duel{}, err
		}
		return d, a.Tx.SaveDuel(d.Duel)
	})
}

func (svc *Service) onOwnDuel(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, *Duel) error) (Duel, error) {
	return svc.onDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		if !takesPart(d.Duel, a.Member) {
			return usecase.Refuse("You are not in this duel. Start your own with /duel.")
		}
		return fn(a, d)
	})
}

func duel(a *usecase.Action, id store.ID) (Duel, error) {
	d, err := a.Tx.Duel(id)
	if err != nil {
		return Duel{}, err
	}
	if d.ID == 0 {
		return Duel{}, usecase.Refuse("That duel is gone. Start a new one with /duel.")
	}
	return describe(a, d)
}

func describe(a *usecase.Action, d store.Duel) (shown Duel, err error) {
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
