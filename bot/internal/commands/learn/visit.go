package learn

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/class"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A visit is a request about one problem, which may be part of some homework. Its buttons
// end in both, and those of 486 outside homework may leave them out.
type visit struct {
	*dispatch.Request
	problem  *problem.Problem
	homework class.Homework
}

// visiting returns a button of the caller's own, whose ID is a route, their ID, so many numbers, and a visit's two.
func visiting(route string, numbers int, click func(context.Context, visit) (chat.Reply, error)) dispatch.Button {
	return owned(route, 1+numbers, "learn", func(ctx context.Context, r *dispatch.Request) (_ chat.Reply, err error) {
		v := visit{Request: r}
		v.problem, err = screen.NumberedProblem(r.Numbers[1+numbers])
		if homework := store.ID(r.Numbers[2+numbers]); err == nil && homework != 0 {
			v.homework, err = r.Class.Homework(ctx, r.Caller, homework)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return click(ctx, v)
	}).With(2)
}

func (v visit) button(label, route string, numbers ...int) chat.Button {
	return chat.Button{Label: label, ID: dispatch.ButtonID(ownedID(v.Request, route, numbers...), int64(v.problem.Number), int64(v.homework.ID))}
}

func primary(b chat.Button) chat.Button {
	b.Style = chat.Primary
	return b
}

// itemHeading returns the heading of the homework's item that is wanted, if it has one.
func (v visit) itemHeading(wanted func(class.Item) bool) string {
	index := slices.IndexFunc(v.homework.Items, wanted)
	return md.When(index >= 0, ItemHeading(v.Language, v.homework, index))
}

// ItemHeading says where an item stands in its homework.
func ItemHeading(l say.Language, h class.Homework, index int) string {
	return l.Say("Item %d of %d", index+1, len(h.Items))
}

// NextItemButton leads on from a finished item.
func NextItemButton(l say.Language, homework store.ID) chat.Button {
	return primary(chat.Button{Label: l.Say("Next"), ID: dispatch.ButtonID("homework.next", int64(homework))})
}

// ShowItem shows homework's lesson, or its problem to code.
func ShowItem(ctx context.Context, r *dispatch.Request, h class.Homework, item class.Item) (chat.Reply, error) {
	v := visit{Request: r, problem: cmp.Or(item.Problem, problem.Main()), homework: h}
	if item.Problem != nil {
		return r.Show(v.task(problem.Languages()[0])), nil
	}
	return v.enterLesson(ctx, item.Lesson)
}
