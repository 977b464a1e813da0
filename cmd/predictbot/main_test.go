package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"predictbot/puzzles"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"predictbot": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("DISCORD_API_URL", "http://127.0.0.1:1") // no script gets as far as calling it
		return nil
	}})
}

func TestOnlyWhatTheHostMustMendStopsTheUnit(t *testing.T) {
	unit, err := os.ReadFile("../../predictbot.service")
	if err != nil {
		t.Fatal(err)
	}
	for setting, stops := range map[string]bool{
		"DISCORD_TOKEN=": true, "LOG_LEVEL=loud": true, "DATABASE_URL=no/such/folder.db": true,
		"DATABASE_URL=postgres://127.0.0.1:1/bot": false,
	} {
		run := exec.Command("predictbot", "run") // TestMain has put it on the PATH
		run.Dir = t.TempDir()
		run.Env = []string{"DISCORD_TOKEN=a.b.c", "DISCORD_API_URL=http://127.0.0.1:1", setting}
		out, err := run.CombinedOutput()
		rule := fmt.Sprintf("\nRestartPreventExitStatus=%d\n", run.ProcessState.ExitCode())
		if err == nil || strings.Contains(string(unit), rule) != stops {
			t.Errorf("%s: %v: %s", setting, err, out)
		}
	}
}

func TestTheHostsCollectorSettingsWin(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	for set, want := range map[string][2]int64{"": {gcPercent, memoryLimit}, "GOGC": {100, memoryLimit}, "GOMEMLIMIT": {gcPercent, math.MaxInt64}} {
		env := map[string]string{set: "off"}
		tuneCollector(func(name string) string { return env[name] })
		got := [2]int64{int64(debug.SetGCPercent(100)), debug.SetMemoryLimit(math.MaxInt64)}
		if got != want {
			t.Errorf("with %q set: got %v, want %v", set, got, want)
		}
	}
}

func TestSolveTakesAnyLineEndAndLongRows(t *testing.T) {
	var out strings.Builder
	in := rowSource{stdin: strings.NewReader("\ufeff1 2\r\n3\r" + strings.Repeat("1 ", maxMoves+1) + "\n\nx")}
	err := in.each(func(row puzzles.Row) error { return writeGame(&out, row, true) })
	want := `{"winner":1,"margin":1,"scores":[2,1],"moves":"RL"}
{"winner":1,"margin":3,"scores":[3,0],"moves":"L"}
{"winner":1,"margin":1,"scores":[501,500]}
`
	if out.String() != want || err == nil || !strings.HasPrefix(err.Error(), "line 5:") {
		t.Fatal(&out, err)
	}
}
