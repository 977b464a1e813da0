package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

func challengeScreen(d trainer.Duel) chat.Message {
	challenger, opponent, picker := md.Name(d.Members[d.Challenger.Member].Name), "anyone", "Whoever accepts"
	answers := []chat.Button{primary(about("Accept", "duel.accept", d.ID))}
	if d.Opponent.Member != 0 {
		opponent, picker = md.Name(d.Members[d.Opponent.Member].Name), md.Name(d.Picker().Name)
		answers = append(answers, about("Decline", "duel.decline", d.ID))
	}
	m := chat.Message{Colour: screen.Neutral, Rows: []chat.Row{chat.Buttons(opener("Challenge anyone", "duel"))}}
	switch {
	case d.State == store.DuelDeclined:
		m.Title, m.Text = "Duel declined", opponent+" declined the challenge from "+challenger+"."
	case d.State == store.DuelWithdrawn:
		m.Title, m.Text = "Duel withdrawn", challenger+" withdrew the challenge."
	case d.Expired:
		m.Title, m.Text = "Duel expired", "The challenge from "+challenger+" was not accepted in time."
	default:
		m.Title, m.Footer = "⚔️ Duel", string(d.Level)
		m.Text = md.Lines(
			challenger+" challenges "+opponent+".",
			picker+" sees the row and picks a side, and then you play it out. The challenge expires "+md.Relative(d.Deadline)+".",
		)
		m.Rows = []chat.Row{chat.Buttons(append(answers, about("Withdraw", "duel.withdraw", d.ID))...)}
	}
	return m
}

// duelScreen shows a duel that was accepted.
func duelScreen(d trainer.Duel) (m chat.Message) {
	clock := "Time runs out " + md.Relative(d.Deadline) + "."
	exits := chat.Buttons(about("Claim win", "duel.claim", d.ID), about("Resign", "duel.resign", d.ID))
	switch {
	case d.Winner != 0:
		m = duelResultScreen(d)
	case d.State == store.DuelPicking:
		m.Title = "Pick a side"
		m.Text = md.Lines(
			quietRow(d.Game.Row),
			md.Name(d.Members[d.Challenger.Member].Name)+" against "+md.Name(d.Members[d.Opponent.Member].Name),
			md.Name(d.Picker().Name)+", one side can force a win, and Player 1 wins ties. Which do you take? "+clock,
		)
		m.Rows = []chat.Row{seatButtons("duel.pick.", d.ID), exits}
	default:
		m.Title = d.Game.Turn().String() + " to move"
		m.Text = md.Paragraphs(
			md.Lines(quietRow(d.Game.Rest()), picks(d.Game, duellist(d))),
			md.Sentences(lastDuelMove(d), md.Name(d.Seated(d.Game.Turn()).Name)+", it is your turn.", clock),
		)
		m.Rows = []chat.Row{takeButtons("duel.take.", d.ID, d.Game), exits}
	}
	m.Title, m.Colour, m.Footer = "⚔️ Duel · "+m.Title, screen.Neutral, md.Dotted(string(d.Level), duelStakes(d))
	return m
}

// duellist names the seats of a duel.
func duellist(d trainer.Duel) func(puzzles.Player) string {
	return func(seat puzzles.Player) string { return md.Name(d.Seated(seat).Name) + ", " + seat.String() }
}

func lastDuelMove(d trainer.Duel) string {
	moves := d.Game.Review()
	if len(moves) == 0 {
		return ""
	}
	last := moves[len(moves)-1]
	return md.Escape(d.Seated(last.Player).Name) + " took " + took(last) + "."
}

func duelStakes(d trainer.Duel) string {
	switch {
	case d.Rated:
		return "rated"
	case d.Unseen():
		return "unrated, as the loser never acted in it"
	default:
		return "unrated, as this pair has no rated duel left today"
	}
}

func duelResultScreen(d trainer.Duel) chat.Message {
	winner, loser := md.Name(d.Seated(d.Winner).Name), md.Name(d.Seated(d.Winner.Other()).Name)
	ending := winner + " beat " + loser
	switch d.State {
	case store.DuelResigned:
		ending += ", who resigned."
	case store.DuelTimedOut:
		ending += ", who ran out of time."
	default:
		ending += md.When(d.Game.Total(puzzles.First) == d.Game.Total(puzzles.Second), " on the tie") + "."
	}
	turn := "With perfect play, this row goes to " + d.Game.Row.Winner().String() + "."
	blunder := trainer.LastBlunder(d.Game)
	if blunder >= 0 {
		move := d.Game.Review()[blunder]
		turn += " It turned when " + md.Escape(d.Seated(move.Player).Name) + " " + slip(move) + "."
	}
	var ratings []string
	for _, side := range []store.Duellist{d.Challenger, d.Opponent} {
		m := d.Members[side.Member]
		ratings = append(ratings, md.Escape(m.Name)+" "+ratingChange(side.RatingBefore, side.RatingAfter, m.Duel.Results))
	}
	again := primary(about("Rematch", "duel.rematch", d.ID))
	return chat.Message{
		Title: screen.Verdict(say.Language{}, d.Winner),
		Text: md.Paragraphs(
			md.Lines(quietRow(d.Game.Row), ending, md.When(d.Game.Moves != "", picks(d.Game, duellist(d)))),
			md.Lines(turn, md.When(d.Rated, "Ratings: "+md.Dotted(ratings...)), md.When(d.Rematched, "*A rematch has been offered.*")),
		),
		Rows: []chat.Row{chat.Buttons(again, about("Explain", "duel.explain", d.ID))},
	}
}
