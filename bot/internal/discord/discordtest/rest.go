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
	mux.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", s.serveCallback)
	mux.HandleFunc("POST /api/v10/webhooks/1/{token}", s.serveWebhook)
	mux.HandleFunc("/api/v10/webhooks/1/{token}/messages/{message}", s.serveWebhook)
	for pattern, serve := range map[string]http.HandlerFunc{
		"GET /gateway/bot":                                     s.serveAddress,
		"GET /applications/@me":                                serveApplication,
		"GET /applications/1/commands":                         s.serveCommandList,
		"PUT /applications/1/commands":                         s.serveCommands,
		"PUT /applications/1/guilds/{guild}/commands":          s.serveCommands,
		"POST /channels/{channel}/messages":                    s.servePost,
		"GET /channels/{channel}/messages":                     s.serveHistory,
		"PATCH /channels/{channel}/messages/{message}":         s.serveEdit,
		"POST /users/@me/channels":                             s.serveDM,
		"GET /guilds/{guild}/roles":                            s.serveRoles,
		"GET /guilds/{guild}/members/{member}":                 s.serveMember,
		"PUT /guilds/{guild}/members/{member}/roles/{role}":    s.serveRoleChange,
		"DELETE /guilds/{guild}/members/{member}/roles/{role}": s.serveRoleChange,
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
		w.Header().Set("Date", time.Now().Add(s.current().Skew).UTC().Format(http.TimeFormat))
		intercept := s.current().Intercept
		if intercept != nil {
			intercept(w, r, mux)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) serveAddress(w http.ResponseWriter, r *http.Request) {
	b := s.current()
	fmt.Fprintf(w, `{"url":%q,"shards":%d,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}}`,
		socketURL(r, "/socket"), b.Shards, b.Quota, b.Concurrency)
}

// pathID returns the ID in a part of a request's path.
func pathID(r *http.Request, name string) store.ID {
	id, _ := strconv.ParseInt(r.PathValue(name), 10, 64)
	return store.ID(id)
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
	x := s.exchanges[r.PathValue("token")]
	switch {
	case err != nil:
		Fail(w, http.StatusBadRequest, 50035)
	case x == nil:
		Fail(w, http.StatusNotFound, 10062)
	case x.acknowledged:
		Fail(w, http.StatusBadRequest, 40060)
	default:
		x.acknowledged, callback.Data.File = true, file
		x.answer(Answer{How: "callback " + strconv.Itoa(callback.Type), Message: callback.Data})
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
	x.answer(Answer{How: r.Method, Message: m})
	fmt.Fprintf(w, `{"id":"%s"}`, x.id)
}
