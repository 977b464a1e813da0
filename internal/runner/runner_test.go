package runner

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
)

var quiet = slog.New(slog.DiscardHandler)

// A pipes is a listener in memory, with which a test's clock can be fake.
type pipes struct {
	accepted chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func (p *pipes) Addr() net.Addr { return &net.UnixAddr{} }

func (p *pipes) Close() error {
	p.once.Do(func() { close(p.closed) })
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.accepted:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case p.accepted <- far:
		return near, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// serve starts a runner of one worker, whose solutions say how long they take, such as "3s".
func serve(t *testing.T) (c *Client, stop func()) {
	sleep := func(ctx context.Context, s judge.Solution) (judge.Verdict, error) {
		took, err := time.ParseDuration(s.Code)
		if err != nil {
			return judge.Verdict{}, err
		}
		select {
		case <-time.After(took):
			return judge.Verdict{Outcome: judge.Slow, Cause: phrase.Verbatim(s.Code)}, nil
		case <-ctx.Done():
			return judge.Verdict{}, ctx.Err()
		}
	}
	listener := &pipes{accepted: make(chan net.Conn), closed: make(chan struct{})}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		server := Server{Judge: sleep, Languages: []string{"python"}, Workers: 1, Log: quiet}
		if err := server.Serve(ctx, listener); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(serving.Wait)
	t.Cleanup(cancel)
	c = NewClient("", quiet)
	c.http.Transport.(*http.Transport).DialContext = listener.dial
	return c, cancel
}

func submit(ctx context.Context, c *Client, member int64, code string) (v judge.Verdict, places []int, err error) {
	s := Submission{Sender{Server: 1, Member: member, At: noon}, judge.Solution{Language: "python", Code: code}}
	v, err = c.Judge(ctx, s, func(place int) { places = append(places, place) })
	return v, places, err
}

// submitAhead returns once the submission is in the queue.
func submitAhead(ctx context.Context, c *Client, member int64, code string) {
	go func() { _, _, _ = submit(ctx, c, member, code) }()
	synctest.Wait()
}

func wantWords(t *testing.T, got, want error) {
	t.Helper()
	if _, worded := errors.AsType[*phrase.Error](got); !worded || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyALongWaitHearsItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := serve(t)
		submitAhead(t.Context(), c, 1, "1s")
		v, places, err := submit(t.Context(), c, 2, "20s")
		if err != nil || v.Outcome != judge.Slow || v.Cause.String() != "20s" || places != nil {
			t.Errorf("got %+v, %v, %v", v, places, err)
		}
		submitAhead(t.Context(), c, 1, "10s")
		submitAhead(t.Context(), c, 2, "11s")
		if _, places, err = submit(t.Context(), c, 3, "1s"); err != nil || !slices.Equal(places, []int{2, 1}) {
			t.Errorf("got %v, %v", places, err)
		}
	})
}

func TestRefusalsReachTheMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := serve(t)
		_, err := c.Judge(t.Context(), Submission{Solution: judge.Solution{Language: "go"}}, nil)
		wantWords(t, err, errLanguage)
		_, _, err = submit(t.Context(), c, 1, "a fault of the sandbox")
		wantWords(t, err, errAbsent)
		_, _, err = submit(t.Context(), c, 1, strings.Repeat("0", maxRequest)+"s")
		wantWords(t, err, errAbsent)

		submitAhead(t.Context(), c, 1, "1h")
		_, _, err = submit(t.Context(), c, 1, "1s")
		wantWords(t, err, errUnderWay)
		_, _, err = submit(t.Context(), c, 2, "1s")
		wantWords(t, err, errFull)
	})
}

func TestABotThatHangsUpFreesItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := serve(t)
		ctx, hangUp := context.WithCancel(t.Context())
		submitAhead(ctx, c, 1, "1h")
		submitAhead(ctx, c, 2, "1h")
		hangUp()
		synctest.Wait()
		if _, places, err := submit(t.Context(), c, 2, "1s"); err != nil || places != nil {
			t.Errorf("got %v, %v", places, err)
		}
	})
}

func TestARunnerThatStopsRefusesAndOffersNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, stop := serve(t)
		c.Watch(t.Context())
		if got := c.Languages(); !slices.Equal(got, []string{"python"}) {
			t.Errorf("got %v", got)
		}
		time.AfterFunc(time.Second, stop)
		_, _, err := submit(t.Context(), c, 1, "1h")
		wantWords(t, err, errAbsent)
		time.Sleep(2 * watchInterval)
		if got := c.Languages(); got != nil {
			t.Errorf("got %v", got)
		}
	})
}

func TestABotThatStopsLeavesNobodyWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := serve(t)
		running, stop := context.WithTimeout(t.Context(), time.Second)
		defer stop()
		c.Watch(running)
		_, _, err := submit(t.Context(), c, 1, "1h")
		wantWords(t, err, errAbsent)
	})
}
