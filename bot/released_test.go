package bot

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
)

var update = flag.Bool("update", false, "add new lines to the golden files")

// expectReleased compares lines with a golden file. Whatever is in the file is a
// promise to users, so -update adds lines and never removes one.
func expectReleased(t *testing.T, name string, lines []string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	data, _ := os.ReadFile(path) // a missing file has no lines
	released := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range released {
		if !slices.Contains(lines, line) {
			t.Errorf("this was released, and is gone or changed: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range lines {
		if !slices.Contains(released, line) {
			t.Errorf("this is new; to keep it forever, run go test ./bot -update: %s", line)
		}
	}
}

// A definition is what members rely on in a command or option. Descriptions are free to change.
type definition struct {
	Name         string
	Type         int
	Required     bool
	Autocomplete bool
	Choices      []struct{ Value string }
	Min          *int   `json:"min_value"`
	Max          int    `json:"max_value"`
	Permissions  string `json:"default_member_permissions"`
	Contexts     []int
	Installs     []int `json:"integration_types"`
	Options      []definition
}

func (d definition) lines(parent string) []string {
	name := parent + d.Name
	lines := []string{fmt.Sprintf("%s: type %d, required %v, autocomplete %v", name, d.Type, d.Required, d.Autocomplete)}
	if d.Contexts != nil {
		lines[0] = fmt.Sprintf("%s: contexts %v, installs %v, permissions %q", name, d.Contexts, d.Installs, d.Permissions)
	}
	if d.Min != nil {
		lines = append(lines, fmt.Sprintf("%s: from %d to %d", name, *d.Min, d.Max))
	}
	for _, choice := range d.Choices {
		lines = append(lines, name+": choice "+choice.Value)
	}
	for _, option := range d.Options {
		lines = append(lines, option.lines(name+" ")...)
	}
	return lines
}

func TestRegisteredCommands(t *testing.T) {
	discord := discordtest.New(t)
	launch(t, discord, testdb.SQLite(t))
	var commands []definition
	if err := json.Unmarshal(discord.Record().Commands, &commands); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, command := range commands {
		lines = append(lines, command.lines("/")...)
	}
	expectReleased(t, "commands.txt", lines)
}
