package learn

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/deal"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/teach/drill"
	"predictbot/bot/internal/teach/exercise"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

func drillCommand() dispatch.Command {
	kind := chat.Option{
		Name: "kind", Type: chat.Text, Description: phrase.New("One cell (the default), a margin, a best move or a whole table"),
		Choices: screen.Choices(drill.Kinds()),
	}
	return dispatch.Command{
		Command: chat.Command{
			Name: "drill", Description: phrase.New("Practise the table, a question at a time"),
			Options: []chat.Option{kind, screen.LevelOption(phrase.New("How hard; left out, it follows your results"))},
		},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return startDrill(ctx, r, cmp.Or(drill.Kind(r.Text("kind")), drill.Cell), screen.Level(r))
		},
		Buttons: []dispatch.Button{
			dispatch.On("drill.open", 1, practise),         // KIND
			owned("drill.answer", 4, "drill", answerDrill), // MEMBER:KIND:STEP:PLACE
			owned("drill.next", 4, "drill", nextDrill),     // MEMBER:KIND:STEP:LEVEL
		},
	}
}

func practiseButton(kind drill.Kind) chat.Button {
	return chat.Button{Label: "Practise", ID: dispatch.ButtonID("drill.open", int64(slices.Index(drill.Kinds(), kind)))}
}

func practise(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	kind, err := screen.Pick(drill.Kinds(), r.Numbers[0])
	if err != nil {
		return chat.Reply{}, err
	}
	return aside(startDrill(ctx, r, kind, ""))
}

func startDrill(ctx context.Context, r *dispatch.Request, kind drill.Kind, level puzzles.Level) (chat.Reply, error) {
	d, err := r.Progress.StartDrill(ctx, r.Caller, kind, level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func answerDrill(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	kind, err := screen.Pick(drill.Kinds(), r.Numbers[1])
	if err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.AnswerDrill(ctx, r.Caller, kind, int(r.Numbers[2]), int(r.Numbers[3]))
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func nextDrill(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	kind, err := screen.Pick(drill.Kinds(), r.Numbers[1])
	if err != nil {
		return chat.Reply{}, err
	}
	level, err := screen.Pick(deal.Levels(), r.Numbers[3])
	if err != nil {
		return chat.Reply{}, err
	}
	d, err := r.Progress.NextDrill(ctx, r.Caller, kind, int(r.Numbers[2]), level)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDrill(ctx, r, d)
}

func showDrill(ctx context.Context, r *dispatch.Request, d progress.Drill) (chat.Reply, error) {
	q := d.Question()
	if d.Answered() {
		return illustrated(ctx, r, drillResultView(r, d, q), q.SolvedFigure())
	}
	return illustrated(ctx, r, drillView(r, d, q), q.Figure)
}

func drillView(r *dispatch.Request, d progress.Drill, q exercise.Question) chat.Message {
	titles := map[drill.Kind]string{
		drill.Cell:   "Fill in the cell",
		drill.Margin: "Find the margin",
		drill.Move:   "Find the best move",
		drill.Table:  fmt.Sprintf("Fill in the table: cell %d of %d", d.Cell+1, d.Questions()),
	}
	kind := slices.Index(drill.Kinds(), d.Kind)
	return chat.Message{
		Title:  titles[d.Kind],
		Text:   asked(q),
		Footer: drillFooter(d),
		Colour: screen.Neutral,
		Rows:   []chat.Row{answerButtons(q, func(place int) string { return ownedID(r, "drill.answer", kind, d.Step, place) })},
	}
}

func drillResultView(r *dispatch.Request, d progress.Drill, q exercise.Question) chat.Message {
	choice := q.Choices[d.Picked-1]
	title := "✅ Right: " + choice.Label
	if !choice.Right() {
		title = "❌ The answer is " + q.Answer().Label
	}
	complete := "**Table complete.** The top right cell is the margin, so " + screen.Verdict(say.Language{}, q.Row.Winner()) + "."
	return chat.Message{
		Title: title,
		Text: md.Paragraphs(
			md.Lines(rowOf(q), md.When(!choice.Right(), "You chose "+choice.Label+". "+prose(choice.Correction))),
			q.Working,
			md.When(d.Kind == drill.Table && d.Last(), complete),
		),
		Footer: drillFooter(d),
		Colour: screen.Colour(choice.Right()),
		Rows:   []chat.Row{afterDrill(r, d, choice.Right())},
	}
}

// afterDrill leads on. Between rows it offers a step up after a right answer, and down after a miss.
func afterDrill(r *dispatch.Request, d progress.Drill, right bool) chat.Row {
	kind, level := slices.Index(drill.Kinds(), d.Kind), slices.Index(deal.Levels(), d.Level)
	at := func(level int) string { return ownedID(r, "drill.next", kind, d.Step, level) }
	row := chat.Buttons(chat.Button{Label: "Next", ID: at(level), Style: chat.Primary})
	if d.Last() && right && d.Level != puzzles.Expert {
		row.Buttons = append(row.Buttons, chat.Button{Label: "Harder", ID: at(level + 1)})
	}
	if d.Last() && !right && d.Level != puzzles.Easy {
		row.Buttons = append(row.Buttons, chat.Button{Label: "Easier", ID: at(level - 1)})
	}
	if !right {
		row.Buttons = append(row.Buttons, chat.Button{Label: fmt.Sprint("Lesson ", course.TableLesson), ID: dispatch.ButtonID("learn.open", course.TableLesson)})
	}
	return row
}

func drillFooter(d progress.Drill) string {
	record := fmt.Sprintf("%d of %d right so far", d.Tally.Right, d.Tally.Played)
	return md.Dotted(string(d.Level), "unrated", md.When(d.Tally.Played > 0, record))
}
