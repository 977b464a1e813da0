package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/duels"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/store"
)

func duellist(d duels.Duel, member store.ID) string { return md.Name(d.Members[member].Name) }

func challengeScreen(l say.Language, d duels.Duel) chat.Message {
	challenger, opponent := duellist(d, d.Challenger.Member), duellist(d, d.Opponent.Member)
	m := chat.Message{Rows: []chat.Row{chat.Buttons(screen.Opener("duel").Button(l.Say("Challenge anyone")))}}
	switch {
	case d.State == store.DuelDeclined:
		m.Title, m.Text = l.Say("Duel declined"), l.Say("%s declined the challenge from %s.", opponent, challenger)
		return m
	case d.State == store.DuelWithdrawn:
		m.Title, m.Text = l.Say("Duel withdrawn"), l.Say("%s withdrew the challenge.", challenger)
		return m
	case d.Expired:
		m.Title, m.Text = l.Say("Duel expired"), l.Say("The challenge from %s was not accepted in time.", challenger)
		return m
	}
	terms := l.Say("%s challenges anyone to a game.\nWhoever accepts sees the row of numbers, and chooses to go first or second.", challenger)
	answers := []chat.Button{screen.Primary(acceptDuelRoute.Button(l.Say("Accept"), d.ID))}
	if d.Opponent.Member != 0 {
		terms = l.Say("%s challenges %s to a game.\n%s will see the row of numbers, and choose to go first or second.", challenger, opponent, duellist(d, d.Picker()))
		answers = append(answers, declineDuelRoute.Button(l.Say("Decline"), d.ID))
	}
	m.Title, m.Footer = "⚔️ "+l.Say("Duel"), levelLabel(l, d.Level)
	m.Text = md.Sentences(terms, l.Say("The challenge expires %s.", md.Relative(d.Deadline)))
	m.Rows = []chat.Row{chat.Buttons(append(answers, withdrawDuelRoute.Button(l.Say("Withdraw"), d.ID))...)}
	return m
}

// duelScreen shows a duel that was accepted.
func duelScreen(l say.Language, d duels.Duel) (m chat.Message) {
	clock := md.Small(l.Say("Time runs out %s. After that, the other player can press Claim win.", md.Relative(d.Deadline)))
	endButtons := chat.Buttons(claimWinRoute.Button(l.Say("Claim win"), d.ID), resignDuelRoute.Button(l.Say("Resign"), d.ID))
	switch {
	case d.Winner != 0:
		m = duelResultScreen(l, d)
	case d.State == store.DuelPicking:
		m.Title = l.Say("Pick a side")
		m.Text = md.Lines(
			screen.SmallRow(d.Game.Row),
			l.Say("%s against %s", duellist(d, d.Challenger.Member), duellist(d, d.Opponent.Member)),
			screen.Rules(l),
			l.Say("%s, which player do you want to be?", duellist(d, d.Picker())),
			clock,
		)
		m.Rows = []chat.Row{pickSideRoutes.Row(l, d.ID), endButtons}
	default:
		m.Title = l.Say("Player %d to move", int(d.Game.Turn()))
		m.Text = md.Paragraphs(
			md.Lines(screen.SmallRow(d.Game.Remaining()), screen.Picks(d.Game, duellistNames(l, d))),
			md.Lines(md.Sentences(lastDuelMove(l, d), l.Say("%s, it is your turn.", duellist(d, d.Seated(d.Game.Turn())))), clock),
		)
		m.Rows = []chat.Row{duelMoveRoutes.row(l, d.ID, d.Game), endButtons}
	}
	m.Title = md.Dotted("⚔️ "+l.Say("Duel"), m.Title)
	m.Footer = md.Dotted(levelLabel(l, d.Level), duelStakes(l, d))
	return m
}

// duellistNames gives each player's name with their side.
func duellistNames(l say.Language, d duels.Duel) func(puzzles.Player) string {
	return func(seat puzzles.Player) string { return duellist(d, d.Seated(seat)) + ", " + l.Word(seat.Phrase()) }
}

func lastDuelMove(l say.Language, d duels.Duel) string {
	moves := d.Game.Review()
	if len(moves) == 0 {
		return ""
	}
	last := moves[len(moves)-1]
	return l.Say("%s took the %v.", md.Escape(d.Members[d.Seated(last.Player)].Name), took(last))
}

func duelStakes(l say.Language, d duels.Duel) string {
	switch {
	case d.Rated:
		return l.Say("counts for your duel ratings")
	case d.Unseen():
		return l.Say("no rating change, because the loser never made a move")
	default:
		return l.Say("no rating change: no more duels between you two count today")
	}
}

func duelEnding(l say.Language, d duels.Duel) string {
	winner, loser := duellist(d, d.Seated(d.Winner)), duellist(d, d.Seated(d.Winner.Other()))
	switch {
	case d.State == store.DuelResigned:
		return l.Say("%s beat %s, who resigned.", winner, loser)
	case d.State == store.DuelTimedOut:
		return l.Say("%s beat %s, who ran out of time.", winner, loser)
	case d.Game.Total(puzzles.First) == d.Game.Total(puzzles.Second):
		return l.Say("%s beat %s, because Player 1 wins ties.", winner, loser)
	default:
		return l.Say("%s beat %s.", winner, loser)
	}
}

func duelResultScreen(l say.Language, d duels.Duel) chat.Message {
	analysis := l.Say("With perfect play, this row is a win for Player %d.", int(d.Game.Row.Winner()))
	if blunder := rounds.LastBlunder(d.Game); blunder >= 0 {
		move := d.Game.Review()[blunder]
		analysis = md.Sentences(analysis, l.Say("%s made the last mistake.", md.Escape(d.Members[d.Seated(move.Player)].Name)), slip(l, move))
	}
	var changes []string
	firstDuel := false
	for _, side := range []store.Duellist{d.Challenger, d.Opponent} {
		m := d.Members[side.Member]
		firstDuel = firstDuel || m.Duel.Results == 1
		changes = append(changes, md.Escape(m.Name)+" "+ratingChange(side.RatingBefore, side.RatingAfter, m.Duel.Results))
	}
	return chat.Message{
		Title: screen.Verdict(l, d.Winner),
		Text: md.Paragraphs(
			md.Lines(screen.SmallRow(d.Game.Row), duelEnding(l, d), md.When(d.Game.Moves != "", screen.Picks(d.Game, duellistNames(l, d)))),
			md.Lines(
				analysis,
				md.When(d.Rated, l.Say("Duel ratings: %s", md.Dotted(changes...))),
				md.When(d.Rated && firstDuel, aboutNewRatings(l)),
				md.When(d.Rematched, md.Italic(l.Say("A rematch has been offered."))),
			),
		),
		Rows: []chat.Row{chat.Buttons(screen.Primary(rematchRoute.Button(l.Say("Rematch"), d.ID)), screen.ExplainButton(l, explainDuelRoute, d.ID))},
	}
}
