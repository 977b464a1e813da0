package bot

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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

func TestPublicAPI(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	var lines []string
	for _, name := range []string{"bot", "migrations", "puzzles", "solver", "store"} {
		pkg, err := compiled.Import("predictbot/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	expectReleased(t, "api.txt", lines)
}

// parameterName matches what may change freely in a signature.
var parameterName = regexp.MustCompile(`(\(|, )#?\w+ `)

// describe gives a line for an object, and for each exported field and method of a type.
func describe(object types.Object) []string {
	show := func(o types.Object) string {
		return parameterName.ReplaceAllString(types.ObjectString(o, (*types.Package).Name), "$1")
	}
	if constant, ok := object.(*types.Const); ok {
		return []string{show(constant) + " = " + constant.Val().String()}
	}
	named, ok := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !ok || !isType {
		return []string{show(object)}
	}
	lines := []string{show(object)}
	if record, ok := named.Underlying().(*types.Struct); ok {
		lines[0], _, _ = strings.Cut(lines[0], "{")
		for field := range record.Fields() {
			if field.Exported() {
				lines = append(lines, lines[0]+", "+show(field))
			}
		}
	}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, show(method))
		}
	}
	slices.Sort(lines[1:])
	return lines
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
