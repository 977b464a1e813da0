package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"predictbot": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("DISCORD_API_URL", "http://127.0.0.1:1") // no script gets as far as calling it
		return nil
	}})
}

func TestDotEnvAsWindowsSavesIt(t *testing.T) {
	const text = "# settings\r\nDISCORD_TOKEN = \"a.b.c\"\r\nDATABASE_URL=C:\\bots\\new.db\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeff" + text, utf16} {
		path := filepath.Join(t.TempDir(), ".env")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := readDotEnv(path); got["DISCORD_TOKEN"] != "a.b.c" || got["DATABASE_URL"] != `C:\bots\new.db` {
			t.Errorf("%q: got %q, %v", saved, got, err)
		}
	}
}

func TestSolveTakesAnyLineEndAndLongRows(t *testing.T) {
	var out strings.Builder
	err := solveLines(strings.NewReader("\ufeff1 2\r\n3\r"+strings.Repeat("1 ", maxMoves+1)+"\n\nx"), &out, writeJSON)
	want := `{"winner":1,"margin":1,"scores":[2,1],"moves":"RL"}
{"winner":1,"margin":3,"scores":[3,0],"moves":"L"}
{"winner":1,"margin":1,"scores":[501,500]}
`
	if out.String() != want || err == nil || !strings.HasPrefix(err.Error(), "line 5:") {
		t.Fatal(&out, err)
	}
}
