package dispatch

import (
	"context"
	"sync"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

func TestALongWaitIsShownOnlyAfterTheDeferral(t *testing.T) {
	for age, want := range map[time.Duration]string{0: "", 4 * time.Second: "waiting"} {
		deferred := make(chan bool, 1)
		out := &responder{onDefer: func(private bool) { deferred <- private }}
		var shown chat.Reply
		r := newRig(t, Command{Weight: Judging, Visibility: Private, Run: func(ctx context.Context, r *Request) (chat.Reply, error) {
			if age > 0 {
				<-deferred
			}
			r.ShowWait(ctx, chat.Message{Content: "waiting"})
			shown = out.reply
			return Aside(chat.Message{Content: "done"}), nil
		}})
		in := request(1)
		in.Received = in.Received.Add(-age)
		r.Handle(t.Context(), in, out)
		if shown.Content != want || shown.Private != (want != "") || out.reply.Content != "done" {
			t.Errorf("after %v: got %+v and then %+v", age, shown, out.reply)
		}
	}
}

func TestOtherCommandsNeverWaitForTheRunner(t *testing.T) {
	const students = 64
	var arrived, answered sync.WaitGroup
	arrived.Add(students)
	judged := make(chan struct{})
	r := newRig(t, Command{Weight: Judging, Run: func(_ context.Context, r *Request) (chat.Reply, error) {
		if r.Kind == chat.Typed {
			arrived.Done()
			<-judged
		}
		return Aside(chat.Message{Content: "done"}), nil
	}})
	for member := range store.ID(students) {
		answered.Go(func() { r.Handle(t.Context(), request(member+1), &responder{}) })
	}
	arrived.Wait()
	click, out := request(1), &responder{}
	click.Kind, click.Button = chat.Clicked, "try:1"
	r.Handle(t.Context(), click, out)
	close(judged)
	answered.Wait()
	if out.reply.Content != "done" {
		t.Errorf("got %+v", out.reply)
	}
}
