package discordtest

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"slices"

	"predictbot/store"
)

// BotUser is the bot's account. Its application's ID is 1.
const BotUser store.ID = 2

// EntryPoint is the command that the application has if it has an Activity.
const EntryPoint = `{"id":"3","type":4,"name":"launch","description":"","handler":2}`

// CommandID returns the ID that a top-level command gets when it is registered.
func CommandID(name string) store.ID { return store.ID(crc32.ChecksumIEEE([]byte(name))) }

func serveApplication(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprintf(w, `{"id":"1","name":"predictbot","bot":{"id":"%v"}}`, BotUser)
}

// serveCommandList lists a command of an earlier version, and any entry point.
func (s *Server) serveCommandList(w http.ResponseWriter, _ *http.Request) {
	commands := []json.RawMessage{[]byte(`{"id":"4","type":1,"name":"retired"}`)}
	if s.current().EntryPoint {
		commands = append(commands, []byte(EntryPoint))
	}
	_ = json.NewEncoder(w).Encode(commands)
}

func (s *Server) serveCommands(w http.ResponseWriter, r *http.Request) {
	type command struct {
		ID   store.ID `json:"id,string"`
		Name string   `json:"name"`
		Type int      `json:"type"`
	}
	var commands []command
	body, _ := io.ReadAll(r.Body)
	if json.Unmarshal(body, &commands) != nil {
		Fail(w, http.StatusBadRequest, 50035)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	kept := slices.ContainsFunc(commands, func(c command) bool { return c.Type == 4 })
	if s.behaviour.EntryPoint && r.PathValue("guild") == "" && !kept {
		Fail(w, http.StatusBadRequest, 50240)
		return
	}
	s.record.Commands = body
	for i, c := range commands {
		commands[i].ID = CommandID(c.Name)
	}
	_ = json.NewEncoder(w).Encode(commands)
}
