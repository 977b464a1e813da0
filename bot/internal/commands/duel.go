package commands

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

func duelCommand() command {
	return command{
		Command: chat.Command{Name: "duel", Description: "Challenge another member", Options: []chat.Option{
			{Name: "opponent", Type: chat.Member, Description: "Whom to challenge (default: anyone)"},
		}},
		run: challenge,
		buttons: slices.Concat(seatRoutes("duel.pick.", pickSide), takeRoutes("duel.take.", takeInDuel), []button{
			{"duel.accept", 1, onDuel((*trainer.Trainer).Accept)},
			{"duel.decline", 1, onDuel((*trainer.Trainer).Decline)},
			{"duel.withdraw", 1, onDuel((*trainer.Trainer).Withdraw)},
			{"duel.resign", 1, onDuel((*trainer.Trainer).ResignDuel)},
			{"duel.claim", 1, onDuel((*trainer.Trainer).ClaimWin)},
			{"duel.rematch", 1, onDuel((*trainer.Trainer).Rematch)},
			{"duel.explain", 1, explainDuel},
		}),
	}
}

func challenge(ctx context.Context, r *request) (chat.Reply, error) {
	opponent := r.person("opponent")
	reply, err := r.showDuel(r.trainer.Challenge(ctx, r.caller, opponent))
	reply.Content, reply.PingUser = when(opponent.ID != 0, "<@"+opponent.ID.String()+">"), opponent.ID
	return reply, err
}

func onDuel(useCase func(*trainer.Trainer, context.Context, trainer.Caller, store.ID) (trainer.Duel, error)) handler {
	return func(ctx context.Context, r *request) (chat.Reply, error) {
		return r.showDuel(useCase(r.trainer, ctx, r.caller, r.record()))
	}
}

func pickSide(ctx context.Context, r *request, seat puzzles.Player) (chat.Reply, error) {
	return r.showDuel(r.trainer.Pick(ctx, r.caller, r.record(), seat))
}

func takeInDuel(ctx context.Context, r *request, end solver.End) (chat.Reply, error) {
	return r.showDuel(r.trainer.MoveInDuel(ctx, r.caller, r.record(), r.moves(), end))
}

func explainDuel(ctx context.Context, r *request) (chat.Reply, error) {
	d, err := r.trainer.FinishedDuel(ctx, r.caller, r.record())
	if err != nil {
		return chat.Reply{}, err
	}
	return r.explainGame(ctx, d.Game, map[puzzles.Player]string{
		puzzles.First: escape(d.Seated(puzzles.First).Name), puzzles.Second: escape(d.Seated(puzzles.Second).Name),
	})
}

func (r *request) showDuel(d trainer.Duel, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	var m chat.Message
	switch {
	case d.Day == 0:
		m = challengeView(d)
	case d.Winner != 0:
		m = duelResultView(d)
	default:
		m = duelView(d)
	}
	m.Colour = neutral
	m.Footer = when(d.Day != 0 && !d.Rated, fmt.Sprintf("Unrated: only a pair's first %d duels of a day are rated.", trainer.RatedDuels))
	return r.show(m), nil
}

func nameOf(m store.Member) string { return bold(escape(m.Name)) }

func duelButton(d trainer.Duel, label, route string, style chat.Style) chat.Button {
	return chat.Button{Label: label, ID: buttonID("duel."+route, int64(d.ID)), Style: style}
}

func challengeView(d trainer.Duel) chat.Message {
	challenger, opponent, picker := nameOf(d.Members[d.Challenger.Member]), "anyone", "Whoever accepts"
	if d.Opponent.Member != 0 {
		opponent, picker = nameOf(d.Members[d.Opponent.Member]), nameOf(d.Picker())
	}
	switch {
	case d.State == store.DuelDeclined:
		return chat.Message{Title: "Duel declined", Text: opponent + " declined the challenge from " + challenger + "."}
	case d.State == store.DuelWithdrawn:
		return chat.Message{Title: "Duel withdrawn", Text: challenger + " withdrew the challenge."}
	case d.Expired:
		return chat.Message{Title: "Duel expired", Text: "The challenge from " + challenger + " was not accepted in time. Start another with /duel."}
	}
	buttons := []chat.Button{duelButton(d, "Accept", "accept", chat.Primary)}
	if d.Opponent.Member != 0 {
		buttons = append(buttons, duelButton(d, "Decline", "decline", chat.Quiet))
	}
	return chat.Message{
		Title: "Duel",
		Text: lines(
			challenger+" challenges "+opponent+".",
			picker+" sees the row and picks a side, and then you play it out. The challenge expires "+relative(d.Deadline)+".",
		),
		Buttons: append(buttons, duelButton(d, "Withdraw", "withdraw", chat.Quiet)),
	}
}

func duelView(d trainer.Duel) chat.Message {
	clock := "Time runs out " + relative(d.Deadline) + "."
	exits := []chat.Button{duelButton(d, "Resign", "resign", chat.Danger), duelButton(d, "Claim win", "claim", chat.Quiet)}
	if d.State == store.DuelPicking {
		return chat.Message{
			Title:   "Duel · Pick a side",
			Text:    paragraphs(lines(block(d.Game.Row), rules), nameOf(d.Picker())+", one side can force a win. Which do you take? "+clock),
			Buttons: append(seatButtons("duel.pick.", d.ID), exits...),
		}
	}
	last := ""
	if moves := d.Game.Review(); len(moves) > 0 {
		last = nameOf(d.Seated(d.Game.Turn().Other())) + " took " + took(moves[len(moves)-1]) + "."
	}
	return chat.Message{
		Title:   "Duel · " + d.Game.Turn().String() + " to move",
		Text:    paragraphs(lines(block(d.Game.Rest()), duelTotals(d)), lines(last, nameOf(d.Seated(d.Game.Turn()))+", it is your turn. "+clock)),
		Buttons: append(takeButtons("duel.take.", d.ID, d.Game), exits...),
	}
}

func duelTotals(d trainer.Duel) (text string) {
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		text = lines(text, fmt.Sprintf("%v, %s: %d", seat, nameOf(d.Seated(seat)), d.Game.Total(seat)))
	}
	return text
}

func duelResultView(d trainer.Duel) chat.Message {
	winner, loser := nameOf(d.Seated(d.Winner)), nameOf(d.Seated(d.Winner.Other()))
	var ending string
	switch d.State {
	case store.DuelResigned:
		ending = loser + " resigned."
	case store.DuelTimedOut:
		ending = loser + " ran out of time."
	default:
		ending = winner + " beat " + loser + when(d.Game.Total(puzzles.First) == d.Game.Total(puzzles.Second), " on the tie") + "."
	}

	var lastBlunder string
	for _, move := range d.Game.Review() {
		if move.Grade == puzzles.Blunder {
			lastBlunder = " It turned when " + nameOf(d.Seated(move.Player)) + " " + slip(move) + "."
		}
	}
	turn := "With perfect play, this row goes to " + d.Game.Row.Winner().String() + "." + lastBlunder

	ending = join(" ", ending, when(d.Game.Moves == "", winner+" wins as "+d.Winner.String()+", with no move made."))

	var ratings []string
	for _, side := range []store.Duellist{d.Challenger, d.Opponent} {
		m := d.Members[side.Member]
		ratings = append(ratings, when(d.Rated, escape(m.Name)+" "+ratingChange(side.RatingBefore, side.RatingAfter, m.Duel.Results)))
	}
	return chat.Message{
		Title:   "Duel · " + verdict(d.Winner),
		Text:    paragraphs(lines(block(d.Game.Row), when(d.Game.Moves != "", duelTotals(d))), lines(ending, turn), when(d.Rated, "Duel ratings: "+dotted(ratings...))),
		Buttons: []chat.Button{duelButton(d, "Rematch", "rematch", chat.Primary), duelButton(d, "Explain", "explain", chat.Quiet)},
	}
}
