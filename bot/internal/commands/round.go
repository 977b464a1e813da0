package commands

import (
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// This file has what the commands that show a round share. How far the round has come
// chooses the screen, and its kind (rated, daily or review) adds lines and buttons.

func privateOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "private", Type: chat.Boolean, Description: description}
}

func roundOptions(more ...chat.Option) []chat.Option {
	options := []chat.Option{
		screen.LevelOption(phrase.New("How hard the row is (default: to suit your rating)")),
		privateOption(phrase.New("Show the round only to you")),
		screen.PuzzleOption(phrase.New("Practise on a puzzle that this server's moderators added (no points)")),
	}
	theme := chat.Option{Name: "theme", Type: chat.Text, Description: phrase.New("Practise on one kind of row (no points)"), Choices: screen.Choices(puzzles.Themes())}
	return append(append(options, more...), theme)
}

// startIn returns the handler of /predict or /play.
func startIn(mode store.Mode) dispatch.Handler {
	sources := map[string]store.Source{"puzzle": store.SourcePuzzle, "numbers": store.SourceTyped, "theme": store.SourceTheme}
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		want := rounds.Wanted{Source: store.SourceRated, Mode: mode, Level: screen.Level(r), Puzzle: r.Text("puzzle"), Theme: puzzles.Theme(r.Text("theme"))}
		for option, source := range sources {
			if _, given := r.Options[option]; !given {
				continue
			}
			if want.Source != store.SourceRated {
				return chat.Reply{}, usecase.Refuse("The options puzzle, numbers and theme each choose the row. Use just one of them.")
			}
			want.Source = source
		}
		if want.Source != store.SourceTyped {
			return start(ctx, r, want)
		}
		row, err := puzzles.ParsePlayable(r.Text("numbers"))
		if err != nil {
			return chat.Reply{}, usecase.Unreadable(err)
		}
		want.Row = row
		return classroom.UnlessQuestionIsOpen(ctx, r, func() (chat.Reply, error) { return start(ctx, r, want) })
	}
}

// start shows a new round in a new message, and decides whether that is private.
func start(ctx context.Context, r *dispatch.Request, want rounds.Wanted) (chat.Reply, error) {
	round, err := r.Rounds.Start(ctx, r.Caller, want)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := showRound(ctx, r, round)
	if err != nil {
		return chat.Reply{}, err
	}
	isDaily := want.Source == store.SourceDaily || want.Source == store.SourceReplay
	chosen := want.From == 0 && r.WantsPrivate(round.Private) // Prove it and Retry follow the message that they are on
	return chat.Reply{Message: reply.Message, Private: isDaily || chosen || round.Secret || r.MessagePrivate}, nil
}

// startFrom returns the handler of a button that starts a new round on the row of a finished one.
func startFrom(source store.Source) dispatch.RecordHandler {
	return func(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
		return start(ctx, r, rounds.Wanted{Source: source, From: id})
	}
}

func nextRound(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	round, err := r.Rounds.Next(ctx, r.Caller, id)
	if none, nothingDue := errors.AsType[rounds.NothingDue](err); nothingDue {
		return reviewQuestion(ctx, r, none)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return showRound(ctx, r, round)
}

func showRound(ctx context.Context, r *dispatch.Request, round rounds.Round) (chat.Reply, error) {
	if run, inRush := round.Status.(rounds.RushStatus); inRush {
		return showRush(ctx, r, round, run)
	}
	v, err := viewOf(ctx, r, round)
	if err != nil {
		return chat.Reply{}, err
	}
	m, board := v.screen()
	m.Title = md.Dotted(r.Word(round.Heading), m.Title)
	m.Text = md.Lines(m.Text, md.Italic(r.Word(round.Notice)), v.note)
	m.Footer = md.Dotted(md.Plain(r.User.Name), md.Plain(round.Title), r.Word(round.Theme.Phrase()), levelLabel(r.Language, round.Level), r.Word(round.Stakes), v.footer)
	if v.links != nil {
		m.Rows = append(m.Rows, chat.Buttons(v.links...))
	}
	m.Picture = screen.Board(r.Studio, r.Language, board, round.Side)
	if round.Secret && !r.MessagePrivate { // the round goes on in a new message
		return dispatch.Aside(m), nil
	}
	return r.Show(m), nil
}

// A roundView is a round for one reader, with the extra texts and buttons that its kind adds.
type roundView struct {
	say.Language
	rounds.Round
	knowsTheme bool // the reader has learnt the idea behind the row

	intro       string // shown with the question, after the rules
	gameIntro   string // shown at the start of the game
	resultTitle string // replaces "You won" or "You lost" in the title
	effects     string // what the finished round changed, such as a rating
	note        string // ends the text of every screen
	footer      string
	endButtons  []chat.Button // replace the usual buttons of a finished round
	links       []chat.Button // go in a row of their own, on every screen
}

func viewOf(ctx context.Context, r *dispatch.Request, round rounds.Round) (v roundView, err error) {
	v = roundView{Language: r.Language, Round: round, knowsTheme: round.Theme != ""}
	switch status := round.Status.(type) {
	case rounds.RatedStatus:
		v.addRating(status)
	case rounds.ReviewStatus:
		v.addReview(status)
	case rounds.DailyStatus:
		v.addDaily(status)
		if err := v.addServerDailyLinks(ctx, r); err != nil {
			return roundView{}, err
		}
	}
	if round.Finished() && round.Side == 0 && !v.knowsTheme {
		v.knowsTheme, err = r.Progress.HasMet(ctx, r.Caller, deal.ThemeOf(round.Game.Row))
	}
	return v, err
}

// screen returns the round's message, and the game that its board shows.
func (v roundView) screen() (chat.Message, puzzles.Game) {
	switch {
	case v.Side == 0 && !v.Finished():
		return v.question(), v.Game
	case v.Side == 0:
		return v.verdict(), puzzles.Perfect(v.Game.Row)
	case !v.Finished():
		return v.game(), v.Game
	default:
		return v.result(), v.Game
	}
}

// consequences says what a finished round changed.
func (v roundView) consequences() string {
	return md.Lines(md.When(v.Spoiled && !v.Solved, v.Say("You asked me for this row's answer, so the round counts as a miss.")), v.effects)
}

// afterButtons returns the buttons of a finished round. The given ones come after Explain.
func (v roundView) afterButtons(more ...chat.Button) []chat.Row {
	own := append([]chat.Button{screen.ExplainButton(v.Language, screen.ExplainRoundRoute, v.ID)}, more...)
	switch {
	case v.endButtons != nil:
		return []chat.Row{chat.Buttons(v.endButtons...)}
	case v.HasNext:
		return []chat.Row{chat.Buttons(append([]chat.Button{screen.Primary(nextRoundRoute.Button(v.Say("Next"), v.ID))}, own...)...)}
	default:
		return []chat.Row{chat.Buttons(append(own, dailyButton(v.Language))...)}
	}
}

// addRating says what a rated round did to the member's rating, points and level.
func (v *roundView) addRating(status rounds.RatedStatus) {
	change := ratingChange(v.RatingBefore, v.RatingAfter, status.Results)
	rating := v.Say("Prediction rating: %s", change)
	if v.Mode == store.ModePlay {
		rating = v.Say("Game rating: %s", change)
	}
	v.effects = md.Lines(
		v.pointsEarned(status),
		rating,
		md.When(status.Results == 1, aboutNewRatings(v.Language)),
		v.levelChange(status.NewLevel),
		md.When(status.FirstMiss, v.Say("Everyone makes mistakes at first. %s shows you how to find the winner.", chat.Mention("learn"))),
	)
}

func (v roundView) pointsEarned(status rounds.RatedStatus) string {
	return md.Sentences(
		md.When(v.Points > 0, v.Count(v.Points, "You earned %d point.", "You earned %d points.", v.Points)),
		md.When(status.PaidOff > 0, v.Count(status.PaidOff, "You earned back %d point for an earlier mistake.",
			"You earned back %d points for an earlier mistake.", status.PaidOff)),
		md.When(status.Debt > 0, v.Count(status.Debt, "Earn back %d point with right predictions before they score again today.",
			"Earn back %d points with right predictions before they score again today.", status.Debt)),
		md.When(status.Capped, v.Say("Only your first %d rounds of the day earn points.", rounds.EarningRounds)),
	)
}

func (v roundView) levelChange(level puzzles.Level) string {
	command := chat.Mention(string(v.Mode))
	switch {
	case level == "":
		return ""
	case rounds.Worth(level) > rounds.Worth(v.Level):
		return "⬆️ " + v.Say("The rows get harder: your level in %s is now **%v**.", command, level.Phrase())
	default:
		return "⬇️ " + v.Say("The rows get easier: your level in %s is now **%v**.", command, level.Phrase())
	}
}
