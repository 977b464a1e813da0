package learn

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

var (
	openDrillRoute = dispatch.NewRoute("drill.open", func(kind *drill.Kind) []dispatch.Field {
		return []dispatch.Field{dispatch.OneOf(kind, drill.Kinds())}
	})
	answerDrillRoute = dispatch.NewRoute("drill.answer", func(b *drillAnswerButton) []dispatch.Field {
		return append(b.fields(), dispatch.Number(&b.choice))
	})
	nextDrillRoute = dispatch.NewRoute("drill.next", func(b *nextDrillButton) []dispatch.Field {
		return append(b.fields(), dispatch.OneOf(&b.level, puzzles.Levels()))
	})
)

// A drillStep is one question of a member's drill.
type drillStep struct {
	owner store.ID
	kind  drill.Kind
	step  int
}

func (s *drillStep) fields() []dispatch.Field {
	return []dispatch.Field{dispatch.Number(&s.owner), dispatch.OneOf(&s.kind, drill.Kinds()), dispatch.Number(&s.step)}
}

type drillAnswerButton struct {
	drillStep
	choice int
}

type nextDrillButton struct {
	drillStep
	level puzzles.Level
}

func drillCommand() dispatch.Command {
	kind := chat.Option{
		Name: "kind", Type: chat.Text, Description: phrase.New("What to practise: a table cell (default), a winning margin, a move, a whole table or code"),
		Choices: screen.Choices(drill.Kinds()),
	}
	return dispatch.Command{
		Command: chat.Command{
			Name: "drill", Description: phrase.New("Practise what the course teaches, one question at a time"),
			Options: []chat.Option{kind, screen.LevelOption(phrase.New("How hard (default: chosen from your results)"))},
		},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return startDrill(ctx, r, cmp.Or(drill.Kind(r.Text("kind")), drill.Cell), screen.Level(r))
		},
		Buttons: []dispatch.Button{
			openDrillRoute.Handle(practise),
			answerDrillRoute.Handle(answerDrill),
			nextDrillRoute.Handle(nextDrill),
		},
	}
}

func practiseButton(l say.Language, kind drill.Kind) chat.Button {
	return openDrillRoute.Button(l.Say("Practise"), kind)
}

func practise(ctx context.Context, r *dispatch.Request, kind drill.Kind) (chat.Reply, error) {
	reply, err := startDrill(ctx, r, kind, "")
	if err != nil {
		return chat.Reply{}, err
	}
	return dispatch.Aside(reply.Message), nil
}

func startDrill(ctx context.Context, r *dispatch.Request, kind drill.Kind, level puzzles.Level) (chat.Reply, error) {
	d, err := r.Progress.StartDrill(ctx, r.Caller, kind, level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func answerDrill(ctx context.Context, r *dispatch.Request, b drillAnswerButton) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "drill"); err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.AnswerDrill(ctx, r.Caller, b.kind, b.step, b.choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func nextDrill(ctx context.Context, r *dispatch.Request, b nextDrillButton) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "drill"); err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.NextDrill(ctx, r.Caller, b.kind, b.step, b.level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func showDrill(ctx context.Context, r *dispatch.Request, d progress.Drill) (chat.Reply, error) {
	q := d.Question(r.Language)
	if d.Answered() {
		return illustrated(ctx, r, drillResultView(r, d, q), q.SolvedFigure())
	}
	return illustrated(ctx, r, drillView(r, d, q), q.Figure)
}

func drillView(r *dispatch.Request, d progress.Drill, q exercise.Page) chat.Message {
	titles := map[drill.Kind]string{
		drill.Cell:   r.Say("Fill in the cell"),
		drill.Margin: r.Say("Find the margin"),
		drill.Move:   r.Say("Find the best move"),
		drill.Table:  r.Say("Fill in the table: cell %d of %d", d.Cell+1, d.Questions()),
		drill.Code:   r.Say("Fix the code"),
	}
	step := drillStep{r.Caller.Member, d.Kind, d.Step}
	return chat.Message{
		Title:  titles[d.Kind],
		Text:   asked(q),
		Footer: drillFooter(r.Language, d),
		Colour: screen.Neutral,
		Rows:   []chat.Row{answerButtons(q, func(place int) string { return answerDrillRoute.ID(drillAnswerButton{step, place}) })},
	}
}

func drillResultView(r *dispatch.Request, d progress.Drill, q exercise.Page) chat.Message {
	choice := q.Choices[d.Picked-1]
	m := graded(r.Language, q, choice)
	if d.Kind == drill.Table && d.Last() {
		m.Text = md.Paragraphs(m.Text, r.Say("**Table complete.** The top right cell is Player 1's lead on the whole row, so Player %d wins.", int(q.Row.Winner())))
	}
	m.Footer, m.Rows = drillFooter(r.Language, d), []chat.Row{afterDrill(r, d, choice.Right)}
	return m
}

// afterDrill leads on. Between rows it offers a step up after a right answer, and down after a miss.
func afterDrill(r *dispatch.Request, d progress.Drill, right bool) chat.Row {
	step := drillStep{r.Caller.Member, d.Kind, d.Step}
	level := slices.Index(puzzles.Levels(), d.Level)
	at := func(level int) string { return nextDrillRoute.ID(nextDrillButton{step, puzzles.Levels()[level]}) }
	row := chat.Buttons(chat.Button{Label: r.Say("Next"), ID: at(level), Style: chat.Primary})
	if d.Last() && right && d.Level != puzzles.Expert {
		row.Buttons = append(row.Buttons, chat.Button{Label: r.Say("Harder"), ID: at(level + 1)})
	}
	if d.Last() && !right && d.Level != puzzles.Easy {
		row.Buttons = append(row.Buttons, chat.Button{Label: r.Say("Easier"), ID: at(level - 1)})
	}
	if !right {
		lesson := course.TableLesson
		if d.Kind == drill.Code {
			lesson = course.LessonOn(problem.Main(), false)
		}
		row.Buttons = append(row.Buttons, LessonButton(r.Say("Lesson %d", lesson), problem.Main(), lesson))
	}
	return row
}

func drillFooter(l say.Language, d progress.Drill) string {
	record := l.Say("%d of %d right so far", d.Tally.Right, d.Tally.Played)
	return md.Dotted(l.Word(d.Level.Phrase()), l.Say("unrated"), md.When(d.Tally.Played > 0, record))
}

// graded shows a question that takes one try, once that has been made.
func graded(l say.Language, q exercise.Page, choice exercise.Choice) chat.Message {
	title := "✅ " + l.Say("Right: %s", choice.Label)
	if !choice.Right {
		title = "❌ " + l.Say("The answer is %s", q.Answer().Label)
	}
	correction := md.When(!choice.Right, md.Sentences(l.Say("You chose %s.", cmp.Or(choice.Text, choice.Label)), prose(choice.Correction)))
	return chat.Message{Title: title, Text: md.Paragraphs(md.Lines(rowOf(q), correction), q.Working), Colour: screen.Colour(choice.Right)}
}
