package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

var (
	predictionRoutes = screen.NewPlayerRoutes("call", dispatch.Record)
	nextRoundRoute   = dispatch.NewRoute("next", dispatch.Record)
	proveRoute       = dispatch.NewRoute("prove", dispatch.Record)
	practiseRoute    = dispatch.NewRoute("practise", func(theme *puzzles.Theme) []dispatch.Field {
		return []dispatch.Field{dispatch.OneOf(theme, puzzles.Themes())}
	})
)

func predictCommand() dispatch.Command {
	predict := startIn(store.ModePredict)
	return dispatch.Command{
		Command:    chat.Command{Name: "predict", Description: phrase.New("See a row of numbers, and predict which player wins"), Options: roundOptions()},
		Visibility: dispatch.Chosen,
		Run:        predict,
		Complete:   screen.CompletePuzzle(false),
		Buttons: append(predictionRoutes.Handle(answerPrediction),
			nextRoundRoute.Handle(nextRound),
			screen.ExplainRoundRoute.Handle(explainer(aRound)),
			proveRoute.Handle(startFrom(store.SourceProof)),
			practiseRoute.Handle(practise),
			screen.Opener("predict").Handle(predict),
		),
	}
}

func answerPrediction(ctx context.Context, r *dispatch.Request, id store.ID, winner puzzles.Player) (chat.Reply, error) {
	round, err := r.Rounds.Predict(ctx, r.Caller, id, winner)
	if err != nil {
		return chat.Reply{}, err
	}
	return showRound(ctx, r, round)
}

func practise(ctx context.Context, r *dispatch.Request, theme puzzles.Theme) (chat.Reply, error) {
	return start(ctx, r, rounds.Wanted{Source: store.SourceTheme, Mode: store.ModePredict, Theme: theme})
}

func (v roundView) question() chat.Message {
	rules := screen.Rules(v.Language)
	if !v.Novice {
		rules = md.Small(rules)
	}
	return chat.Message{
		Title: screen.WhoWins(v.Language),
		Text:  md.Paragraphs(md.Lines(screen.SmallRow(v.Game.Row), rules), v.intro),
		Rows:  []chat.Row{predictionRoutes.Row(v.Language, v.ID)},
	}
}

func (v roundView) verdict() chat.Message {
	streak := v.Say("Answer streak: %d", v.Streak)
	if v.Source != store.SourceRated {
		streak = v.Say("Answer streak: %d (practice doesn't change it)", v.Streak)
	} else if v.Streak > 0 {
		streak = v.Count(v.Streak, "Answer streak: %d right in a row", "Answer streak: %d right in a row", v.Streak)
	}
	return chat.Message{
		Title: screen.VerdictTitle(v.Language, v.Game.Row, v.Prediction),
		Text: md.Paragraphs(
			md.Lines(screen.SmallRow(v.Game.Row), screen.Outcome(v.Language, v.Game.Row, v.knowsTheme), v.themeNote()),
			md.Lines(streak, v.consequences()),
		),
		Colour: screen.Colour(v.Solved),
		Rows:   v.afterButtons(proveRoute.Button(v.Say("Prove it"), v.ID)),
	}
}

// themeNote says whether the row had the theme that the member asked for, or only looked as if it did.
func (v roundView) themeNote() string {
	if v.Theme == "" {
		return ""
	}
	actual := deal.ThemeOf(v.Game.Row)
	if actual == v.Theme {
		return v.Say("The theme was **%v**, as you asked.", actual.Phrase())
	}
	return v.Say("That was a **look-alike**, to keep you thinking. Its theme was %v, not %v.", actual.Phrase(), v.Theme.Phrase())
}
