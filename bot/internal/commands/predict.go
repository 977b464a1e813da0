package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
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
			dispatch.On("practise", 1, practise), // an index into puzzles.Themes
			opens("predict", predict),
		),
	}
}

func call(ctx context.Context, r *dispatch.Request, winner puzzles.Player) (chat.Reply, error) {
	round, err := r.Trainer.Call(ctx, r.Caller, r.Record(), winner)
	return showRound(ctx, r, round, err)
}

func practise(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	theme, err := screen.Pick(puzzles.Themes(), r.Numbers[0])
	if err != nil {
		return chat.Reply{}, err
	}
	return start(ctx, r, trainer.Wanted{Source: store.SourceTheme, Mode: store.ModePredict, Theme: theme})
}

func (v roundView) question() chat.Message {
	return chat.Message{
		Title:  whoWins(v.Language),
		Text:   md.Lines(quietRow(v.Game.Row), md.When(v.Novice, rules(v.Language)), v.welcome),
		Colour: screen.Neutral,
		Rows:   []chat.Row{seatButtons(v.Language, "call.", v.ID)},
	}
}

func (v roundView) verdict() chat.Message {
	return chat.Message{
		Title: verdictTitle(v.Language, v.Game.Row, v.Call),
		Text: md.Paragraphs(
			md.Lines(quietRow(v.Game.Row), outcome(v.Language, v.Game.Row, v.met), v.themeNote()),
			md.Lines(v.Say("Answer streak: %d", v.Streak), v.consequences()),
		),
		Colour: screen.Colour(v.Solved),
		Rows:   v.afterButtons(about(v.Say("Prove it"), "prove", v.ID)),
	}
}

func verdictTitle(l say.Language, row puzzles.Row, call puzzles.Player) string {
	grade := l.Say("Not this time.")
	if call == row.Winner() {
		grade = l.Say("Right!")
	}
	return md.Sentences(screen.Mark(call == row.Winner()), grade, screen.Verdict(l, row.Winner()))
}

// themeNote tells a row of the theme that was asked for from a look-alike.
func (v roundView) themeNote() string {
	if v.Theme == "" {
		return ""
	}
	actual := deal.ThemeOf(v.Game.Row)
	if actual == v.Theme {
		return v.Say("The theme was **%v**, as you asked.", actual.Phrase())
	}
	return v.Say("A **look-alike**: this one is about %v, not %v.", actual.Phrase(), v.Theme.Phrase())
}
