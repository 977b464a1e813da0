package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/deal"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

func predictCommand() dispatch.Command {
	predict := startIn(store.ModePredict)
	return dispatch.Command{
		Command:    chat.Command{Name: "predict", Description: phrase.New("Call the winner of a row"), Options: roundOptions()},
		Visibility: dispatch.Chosen,
		Run:        predict,
		Complete:   screen.CompletePuzzle(false),
		Buttons: append(seatRoutes("call.", call),
			dispatch.On("next", 1, nextRound),
			dispatch.On("explain", 1, explainer(aRound)),
			dispatch.On("prove", 1, startFrom(store.SourceProof)),
			dispatch.On("practise", 1, practise), // an index into deal.Themes
			opens("predict", predict),
		),
	}
}

func call(ctx context.Context, r *dispatch.Request, winner puzzles.Player) (chat.Reply, error) {
	round, err := r.Trainer.Call(ctx, r.Caller, r.Record(), winner)
	return showRound(ctx, r, round, err)
}

func practise(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	theme, err := screen.Pick(deal.Themes(), r.Numbers[0])
	if err != nil {
		return chat.Reply{}, err
	}
	return start(ctx, r, trainer.Wanted{Source: trainer.SourceTheme, Mode: store.ModePredict, Theme: theme})
}

func questionScreen(round trainer.Round) chat.Message {
	return chat.Message{
		Title:  "Who wins" + md.When(round.Heading == "", " with perfect play") + "?", // a phone has no room for both
		Text:   md.Lines(quietRow(round.Game.Row), md.When(round.Novice, rules), dailyWelcome(round)),
		Colour: screen.Neutral,
		Rows:   []chat.Row{seatButtons("call.", round.ID)},
	}
}

func verdictScreen(round trainer.Round) chat.Message {
	row, right := round.Game.Row, trainer.CalledRight(round.Round)
	title := "❌ Not this time. "
	if right {
		title = "✅ Right! "
	}
	return chat.Message{
		Title: title + screen.Verdict(say.Language{}, row.Winner()),
		Text: md.Paragraphs(
			md.Lines(quietRow(row), outcome(row), themeNote(round)),
			md.Lines("Answer streak: "+strconv.Itoa(round.Streak), earnings(round)),
		),
		Colour: screen.Colour(round.Solved),
		Rows:   afterButtons(round, about("Prove it", "prove", round.ID)),
	}
}

// themeNote tells a row of the theme that was asked for from a look-alike.
func themeNote(round trainer.Round) string {
	if round.Theme == "" {
		return ""
	}
	actual := round.Game.Row.Theme()
	if actual == round.Theme {
		return "The theme was " + md.Bold(string(actual)) + ", as you asked."
	}
	return "A " + md.Bold("look-alike") + ": this one is about " + string(actual) + ", not " + string(round.Theme) + "."
}
