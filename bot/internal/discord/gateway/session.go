package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// maxResumes is how many resumes in a row may be turned away before identifying afresh.
const maxResumes = 4

// An interaction's event has either name; see [renameInteractions].
const (
	interactionEvent        = "INTERACTION_CREATE"
	renamedInteractionEvent = "interaction_create"
)

// A session is a discordgo session and what its events have told of it.
type session struct {
	*discordgo.Session
	ready     chan struct{} // signals READY or RESUMED
	resumeURL atomic.Pointer[url.URL]
	failures  int // resumes that failed in a row
	refusals  int // those of them that Discord turned away
}

func (s *shard) newSession(address string) *session {
	d, _ := discordgo.New("Bot " + s.Token) // it never fails
	d.ShardID, d.ShardCount = s.id, s.ShardCount
	d.Identify.Intents = discordgo.IntentsGuilds
	d.Identify.Presence.Status = string(discordgo.StatusOnline) // discordgo always sends a presence
	d.StateEnabled, d.Compress = false, false
	d.ShouldReconnectOnError = false
	d.SyncEvents = true // keeps events in order; no handler blocks
	d.LogLevel = -1     // its messages can hold tokens
	d.Client = &http.Client{Transport: knownAddress(address)}

	current := &session{Session: d, ready: make(chan struct{}, 1)}
	d.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if err := s.receive(current, e); err != nil {
			s.Log.Warn("ignored an event", "event", e.Type, "cause", err)
		}
	})
	return current
}

// receive reads events raw, since discordgo's decoding can stop at a field that the bot has no use for.
func (s *shard) receive(current *session, e *discordgo.Event) error {
	switch e.Type {
	case interactionEvent, renamedInteractionEvent:
		s.deliver(e.RawData)
	case "READY":
		defer signal(current.ready)
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
			Guilds    []guild
		}
		if err := json.Unmarshal(e.RawData, &ready); err != nil {
			return err
		}
		s.roster.reset(ready.Guilds)
		resumeURL, err := url.Parse(ready.ResumeURL)
		if err == nil && resumeURL.Host != "" {
			current.resumeURL.Store(resumeURL)
		}
	case "RESUMED":
		signal(current.ready)
	case "GUILD_CREATE", "GUILD_DELETE":
		var g guild
		if err := json.Unmarshal(e.RawData, &g); err != nil {
			return err
		}
		created := e.Type == "GUILD_CREATE"
		// An unavailable server is in an outage, and still has the bot.
		s.roster.set(g.ID, created || g.Unavailable)
		if !created || g.Unavailable {
			return nil
		}
		join, recent, err := s.ReadJoin(e.RawData, s.client.Now())
		if err != nil {
			return err
		}
		if recent {
			s.roster.addJoin(join)
		}
	}
	return nil
}

// resumeAddress returns where Discord asked for the session to be resumed. It
// returns nil, for the first address, before READY and after a failure.
func (s *session) resumeAddress() *url.URL {
	if s.failures > 0 {
		return nil
	}
	return s.resumeURL.Load()
}

// mayResume counts a resume that failed with err, and reports whether it is worth repeating.
func (s *session) mayResume(err error) bool {
	s.failures++
	_, turnedAway := errors.AsType[*websocket.CloseError](err)
	if turnedAway {
		s.refusals++
	}
	return s.refusals < maxResumes && !endsSession(err)
}

func endsSession(err error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	return errors.Is(err, errSessionInvalid) || websocket.IsCloseError(err, notAuthenticated, invalidSequence, timedOut)
}

// A knownAddress answers discordgo's one REST call, which asks for the gateway's
// address. So every call that leaves the process is package api's.
type knownAddress string

func (address knownAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownAddress{"url": address})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
