package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

var (
	errSessionInvalid = errors.New("the session was invalidated")
	errHungUp         = errors.New("the connection was closed")
	errSilent         = errors.New("the gateway has gone silent")
	errHandshake      = errors.New("the handshake timed out")
)

// finalClose is the first byte of a close frame.
const finalClose = 0x80 | websocket.CloseMessage

// A socket is the connection under a session's WebSocket, inside any TLS. It
// lets the supervisor see and change what discordgo has no setting for:
//
//   - On op 9 discordgo identifies again at once, without limit, and 1,000
//     identifies reset the bot's token. A socket lets through only the one that
//     was allowed for.
//   - Before resuming, discordgo closes with code 1000, which destroys the
//     session. A socket hangs up without the frame, unless the bot is leaving.
//   - discordgo takes over three minutes to notice a silent server. All that
//     the bot sends calls for an answer, so a socket dies if none comes.
//   - discordgo drops the close code of an open connection, which says whether
//     to resume, identify or give up. A socket dies with it as the cause.
//   - discordgo resumes at the first address. A socket can be dialled elsewhere.
//   - discordgo decodes every interaction in full, which nothing reads. A socket
//     gives the event a name that discordgo does not know.
type socket struct {
	net.Conn
	alive context.Context // its cause says why the socket died
	kill  context.CancelCauseFunc

	patience    time.Duration // for an answer
	mayIdentify atomic.Bool
	leaving     atomic.Bool
}

func newSocket(mayIdentify bool, patience time.Duration) *socket {
	s := &socket{patience: patience}
	s.alive, s.kill = context.WithCancelCause(context.Background())
	s.mayIdentify.Store(mayIdentify)
	return s
}

// wait returns the cause when the socket has died or ctx has ended.
func (s *socket) wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-s.alive.Done():
		return context.Cause(s.alive)
	}
}

// dialer returns a Dialer that connects through s, once. If elsewhere is not
// nil, its host and path replace those that the Dialer is given.
func (s *socket) dialer(elsewhere *url.URL) *websocket.Dialer {
	type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)
	through := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(s.alive, network, address)
			if err != nil {
				return nil, err
			}
			s.Conn = conn
			context.AfterFunc(s.alive, func() { _ = conn.Close() })
			return s, nil
		}
	}
	// Heartbeats are some 40 seconds apart. TCP's own probes find a dead network sooner.
	tcp := &net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 6 * time.Second, Interval: 2 * time.Second, Count: 3}}
	return &websocket.Dialer{
		NetDialContext:    through(tcp.DialContext),
		NetDialTLSContext: through((&tls.Dialer{NetDialer: tcp}).DialContext),
		ReadBufferSize:    64 << 10,
		// This is the one hook that sees the request before it is dialled. It names no proxy.
		Proxy: func(request *http.Request) (*url.URL, error) {
			if elsewhere != nil {
				request.Host, request.URL.Host, request.URL.Path = elsewhere.Host, elsewhere.Host, elsewhere.Path
			}
			return nil, nil
		},
	}
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	code := closeCode(p[:n])
	switch {
	case code != 0:
		s.kill(&websocket.CloseError{Code: code})
	case errors.Is(err, os.ErrDeadlineExceeded):
		s.kill(errSilent)
	case err != nil:
		s.kill(errHungUp)
	default:
		err = s.SetReadDeadline(time.Time{})
	}
	renameInteractions(p[:n])
	return n, err
}

// renameInteractions changes the events' names in place, keeping their length.
// No member's text can match, as its quotes are escaped. A name that is split
// between two reads stays, and costs only the time that discordgo takes over it.
func renameInteractions(data []byte) {
	const known, unknown = `"t":"` + interactionEvent + `"`, `"t":"` + renamedInteractionEvent + `"`
	for {
		at := bytes.Index(data, []byte(known))
		if at < 0 {
			return
		}
		copy(data[at:], unknown)
		data = data[at+len(known):]
	}
}

// closeCode returns the code if data ends in a close frame with one of Discord's,
// and otherwise 0. Those bytes are not UTF-8, so no event can look like them. If
// the frame is split between reads, the next handshake brings the code again.
func closeCode(data []byte) int {
	const longestFrame = 127
	for start := max(0, len(data)-longestFrame); start+4 <= len(data); start++ {
		frame := data[start:]
		code := int(binary.BigEndian.Uint16(frame[2:]))
		if frame[0] == finalClose && int(frame[1]) == len(frame)-2 && code/100 == 40 {
			return code
		}
	}
	return 0
}

// Write relies on gorilla/websocket writing each small frame in one call.
func (s *socket) Write(frame []byte) (int, error) {
	switch {
	case len(frame) > 0 && frame[0] == finalClose && !s.leaving.Load():
		s.kill(errHungUp)
	case isIdentify(frame) && !s.mayIdentify.Swap(false):
		s.kill(errSessionInvalid)
	}
	if err := context.Cause(s.alive); err != nil {
		return 0, err
	}
	if err := s.SetReadDeadline(time.Now().Add(s.patience)); err != nil {
		return 0, err
	}
	return s.Conn.Write(frame)
}

func (s *socket) Close() error {
	s.kill(errHungUp)
	return nil
}

// isIdentify unmasks the start of a client's text frame (RFC 6455, section 5.2).
func isIdentify(frame []byte) bool {
	const finalText, twoByteLength, identify = 0x80 | websocket.TextMessage, 126, `{"op":2,`
	if len(frame) < 8+len(identify) || frame[0] != finalText {
		return false
	}
	masked := frame[2:]
	if frame[1]&0x7f == twoByteLength {
		masked = frame[4:]
	}
	mask, start := masked[:4], bytes.Clone(masked[4:4+len(identify)])
	for i := range start {
		start[i] ^= mask[i%4]
	}
	return string(start) == identify
}
