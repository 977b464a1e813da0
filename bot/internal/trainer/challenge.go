package trainer

import (
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

const (
	challengeTime = 15 * time.Minute
	// RatedDuels is how many of a pair's duels are rated each day.
	RatedDuels = 3
)

// Challenge invites a member to a duel, or anyone if opponent is zero.
func (t *Trainer) Challenge(ctx context.Context, c Caller, opponent Person) (Duel, error) {
	return update(ctx, t, c, func(a *action) (Duel, error) {
		switch {
		case a.Personal():
			return Duel{}, Refusal("Duels need a server that has added the bot. Here you can take on the solver with /play.")
		case opponent.ID == a.Member:
			return Duel{}, Refusal("You can't duel yourself. Name someone else, or leave the opponent out to challenge anyone.")
		case opponent.Bot:
			return Duel{}, Refusal("Bots can't duel. Name a member, or take on the solver with /play.")
		case opponent.ID != 0:
			if err := a.changeMember(opponent, func(*store.Member) error { return nil }); err != nil {
				return Duel{}, err
			}
		}
		return a.challenge(opponent.ID, false)
	})
}

// Rematch challenges the other member of a finished duel. Whoever did not pick
// the side then picks it now.
func (t *Trainer) Rematch(ctx context.Context, c Caller, id store.ID) (Duel, error) {
	return t.onOwnDuel(ctx, c, id, func(a *action, previous store.Duel) (Duel, error) {
		if previous.Rematch != 0 {
			rematch, err := a.duel(previous.Rematch)
			if err != nil {
				return Duel{}, err
			}
			return a.showDuel(rematch)
		}
		if previous.Winner == 0 {
			return a.showDuel(previous)
		}
		rematch, err := a.challenge(rival(previous, a.Member), picker(previous) != a.Member)
		if err != nil {
			return Duel{}, err
		}
		previous.Rematch = rematch.ID
		return rematch, a.tx.SaveDuel(previous)
	})
}

// Accept takes up a challenge and draws its row. An expired one is only shown.
func (t *Trainer) Accept(ctx context.Context, c Caller, id store.ID) (Duel, error) {
	return t.onDuel(ctx, c, id, func(a *action, d store.Duel) (Duel, error) {
		switch {
		case d.Challenger.Member == a.Member && d.State == store.DuelChallenged:
			return Duel{}, Refusal("This is your own challenge. Wait for someone to accept it, or withdraw it.")
		case d.Opponent.Member != 0 && !takesPart(d, a.Member):
			return Duel{}, Refusal("This duel is between two others. Start your own with /duel.")
		case d.State != store.DuelChallenged || !a.At.Before(d.Deadline):
			return a.showDuel(d)
		}
		if err := a.requireFree(d.Challenger.Member); err != nil {
			return Duel{}, err
		}
		played, err := a.tx.CountDuels(d.Challenger.Member, a.Member, a.today)
		if err != nil {
			return Duel{}, err
		}
		d.Opponent.Member, d.State, d.Day, d.Rated = a.Member, store.DuelPicking, a.today, played < RatedDuels
		d.Game.Row, d.Deadline = puzzles.NewGame(a.random, puzzles.Expert), a.At.Add(moveTime)
		return a.saveDuel(d)
	})
}

// Decline ends a challenge for the member who was named in it.
func (t *Trainer) Decline(ctx context.Context, c Caller, id store.ID) (Duel, error) {
	return t.callOff(ctx, c, id, store.DuelDeclined)
}

// Withdraw ends a challenge for the member who made it.
func (t *Trainer) Withdraw(ctx context.Context, c Caller, id store.ID) (Duel, error) {
	return t.callOff(ctx, c, id, store.DuelWithdrawn)
}

func (t *Trainer) callOff(ctx context.Context, c Caller, id store.ID, ending store.DuelState) (Duel, error) {
	return t.onOwnDuel(ctx, c, id, func(a *action, d store.Duel) (Duel, error) {
		switch {
		case d.State != store.DuelChallenged:
			return a.showDuel(d)
		case (d.Challenger.Member == a.Member) != (ending == store.DuelWithdrawn):
			return Duel{}, Refusal("The challenger uses Withdraw, and the member who was challenged uses Decline.")
		}
		d.State = ending
		return a.saveDuel(d)
	})
}

func (a *action) challenge(opponent store.ID, challengerPicks bool) (Duel, error) {
	if err := a.requireFree(opponent); err != nil {
		return Duel{}, err
	}
	return a.saveDuel(store.Duel{
		ID: a.ID, Challenger: store.Duellist{Member: a.Member}, Opponent: store.Duellist{Member: opponent},
		ChallengerPicks: challengerPicks, State: store.DuelChallenged, Deadline: a.At.Add(challengeTime),
	})
}

// requireFree refuses if the caller or other is in a live duel. An unanswered
// challenge, or a duel whose clock has run out, holds nobody.
func (a *action) requireFree(other store.ID) error {
	duels, err := a.tx.DuelsUnderWay()
	for _, d := range duels {
		switch {
		case !a.At.Before(d.Deadline):
		case takesPart(d, a.Member):
			return Refusal("You are already in a duel. Finish it or resign first.")
		case takesPart(d, other):
			return Refusal("They are in another duel. Try again when it has ended.")
		}
	}
	return err
}
