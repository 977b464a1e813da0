package learn

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A visit is a request about one problem, which may be part of some homework.
type visit struct {
	*dispatch.Request
	problem  *problem.Problem
	homework homework.Homework
}

// A visitRoute is the route of a button that belongs to one member and continues their visit.
type visitRoute[T any] struct{ dispatch.Route[visitButton[T]] }

// A visitButton is what the button of a visit carries. value is particular to its route.
type visitButton[T any] struct {
	owner    store.ID
	value    T
	problem  *problem.Problem
	homework store.ID
}

func newVisitRoute[T any](name string, fields func(*T) []dispatch.Field) visitRoute[T] {
	return visitRoute[T]{dispatch.NewRoute(name, func(b *visitButton[T]) []dispatch.Field {
		return slices.Concat(
			dispatch.Record(&b.owner),
			fields(&b.value),
			[]dispatch.Field{dispatch.Optional(screen.ProblemField(&b.problem)), dispatch.Optional(dispatch.Number(&b.homework))},
		)
	})}
}

// nothing is the value of a button that carries only its visit.
type nothing struct{}

func noFields(*nothing) []dispatch.Field { return nil }

func (route visitRoute[T]) button(v visit, label string, value T) chat.Button {
	return route.Button(label, visitButton[T]{v.Caller.Member, value, v.problem, v.homework.ID})
}

func (route visitRoute[T]) handle(click func(context.Context, visit, T) (chat.Reply, error)) dispatch.Button {
	return route.Handle(func(ctx context.Context, r *dispatch.Request, b visitButton[T]) (chat.Reply, error) {
		err := requireOwner(r, b.owner, "learn")
		if err != nil {
			return chat.Reply{}, err
		}
		v := visit{Request: r, problem: b.problem}
		if b.homework != 0 {
			v.homework, err = r.Homework.Homework(ctx, r.Caller, b.homework)
			if err != nil {
				return chat.Reply{}, err
			}
		}
		return v.withDeadline(click(ctx, v, b.value))
	})
}

// withDeadline passes on a handler's results, and adds the deadline to a screen of homework.
func (v visit) withDeadline(reply chat.Reply, err error) (chat.Reply, error) {
	if err != nil || v.homework.ID == 0 {
		return reply, err
	}
	reply.Text = md.Lines(reply.Text, DeadlineNote(v.Request, v.homework))
	return reply, nil
}

// DeadlineNote tells a student when their homework is due, or that it is late.
func DeadlineNote(r *dispatch.Request, h homework.Homework) string {
	if r.Caller.At.After(h.DueAt) {
		return md.Small(r.Say("This was due %s. You can still finish it, but it will be marked late.", md.Absolute(h.DueAt)))
	}
	return md.Small(r.Say("Due %s.", md.Absolute(h.DueAt)))
}

// NextItemRoute leads on from a finished item of homework. Its button carries the homework's ID.
var NextItemRoute = dispatch.NewRoute("homework.next", dispatch.Record)

// itemHeading returns the heading of the homework's item that is wanted, if it has one.
func (v visit) itemHeading(wanted func(homework.Item) bool) string {
	index := slices.IndexFunc(v.homework.Items, wanted)
	return md.When(index >= 0, ItemHeading(v.Language, v.homework, index))
}

// ItemHeading says where an item stands in its homework.
func ItemHeading(l say.Language, h homework.Homework, index int) string {
	return l.Say("Item %d of %d", index+1, len(h.Items))
}

// NextItemButton leads on from a finished item.
func NextItemButton(l say.Language, id store.ID) chat.Button {
	return screen.Primary(NextItemRoute.Button(l.Say("Next"), id))
}

// ShowItem shows the lesson, or the problem to code, that a student has reached.
func ShowItem(ctx context.Context, r *dispatch.Request, w homework.Work) (chat.Reply, error) {
	item := w.Items[w.Index]
	v := visit{Request: r, problem: cmp.Or(item.Problem, problem.Main()), homework: w.Homework}
	switch {
	case item.Problem != nil:
		return v.withDeadline(v.showCodeItem(ctx))
	case w.Grade.Results[w.Index].Begun:
		return v.withDeadline(v.enterLesson(ctx, item.Lesson))
	default: // a run from before the homework was set does not count, so start again
		return v.withDeadline(v.openLesson(ctx, item.Lesson))
	}
}
