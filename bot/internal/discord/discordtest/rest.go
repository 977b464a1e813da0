package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"predictbot/store"
)

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/socket/", s.serveGateway)
	for pattern, serve := range map[string]http.HandlerFunc{
		"GET /gateway/bot":                              s.serveAddress,
		"GET /applications/@me":                         always(`{"id":"1","name":"predictbot","bot":{"id":"2"}}`),
		"GET /applications/1/commands":                  always(`[]`),
		"PUT /applications/1/commands":                  withBody(s, s.serveCommands),
		"PUT /applications/1/guilds/{guild}/commands":   withBody(s, s.serveCommands),
		"POST /interactions/{id}/{token}/callback":      withBody(s, s.serveCallback),
		"POST /webhooks/1/{token}":                      withBody(s, s.serveWebhook),
		"PATCH /webhooks/1/{token}/messages/{message}":  withBody(s, s.serveWebhook),
		"DELETE /webhooks/1/{token}/messages/{message}": withBody(s, s.serveWebhook),
		"GET /channels/{channel}/messages":              s.serveHistory,
		"POST /channels/{channel}/messages":             withBody(s, s.serveMessage),
		"PATCH /channels/{channel}/messages/{message}":  withBody(s, s.serveMessage),
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " /api/v10", 1), func(w http.ResponseWriter, r *http.Request) {
			if r.PathValue("token") == "" && r.Header.Get("Authorization") != "Bot "+Token {
				Fail(w, http.StatusUnauthorized, 0)
				return
			}
			serve(w, r)
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b := s.current()
		w.Header().Set("Date", time.Now().Add(b.Skew).UTC().Format(http.TimeFormat))
		if b.Intercept != nil {
			b.Intercept(w, r, mux)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func always(answer string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, answer) }
}

// withBody decodes a request's JSON, which may be part of a form, and then serves it with s locked.
func withBody[T any](s *Server, serve func(http.ResponseWriter, *http.Request, T)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var source io.Reader = r.Body
		if payload := r.FormValue("payload_json"); payload != "" {
			source = strings.NewReader(payload)
		}
		var body T
		err := json.NewDecoder(source).Decode(&body)
		if err != nil && r.Method != http.MethodDelete {
			Fail(w, http.StatusBadRequest, 50035)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		serve(w, r, body)
	}
}

// upload returns a request's first file, or nil.
func upload(r *http.Request) []byte {
	file, _, err := r.FormFile("files[0]")
	if err != nil {
		return nil
	}
	data, _ := io.ReadAll(file) // it is in memory
	return data
}

// pathID returns the ID in a part of a request's path.
func pathID(r *http.Request, name string) store.ID {
	id, _ := strconv.ParseInt(r.PathValue(name), 10, 64)
	return store.ID(id)
}

func (s *Server) serveAddress(w http.ResponseWriter, r *http.Request) {
	b := s.current()
	fmt.Fprintf(w, `{"url":%q,"shards":%d,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}}`,
		socketURL(r, "/socket"), b.Shards, b.Quota, b.Concurrency)
}

func (s *Server) serveCommands(w http.ResponseWriter, _ *http.Request, body json.RawMessage) {
	var commands []struct {
		ID   store.ID `json:"id,string"`
		Name string   `json:"name"`
		Type int      `json:"type"`
	}
	if json.Unmarshal(body, &commands) != nil {
		Fail(w, http.StatusBadRequest, 50035)
		return
	}
	s.record.Commands = body
	for i, c := range commands {
		commands[i].ID = CommandID(c.Name)
	}
	_ = json.NewEncoder(w).Encode(commands)
}

type callback struct {
	Type int
	Data Message
}

func (s *Server) serveCallback(w http.ResponseWriter, r *http.Request, c callback) {
	x := s.exchanges[r.PathValue("token")]
	switch {
	case x == nil:
		Fail(w, http.StatusNotFound, 10062)
	case x.acknowledged:
		Fail(w, http.StatusBadRequest, 40060)
	default:
		x.acknowledged, c.Data.File = true, upload(r)
		x.unread <- Answer{How: "callback " + strconv.Itoa(c.Type), Message: c.Data}
		if r.URL.Query().Has("with_response") {
			fmt.Fprintf(w, `{"resource":{"message":{"id":"%v"}}}`, x.ID)
		} else {
			w.WriteHeader(http.StatusNoContent)
		}
	}
}

func (s *Server) serveWebhook(w http.ResponseWriter, r *http.Request, m Message) {
	x := s.exchanges[r.PathValue("token")]
	if x == nil || !x.acknowledged {
		Fail(w, http.StatusNotFound, 10015)
		return
	}
	m.File = upload(r)
	x.unread <- Answer{How: r.Method, Message: m}
	fmt.Fprintf(w, `{"id":"%v"}`, x.ID)
}
