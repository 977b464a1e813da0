// Package discordtest is a small fake Discord on loopback, for tests: a gateway,
// the REST routes for commands and messages, and members who type and click.
// A test gets any other answer, such as a refusal, with [Server.Disturb].
package discordtest

import (
	"encoding/pem"
	"hash/crc32"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// Token is the one bot token that is accepted.
const Token = "fake.bot.token"

// TokenPrefix starts every interaction's token, as it does on Discord.
const TokenPrefix = "aW50ZXJhY3Rpb246"

// Patience is how long a test waits for what should happen before it fails.
const Patience = 30 * time.Second

// Guild returns the ID of the nth server, which is on shard n modulo their count.
func Guild(n int) store.ID { return store.ID(1<<30+n) << 22 }

// Channel returns the ID of the nth server's channel.
func Channel(n int) store.ID { return Guild(n) + 1 }

// CommandID returns the ID that a top-level command gets when it is registered.
func CommandID(name string) store.ID { return store.ID(crc32.ChecksumIEEE([]byte(name))) }

// Behaviour is how the fake acts. Tests change it with [Server.Set].
type Behaviour struct {
	Guilds      int           // the bot is in the first so many servers
	Shards      int           // advised
	Concurrency int           // of identifies
	Quota       int           // identifies left today
	Step        time.Duration // if set, interactions are this far apart instead of on the real clock
	Heartbeat   time.Duration // the interval that Hello asks for
	Skew        time.Duration // how far the Date header is ahead of this machine's clock

	NoEmbeds []store.ID // channels where a post loses its embed
	NoFiles  []store.ID // channels where a message with a file is refused

	Greet     func(*Conn) bool // runs before Hello; false ends the handshake
	Admit     func(*Conn) bool // runs on identify and resume; false leaves it unanswered
	Deaf      bool             // heartbeats go unanswered
	Intercept Fault            // stands before the REST routes
}

// Record is what the bot has done so far.
type Record struct {
	Identifies []Identify
	Resumes    int
	Heartbeats int
	CloseCodes []int
	Commands   []byte // as last registered
	Posts      []Message
}

// A Server is one fake Discord.
type Server struct {
	URL string

	mu        sync.Mutex
	behaviour Behaviour
	record    Record
	lastID    store.ID
	sessions  map[string][2]int    // the shard of each
	conns     map[*Conn]bool       // whether each is in service
	exchanges map[string]*Exchange // by token
	edited    map[store.ID]Message // through the channel's route
}

// New starts a Server that stops with the test.
func New(t testing.TB) *Server {
	s := &Server{
		behaviour: Behaviour{Guilds: 8, Shards: 1, Concurrency: 16, Quota: 1000, Heartbeat: 41250 * time.Millisecond},
		sessions:  map[string][2]int{}, conns: map[*Conn]bool{}, exchanges: map[string]*Exchange{}, edited: map[store.ID]Message{},
	}
	server := httptest.NewServer(s.handler())
	s.URL = server.URL
	t.Cleanup(func() {
		s.EachConn((*Conn).Drop)
		server.CloseClientConnections()
		server.Close()
	})
	return s
}

// ServeTLS serves the same Discord over HTTPS too, and returns the settings that make a process use and trust it.
func (s *Server) ServeTLS(t testing.TB) []string {
	server := httptest.NewUnstartedServer(s.handler())
	server.EnableHTTP2 = true
	server.StartTLS()
	t.Cleanup(server.Close)
	path := filepath.Join(t.TempDir(), "root.pem")
	if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{"DISCORD_API_URL=" + server.URL, "SSL_CERT_FILE=" + path}
}

// Set changes the behaviour.
func (s *Server) Set(change func(*Behaviour)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.behaviour)
}

func (s *Server) current() Behaviour {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.behaviour
}

// Record returns a copy of the record.
func (s *Server) Record() Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.record
	r.Posts = slices.Clone(r.Posts) // the other lists are only appended to
	return r
}

// nextID needs s.mu.
func (s *Server) nextID() store.ID {
	s.lastID = max(s.lastID+1+store.ID(s.behaviour.Step.Milliseconds()<<22), chat.IDAt(time.Now()))
	return s.lastID
}

// Await fails the test unless something comes to hold.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}
