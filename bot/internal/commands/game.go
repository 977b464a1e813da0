package commands

import (
	"cmp"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/puzzles"
)

// The screens of a game against the bot.

func (v roundView) game() chat.Message {
	game := v.Game
	hint := hintRoute.Button(v.Say("Hint")+md.When(!v.HintCost.IsZero(), " ("+v.Word(v.HintCost)+")"), turnOf(v.ID, game))
	return chat.Message{
		Title: v.Say("You are Player %d", int(v.Side)),
		Text: md.Lines(
			screen.SmallRow(game.Remaining()),
			v.yourPrediction(),
			v.Say("**You: %d** · Bot: %d", game.Total(v.Side), game.Total(v.Side.Other())),
			v.lastMoves(),
			md.When(len(game.Moves) < 2, md.Lines(v.goal(), v.gameIntro)),
		),
		Rows: []chat.Row{moveRoutes.row(v.Language, v.ID, game), chat.Buttons(hint, resignRoute.Button(v.Say("Resign"), turnOf(v.ID, game)))},
	}
}

// yourPrediction says whether the prediction before a game was right, if there was one.
func (v roundView) yourPrediction() string {
	winner := v.Game.Row.Winner()
	switch v.Prediction {
	case 0:
		return ""
	case winner:
		return v.Say("Your prediction: ✅ This row is a win for Player %d.", int(winner))
	default:
		return v.Say("Your prediction: ❌ You said Player %d, but this row is a win for Player %d.", int(v.Prediction), int(winner))
	}
}

// goal tells the member what to do, before their first move.
func (v roundView) goal() string {
	switch {
	case v.Side != v.Game.Row.Winner():
		return v.Say("You predicted that this side wins, but it can't beat perfect play. Take a number from either end, and see why.")
	case v.Novice:
		return v.Say("You are playing against the bot. Take a number from either end. The higher total wins, and Player 1 wins ties. " +
			"You can win this game, but the bot never makes a mistake.")
	}
	return v.Say("Your turn: take a number from either end.")
}

func (v roundView) lastMoves() string {
	var sentences []string
	moves := v.Game.Review()
	for _, move := range moves[max(0, len(moves)-2):] {
		if move.Player == v.Side {
			sentences = append(sentences, v.Say("You took the %v.", took(move)))
		} else {
			sentences = append(sentences, v.Say("The bot took the %v.", took(move)))
		}
	}
	return md.Sentences(sentences...)
}

func (v roundView) youOrBot(seat puzzles.Player) string {
	if seat == v.Side {
		return v.Say("You")
	}
	return v.Say("Bot")
}

// result shows how a finished game ended, and why.
func (v roundView) result() chat.Message {
	game, won := v.Game, rounds.Won(v.Round.Round)
	own, other := game.Total(v.Side), game.Total(v.Side.Other())
	ending := v.Say("You lost, %d to %d", own, other)
	switch {
	case won:
		ending = v.Say("You won, %d to %d", own, other)
	case !game.Over():
		ending = v.Say("You lost by resigning")
	}
	m := chat.Message{Title: cmp.Or(v.resultTitle, ending), Colour: screen.Colour(won)}
	if v.Points == rounds.MaxDailyPoints {
		m.Colour = chat.Gold
	}
	m.Text = md.Paragraphs(
		md.Lines(
			screen.SmallRow(game.Row),
			md.When(v.resultTitle != "", md.Bold(ending)),
			md.When(game.Over(), screen.Picks(game, v.youOrBot)),
			md.Sentences(md.When(game.Over() && own == other, v.Say("A tie goes to Player 1.")), v.comment()),
		),
		md.Lines(v.yourPrediction(), v.consequences()),
	)
	m.Rows = v.afterButtons(v.retryButton()...)
	return m
}

// retryButton returns one button after a blunder, and otherwise none.
func (v roundView) retryButton() []chat.Button {
	if rounds.LastBlunder(v.Game) < 0 {
		return nil
	}
	return []chat.Button{retryRoute.Button(v.Say("Retry"), v.ID)}
}

func (v roundView) comment() string {
	moves := rounds.Choices(v.Round.Round)
	blunder := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })
	inaccuracy := slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Inaccuracy })
	switch {
	case v.Side != v.Game.Row.Winner():
		return v.Say("Player %d can't win this row, because the bot never makes a mistake.", int(v.Side))
	case blunder >= 0:
		return md.Sentences(v.Say("One move cost you the game."), slip(v.Language, moves[blunder]))
	case !v.Game.Over():
		return v.Say("You could still have won.")
	case inaccuracy >= 0:
		return md.Sentences(v.Say("You could have won by more."), slip(v.Language, moves[inaccuracy]))
	default:
		return v.Say("You made the best move every time.")
	}
}
