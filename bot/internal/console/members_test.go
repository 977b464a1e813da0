package console

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/internal/say"
)

// expectMember types a line that switches member, and checks what the bot is then told of them.
func expectMember(t *testing.T, c *Console, line string, admin bool, roles ...string) {
	t.Helper()
	if err := c.obey(t.Context(), line); err != nil {
		t.Fatal(err)
	}
	r := c.request()
	var held []string
	for _, role := range r.Roles {
		held = append(held, c.name(role))
	}
	slices.Sort(held)
	if !slices.Equal(held, roles) || r.Permissions.Allow(chat.ModerateMembers) != admin {
		t.Errorf("%q: the roles are %q, and the permissions %b", line, held, r.Permissions)
	}
}

func TestMembersAreGivenRolesAndKeepThem(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	expectMember(t, c, "", true, "admin")
	expectMember(t, c, "as Bob", false)
	expectMember(t, c, "as Ada Byron @Class A @Helpers", false, "Class A", "Helpers")
	expectMember(t, c, "as Tom @admin", true, "admin")
	expectMember(t, c, "as Guest @everyone", false)

	later, err := New(sampleCommands, say.Language{}, strings.NewReader(""), io.Discard, c.files)
	if err != nil {
		t.Fatal(err)
	}
	expectMember(t, later, "", true, "admin")
	expectMember(t, later, "as Tom", true, "admin")
	expectMember(t, later, "as @ada byron", false, "Class A", "Helpers")
	expectMember(t, later, "as Ada Byron @Class B", false, "Class B")
}

func TestAFileOfRolesWithoutHoldersIsRead(t *testing.T) {
	files := t.TempDir()
	if err := os.WriteFile(filepath.Join(files, rolesFile), []byte("Champion\nOn fire\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := New(sampleCommands, say.Language{}, strings.NewReader(""), io.Discard, files)
	if err != nil {
		t.Fatal(err)
	}
	if roles, _ := c.Roles(t.Context(), chat.ConsoleServer); !roles.Below[hashOf("Champion")] || !roles.Below[hashOf("On fire")] {
		t.Errorf("%+v", roles)
	}
}
