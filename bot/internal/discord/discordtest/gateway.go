package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// ResumePath is the path of resume_gateway_url.
const ResumePath = "/socket/resume"

// An Identify is one that the bot sent.
type Identify struct {
	Shard    [2]int
	Intents  int
	Presence struct{ Status string }
	At       time.Time
}

// A Conn is one gateway connection.
type Conn struct {
	Path string // that was dialled

	resumeURL string
	shard     [2]int // guarded by the server's lock
	mu        sync.Mutex
	socket    *websocket.Conn
	sequence  int
}

// Send writes a frame of JSON. A failure ends the read loop, so it is not reported.
func (c *Conn) Send(frame string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.socket.WriteMessage(websocket.TextMessage, []byte(frame))
}

// Dispatch sends an event whose data is JSON.
func (c *Conn) Dispatch(event, data string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sequence++
	_ = c.socket.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":0,"t":%q,"s":%d,"d":%s}`, event, c.sequence, data))
}

// Close ends the connection with a close code.
func (c *Conn) Close(code int) {
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	c.Drop()
}

// Drop ends the connection with no close frame.
func (c *Conn) Drop() { _ = c.socket.Close() }

// EachConn takes every connection out of service, and then calls fn on it.
func (s *Server) EachConn(fn func(*Conn)) {
	s.mu.Lock()
	conns := slices.Collect(maps.Keys(s.conns))
	for _, c := range conns {
		s.conns[c] = false
	}
	s.mu.Unlock()
	for _, c := range conns {
		fn(c)
	}
}

// ForgetSessions makes every later resume fail with op 9.
func (s *Server) ForgetSessions() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.sessions)
}

// ConnFor returns a connection that serves the nth server, or nil.
func (s *Server) ConnFor(guild int) *Conn {
	conns := s.connsFor(guild)
	if len(conns) == 0 {
		return nil
	}
	return conns[0]
}

type hello struct {
	Identify
	Token     string
	SessionID string `json:"session_id"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &Conn{Path: r.URL.Path, resumeURL: socketURL(r, ResumePath), socket: socket}
	s.mu.Lock()
	s.conns[c] = false
	s.mu.Unlock()
	greet := s.current().Greet
	if greet == nil || greet(c) {
		c.Send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, s.current().Heartbeat.Milliseconds()))
	}
	for err == nil {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		err = socket.ReadJSON(&frame)
		switch frame.Op {
		case 1:
			s.acknowledge(c)
		case 2, 6:
			h := hello{Identify: Identify{Shard: [2]int{0, 1}, At: time.Now()}}
			err = json.Unmarshal(frame.D, &h)
			s.admit(c, h)
		}
	}
	s.hangUp(c, err)
}

func socketURL(r *http.Request, path string) string {
	if r.TLS != nil {
		return "wss://" + r.Host + path
	}
	return "ws://" + r.Host + path
}

func (s *Server) acknowledge(c *Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.record.Heartbeats++
	if !s.behaviour.Deaf {
		c.Send(`{"op":11}`)
	}
}

func (s *Server) admit(c *Conn, h hello) {
	s.mu.Lock()
	if h.SessionID == "" {
		s.record.Identifies = append(s.record.Identifies, h.Identify)
		s.behaviour.Quota--
	} else {
		s.record.Resumes++
	}
	admit := s.behaviour.Admit
	s.mu.Unlock()
	if admit != nil && !admit(c) {
		return
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	shard, known := s.sessions[h.SessionID]
	switch {
	case h.Token != "Bot "+Token:
		c.Close(4004)
	case known:
		c.shard, s.conns[c] = shard, true
		c.Dispatch("RESUMED", `{}`)
	case h.SessionID != "":
		c.Send(`{"op":9,"d":false}`)
	default:
		var guilds []string
		for n := h.Shard[0]; n < s.behaviour.Guilds; n += h.Shard[1] {
			guilds = append(guilds, fmt.Sprintf(`{"id":"%v","unavailable":true}`, Guild(n)))
		}
		id := s.nextID().String()
		s.sessions[id] = h.Shard
		c.shard, s.conns[c] = h.Shard, true
		c.Dispatch("READY", fmt.Sprintf(`{"session_id":%q,"resume_gateway_url":%q,"user":{"id":"2"},"guilds":[%s]}`,
			id, c.resumeURL, strings.Join(guilds, ",")))
	}
}

func (s *Server) hangUp(c *Conn, cause error) {
	c.Drop()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, c)
	closed, ok := errors.AsType[*websocket.CloseError](cause)
	if ok && closed.Code != websocket.CloseAbnormalClosure {
		s.record.CloseCodes = append(s.record.CloseCodes, closed.Code)
	}
}

// connsFor returns two connections during a handover.
func (s *Server) connsFor(guild int) (conns []*Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c, serving := range s.conns {
		if serving && guild%c.shard[1] == c.shard[0] {
			conns = append(conns, c)
		}
	}
	return conns
}
