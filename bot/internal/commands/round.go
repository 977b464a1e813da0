package commands

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

// What /predict, /play, /daily and /review share: they all show a round.

func levelOption() chat.Option {
	return chat.Option{
		Name: "level", Type: chat.Text, Description: "How hard; left out, it follows your rating",
		Choices: []string{string(puzzles.Easy), string(puzzles.Medium), string(puzzles.Hard), string(puzzles.Expert)},
	}
}

func roundOptions() []chat.Option {
	return []chat.Option{
		levelOption(),
		{Name: "private", Type: chat.Boolean, Description: "Show the round to you alone"},
		{Name: "puzzle", Type: chat.Text, Description: "One of this server's own puzzles (unrated)", Autocomplete: true, MaxLength: screen.MaxWords},
	}
}

func startRound(ctx context.Context, r *dispatch.Request, mode store.Mode, typed puzzles.Row) (chat.Reply, error) {
	want := trainer.Wanted{Mode: mode, Level: puzzles.Level(r.Text("level")), Puzzle: r.Text("puzzle"), Row: typed}
	round, err := r.Trainer.Start(ctx, r.Caller, want)
	reply, err := (request{r}).showRound(round, err)
	reply.Private = r.WantsPrivate(round.Private)
	return reply, err
}

func nextRound(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return (request{r}).showRound(r.Trainer.Next(ctx, r.Caller, r.Record()))
}

// showRound takes the results of a use case that returns a round.
func (r request) showRound(round trainer.Round, err error) (chat.Reply, error) {
	if none, ok := errors.AsType[trainer.NothingDue](err); ok {
		return r.Show(nothingDueView(none)), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var m chat.Message
	switch {
	case round.Mode == store.ModeDaily:
		m = dailyView(round)
	case round.Mode == store.ModePlay:
		m = gameView(round)
	case round.Finished():
		m = verdictView(round)
	default:
		m = questionView(round)
	}
	m.Text = md.Lines(m.Text,
		md.When(round.Resumed, "*You already have this rated round open. Finish it to get a new one.*"),
		md.When(round.SpoiledOpen, "*"+spoiledNotice+"*"),
	)
	m.Footer = md.Dotted(r.User.Name, round.Title, origin(round))
	return r.Show(m), nil
}

// origin says what kind of round this is, and what rides on it.
func origin(round trainer.Round) string {
	switch {
	case round.Source == store.SourceDaily:
		return screen.ShortDate(round.Day)
	case round.Source == store.SourceReview:
		return fmt.Sprintf("Review, unrated · %d due", round.ReviewsDue)
	case round.Source != store.SourceRated:
		return "unrated"
	case round.Spoiled:
		return md.Dotted(string(round.Level), "looked up, so it counts for nothing")
	case round.Hints > 0 && (!round.Finished() || round.Solved):
		return md.Dotted(string(round.Level), "hinted, so a win is unrated")
	default:
		return md.Dotted(string(round.Level), "rated")
	}
}

// reward says what a finished round outside the daily changed.
func reward(round trainer.Round) string {
	switch {
	case round.Source == store.SourceReview:
		return reviewOutcome(round)
	case round.RatingBefore == 0:
		return ""
	}
	return md.Dotted(
		"Rating: "+ratingChange(round.RatingBefore, round.RatingAfter, round.Results),
		md.When(round.Points > 0, "+"+md.Count(round.Points, "point")),
		md.When(round.Points == 0 && round.Solved, "points return tomorrow ("+strconv.Itoa(trainer.EarningRounds)+" rounds a day earn)"),
	)
}

// seatRoutes returns the two buttons' routes that end in a seat's number.
func seatRoutes(prefix string, click func(context.Context, *dispatch.Request, puzzles.Player) (chat.Reply, error)) (routes []dispatch.Button) {
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		routes = append(routes, dispatch.On(prefix+strconv.Itoa(int(seat)), 1, func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return click(ctx, r, seat)
		}))
	}
	return routes
}

func seatButtons(prefix string, record store.ID) []chat.Button {
	return []chat.Button{
		{Label: "Player 1", ID: dispatch.ButtonID(prefix+"1", int64(record)), Style: chat.Primary},
		{Label: "Player 2", ID: dispatch.ButtonID(prefix+"2", int64(record)), Style: chat.Primary},
	}
}

// takeRoutes returns the two buttons' routes that end in left or right.
func takeRoutes(prefix string, click func(context.Context, *dispatch.Request, solver.End) (chat.Reply, error)) (routes []dispatch.Button) {
	for _, end := range []solver.End{solver.Left, solver.Right} {
		routes = append(routes, dispatch.On(prefix+end.String(), 2, func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return click(ctx, r, end)
		}))
	}
	return routes
}

func takeButtons(prefix string, record store.ID, game puzzles.Game) []chat.Button {
	rest, moves := game.Rest(), int64(len(game.Moves))
	return []chat.Button{
		{Label: fmt.Sprintf("Take left (%d)", rest[0]), ID: dispatch.ButtonID(prefix+"left", int64(record), moves), Style: chat.Primary},
		{Label: fmt.Sprintf("Take right (%d)", rest[len(rest)-1]), ID: dispatch.ButtonID(prefix+"right", int64(record), moves), Style: chat.Primary},
	}
}

func afterButtons(round trainer.Round) []chat.Button {
	return []chat.Button{
		{Label: "Next", ID: dispatch.ButtonID("next", int64(round.ID)), Style: chat.Primary},
		{Label: "Explain", ID: dispatch.ButtonID("explain", int64(round.ID))},
	}
}
