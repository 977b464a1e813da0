package bot

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
)

// answers stand in for the fake Discord's, by path. One with a code is sent as a 403.
type answers map[string]string

// diagnose runs the doctor, and expects it to change nothing on Discord and to print no secret.
func diagnose(t *testing.T, config Config, given answers) (string, error) {
	t.Helper()
	discord := discordtest.New(t)
	discord.Set(func(b *discordtest.Behaviour) {
		b.Intercept = func(w http.ResponseWriter, r *http.Request, usual http.Handler) {
			answer, ok := given[strings.TrimPrefix(r.URL.Path, "/api/v10")]
			switch {
			case r.Method != http.MethodGet || !strings.HasPrefix(r.URL.Path, "/api/"):
				t.Errorf("the doctor sent %s %s", r.Method, r.URL.Path)
			case ok && strings.Contains(answer, `"code"`):
				http.Error(w, answer, http.StatusForbidden)
			case ok:
				fmt.Fprint(w, answer)
			case strings.HasSuffix(r.URL.Path, "/commands"):
				fmt.Fprint(w, `[]`)
			default:
				usual.ServeHTTP(w, r)
			}
		}
	})
	config.APIURL = discord.URL
	var out strings.Builder
	err := Doctor(t.Context(), config, &out)
	if strings.Contains(out.String(), discordtest.Token) || strings.Contains(out.String(), "hunter2") {
		t.Errorf("a secret is printed:\n%s", &out)
	}
	return out.String(), err
}

func TestTheDoctorPassesANewBotAndCreatesNothing(t *testing.T) {
	t.Parallel()
	database := testdb.SQLite(t)
	got, err := diagnose(t, Config{Token: discordtest.Token, DatabaseURL: database}, answers{
		"/applications/@me": `{"id":"1","name":"Rows\nand coins","integration_types_config":{"0":{},"1":{}}}`,
	})
	want := `^ok    Database       ` + regexp.QuoteMeta(database) + ` will be created.*
ok    Runner         RUNNER_SOCKET is not set.*
ok    Token          accepted.*
ok    Application    "Rows\\nand coins".*
ok    Clock          agrees.*
ok    Invitations    on.*
ok    Endpoint       no .*
ok    User installs  on.*
ok    Identifies     1000 of 1000 .*
ok    Commands       0 global.*
ok    Invite link    https://discord.com/oauth2/authorize\?client_id=1&.*permissions=\d+
$`
	if err != nil || !regexp.MustCompile(want).MatchString(got) {
		t.Fatalf("%v\n%s", err, got)
	}
	if _, err := os.Stat(database); err == nil {
		t.Fatal("the database was created")
	}
}

func TestTheDoctorsFindings(t *testing.T) {
	t.Parallel()
	const (
		application, global, own = "/applications/@me", "/applications/1/commands", "/applications/1/guilds/7/commands"
		two, activity            = `[{"id":"2","type":1},{"id":"3","type":1}]`, `[{"id":"4","type":4}]`
	)
	quota := func(remaining int) answers {
		return answers{"/gateway/bot": fmt.Sprintf(`{"session_start_limit":{"total":1000,"remaining":%d,"reset_after":5400000}}`, remaining)}
	}
	inServers := func(count int) answers {
		return answers{
			application:         fmt.Sprintf(`{"id":"1","approximate_guild_count":%d}`, count),
			"/users/@me/guilds": `[{"id":"6","name":"Clean"},{"id":"7","name":"Trial"}]`, global: two, own: two,
		}
	}
	used, newer, owned, unowned := testdb.SQLite(t), testdb.SQLite(t), testdb.SQLite(t), testdb.SQLite(t)
	for _, path := range []string{used, newer, owned, unowned} {
		testdb.Open(t, path)
	}
	testdb.Exec(t, owned, `INSERT INTO owners VALUES (-1, 9)`)
	testdb.Exec(t, unowned, `INSERT INTO servers VALUES (7, 'UTC', 0, FALSE, 0, 0, 0, 0, 0, '', '', TRUE)`)
	testdb.Exec(t, newer, `INSERT INTO predictbot_migrations (version_id, is_applied) VALUES (999, TRUE)`)

	for _, c := range []struct {
		settings string
		given    answers
		line     string
	}{
		{"DATABASE_URL=" + used, nil, `ok +Database .*test\.db, format [1-9]\d*, can be written$`},
		{"DATABASE_URL=" + newer, nil, `FAIL +Database .*test\.db.*format 999.*upgrade predictbot`},
		{"DATABASE_URL=postgres://me:hunter2@127.0.0.1:1/bot", nil, `FAIL +Database .*me@127\.0\.0\.1:1/bot.*is running`},
		{"HTTP_ADDR=8080", nil, `FAIL +Settings +HTTP_ADDR`},
		{"DISCORD_TOKEN=", nil, `FAIL +Token +DISCORD_TOKEN is not set`},
		{"DISCORD_TOKEN=a.hunter2.c", nil, `FAIL +Token .*rejected.*reset it`},
		{"DISCORD_TOKEN=hunter2", nil, `FAIL +Token .*not the client secret`},
		{"", answers{application: `{"code":0,"message":"no ` + discordtest.Token + ` here"}`}, `FAIL +Token +not checked.*no \[secret\] here`},
		{"", answers{application: `{"id":"1","interactions_endpoint_url":"https://old.example/"}`}, `FAIL +Endpoint .*old\.example.*empty the`},
		{"", answers{application: `{"id":"1","integration_types_config":{"0":{}}}`}, `ok +User installs +off.*tick User Install`},
		{"", answers{application: `{"id":"1","integration_types_config":{"1":{}}}`}, `FAIL +Invitations +off.*tick Guild Install`},
		{"", answers{application: `{"id":"1","bot_require_code_grant":true}`}, `FAIL +Invitations .*Code Grant`},
		{"", answers{application: `{"id":"1","bot_public":false}`}, `ok +Invitations +the bot is private`},
		{"DATABASE_URL=" + owned, nil, `FAIL +Owner .*ID 9.*predictbot adopt`},
		{"DATABASE_URL=" + unowned, answers{"/users/@me/guilds": `[{"id":"6"}]`}, `FAIL +Owner .*none of the database's servers.*predictbot adopt`},
		{"DATABASE_URL=" + unowned, inServers(2), `ok +Invite link`},
		{"", quota(500), `ok +Identifies +500 of 1000`},
		{"", quota(101), `warn +Identifies +101 of 1000.*restarting`},
		{"", quota(100), `FAIL +Identifies +100 of 1000.*for 1h30m`},
		{"", inServers(2), `warn +Commands +2 global and 2 left in the server "Trial".*invite it again`},
		{"", inServers(maxServersChecked + 1), `ok +Commands +2 global`},
		{"", answers{global: `{"code":0}`}, `warn +Commands +not checked`},
		{"DISCORD_GUILD_ID=7", answers{global: activity, own: two}, `ok +Commands +2 in server 7 and none global`},
		{"DISCORD_GUILD_ID=7", answers{global: two, own: two}, `warn +Commands +2 global and 2 in server 7.*invite it again`},
		{"DISCORD_GUILD_ID=7", answers{global: two}, `warn +Commands +2 global, which will appear twice`},
		{"DISCORD_GUILD_ID=7", answers{own: `{"code":50001}`}, `FAIL +Commands +the bot is not in the server.*\nok +Invite link`},
	} {
		env := map[string]string{"DISCORD_TOKEN": discordtest.Token, "DATABASE_URL": testdb.SQLite(t)}
		name, value, _ := strings.Cut(c.settings, "=")
		env[name] = value
		config, err := LoadConfig(func(name string) string { return env[name] })
		if err != nil {
			t.Fatal(err)
		}
		got, err := diagnose(t, config, c.given)
		if !regexp.MustCompile(`(?m)^`+c.line).MatchString(got) || (err != nil) != strings.HasPrefix(c.line, "FAIL") {
			t.Errorf("want %s, got %v and\n%s", c.line, err, got)
		}
	}
}

func TestTheDoctorSaysWhenTheClockIsWrong(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	discord.Set(func(b *discordtest.Behaviour) { b.Skew = -400 * 24 * time.Hour })
	var out strings.Builder
	err := Doctor(t.Context(), Config{Token: discordtest.Token, APIURL: discord.URL, DatabaseURL: testdb.SQLite(t)}, &out)
	if err != nil || !strings.Contains(out.String(), "warn  Clock          this machine's clock is 400 days ahead of Discord's") {
		t.Fatalf("%v\n%s", err, &out)
	}
}
