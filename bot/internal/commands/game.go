package commands

import (
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

// The screens of a game against the solver.

func gameScreen(round trainer.Round) chat.Message {
	game := round.Game
	hint := onTurn("Hint"+md.When(round.HintCost != "", " ("+round.HintCost+")"), "hint", round.ID, game)
	return chat.Message{
		Title: "You are " + round.Side.String(),
		Text: md.Lines(
			quietRow(game.Rest()),
			yourCall(round.Round),
			fmt.Sprintf("**You: %d** · Solver: %d", game.Total(round.Side), game.Total(round.Side.Other())),
			lastMoves(round.Round),
			md.When(len(game.Moves) < 2, goal(round)),
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{takeButtons("take.", round.ID, game), chat.Buttons(hint, onTurn("Resign", "resign", round.ID, game))},
	}
}

// yourCall grades the call that came before a game, if one did.
func yourCall(round store.Round) string {
	if round.Call == 0 {
		return ""
	}
	return fmt.Sprintf("Your call: %s The row is %v's.", screen.Mark(trainer.CalledRight(round)), round.Game.Row.Winner())
}

func goal(round trainer.Round) string {
	switch {
	case round.Side != round.Game.Row.Winner():
		return "You backed this side. See if you can make it win."
	case round.Novice:
		return "Take a number from either end. The higher total wins, and Player 1 wins ties. You can win this, but the solver never slips."
	}
	return ""
}

func lastMoves(round store.Round) string {
	var sentences []string
	moves := round.Game.Review()
	for _, move := range moves[max(0, len(moves)-2):] {
		who := "The solver"
		if move.Player == round.Side {
			who = "You"
		}
		sentences = append(sentences, who+" took "+took(move)+".")
	}
	return md.Sentences(sentences...)
}

// youOrSolver names the seats of a game in which the member had side.
func youOrSolver(side puzzles.Player) func(puzzles.Player) string {
	return func(seat puzzles.Player) string {
		if seat == side {
			return "You"
		}
		return "Solver"
	}
}

// resultScreen shows how a finished game ended, and why.
func resultScreen(round trainer.Round) chat.Message {
	game, won := round.Game, trainer.Won(round.Round)
	own, solvers := game.Total(round.Side), game.Total(round.Side.Other())
	m := chat.Message{Title: fmt.Sprintf("You lost, %d to %d", own, solvers), Colour: screen.Colour(won)}
	switch {
	case round.Points == trainer.MaxDailyPoints:
		m.Title, m.Colour = fmt.Sprintf("🌟 You won, %d to %d", own, solvers), screen.Gold
	case won:
		m.Title = fmt.Sprintf("You won, %d to %d", own, solvers)
	case !game.Over():
		m.Title = "You lost by resigning"
	}
	m.Text = md.Paragraphs(
		md.Lines(
			quietRow(game.Row),
			md.When(game.Over(), picks(game, youOrSolver(round.Side))),
			md.Sentences(md.When(game.Over() && own == solvers, "A tie goes to Player 1."), judgement(round.Round)),
		),
		md.Lines(yourCall(round.Round), earnings(round)),
	)
	var retry []chat.Button
	if trainer.LastBlunder(game) >= 0 {
		retry = append(retry, about("Retry", "retry", round.ID))
	}
	m.Rows = afterButtons(round, retry...)
	return m
}

func judgement(round store.Round) string {
	moves := trainer.Choices(round)
	blunder := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })
	inaccuracy := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Inaccuracy })
	switch {
	case round.Side != round.Game.Row.Winner():
		return "No line wins for " + round.Side.String() + " against perfect play."
	case blunder >= 0:
		return "The win went when you " + slip(moves[blunder]) + "."
	case !round.Game.Over():
		return "You could still have won."
	case inaccuracy >= 0:
		return "You could have won by more: you " + slip(moves[inaccuracy]) + "."
	default:
		return "Every move of yours was a best move."
	}
}
