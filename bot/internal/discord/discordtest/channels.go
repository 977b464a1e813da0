package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"predictbot/store"
)

// DM returns the ID of the bot's channel with a user.
func DM(user store.ID) store.ID { return user + 1<<60 }

func (s *Server) serveDM(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		User store.ID `json:"recipient_id,string"`
	}
	if _, err := read(r, &asked); err != nil {
		Fail(w, http.StatusBadRequest, 50035)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.record.OpenedDMs = append(s.record.OpenedDMs, asked.User)
	fmt.Fprintf(w, `{"id":"%v"}`, DM(asked.User))
}

// accept reads a message for a channel. If that is refused, it answers and reports false.
func (s *Server) accept(w http.ResponseWriter, r *http.Request) (Message, bool) {
	m := Message{Channel: r.PathValue("channel")}
	file, err := read(r, &m)
	b, channel := s.current(), pathID(r, "channel")
	isRecipient := func(user store.ID) bool { return DM(user) == channel }
	switch {
	case err != nil:
		Fail(w, http.StatusBadRequest, 50035)
	case slices.ContainsFunc(b.ClosedDMs, isRecipient):
		Fail(w, http.StatusForbidden, 50007)
	case slices.ContainsFunc(b.Departed, isRecipient):
		Fail(w, http.StatusForbidden, 50278)
	case file != nil && slices.Contains(b.NoFiles, channel):
		Fail(w, http.StatusForbidden, 50013)
	default:
		m.File = file
		if slices.Contains(b.NoEmbeds, channel) {
			m.Embeds = m.Embeds[:0]
		}
		return m, true
	}
	return Message{}, false
}

func (s *Server) servePost(w http.ResponseWriter, r *http.Request) {
	m, ok := s.accept(w, r)
	if !ok {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	earlier := slices.IndexFunc(s.record.Posts, func(old Message) bool { return old.Nonce == m.Nonce })
	if m.EnforceNonce && earlier >= 0 {
		m = s.record.Posts[earlier]
	} else {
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

// PostsIn returns the posts in one channel, such as a [DM], oldest first.
func (s *Server) PostsIn(channel store.ID) []Message {
	return slices.DeleteFunc(s.Record().Posts, func(m Message) bool { return m.Channel != channel.String() })
}

func (s *Server) serveHistory(w http.ResponseWriter, r *http.Request) {
	_ = json.NewEncoder(w).Encode(s.PostsIn(pathID(r, "channel")))
}

func (s *Server) serveEdit(w http.ResponseWriter, r *http.Request) {
	m, ok := s.accept(w, r)
	if !ok {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.edited[pathID(r, "message")] = m
	_ = json.NewEncoder(w).Encode(m)
}

// Edited returns a message as it was last edited through its channel.
func (s *Server) Edited(id store.ID) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edited[id]
}
