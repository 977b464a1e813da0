package gateway

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/pause"
)

// A shard supervises one gateway connection. discordgo's own reconnecting is
// off, because it ignores close codes and never ends.
type shard struct {
	*Gateway
	id        int
	bucket    *bucket
	stagger   time.Duration // before the first identify; it puts shards in order, also across processes that start together
	roster    *roster
	deliver   func(interaction []byte)
	connected atomic.Bool

	session *session // nil when the next connection must identify
}

// run returns nil when ctx ends, and an error when retrying is no use.
func (s *shard) run(ctx context.Context) error {
	wait := s.stagger
	for failures := 0; pause.For(ctx, wait) == nil; failures++ {
		lasted, err := s.connect(ctx)
		if errors.Is(err, context.Canceled) {
			return nil
		}
		if err := fatal(err); err != nil {
			return err
		}
		if lasted >= s.timing.stable {
			failures = 0
		}
		s.Metrics.Reconnects.Inc()
		s.Log.Warn("gateway connection lost; reconnecting", "shard", s.id, "cause", err)
		wait = s.timing.backoff(failures)
	}
	return nil
}

// connect makes one connection, and returns how long it served and why it ended.
func (s *shard) connect(ctx context.Context) (time.Duration, error) {
	sock := newSocket(s.session == nil, s.timing.silence)
	defer sock.kill(errHungUp)
	begin := s.handshake
	if s.session == nil {
		begin = s.identify
	}
	if err := begin(ctx, sock); err != nil {
		return 0, err
	}
	s.Log.Info("gateway connected", "shard", s.id, "shards", s.ShardCount)
	began := time.Now()
	s.connected.Store(true)
	err := sock.wait(ctx)
	s.connected.Store(false)
	lasted := time.Since(began)

	sock.leaving.Store(ctx.Err() != nil)
	stuck := time.AfterFunc(2*time.Second, func() { sock.kill(errHungUp) })
	defer stuck.Stop()
	_ = s.session.Close() // the socket is dead or leaving; this readies the session to resume
	if endsSession(err) {
		s.session = nil
	}
	return lasted, err
}

// handshake opens the session. After a failure, it keeps the session only if that can still resume.
func (s *shard) handshake(ctx context.Context, sock *socket) error {
	current := s.session
	current.Dialer = sock.dialer(current.resumeAddress())
	ctx, cancel := context.WithTimeoutCause(ctx, s.timing.handshake, errHandshake)
	defer cancel()

	// Open can deadlock, and then its session is abandoned with it.
	opened := make(chan error, 1)
	go func() { opened <- current.Open() }()
	var err error
	select {
	case <-ctx.Done():
		s.session = nil
		return context.Cause(ctx)
	case err = <-opened:
	}
	if err != nil {
		if !current.mayResume(err) {
			s.session = nil
		}
		return err
	}

	select { // Open returns after any first event
	case <-current.ready:
		current.failures, current.refusals = 0, 0
		return nil
	case <-ctx.Done():
		err = context.Cause(ctx)
	case <-sock.alive.Done():
		err = context.Cause(sock.alive)
	}
	s.session = nil
	return err
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// fatal returns what the host must do if err forbids trying again, and otherwise nil.
func fatal(err error) error {
	switch {
	case errors.Is(err, api.ErrBadToken), websocket.IsCloseError(err, 4004):
		return api.ErrBadToken
	case websocket.IsCloseError(err, 4010, 4011):
		return fmt.Errorf("the shards were refused by Discord (%w); raise SHARD_COUNT or unset it, and start again", err)
	case websocket.IsCloseError(err, 4012, 4013, 4014):
		return fmt.Errorf("the API version or intents were refused by Discord (%w); upgrade predictbot", err)
	}
	return nil
}
