package runner

import (
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// maxWaiting bounds the queue, and maxWaitingPerServer keeps one server from filling it.
	maxWaiting          = 256
	maxWaitingPerServer = 64

	// A member may submit rateBurst times in a row, and earns one more try every rateInterval.
	rateBurst    = 20
	rateInterval = 30 * time.Second
	// ratedMembers is how many members' recent tries are remembered.
	ratedMembers = 10_000
)

// A queue lets a few submissions run at once. The rest wait in a line for each server,
// and the lines take turns. It is safe for concurrent use.
type queue struct {
	mu       sync.Mutex
	idle     int     // workers
	lines    []*line // in the order of their turns; none is empty
	waiting  int
	underWay map[int64]bool // by member
	rates    *lru.Cache[int64, *rate.Limiter]
}

type line struct {
	server  int64
	tickets []*ticket
}

// A ticket is one submission's place in the queue.
type ticket struct {
	Sender
	turn chan struct{} // closed when the submission may run
}

func newQueue(workers int) *queue {
	rates, _ := lru.New[int64, *rate.Limiter](ratedMembers) // it fails only for a size under 1
	return &queue{idle: workers, underWay: map[int64]bool{}, rates: rates}
}

// join returns a ticket, which the caller must pass to leave, or else a refusal for the member.
func (q *queue) join(from Sender) (*ticket, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.lineOf(from.Server)
	switch {
	case q.underWay[from.Member]:
		return nil, errUnderWay
	case q.waiting == maxWaiting, own != nil && len(own.tickets) == maxWaitingPerServer:
		return nil, errFull
	case !q.spendTry(from):
		return nil, errTooOften
	}
	if own == nil {
		own = &line{server: from.Server}
		q.lines = append(q.lines, own)
	}
	t := &ticket{Sender: from, turn: make(chan struct{})}
	own.tickets = append(own.tickets, t)
	q.waiting++
	q.underWay[from.Member] = true
	q.startNext()
	return t, nil
}

// leave ends a submission, whether it ran or is still waiting.
func (q *queue) leave(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.underWay, t.Member)
	select {
	case <-t.turn:
		q.idle++
		q.startNext()
	default:
		q.remove(t)
	}
}

// place returns 1 for the ticket that runs next, 2 for the one after it, and 0 for one that has had its turn.
func (q *queue) place(t *ticket) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.lineOf(t.Server)
	if own == nil {
		return 0
	}
	// The lines up to the ticket's own get this many turns, and those after it one fewer.
	turns := slices.Index(own.tickets, t) + 1
	if turns == 0 {
		return 0
	}
	place := 0
	for _, l := range q.lines {
		place += min(len(l.tickets), turns)
		if l == own {
			turns--
		}
	}
	return place
}

func (q *queue) lineOf(server int64) *line {
	for _, l := range q.lines {
		if l.server == server {
			return l
		}
	}
	return nil
}

func (q *queue) spendTry(from Sender) bool {
	limiter, known := q.rates.Get(from.Member)
	if !known {
		limiter = rate.NewLimiter(rate.Every(rateInterval), rateBurst)
		q.rates.Add(from.Member, limiter)
	}
	return limiter.AllowN(from.At, 1)
}

// startNext gives an idle worker the first ticket of the first line, and sends that line to the back.
func (q *queue) startNext() {
	if q.idle == 0 || q.waiting == 0 {
		return
	}
	first := q.lines[0]
	q.lines = append(q.lines[1:], first)
	next := first.tickets[0]
	q.remove(next)
	q.idle--
	close(next.turn)
}

func (q *queue) remove(t *ticket) {
	own := q.lineOf(t.Server)
	own.tickets = slices.DeleteFunc(own.tickets, func(other *ticket) bool { return other == t })
	q.lines = slices.DeleteFunc(q.lines, func(l *line) bool { return len(l.tickets) == 0 })
	q.waiting--
}
