package trainer

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	challengeTime = 15 * time.Minute
	// ratedDuels is how many of a pair's duels are rated each day.
	ratedDuels = 3
)

// Challenge invites a member to a duel, or anyone if opponent is zero. With no
// level, the row suits the lower-rated of the two.
func (t *Trainer) Challenge(ctx context.Context, c usecase.Caller, opponent usecase.Person, level puzzles.Level) (Duel, error) {
	return update(ctx, t, c, func(a *action) (Duel, error) {
		switch {
		case a.Personal():
			return Duel{}, usecase.Refuse("Duels need a server that has added the bot. Here you can take on the solver with /play.")
		case opponent.ID == a.Member:
			return Duel{}, usecase.Refuse("You can't duel yourself. Name someone else, or leave the opponent out to challenge anyone.")
		case opponent.Bot:
			return Duel{}, usecase.Refuse("Bots can't duel. Name a member, or take on the solver with /play.")
		case opponent.ID != 0:
			if err := a.changeMember(opponent, func(*store.Member) error { return nil }); err != nil {
				return Duel{}, err
			}
		}
		return a.challenge(opponent.ID, level, false)
	})
}

// Rematch challenges the other member of a finished duel. Whoever did not pick
// the side then picks it now. While a rematch is on offer or has been played, it
// returns the finished duel.
func (t *Trainer) Rematch(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return t.onOwnDuel(ctx, c, id, func(a *action, previous store.Duel) (Duel, error) {
		shown, err := a.showDuel(previous)
		if err != nil || previous.Winner == 0 || shown.Rematched {
			return shown, err
		}
		rematch, err := a.challenge(rival(previous, a.Member), previous.Level, picker(previous) != a.Member)
		if err != nil {
			return Duel{}, err
		}
		previous.Rematch = rematch.ID
		return rematch, a.tx.SaveDuel(previous)
	})
}

// Accept takes up a challenge and draws its row. An expired one is only shown.
func (t *Trainer) Accept(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return t.onDuel(ctx, c, id, func(a *action, d store.Duel) (Duel, error) {
		switch {
		case d.Challenger.Member == a.Member && d.State == store.DuelChallenged:
			return Duel{}, usecase.Refuse("This is your own challenge. Wait for someone to accept it, or withdraw it.")
		case d.Opponent.Member != 0 && !takesPart(d, a.Member):
			return Duel{}, usecase.Refuse("This duel is between two others. Start your own with /duel.")
		case !a.onOffer(d):
			return a.showDuel(d)
		}
		if err := a.requireFree(d.Challenger.Member); err != nil {
			return Duel{}, err
		}
		if err := a.beginDuel(&d); err != nil {
			return Duel{}, err
		}
		shown, err := a.saveDuel(d)
		shown.JustAccepted = true
		return shown, err
	})
}

func (a *action) onOffer(d store.Duel) bool {
	return d.State == store.DuelChallenged && a.At.Before(d.Deadline)
}

func (a *action) beginDuel(d *store.Duel) error {
	challenger, err := a.tx.Member(d.Challenger.Member)
	if err != nil {
		return err
	}
	level := cmp.Or(d.Level, puzzles.LevelFor(min(skill(challenger), skill(a.member))))
	d.Game.Row, err = a.deal(string(level), func(random *rand.Rand) puzzles.Row { return puzzles.NewGame(random, level) })
	if err != nil {
		return err
	}
	d.Opponent.Member, d.State, d.Day, d.Deadline = a.Member, store.DuelPicking, a.today, a.At.Add(moveTime)
	d.Rated, err = a.mayRate(*d)
	return err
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
	return cmp.Or(best, unrated().Value)
}

func (a *action) mayRate(d store.Duel) (bool, error) {
	for _, member := range []store.ID{d.Challenger.Member, d.Opponent.Member} {
		barred, err := a.barred(member)
		if err != nil || barred {
			return false, err
		}
	}
	played, err := a.tx.CountDuels(d.Challenger.Member, d.Opponent.Member, a.today)
	return played < ratedDuels, err
}

// Decline ends a challenge for the member who was named in it.
func (t *Trainer) Decline(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return t.callOff(ctx, c, id, store.DuelDeclined)
}

// Withdraw ends a challenge for the member who made it.
func (t *Trainer) Withdraw(ctx context.Context, c usecase.Caller, id store.ID) (Duel, error) {
	return t.callOff(ctx, c, id, store.DuelWithdrawn)
}

func (t *Trainer) callOff(ctx context.Context, c usecase.Caller, id store.ID, ending store.DuelState) (Duel, error) {
	return t.onOwnDuel(ctx, c, id, func(a *action, d store.Duel) (Duel, error) {
		switch {
		case d.State != store.DuelChallenged:
			return a.showDuel(d)
		case (d.Challenger.Member == a.Member) != (ending == store.DuelWithdrawn):
			return Duel{}, usecase.Refuse("The challenger uses Withdraw, and the member who was challenged uses Decline.")
		}
		d.State = ending
		return a.saveDuel(d)
	})
}

func (a *action) challenge(opponent store.ID, level puzzles.Level, challengerPicks bool) (Duel, error) {
	if err := a.requireFree(opponent); err != nil {
		return Duel{}, err
	}
	return a.saveDuel(store.Duel{
		ID: a.ID, Challenger: store.Duellist{Member: a.Member}, Opponent: store.Duellist{Member: opponent},
		Level: level, ChallengerPicks: challengerPicks, State: store.DuelChallenged, Deadline: a.At.Add(challengeTime),
	})
}

// requireFree refuses if the caller or other is in a live duel. An unanswered
// challenge, or a duel whose clock has run out, holds nobody.
func (a *action) requireFree(other store.ID) error {
	duels, err := a.tx.DuelsRunning(a.At)
	for _, d := range duels {
		switch {
		case !a.At.Before(d.Deadline):
		case takesPart(d, a.Member):
			return usecase.Refuse("You are already in a duel. Finish it or resign first.")
		case takesPart(d, other):
			return usecase.Refuse("They are in another duel. Try again when it has ended.")
		}
	}
	return err
}
