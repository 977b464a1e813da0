package duels

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

const (
	challengeTime = 15 * time.Minute
	// ratedDuels is how many of a pair's duels are rated each day.
	ratedDuels = 3
)

// Challenge invites a member to a duel, or anyone if opponent is zero. With no
// level, the row suits the lower-rated of the two.
func (svc *Service) Challenge(ctx context.Context, c usecase.Caller, opponent usecase.Person, level puzzles.Level) (Duel, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Duel, error) {
		switch {
		case a.Personal():
			return Duel{}, usecase.Refuse("Duels only work in a server that has added the bot. Here you can play against me with /play.")
		case opponent.ID == a.Member:
			return Duel{}, usecase.Refuse("You can't duel yourself. Name someone else, or leave the opponent out to challenge anyone.")
		case opponent.Bot:
			return Duel{}, usecase.Refuse("You can't challenge a bot to a duel. Choose a member, or play against me with /play.")
		case opponent.ID != 0:
			if err := a.ChangeMember(opponent, func(*store.Member) error { return nil }); err != nil {
				return Duel{}, err
			}
		}
		return challenge(a, opponent.ID, level, false)
	})
}

// Rematch challenges the other member of a finished duel. Whoever did not pick
// the side then picks it now. While a rematch is on offer or has been played, it
// returns the finished duel.
func (svc *Service) Rematch(ctx context.Context, c usecase.Caller, id store.ID) (shown Duel, err error) {
	_, err = svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, previous *Duel) (err error) {
		if previous.Winner == 0 || previous.Rematched {
			shown = *previous
			return nil
		}
		previous.Rematch = a.ID
		shown, err = challenge(a, previous.rival(a.Member), previous.Level, previous.Picker() != a.Member)
		return err
	})
	return shown, err
}

// Accept takes up a challenge and draws its row. An expired one is only shown.
func (svc *Service) Accept(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	row, err := usecase.Draw(ctx, svc.run, c, func(a *usecase.Action) (puzzles.Row, error) {
		d, err := duel(a, id)
		if err != nil {
			return nil, err
		}
		weaker := min(skill(d.Members[d.Challenger.Member]), skill(a.Self))
		return deal.Game(a.Random, cmp.Or(d.Level, puzzles.LevelFor(weaker))), nil
	})
	if err != nil {
		return Duel{}, err
	}
	return svc.onDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		switch {
		case d.Challenger.Member == a.Member && d.State == store.DuelChallenged:
			return usecase.Refuse("This is your own challenge. Wait for someone to accept it, or withdraw it.")
		case d.Opponent.Member != 0 && !takesPart(d.Duel, a.Member):
			return usecase.Refuse("This duel is between two other members. Start your own with /duel.")
		case !onOffer(a, d.Duel):
			return nil
		}
		if err := requireFree(a, d.Challenger.Member); err != nil {
			return err
		}
		rated, err := mayRate(a, d.Challenger.Member)
		if err != nil {
			return err
		}
		d.Opponent.Member, d.Members[a.Member] = a.Member, a.Self
		d.State, d.Day, d.Deadline = store.DuelPicking, a.Today, a.At.Add(moveTime)
		d.Game.Row, d.Rated, d.JustAccepted = row, rated, true
		return nil
	})
}

func onOffer(a *usecase.Action, d store.Duel) bool {
	return d.State == store.DuelChallenged && a.At.Before(d.Deadline)
}

// skill is a member's best rating that has any results. The duel rating alone
// would leave two experts who trade wins on a newcomer's rows.
func skill(m store.Member) float64 {
	var best float64
	for _, rating := range []store.Rating{m.Duel, m.Play, m.Predict} {
		if rating.Results > 0 {
			best = max(best, rating.Value)
		}
	}
	return cmp.Or(best, ratings.Unrated().Value)
}

// mayRate reports whether a duel that the caller accepts now is rated.
func mayRate(a *usecase.Action, challenger store.ID) (bool, error) {
	for _, member := range []store.ID{challenger, a.Member} {
		blocked, err := blocks.IsBlocked(a, member)
		if err != nil || blocked {
			return false, err
		}
	}
	played, err := a.Tx.CountDuels(challenger, a.Member, a.Today)
	if err != nil {
		return false, err
	}
	return played < ratedDuels, nil
}

// Decline ends a challenge for the member who was named in it.
func (svc *Service) Decline(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.callOff(ctx, c, id, store.DuelDeclined)
}

// Withdraw ends a challenge for the member who made it.
func (svc *Service) Withdraw(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return svc.callOff(ctx, c, id, store.DuelWithdrawn)
}

func (svc *Service) callOff(ctx context.Context, c usecase.Caller, id store.ID, ending store.DuelState) (Duel, error) {
	return svc.onOwnDuel(ctx, c, id, func(a *usecase.Action, d *Duel) error {
		switch {
		case d.State != store.DuelChallenged:
			return nil
		case (d.Challenger.Member == a.Member) != (ending == store.DuelWithdrawn):
			return usecase.Refuse("That button is not for you. The challenger can press Withdraw, and the member who was challenged can press Decline.")
		}
		d.State, d.Expired = ending, false
		return nil
	})
}

func challenge(a *usecase.Action, opponent store.ID, level puzzles.Level, challengerPicks bool) (Duel, error) {
	if err := requireFree(a, opponent); err != nil {
		return Duel{}, err
	}
	d := store.Duel{
		ID: a.ID, Challenger: store.Duellist{Member: a.Member}, Opponent: store.Duellist{Member: opponent},
		Level: level, ChallengerPicks: challengerPicks, State: store.DuelChallenged, Deadline: a.At.Add(challengeTime),
	}
	if err := a.Tx.SaveDuel(d); err != nil {
		return Duel{}, err
	}
	return describe(a, d)
}

// requireFree refuses if the caller or other is in a live duel. An unanswered
// challenge, or a duel whose clock has run out, holds nobody.
func requireFree(a *usecase.Action, other store.ID) error {
	duels, err := a.Tx.DuelsRunning(a.At)
	if err != nil {
		return err
	}
	for _, d := range duels {
		switch {
		case !a.At.Before(d.Deadline):
		case takesPart(d, a.Member):
			return usecase.Refuse("You are already in a duel. Finish it or resign first.")
		case takesPart(d, other):
			return usecase.Refuse("Your opponent is in another duel. Try again when it has ended.")
		}
	}
	return nil
}
