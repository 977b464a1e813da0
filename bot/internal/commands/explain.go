package commands

import (
	"context"
	"slices"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// turnPageRoute turns between the pages of an explanation. Its buttons hold an
// origin and a page as numbers, so both lists of constants only grow at the end.
var turnPageRoute = dispatch.NewRoute("study", func(b *pageButton) []dispatch.Field {
	return []dispatch.Field{dispatch.Number(&b.record), dispatch.Number(&b.origin), dispatch.Number(&b.page)}
})

type pageButton struct {
	record store.ID
	origin origin
	page   page
}

// An origin is the kind of record that is explained.
type origin int64

const (
	aRound origin = iota
	aQuiz
	aDuel
	aStudy // a row given to /solve
)

type page int64

const (
	gamePage page = iota
	ideaPage
	tablePage
	byHandPage
)

// A subject is what is explained.
type subject struct {
	say.Language
	origin origin
	record store.ID
	game   puzzles.Game   // with no moves, only its row is explained
	you    puzzles.Player // the member's seat
}

func loadSubject(ctx context.Context, r *dispatch.Request, from origin, id store.ID) (subject, error) {
	s := subject{Language: r.Language, origin: from, record: id}
	switch from {
	case aRound:
		round, err := r.Rounds.Finished(ctx, r.Caller, s.record)
		s.game, s.you = round.Game, round.Side
		return s, err
	case aQuiz:
		q, err := r.Quizzes.ClosedQuiz(ctx, r.Caller, s.record)
		s.game.Row = q.Row
		return s, err
	case aDuel:
		d, err := r.Duels.FinishedDuel(ctx, r.Caller, s.record)
		s.game, s.you = d.Game, d.SeatOf(r.User.ID)
		return s, err
	case aStudy:
		row, err := r.Rounds.Study(ctx, r.Caller, s.record)
		s.game.Row = row
		return s, err
	default:
		return s, dispatch.ErrUnknownButton
	}
}

// explainer returns the handler of a button Explain.
func explainer(from origin) dispatch.RecordHandler {
	return func(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
		s, err := loadSubject(ctx, r, from, id)
		if err != nil {
			return chat.Reply{}, err
		}
		m, err := s.draw(ctx, r.Studio, s.pages()[0])
		return dispatch.Aside(m), err
	}
}

func turnPage(ctx context.Context, r *dispatch.Request, b pageButton) (chat.Reply, error) {
	s, err := loadSubject(ctx, r, b.origin, b.record)
	if err != nil {
		return chat.Reply{}, err
	}
	if !slices.Contains(s.pages(), b.page) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	m, err := s.draw(ctx, r.Studio, b.page)
	return r.Show(m), err
}

func (s subject) pages() []page {
	if s.game.Moves == "" {
		return []page{ideaPage, tablePage, byHandPage}
	}
	return []page{gamePage, ideaPage, tablePage, byHandPage}
}

func (s subject) draw(ctx context.Context, studio *chart.Studio, p page) (chat.Message, error) {
	row := s.game.Row
	m := chat.Message{Title: screen.Verdict(s.Language, row.Winner()), Colour: screen.Neutral, Rows: s.buttons(p)}
	var told explain.Section
	var picture chart.Picture
	var name string
	var err error
	switch p {
	case ideaPage:
		m.Text = md.Lines(screen.SmallRow(row), section(explain.Idea(s.Language, row)), screen.Picks(puzzles.Perfect(row), screen.PlayerNames(s.Language)))
		return screen.WithBoard(studio, s.Language, m, puzzles.Perfect(row), 0)
	case gamePage:
		m.Title, name, told = "", "lead", s.story()
		picture, err = studio.Lead(ctx, s.Language, s.game, s.you)
	case tablePage:
		name, told = "table", explain.Recurrence(s.Language, row)
		picture, err = studio.Solution(ctx, s.Language, row)
	case byHandPage:
		name, told = "folds", explain.ByHand(s.Language, row)
		picture, err = studio.Folds(ctx, s.Language, row)
	}
	m.Title, m.Text, m.Picture = md.Dotted(told.Title, m.Title), told.Text, screen.Attach(name, picture)
	return m, err
}

// story explains the game where it was decided, and grades the member's moves.
func (s subject) story() explain.Section {
	own := rounds.Choices(store.Round{Game: s.game, Side: s.you})
	story := explain.Section{
		Title: s.Say("No blunder"),
		Text:  md.Lines(screen.SmallRow(s.game.Row), s.Say("The row was Player %d's from the start, and no move changed that.", int(s.game.Row.Winner()))),
	}
	blunder := rounds.LastBlunder(s.game)
	inaccuracy := slices.IndexFunc(own, func(m puzzles.Move) bool { return m.Grade == puzzles.Inaccuracy })
	switch {
	case blunder >= 0:
		story = explain.Blunder(s.Language, s.game, blunder, s.origin == aRound)
	case inaccuracy >= 0:
		story.Text = md.Sentences(story.Text, slip(s.Language, own[inaccuracy]))
	}
	story.Text = md.Lines(
		story.Text,
		md.When(s.origin == aDuel, s.Say("You were Player %d.", int(s.you))),
		md.When(len(own) > 0, md.Lines(s.Say("Your moves: %s", marks(own)), md.Small(s.Say("🟩 best · 🔶 gave up points · 🔻 gave up the win")))),
	)
	return story
}

func (s subject) buttons(current page) []chat.Row {
	var pages []chat.Button
	for _, p := range s.pages() {
		if p != current {
			label := [...]string{gamePage: s.Say("Game"), ideaPage: s.Say("Idea"), tablePage: s.Say("Table"), byHandPage: s.Say("By hand")}[p]
			pages = append(pages, turnPageRoute.Button(label, pageButton{s.record, s.origin, p}))
		}
	}
	number := course.LessonFor(deal.ThemeOf(s.game.Row))
	switch current {
	case tablePage:
		number = course.TableLesson
	case byHandPage:
		number = course.FoldingLesson
	default:
	}
	onward := learn.LessonButton(s.Word(course.Name(problem.Main(), number)), problem.Main(), number)
	if current == gamePage && s.origin == aRound && rounds.LastBlunder(s.game) >= 0 {
		onward = screen.Primary(retryRoute.Button(s.Say("Retry"), s.record))
	}
	return []chat.Row{chat.Buttons(pages...), chat.Buttons(onward)}
}
