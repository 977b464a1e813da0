package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"net"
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
// lets the supervisor see and stop four things that discordgo hides:
//
//   - On op 9 discordgo identifies again at once, without limit, and 1,000
//     identifies reset the bot's token. A socket lets through only the one that
//     was allowed for.
//   - Before resuming, discordgo closes with code 1000, which destroys the
//     session. A socket hangs up without the frame, unless the bot is leaving.
//   - discordgo takes over three minutes to notice a silent server, and never
//     does during the handshake. A socket knows when it last heard anything.
//   - discordgo drops the close code of an open connection, which says whether
//     to resume, identify or give up. A socket dies with it as the cause.
type socket struct {
	net.Conn
	alive context.Context // its cause says why the socket died
	kill  context.CancelCauseFunc

	mayIdentify atomic.Bool
	leaving     atomic.Bool
	heard       atomic.Pointer[time.Time]
}

func newSocket(mayIdentify bool) *socket {
	s := &socket{}
	s.alive, s.kill = context.WithCancelCause(context.Background())
	s.mayIdentify.Store(mayIdentify)
	s.heard.Store(new(time.Now()))
	return s
}

// dialer returns a Dialer that connects through s, once.
func (s *socket) dialer() *websocket.Dialer {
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
	return &websocket.Dialer{
		NetDialContext:    through((&net.Dialer{}).DialContext),
		NetDialTLSContext: through((&tls.Dialer{}).DialContext),
		ReadBufferSize:    64 << 10,
	}
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	s.heard.Store(new(time.Now()))
	if code := closeCode(p[:n]); code != 0 {
		s.kill(&websocket.CloseError{Code: code})
	} else if err != nil {
		s.kill(errHungUp)
	}
	return n, err
}

// closeCode returns the code if data ends in a close frame with one of Discord's,
// and otherwise 0. Those bytes are not UTF-8, so no event can look like them. If
// the frame is split between reads, the next handshake brings the code again.
func closeCode(data []byte) int {
	const longestFrame = 127
	for frame := data[max(0, len(data)-longestFrame):]; len(frame) >= 4; frame = frame[1:] {
		if code := int(binary.BigEndian.Uint16(frame[2:])); frame[0] == finalClose && int(frame[1]) == len(frame)-2 && code/100 == 40 {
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
