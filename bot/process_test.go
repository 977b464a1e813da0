package bot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/internal/setup"
)

// TestMain lets the test binary stand in for the program, so that tests can signal and kill it.
func TestMain(m *testing.M) {
	if os.Getenv("PREDICTBOT_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	config, err := LoadConfig(os.Getenv)
	if err == nil {
		err = Run(ctx, config)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(setup.ExitCode(err))
	}
}

// A child is a running bot.
type child struct {
	*exec.Cmd
	t            testing.TB
	log, address string
}

func launch(t testing.TB, discord *discordtest.Server, database string, settings ...string) *child {
	t.Helper()
	p := &child{Cmd: exec.Command(os.Args[0]), t: t, log: filepath.Join(t.TempDir(), "log")}
	p.Env = append([]string{
		"PREDICTBOT_TEST_CHILD=1", "DISCORD_TOKEN=Bot " + discordtest.Token, "DISCORD_API_URL=" + discord.URL,
		"DATABASE_URL=" + database, "HTTP_ADDR=127.0.0.1:0", "LOG_LEVEL=debug",
	}, settings...)
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p.Stderr = log
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.kill()
		log := p.logged()
		if t.Failed() || strings.Contains(log, discordtest.Token) || strings.Contains(log, discordtest.TokenPrefix) || strings.Contains(log, "DATA RACE") {
			t.Errorf("the log:\n%.4000s", log)
		}
	})
	discordtest.Await(t, "the bot's address", func() bool {
		p.address = strings.TrimSpace(regexp.MustCompile(`127\.0\.0\.1:\d+\n`).FindString(p.logged()))
		return p.address != ""
	})
	p.awaitHealth(http.StatusOK)
	return p
}

func (p *child) kill() {
	_ = p.Process.Kill() // it may have ended
	_ = p.Wait()
}

func (p *child) logged() string {
	log, _ := os.ReadFile(p.log)
	return string(log)
}

func (p *child) get(path string) (status int, body string) {
	response, err := http.Get("http://" + p.address + path)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func (p *child) awaitHealth(want int) {
	p.t.Helper()
	discordtest.Await(p.t, fmt.Sprint("/healthz to be ", want), func() bool { status, _ := p.get("/healthz"); return status == want })
}
