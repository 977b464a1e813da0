package commands

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

func duelCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "duel", Description: "Challenge another member", Options: []chat.Option{
			{Name: "opponent", Type: chat.Member, Description: "Whom to challenge (default: anyone)"},
		}},
		Run: challenge,
		Buttons: slices.Concat(seatRoutes("duel.pick.", pickSide), takeRoutes("duel.take.", takeInDuel), []dispatch.Button{
			dispatch.On("duel.accept", 1, onDuel((*trainer.Trainer).Accept)),
			dispatch.On("duel.decline", 1, onDuel((*trainer.Trainer).Decline)),
			dispatch.On("duel.withdraw", 1, onDuel((*trainer.Trainer).Withdraw)),
			dispatch.On("duel.resign", 1, onDuel((*trainer.Trainer).ResignDuel)),
			dispatch.On("duel.claim", 1, onDuel((*trainer.Trainer).ClaimWin)),
			dispatch.On("duel.rematch", 1, onDuel((*trainer.Trainer).Rematch)),
			dispatch.On("duel.explain", 1, explainDuel),
		}),
	}
}

func challenge(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	opponent := r.Person("opponent")
	reply, err := (request{r}).showDuel(r.Trainer.Challenge(ctx, r.Caller, opponent))
	reply.Content, reply.PingUser = md.When(opponent.ID != 0, "<@"+opponent.ID.String()+">"), opponent.ID
	return reply, err
}

func onDuel(useCase func(*trainer.Trainer, context.Context, trainer.Caller, store.ID) (trainer.Duel, error)) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		return (request{r}).showDuel(useCase(r.Trainer, ctx, r.Caller, r.Record()))
	}
}

func pickSide(ctx context.Context, r *dispatch.Request, seat puzzles.Player) (chat.Reply, error) {
	return (request{r}).showDuel(r.Trainer.Pick(ctx, r.Caller, r.Record(), seat))
}

func takeInDuel(ctx context.Context, r *dispatch.Request, end solver.End) (chat.Reply, error) {
	return (request{r}).showDuel(r.Trainer.MoveInDuel(ctx, r.Caller, r.Record(), int(r.Numbers[1]), end))
}

func explainDuel(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	d, err := r.Trainer.FinishedDuel(ctx, r.Caller, r.Record())
	if err != nil {
		return chat.Reply{}, err
	}
	return (request{r}).explainGame(ctx, d.Game, map[puzzles.Player]string{
		puzzles.First: md.Escape(d.Seated(puzzles.First).Name), puzzles.Second: md.Escape(d.Seated(puzzles.Second).Name),
	})
}

func (r request) showDuel(d trainer.Duel, err error) (chat.Reply, error) {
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
	m.Colour = screen.Neutral
	m.Footer = md.When(d.Day != 0 && !d.Rated, fmt.Sprintf("Unrated: only a pair's first %d duels of a day are rated.", trainer.RatedDuels))
	return r.Show(m), nil
}

func nameOf(m store.Member) string { return md.Name(m.Name) }

func duelButton(d trainer.Duel, label, route string, style chat.Style) chat.Button {
	return chat.Button{Label: label, ID: dispatch.ButtonID("duel."+route, int64(d.ID)), Style: style}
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
		Text: md.Lines(
			challenger+" challenges "+opponent+".",
			picker+" sees the row and picks a side, and then you play it out. The challenge expires "+md.Relative(d.Deadline)+".",
		),
		Buttons: append(buttons, duelButton(d, "Withdraw", "withdraw", chat.Quiet)),
	}
}

func duelView(d trainer.Duel) chat.Message {
	clock := "Time runs out " + md.Relative(d.Deadline) + "."
	exits := []chat.Button{duelButton(d, "Resign", "resign", chat.Danger), duelButton(d, "Claim win", "claim", chat.Quiet)}
	if d.State == store.DuelPicking {
		return chat.Message{
			Title:   "Duel · Pick a side",
			Text:    md.Paragraphs(md.Lines(screen.Row(d.Game.Row), rules), nameOf(d.Picker())+", one side can force a win. Which do you take? "+clock),
			Buttons: append(seatButtons("duel.pick.", d.ID), exits...),
		}
	}
	last := ""
	if moves := d.Game.Review(); len(moves) > 0 {
		last = nameOf(d.Seated(d.Game.Turn().Other())) + " took " + took(moves[len(moves)-1]) + "."
	}
	return chat.Message{
		Title:   "Duel · " + d.Game.Turn().String() + " to move",
		Text:    md.Paragraphs(md.Lines(screen.Row(d.Game.Rest()), duelTotals(d)), md.Lines(last, nameOf(d.Seated(d.Game.Turn()))+", it is your turn. "+clock)),
		Buttons: append(takeButtons("duel.take.", d.ID, d.Game), exits...),
	}
}

func duelTotals(d trainer.Duel) (text string) {
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		text = md.Lines(text, fmt.Sprintf("%v, %s: %d", seat, nameOf(d.Seated(seat)), d.Game.Total(seat)))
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
		ending = winner + " beat " + loser + md.When(d.Game.Total(puzzles.First) == d.Game.Total(puzzles.Second), " on the tie") + "."
	}

	var lastBlunder string
	for _, move := range d.Game.Review() {
		if move.Grade == puzzles.Blunder {
			lastBlunder = " It turned when " + nameOf(d.Seated(move.Player)) + " " + slip(move) + "."
		}
	}
	turn := "With perfect play, this row goes to " + d.Game.Row.Winner().String() + "." + lastBlunder

	ending = md.Join(" ", ending, md.When(d.Game.Moves == "", winner+" wins as "+d.Winner.String()+", with no move made."))

	var ratings []string
	for _, side := range []store.Duellist{d.Challenger, d.Opponent} {
		m := d.Members[side.Member]
		ratings = append(ratings, md.When(d.Rated, md.Escape(m.Name)+" "+ratingChange(side.RatingBefore, side.RatingAfter, m.Duel.Results)))
	}
	return chat.Message{
		Title:   "Duel · " + screen.Verdict(d.Winner),
		Text:    md.Paragraphs(md.Lines(screen.Row(d.Game.Row), md.When(d.Game.Moves != "", duelTotals(d))), md.Lines(ending, turn), md.When(d.Rated, "Duel ratings: "+md.Dotted(ratings...))),
		Buttons: []chat.Button{duelButton(d, "Rematch", "rematch", chat.Primary), duelButton(d, "Explain", "explain", chat.Quiet)},
	}
}
