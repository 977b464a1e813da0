package commands

import (
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/deal"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// What the commands that show a round have in common. A round's screen follows
// from how far it has come, and from the parts that its kind has filled in.

func privateOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "private", Type: chat.Boolean, Description: description}
}

func roundOptions(more ...chat.Option) []chat.Option {
	options := []chat.Option{
		screen.LevelOption(phrase.New("How hard; left out, it follows your results")),
		privateOption(phrase.New("Show the round to you alone")),
		screen.PuzzleOption(phrase.New("One of this server's own puzzles (unrated)")),
	}
	theme := chat.Option{Name: "theme", Type: chat.Text, Description: phrase.New("An idea to practise (unrated)"), Choices: screen.Choices(deal.Themes())}
	return append(append(options, more...), theme)
}

// startIn returns the handler of /predict or /play.
func startIn(mode store.Mode) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		want, err := readWanted(r, mode)
		if err != nil {
			return chat.Reply{}, err
		}
		return start(ctx, r, want)
	}
}

func readWanted(r *dispatch.Request, mode store.Mode) (want trainer.Wanted, err error) {
	want = trainer.Wanted{Source: store.SourceRated, Mode: mode, Level: screen.Level(r), Puzzle: r.Text("puzzle"), Theme: puzzles.Theme(r.Text("theme"))}
	for option, source := range map[string]store.Source{"puzzle": store.SourcePuzzle, "numbers": store.SourceTyped, "theme": trainer.SourceTheme} {
		_, given := r.Options[option]
		if !given {
			continue
		}
		if want.Source != store.SourceRated {
			return want, usecase.Refuse("Give just one of puzzle, numbers and theme, since each chooses the row.")
		}
		want.Source = source
	}
	if want.Source != store.SourceTyped {
		return want, nil
	}
	want.Row, err = puzzles.ParsePlayable(r.Text("numbers"))
	if err != nil {
		return want, usecase.Unreadable(err)
	}
	return want, nil
}

// start shows a round in a new message, which is private if it was asked for in private.
func start(ctx context.Context, r *dispatch.Request, want trainer.Wanted) (chat.Reply, error) {
	round, err := r.Trainer.Start(ctx, r.Caller, want)
	reply, err := showRound(ctx, r, round, err)
	reply.Edit, reply.Private = false, r.MessagePrivate || r.WantsPrivate(round.Private)
	return reply, err
}

// startAside is start for a kind of round that is always private.
func startAside(ctx context.Context, r *dispatch.Request, want trainer.Wanted) (chat.Reply, error) {
	reply, err := start(ctx, r, want)
	return dispatch.Aside(reply.Message), err
}

// startFrom returns the handler of a button that starts a round on the row of its own.
func startFrom(source store.Source) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		reply, err := start(ctx, r, trainer.Wanted{Source: source, From: r.Record()})
		reply.Private = r.MessagePrivate
		return reply, err
	}
}

func nextRound(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, err := r.Trainer.Next(ctx, r.Caller, r.Record())
	return showRound(ctx, r, round, err)
}

// showRound takes the results of a use case that returns a round.
func showRound(ctx context.Context, r *dispatch.Request, round trainer.Round, err error) (chat.Reply, error) {
	none, nothingDue := errors.AsType[trainer.NothingDue](err)
	switch {
	case nothingDue:
		return r.Show(nothingDueScreen(none)), nil
	case err != nil:
		return chat.Reply{}, err
	case round.Rush != nil:
		return showRush(ctx, r, round)
	}
	m, board := roundScreen(round)
	m.Title = md.Dotted(round.Heading, m.Title)
	m.Text = md.Lines(m.Text, md.When(round.Notice != "", "*"+round.Notice+"*"))
	m.Footer = md.Dotted(md.Plain(r.User.Name), md.Plain(round.Title), string(round.Level), round.Stakes, reviewsLeft(round.Review))
	m, err = screen.WithBoard(r.Studio, say.Language{}, m, board, round.Side)
	return r.Show(m), err
}

// roundScreen also returns the game for the board.
func roundScreen(round trainer.Round) (chat.Message, puzzles.Game) {
	switch {
	case round.Side == 0 && !round.Finished():
		return questionScreen(round), round.Game
	case round.Side == 0:
		return verdictScreen(round), puzzles.Perfect(round.Game.Row)
	case !round.Finished():
		return gameScreen(round), round.Game
	default:
		return resultScreen(round), round.Game
	}
}

// earnings says what a finished round changed.
func earnings(round trainer.Round) string {
	switch {
	case round.Daily != nil:
		return dailyEarnings(round)
	case round.Review != nil:
		return reviewOutcome(round)
	case round.Rated != nil && round.RatingBefore != 0:
		return ratedEarnings(round)
	}
	return ""
}

// afterButtons leads on from a finished round, with the given buttons after Explain.
func afterButtons(round trainer.Round, more ...chat.Button) []chat.Row {
	own := append([]chat.Button{about("Explain", "explain", round.ID)}, more...)
	switch {
	case round.Daily != nil:
		return dailyButtons(round, own)
	case round.HasNext:
		return []chat.Row{chat.Buttons(append([]chat.Button{primary(about("Next", "next", round.ID))}, own...)...)}
	default:
		return []chat.Row{chat.Buttons(append(own, opener("Today's daily", "daily"))...)}
	}
}
