package commands

import (
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/solver"
)

func solveCommand() dispatch.Command {
	const longest = 6000 // that Discord allows
	return dispatch.Command{
		Command: chat.Command{Name: "solve", Description: phrase.New("Solve and explain any row"), Options: []chat.Option{
			{Name: "numbers", Type: chat.Text, Description: phrase.New("The row, such as 1 5 233 7"), Required: true, MaxLength: longest},
			screen.ProblemOption("problem", phrase.New("Which LeetCode problem's rules to use (default: 486, Predict the Winner)")),
		}},
		Visibility: dispatch.Private,
		Run:        solve,
		Buttons: []dispatch.Button{
			turnPageRoute.Handle(turnPage),
			checkedRowRoute.Handle(solveChecked),
		},
	}
}

func solve(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	row, err := puzzles.ParseRow(r.Text("numbers"))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	return classroom.UnlessQuestionIsOpen(ctx, r, func() (chat.Reply, error) { return solveRow(ctx, r, screen.Problem(r), row) })
}

// checkedRowRoute is Explain under a verdict that an earlier release sent.
var checkedRowRoute = dispatch.NewRoute("solve.checked", func(b *checkedRow) []dispatch.Field {
	return []dispatch.Field{screen.ProblemField(&b.problem), dispatch.Number(&b.index)}
})

// A checkedRow is one of a problem's [judge.ListedRows].
type checkedRow struct {
	problem *problem.Problem
	index   int
}

func solveChecked(ctx context.Context, r *dispatch.Request, b checkedRow) (chat.Reply, error) {
	rows := judge.ListedRows(b.problem)
	if b.index >= len(rows) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	return solveRow(ctx, r, b.problem, rows[b.index])
}

func solveRow(ctx context.Context, r *dispatch.Request, p *problem.Problem, row puzzles.Row) (chat.Reply, error) {
	switch {
	case p != problem.Main():
		return solveSister(ctx, r, p, row)
	case len(row) > puzzles.MaxLength:
		return dispatch.Aside(longRowScreen(r.Language, row)), nil
	}
	return study(ctx, r, row)
}

// study explains a row of 486, unless its result must stay secret from the caller.
func study(ctx context.Context, r *dispatch.Request, row puzzles.Row) (chat.Reply, error) {
	notice, err := r.Rounds.Solve(ctx, r.Caller, row)
	if err != nil {
		return chat.Reply{}, err
	}
	s := subject{Language: r.Language, origin: aStudy, record: r.ID, game: puzzles.Game{Row: row}}
	m, err := s.draw(ctx, r.Studio, movesPage)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Text = md.Paragraphs(m.Text, md.Bold(r.Word(notice)))
	return dispatch.Aside(m), nil
}

// shortened shows a row, or only its ends if it is long.
func shortened(row puzzles.Row) string { return "`" + row.Abridged(puzzles.MaxLength) + "`" }

func longRowScreen(l say.Language, row puzzles.Row) chat.Message {
	margin := solver.Margin(row)
	return chat.Message{
		Title:  screen.Verdict(l, puzzles.Winner(margin)),
		Text:   md.Lines(shortened(row), l.Say("With perfect play on these %d numbers, Player 1's total minus Player 2's is **%d**.", len(row), margin)),
		Footer: l.Say("Rows of up to %d numbers are explained in full.", puzzles.MaxLength),
		Rows:   []chat.Row{chat.Buttons(learn.LessonButton(l.Say("How long rows are solved"), problem.Main(), course.FoldingLesson))},
	}
}

func solveSister(ctx context.Context, r *dispatch.Request, p *problem.Problem, row puzzles.Row) (chat.Reply, error) {
	const movesTold, longestDrawn = 10, 8
	if err := p.CheckLength(row); err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	game := exercise.NewPiles(p, row, p.Search(row).Line(problem.Start(row))...)
	scores := game.Scores()
	told := game.Before(min(len(game.Moves), movesTold)).Told(r.Language)
	m := chat.Message{
		Title: r.Say("Answer: %s", string(p.Method.Answer(scores[0]-scores[1], row.Sum()))),
		Text: md.Paragraphs(
			md.Lines(shortened(row), md.Small(md.Sentences(r.Word(p.Rules), r.Word(p.Task)))),
			md.Lines(md.Bold(r.Say("If both players play perfectly")), md.Lines(told...), screen.More(r.Language, len(game.Moves)-len(told))),
			r.Say("Alice finishes with %d and Bob with %d.", scores[0], scores[1]),
		),
		Footer: p.Title(),
		Rows:   []chat.Row{chat.Buttons(learn.LessonButton(r.In("button", "Learn"), p, 0))},
	}
	if len(row) > longestDrawn || slices.Min(row) < -99 || slices.Max(row) > 999 {
		return dispatch.Aside(m), nil
	}
	picture, err := r.Studio.Figure(ctx, r.Language, game)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Picture = screen.Attach("game", picture)
	return dispatch.Aside(m), nil
}
