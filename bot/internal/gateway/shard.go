package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// maxResumes is how many resumes in a row may be turned away before identifying afresh.
const maxResumes = 4

// A shard supervises one gateway connection. discordgo's own reconnecting is
// off, because it ignores close codes and never ends.
type shard struct {
	*Gateway
	id        int
	gate      *identifyGate
	roster    *roster
	deliver   func(*discordgo.Interaction)
	connected atomic.Bool

	session *session // nil when the next connection must identify
}

// A session is a discordgo session and what its events have told of it.
type session struct {
	*discordgo.Session
	ready    chan struct{} // signals READY or RESUMED
	sequence atomic.Int64
	refusals int // resumes turned away in a row
}

// run returns nil when ctx ends, and an error when retrying is no use.
func (s *shard) run(ctx context.Context) error {
	retry := backoff{timing: s.timing}
	for pause := s.gate.stagger(s.id); sleep(ctx, pause) == nil; pause = retry.next() {
		lasted, err := s.connect(ctx)
		if advice := fatal(err); advice != nil || errors.Is(err, context.Canceled) {
			return advice
		}
		if lasted >= s.timing.stable {
			retry.failures = 0
		}
		s.Metrics.Reconnects.Inc()
		s.Log.Warn("gateway connection lost; reconnecting", "shard", s.id, "cause", err)
	}
	return nil
}

// connect makes one connection, and returns how long it served and why it ended.
func (s *shard) connect(ctx context.Context) (time.Duration, error) {
	sock := newSocket(s.session == nil)
	defer sock.kill(errHungUp)
	if err := s.handshake(ctx, sock); err != nil {
		return 0, err
	}
	s.Log.Info("gateway connected", "shard", s.id, "shards", s.ShardCount)
	began := time.Now()
	s.connected.Store(true)
	err := s.watch(ctx, sock)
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

// handshake identifies or resumes. After a failure, it keeps the session only if that can still resume.
func (s *shard) handshake(ctx context.Context, sock *socket) error {
	resuming := s.session != nil
	if !resuming {
		leave, err := s.gate.enter(ctx, s.id)
		if err != nil {
			return err
		}
		defer func() { leave(!sock.mayIdentify.Load()) }()
		s.session = s.newSession()
	}
	current := s.session
	current.Dialer = sock.dialer()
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
		if !resuming || !current.mayResume(err) {
			s.session = nil
		}
		return err
	}

	select { // Open returns after any first event
	case <-current.ready:
		current.refusals = 0
		return nil
	case <-ctx.Done():
		err = context.Cause(ctx)
	case <-sock.alive.Done():
		err = context.Cause(sock.alive)
	}
	s.session = nil
	return err
}

// mayResume reports whether a resume that failed with err is worth repeating.
func (s *session) mayResume(err error) bool {
	if _, turnedAway := errors.AsType[*websocket.CloseError](err); turnedAway {
		s.refusals++
	}
	return s.refusals < maxResumes && !endsSession(err)
}

func endsSession(err error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	return errors.Is(err, errSessionInvalid) || websocket.IsCloseError(err, notAuthenticated, invalidSequence, timedOut)
}

// watch returns when the connection has died or gone silent, or ctx has ended.
func (s *shard) watch(ctx context.Context, sock *socket) error {
	ticker := time.NewTicker(s.timing.probe / 2)
	defer ticker.Stop()
	for current := s.session; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-sock.alive.Done():
			return context.Cause(sock.alive)
		case <-ticker.C:
		}
		if quiet := time.Since(*sock.heard.Load()); quiet >= s.timing.silence {
			sock.kill(errSilent)
		} else if quiet >= s.timing.probe {
			go current.heartbeat()
		}
	}
}

// heartbeat asks for an acknowledgement. If it can't be sent, the silence tells.
func (s *session) heartbeat() {
	_ = s.GatewayWriteStruct(map[string]int64{"op": 1, "d": s.sequence.Load()})
}

func (s *shard) newSession() *session {
	d, _ := discordgo.New("Bot " + s.Token) // it never fails
	d.ShardID, d.ShardCount = s.id, s.ShardCount
	d.Identify.Intents = discordgo.IntentsGuilds
	d.StateEnabled, d.Compress = false, false
	d.ShouldReconnectOnError, d.ShouldRetryOnRateLimit, d.MaxRestRetries = false, false, 0
	d.SyncEvents = true // keeps events in order; no handler blocks
	d.LogLevel = -1     // its messages can hold tokens
	d.Client = &http.Client{Transport: s.rest, Timeout: s.timing.handshake}

	current := &session{Session: d, ready: make(chan struct{}, 1)}
	d.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		current.sequence.Store(e.Sequence)
		switch event := e.Struct.(type) {
		case *discordgo.InteractionCreate:
			s.deliver(event.Interaction)
		case *discordgo.Ready:
			s.roster.reset(event.Guilds)
			signal(current.ready)
		case *discordgo.Resumed:
			signal(current.ready)
		case *discordgo.GuildCreate:
			s.roster.set(event.Guild, true)
		case *discordgo.GuildDelete:
			// An unavailable server is in an outage, and still has the bot.
			s.roster.set(event.Guild, event.Guild != nil && event.Unavailable)
		}
	})
	return current
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// fatal returns what the host must do if err forbids trying again, and otherwise nil.
func fatal(err error) error {
	failure, answered := errors.AsType[*apiError](err)
	switch {
	case answered && failure.Status == http.StatusUnauthorized, websocket.IsCloseError(err, 4004):
		return errBadToken
	case websocket.IsCloseError(err, 4010, 4011):
		return fmt.Errorf("the shards were refused by Discord (%w); raise SHARD_COUNT or unset it, and start again", err)
	case websocket.IsCloseError(err, 4012, 4013, 4014):
		return fmt.Errorf("the API version or intents were refused by Discord (%w); upgrade predictbot", err)
	}
	return nil
}
