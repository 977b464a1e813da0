package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"predictbot/store"
)

// Fail answers with one of Discord's JSON errors.
func Fail(w http.ResponseWriter, status, code int) {
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"code":%d,"message":%q}`, code, http.StatusText(status))
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/socket/", s.serveGateway)
	mux.HandleFunc("GET /api/v9/gateway", s.serveAddress)
	mux.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", s.serveCallback)
	mux.HandleFunc("POST /api/v10/webhooks/1/{token}", s.serveWebhook)
	mux.HandleFunc("/api/v10/webhooks/1/{token}/messages/@original", s.serveWebhook)
	for pattern, serve := range map[string]http.HandlerFunc{
		"GET /gateway/bot":                             s.serveAddress,
		"GET /applications/@me":                        func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"id":"1"}`) },
		"PUT /applications/1/commands":                 s.serveCommands,
		"PUT /applications/1/guilds/{guild}/commands":  s.serveCommands,
		"POST /channels/{channel}/messages":            s.servePost,
		"GET /channels/{channel}/messages":             s.serveHistory,
		"PATCH /channels/{channel}/messages/{message}": s.serveEdit,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " /api/v10", 1), func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bot "+Token {
				Fail(w, http.StatusUnauthorized, 0)
				return
			}
			serve(w, r)
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := s.current().Intercept; intercept != nil {
			intercept(w, r, mux)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) serveAddress(w http.ResponseWriter, r *http.Request) {
	b, scheme := s.current(), "ws"
	if r.TLS != nil {
		scheme = "wss"
	}
	fmt.Fprintf(w, `{"url":"%s://%s/socket","shards":%d,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}}`,
		scheme, r.Host, b.Shards, b.Quota, b.Concurrency)
}

func (s *Server) serveCommands(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.record.Commands = body
	fmt.Fprint(w, `[]`)
}

// read decodes a request's JSON, and returns its one file if it has any.
func read[T any](r *http.Request, into *T) (file []byte, err error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return nil, json.NewDecoder(r.Body).Decode(into)
	}
	upload, _, err := r.FormFile("files[0]")
	if err == nil {
		file, err = io.ReadAll(upload)
	}
	if err == nil {
		err = json.Unmarshal([]byte(r.FormValue("payload_json")), into)
	}
	return file, err
}

func (s *Server) serveCallback(w http.ResponseWriter, r *http.Request) {
	var callback struct {
		Type int
		Data Message
	}
	file, err := read(r, &callback)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch x := s.exchanges[r.PathValue("token")]; {
	case err != nil:
		Fail(w, http.StatusBadRequest, 50035)
	case x == nil:
		Fail(w, http.StatusNotFound, 10062)
	case x.acknowledged:
		Fail(w, http.StatusBadRequest, 40060)
	default:
		x.acknowledged, callback.Data.File = true, file
		x.answers <- Answer{How: "callback " + strconv.Itoa(callback.Type), Message: callback.Data}
		if r.URL.Query().Has("with_response") {
			fmt.Fprintf(w, `{"resource":{"message":{"id":"%s"}}}`, x.id)
		} else {
			w.WriteHeader(http.StatusNoContent)
		}
	}
}

func (s *Server) serveWebhook(w http.ResponseWriter, r *http.Request) {
	var m Message
	m.File, _ = read(r, &m) // a deletion has no body
	s.mu.Lock()
	defer s.mu.Unlock()
	x := s.exchanges[r.PathValue("token")]
	if x == nil || !x.acknowledged {
		Fail(w, http.StatusNotFound, 10015)
		return
	}
	x.answers <- Answer{How: r.Method, Message: m}
	fmt.Fprintf(w, `{"id":"%s"}`, x.id)
}

func (s *Server) servePost(w http.ResponseWriter, r *http.Request) {
	m := Message{Channel: r.PathValue("channel")}
	if _, err := read(r, &m); err != nil {
		Fail(w, http.StatusBadRequest, 50035)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !m.EnforceNonce || !slices.ContainsFunc(s.record.Posts, func(old Message) bool { return old.Nonce == m.Nonce }) {
		s.record.Posts = append(s.record.Posts, m)
	}
	fmt.Fprint(w, `{}`)
}

// ForgetNonces acts as if minutes had passed since every post.
func (s *Server) ForgetNonces() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range s.record.Posts {
		s.record.Posts[i].Nonce = ""
	}
}

func (s *Server) serveHistory(w http.ResponseWriter, r *http.Request) {
	history := slices.DeleteFunc(s.Record().Posts, func(m Message) bool { return m.Channel != r.PathValue("channel") })
	_ = json.NewEncoder(w).Encode(history)
}

func (s *Server) serveEdit(w http.ResponseWriter, r *http.Request) {
	var m Message
	id, _ := strconv.ParseInt(r.PathValue("message"), 10, 64)
	if _, err := read(r, &m); err != nil {
		Fail(w, http.StatusBadRequest, 50035)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.edited[store.ID(id)] = m
	fmt.Fprint(w, `{}`)
}

// Edited returns a message as it was last edited through its channel.
func (s *Server) Edited(id store.ID) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edited[id]
}
