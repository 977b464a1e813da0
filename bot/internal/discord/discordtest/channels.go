package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"

	"predictbot/store"
)

// serveMessage takes a post in a channel, or an edit of one.
func (s *Server) serveMessage(w http.ResponseWriter, r *http.Request, m Message) {
	m.Channel, m.File = pathID(r, "channel"), upload(r)
	if m.File != nil && slices.Contains(s.behaviour.NoFiles, m.Channel) {
		Fail(w, http.StatusForbidden, 50013)
		return
	}
	if slices.Contains(s.behaviour.NoEmbeds, m.Channel) {
		m.Embeds = m.Embeds[:0]
	}
	earlier := slices.IndexFunc(s.record.Posts, func(old Message) bool { return old.Nonce == m.Nonce })
	switch {
	case r.Method == http.MethodPatch:
		s.edited[pathID(r, "message")] = m
	case m.EnforceNonce && earlier >= 0:
		m = s.record.Posts[earlier]
	default:
		m.ID = store.ID(len(s.record.Posts) + 1)
		s.record.Posts = append(s.record.Posts, m)
	}
	_ = json.NewEncoder(w).Encode(m)
}

// ForgetNonces acts as if minutes had passed since every post.
func (s *Server) ForgetNonces() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range s.record.Posts {
		s.record.Posts[i].Nonce = ""
	}
}

// PostsIn returns the posts in one channel, oldest first.
func (s *Server) PostsIn(channel store.ID) []Message {
	return slices.DeleteFunc(s.Record().Posts, func(m Message) bool { return m.Channel != channel })
}

func (s *Server) serveHistory(w http.ResponseWriter, r *http.Request) {
	_ = json.NewEncoder(w).Encode(s.PostsIn(pathID(r, "channel")))
}

// Edited returns a message as it was last edited through its channel.
func (s *Server) Edited(id store.ID) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edited[id]
}
