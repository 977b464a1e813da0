package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/lesson"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

func playCommand() dispatch.Command {
	numbers := chat.Option{Name: "numbers", Type: chat.Text, Description: "Your own row, such as 1 5 233 7 (unrated)", MaxLength: screen.MaxRow}
	return dispatch.Command{
		Command:    chat.Command{Name: "play", Description: "Take the winning side against the solver", Options: append(roundOptions(), numbers)},
		Visibility: dispatch.Chosen,
		Run:        play,
		Complete:   screen.CompletePuzzle(false),
		Buttons:    append(takeRoutes("take.", take), dispatch.On("hint", 2, hint), dispatch.On("resign", 2, resign)),
	}
}

func play(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	typed, given := r.Options["numbers"]
	if !given {
		return startRound(ctx, r, store.ModePlay, nil)
	}
	row, err := puzzles.ParsePlayable(typed.Text)
	if err != nil {
		return chat.Reply{}, screen.Unreadable(err)
	}
	return startRound(ctx, r, store.ModePlay, row)
}

func take(ctx context.Context, r *dispatch.Request, end solver.End) (chat.Reply, error) {
	return (request{r}).showRound(r.Trainer.Move(ctx, r.Caller, r.Record(), int(r.Numbers[1]), end))
}

func resign(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return (request{r}).showRound(r.Trainer.Resign(ctx, r.Caller, r.Record(), int(r.Numbers[1])))
}

func hint(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, given, err := r.Trainer.Hint(ctx, r.Caller, r.Record(), int(r.Numbers[1]))
	if err != nil || given == trainer.NoHint {
		return (request{r}).showRound(round, err)
	}
	help, more := lesson.HintMove(round.Game), ""
	if given == trainer.HintIdea {
		help, more = lesson.HintIdea(round.Game.Rest()), "Press Hint again for the move."
	}
	return dispatch.Aside(chat.Message{
		Title: "Hint", Text: md.Lines(screen.Row(round.Game.Rest()), section(help)), Colour: screen.Neutral,
		Footer: md.Join(" ", more,
			md.When(round.Source == store.SourceRated, "A hinted win is unrated and earns nothing; a loss still counts."),
			md.When(round.Source == store.SourceDaily, "A hint gives up the 10 points for a flawless win."),
		),
	}), nil
}

func gameView(round trainer.Round) chat.Message {
	if round.Finished() {
		m := resultView(round.Round)
		m.Text, m.Buttons = md.Paragraphs(m.Text, reward(round)), afterButtons(round)
		return m
	}
	game, moves := round.Game, int64(len(round.Game.Moves))
	goal := "You can win this, but the solver never slips."
	if round.Side != game.Row.Winner() {
		goal = "You backed this side. See if you can make it win."
	}
	return chat.Message{
		Title: "You are " + round.Side.String(),
		Text: md.Lines(
			screen.Row(game.Rest()),
			fmt.Sprintf("**You: %d** · Solver: %d", game.Total(round.Side), game.Total(round.Side.Other())),
			lastMoves(round.Round),
			md.When(moves < 2, "Take a number from either end; the higher total wins, and a tie goes to whoever moved first. "+goal),
		),
		Colour: screen.Neutral,
		Buttons: append(takeButtons("take.", round.ID, game),
			chat.Button{Label: "Hint", ID: dispatch.ButtonID("hint", int64(round.ID), moves)},
			chat.Button{Label: "Resign", ID: dispatch.ButtonID("resign", int64(round.ID), moves), Style: chat.Danger},
		),
	}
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
	return strings.Join(sentences, " ")
}

// resultView shows how a finished game ended, and why.
func resultView(round store.Round) chat.Message {
	game, won := round.Game, trainer.Won(round)
	own, solvers := game.Total(round.Side), game.Total(round.Side.Other())
	title := fmt.Sprintf("You lost, %d to %d", own, solvers)
	switch {
	case won:
		title = fmt.Sprintf("You won, %d to %d", own, solvers)
	case !game.Over():
		title = "You lost by resigning"
	}
	return chat.Message{
		Title:  title,
		Text:   md.Lines(screen.Row(game.Row), md.Join(" ", md.When(game.Over() && own == solvers, "A tie goes to Player 1."), judgement(round))),
		Colour: colourOf(won),
	}
}

func judgement(round store.Round) string {
	moves := trainer.Choices(round)
	blunder := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })
	inaccuracy := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Inaccuracy })
	switch {
	case round.Side != round.Game.Row.Winner():
		return "No line wins for " + round.Side.String() + " against perfect play."
	case blunder >= 0:
		return "You threw the win away when you " + slip(moves[blunder]) + "."
	case !round.Game.Over():
		return "You could still have won."
	case inaccuracy >= 0:
		return "You could have won by more: you " + slip(moves[inaccuracy]) + "."
	default:
		return "Every move of yours was a best move."
	}
}
