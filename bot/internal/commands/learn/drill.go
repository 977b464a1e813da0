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
	answerDrillRoute = dispatch.NewRoute("drill.answer", func(b *drillButton) []dispatch.Field {
		return append(b.questionFields(), dispatch.Number(&b.choice))
	})
	nextDrillRoute = dispatch.NewRoute("drill.next", func(b *drillButton) []dispatch.Field {
		return append(b.questionFields(), dispatch.OneOf(&b.level, puzzles.Levels()))
	})
)

// A drillButton answers one question of a member's drill, or leads on from it.
type drillButton struct {
	owner  store.ID
	kind   drill.Kind
	step   int
	choice int           // of an answer
	level  puzzles.Level // of the next question
}

func (b *drillButton) questionFields() []dispatch.Field {
	return []dispatch.Field{dispatch.Number(&b.owner), dispatch.OneOf(&b.kind, drill.Kinds()), dispatch.Number(&b.step)}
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
			openDrillRoute.Handle(practise).Aside(),
			answerDrillRoute.Handle(answerDrill),
			nextDrillRoute.Handle(nextDrill),
		},
	}
}

func practiseButton(l say.Language, kind drill.Kind) chat.Button {
	return openDrillRoute.Button(l.Say("Practise"), kind)
}

func practise(ctx context.Context, r *dispatch.Request, kind drill.Kind) (chat.Reply, error) {
	return startDrill(ctx, r, kind, "")
}

func startDrill(ctx context.Context, r *dispatch.Request, kind drill.Kind, level puzzles.Level) (chat.Reply, error) {
	d, err := r.Progress.StartDrill(ctx, r.Caller, kind, level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func answerDrill(ctx context.Context, r *dispatch.Request, b drillButton) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "drill"); err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.AnswerDrill(ctx, r.Caller, b.kind, b.step, b.choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func nextDrill(ctx context.Context, r *dispatch.Request, b drillButton) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "drill"); err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.NextDrill(ctx, r.Caller, b.kind, b.step, b.level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

// showDrill shows a question, or its result once it is answered.
func showDrill(ctx context.Context, r *dispatch.Request, d progress.Drill) (chat.Reply, error) {
	q := d.Question(r.Language)
	record := r.Say("%d of %d right so far", d.Right, d.Played)
	footer := md.Dotted(r.Word(d.Level.Phrase()), r.Say("unrated"), md.When(d.Played > 0, record))
	if d.Answered() {
		choice := q.Choices[d.Picked-1]
		m := graded(r.Language, q, choice)
		if d.Kind == drill.Table && d.Last() {
			m.Text = md.Paragraphs(m.Text, r.Say("**Table complete.** The top right cell is Player 1's lead on the whole row, so Player %d wins.", int(q.Row.Winner())))
		}
		m.Footer, m.Rows = footer, []chat.Row{afterDrill(r, d, choice.Right)}
		return illustrated(ctx, r, m, q.SolvedFigure())
	}
	titles := map[drill.Kind]string{
		drill.Cell:   r.Say("Fill in the cell"),
		drill.Margin: r.Say("Find the margin"),
		drill.Move:   r.Say("Find the best move"),
		drill.Table:  r.Say("Fill in the table: cell %d of %d", d.Cell+1, d.Questions()),
		drill.Code:   r.Say("Fix the code"),
	}
	answers := answerButtons(q, func(place int) string {
		return answerDrillRoute.ID(drillButton{owner: r.Caller.Member, kind: d.Kind, step: d.Step, choice: place})
	})
	m := chat.Message{Title: titles[d.Kind], Text: asked(q), Footer: footer, Rows: []chat.Row{answers}}
	return illustrated(ctx, r, m, q.Figure)
}

// afterDrill leads on. Between rows it offers a step up after a right answer, and down after a miss.
func afterDrill(r *dispatch.Request, d progress.Drill, right bool) chat.Row {
	level := slices.Index(puzzles.Levels(), d.Level)
	next := func(label string, level int) chat.Button {
		return nextDrillRoute.Button(label, drillButton{owner: r.Caller.Member, kind: d.Kind, step: d.Step, level: puzzles.Levels()[level]})
	}
	buttons := []chat.Button{screen.Primary(next(r.Say("Next"), level))}
	if d.Last() && right && d.Level != puzzles.Expert {
		buttons = append(buttons, next(r.Say("Harder"), level+1))
	}
	if d.Last() && !right && d.Level != puzzles.Easy {
		buttons = append(buttons, next(r.Say("Easier"), level-1))
	}
	if !right {
		lesson := course.TableLesson
		if d.Kind == drill.Code {
			lesson = course.CodeLesson
		}
		buttons = append(buttons, LessonButton(r.Say("Lesson %d", lesson), problem.Main(), lesson))
	}
	return chat.Buttons(buttons...)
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
