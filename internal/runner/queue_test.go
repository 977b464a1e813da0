package runner

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var noon = time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)

func mustJoin(t *testing.T, q *queue, server, member int64) *ticket {
	t.Helper()
	joined, err := q.join(Sender{Server: server, Member: member, At: noon})
	if err != nil {
		t.Fatal(err)
	}
	return joined
}

func wantRefusal(t *testing.T, q *queue, from Sender, want error) {
	t.Helper()
	if _, err := q.join(from); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func (t *ticket) isRunning() bool {
	select {
	case <-t.turn:
		return true
	default:
		return false
	}
}

// drain lets a queue of one worker run, and returns the tickets in the order of their turns.
func drain(q *queue, running *ticket, waiting []*ticket) (order []*ticket) {
	waiting = slices.Clone(waiting)
	for len(waiting) > 0 {
		q.leave(running)
		i := slices.IndexFunc(waiting, (*ticket).isRunning)
		running = waiting[i]
		order = append(order, running)
		waiting = slices.Delete(waiting, i, i+1)
	}
	return order
}

func TestServersTakeTurns(t *testing.T) {
	q := newQueue(1)
	running := mustJoin(t, q, 1, 10)
	var waiting []*ticket
	for _, member := range []int64{11, 12, 13, 21, 22, 31} {
		waiting = append(waiting, mustJoin(t, q, member/10, member))
	}
	var got []int64
	for _, next := range drain(q, running, waiting) {
		got = append(got, next.Member)
	}
	if want := []int64{11, 21, 31, 12, 22, 13}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThePlaceForetellsTheTurn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		q := newQueue(1)
		running := mustJoin(t, q, 0, -1)
		var waiting []*ticket
		for member := range int64(20) {
			waiting = append(waiting, mustJoin(t, q, random.Int64N(5), member))
		}
		for range 5 { // these give up
			i := random.IntN(len(waiting))
			q.leave(waiting[i])
			waiting = slices.Delete(waiting, i, i+1)
		}
		places := map[*ticket]int{}
		for _, each := range waiting {
			places[each] = q.place(each)
		}
		for i, next := range drain(q, running, waiting) {
			if places[next] != i+1 || q.place(next) != 0 {
				t.Fatalf("turn %d went to place %d, which is now %d", i+1, places[next], q.place(next))
			}
		}
	}
}

func TestAMemberHasOneSubmissionUnderWay(t *testing.T) {
	q := newQueue(2)
	first := mustJoin(t, q, 1, 7)
	wantRefusal(t, q, Sender{Server: 2, Member: 7, At: noon}, errUnderWay)
	q.leave(first)
	mustJoin(t, q, 2, 7)
}

func TestTheQueueIsBoundedAndARefusalIsNoTry(t *testing.T) {
	q := newQueue(0)
	var last *ticket
	for i := range int64(maxWaiting) {
		server := i / maxWaitingPerServer
		last = mustJoin(t, q, server, i)
		if (i+1)%maxWaitingPerServer == 0 {
			wantRefusal(t, q, Sender{Server: server, Member: -1, At: noon}, errFull)
		}
	}
	for range 2 * rateBurst {
		wantRefusal(t, q, Sender{Server: 99, Member: -1, At: noon}, errFull)
	}
	q.leave(last)
	mustJoin(t, q, 99, -1)
}

func TestTheRateIsLimitedByTheSubmissionsOwnTime(t *testing.T) {
	q := newQueue(1)
	for range rateBurst {
		q.leave(mustJoin(t, q, 1, 7))
	}
	wantRefusal(t, q, Sender{Server: 2, Member: 7, At: noon.Add(rateInterval - time.Second)}, errTooOften)
	mustJoin(t, q, 1, 8)
	if _, err := q.join(Sender{Server: 1, Member: 7, At: noon.Add(rateInterval + time.Second)}); err != nil {
		t.Error(err)
	}
}
