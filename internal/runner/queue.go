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
	idle     int                 // workers
	lines    map[int64][]*ticket // by server; none is empty
	servers  []int64             // that have a line, in the order of their turns
	waiting  int
	underWay map[int64]bool // by member
	rates    *lru.Cache[int64, *rate.Limiter]
}

// A ticket is one submission's place in the queue.
type ticket struct {
	Sender
	turn chan struct{} // closed when the submission may run
}

func newQueue(workers int) *queue {
	rates, _ := lru.New[int64, *rate.Limiter](ratedMembers) // it fails only for a size under 1
	return &queue{idle: workers, lines: map[int64][]*ticket{}, underWay: map[int64]bool{}, rates: rates}
}

// join returns a ticket, which the caller must pass to leave, or else a refusal for the member.
func (q *queue) join(from Sender) (*ticket, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	line := q.lines[from.Server]
	switch {
	case q.underWay[from.Member]:
		return nil, errUnderWay
	case q.waiting == maxWaiting, len(line) == maxWaitingPerServer:
		return nil, errFull
	case !q.spendTry(from):
		return nil, errTooOften
	}
	if len(line) == 0 {
		q.servers = append(q.servers, from.Server)
	}
	t := &ticket{Sender: from, turn: make(chan struct{})}
	q.lines[from.Server] = append(line, t)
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
	// The lines up to the ticket's own get this many turns, and those after it one fewer.
	turns := slices.Index(q.lines[t.Server], t) + 1
	if turns == 0 {
		return 0
	}
	place := 0
	for _, server := range q.servers {
		place += min(len(q.lines[server]), turns)
		if server == t.Server {
			turns--
		}
	}
	return place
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
	first := q.servers[0]
	q.servers = append(q.servers[1:], first)
	next := q.lines[first][0]
	q.remove(next)
	q.idle--
	close(next.turn)
}

func (q *queue) remove(t *ticket) {
	q.lines[t.Server] = slices.DeleteFunc(q.lines[t.Server], func(other *ticket) bool { return other == t })
	if len(q.lines[t.Server]) == 0 {
		delete(q.lines, t.Server)
		q.servers = slices.DeleteFunc(q.servers, func(server int64) bool { return server == t.Server })
	}
	q.waiting--
}
