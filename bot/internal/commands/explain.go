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
	movesPage // what each first move leads to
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
		round, err := r.Rounds.Finished(ctx, r.Caller, id)
		if err != nil {
			return subject{}, err
		}
		s.game, s.you = round.Game, round.Side
	case aQuiz:
		quiz, err := r.Quizzes.ClosedQuiz(ctx, r.Caller, id)
		if err != nil {
			return subject{}, err
		}
		s.game.Row = quiz.Row
	case aDuel:
		duel, err := r.Duels.Finished(ctx, r.Caller, id)
		if err != nil {
			return subject{}, err
		}
		s.game, s.you = duel.Game, duel.SeatOf(r.User.ID)
	case aStudy:
		row, err := r.Rounds.Study(ctx, r.Caller, id)
		if err != nil {
			return subject{}, err
		}
		s.game.Row = row
	default:
		return subject{}, dispatch.ErrUnknownButton
	}
	return s, nil
}

// explainer returns the handler of a button Explain.
func explainer(from origin) dispatch.RecordHandler {
	return func(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
		s, err := loadSubject(ctx, r, from, id)
		if err != nil {
			return chat.Reply{}, err
		}
		m, err := s.draw(ctx, r.Studio, s.pages()[0])
		if err != nil {
			return chat.Reply{}, err
		}
		return dispatch.Aside(m), nil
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
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(m), nil
}

// pages lists the subject's pages, the one that opens first at the front.
func (s subject) pages() []page {
	if s.game.Moves == "" {
		return []page{movesPage, ideaPage, tablePage, byHandPage}
	}
	return []page{gamePage, movesPage, ideaPage, tablePage, byHandPage}
}

func (s subject) draw(ctx context.Context, studio *chart.Studio, p page) (chat.Message, error) {
	row := s.game.Row
	m := chat.Message{Title: screen.Verdict(s.Language, row.Winner()), Rows: s.buttons(p)}
	var told explain.Section
	var picture chart.Picture
	var name string
	var err error
	switch p {
	case movesPage:
		return s.withPerfectGame(studio, m, explain.FirstMoves(s.Language, row)), nil
	case ideaPage:
		return s.withPerfectGame(studio, m, explain.Idea(s.Language, row)), nil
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
	if err != nil {
		return chat.Message{}, err
	}
	m.Title, m.Text, m.Picture = md.Dotted(told.Title, m.Title), told.Text, screen.Attach(name, picture)
	return m, nil
}

// withPerfectGame fills a message with an explanation, above the game that perfect play gives.
func (s subject) withPerfectGame(studio *chart.Studio, m chat.Message, told explain.Section) chat.Message {
	game := puzzles.Perfect(s.game.Row)
	m.Text = md.Lines(screen.SmallRow(game.Row), section(told), screen.Picks(game, screen.PlayerNames(s.Language)))
	m.Picture = screen.Board(studio, s.Language, game, 0)
	return m
}

// story explains the game where it was decided, and grades the member's moves.
func (s subject) story() explain.Section {
	own := rounds.Choices(store.Round{Game: s.game, Side: s.you})
	story := explain.Section{
		Title: s.Say("No move gave up the win"),
		Text:  md.Lines(screen.SmallRow(s.game.Row), s.Say("Player %d could force a win from the start, and no move changed that.", int(s.game.Row.Winner()))),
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
		md.When(len(own) > 0, md.Lines(s.Say("Your moves: %s", marks(own)), marksKey(s.Language, own))),
	)
	return story
}

func (s subject) buttons(current page) []chat.Row {
	labels := map[page]string{
		gamePage: s.Say("Game"), movesPage: s.Say("Moves"), ideaPage: s.Say("Idea"),
		tablePage: s.Say("Table"), byHandPage: s.Say("By hand"),
	}
	var pages []chat.Button
	for _, p := range s.pages() {
		if p != current {
			pages = append(pages, turnPageRoute.Button(labels[p], pageButton{s.record, s.origin, p}))
		}
	}
	return []chat.Row{chat.Buttons(pages...), chat.Buttons(s.nextStep(current))}
}

// nextStep returns the button that leads on from a page: to another try, or into the course.
func (s subject) nextStep(current page) chat.Button {
	lesson := func(number int) chat.Button {
		return learn.LessonButton(s.Word(course.Name(problem.Main(), number)), problem.Main(), number)
	}
	switch {
	case current == gamePage && s.origin == aRound && rounds.LastBlunder(s.game) >= 0:
		return screen.Primary(retryRoute.Button(s.Say("Retry"), s.record))
	case current == ideaPage:
		return lesson(course.LessonFor(deal.ThemeOf(s.game.Row)))
	case current == tablePage:
		return lesson(course.TableLesson)
	case current == byHandPage:
		return lesson(course.FoldingLesson)
	default:
		return learn.LessonButton(s.Say("Learn to work it out"), problem.Main(), 0)
	}
}
