package bot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/setup"
	"predictbot/store"
)

var answerStreak = regexp.MustCompile(`Answer streak: (\d+)`)

// predict asks for a round and calls it rightly, and returns the streak that the member is shown.
func predict(ctx context.Context, discord *discordtest.Server, who discordtest.Member) (int, error) {
	round, err := discord.Type(who, "predict").Result(ctx)
	if err != nil {
		return 0, err
	}
	verdict, err := discord.Click(who, round.Button(round.Row().Winner().String())).Result(ctx)
	if err != nil {
		return 0, err
	}
	match := answerStreak.FindStringSubmatch(verdict.Text())
	if match == nil {
		return 0, fmt.Errorf("got %q, then %q", round.Text(), verdict.Text())
	}
	return strconv.Atoi(match[1])
}

// expectServed has a new member answer rightly, and expects it to count once.
func expectServed(t *testing.T, discord *discordtest.Server, who discordtest.Member) {
	t.Helper()
	if got, err := predict(t.Context(), discord, who); got != 1 {
		t.Fatalf("%+v has a streak of %d, want 1: %v", who, got, err)
	}
}

func TestHealthMetricsAndShutdown(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts and stops the whole bot")
	}
	t.Parallel()
	discord := discordtest.New(t)
	p := launch(t, discord, testdb.SQLite(t))
	expectServed(t, discord, discordtest.Member{})

	discord.Set(func(b *discordtest.Behaviour) { b.Greet = func(c *discordtest.Conn) bool { c.Drop(); return false } })
	discord.EachConn((*discordtest.Conn).Drop)
	p.awaitHealth(http.StatusServiceUnavailable)
	discord.Set(func(b *discordtest.Behaviour) { b.Greet = nil })
	p.awaitHealth(http.StatusOK)

	_, figures := p.get("/metrics")
	for _, pattern := range []string{
		`predictbot_interactions_total{command="predict",outcome="ok"} 2`,
		`predictbot_interaction_seconds_count{command="predict"} 2`,
		`\npredictbot_gateway_reconnects_total [1-9]`,
	} {
		if !regexp.MustCompile(pattern).MatchString(figures) {
			t.Errorf("no metric matches %s", pattern)
		}
	}
	if err := p.Process.Signal(syscall.SIGTERM); err != nil || p.Wait() != nil || !strings.Contains(p.logged(), "permissions=52224") {
		t.Fatal(err, p.ProcessState)
	}
}

func TestOverTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SSL_CERT_FILE is not honoured everywhere")
	}
	t.Parallel()
	discord := discordtest.New(t)
	p := launch(t, discord, testdb.SQLite(t), discord.ServeTLS(t)...)
	expectServed(t, discord, discordtest.Member{})
	discord.EachConn(func(c *discordtest.Conn) { c.Close(4004) })
	if p.Wait() == nil || !strings.Contains(p.logged(), "DISCORD_TOKEN") || discord.Record().Resumes > 0 {
		t.Fatal(p.ProcessState, discord.Record())
	}
}

func TestOnlyWhatARestartCannotCureIsTheHostsFault(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the bot several times")
	}
	t.Parallel()
	for _, c := range []struct {
		closeCode int
		setting   string
		want      int
	}{{4004, "SHARD_COUNT=", 78}, {4014, "SHARD_COUNT=", 78}, {4011, "SHARD_COUNT=1", 78}, {4011, "SHARD_COUNT=", 1}} {
		discord := discordtest.New(t)
		p := launch(t, discord, testdb.SQLite(t), c.setting)
		discord.EachConn(func(conn *discordtest.Conn) { conn.Close(c.closeCode) })
		if p.Wait() == nil || p.ProcessState.ExitCode() != c.want {
			t.Errorf("%+v: %v", c, p.ProcessState)
		}
	}

	discord := discordtest.New(t)
	config := Config{Token: "a.wrong.token", APIURL: discord.URL, DatabaseURL: testdb.SQLite(t), Log: io.Discard}
	if err := Run(t.Context(), config); !setup.IsFault(err) {
		t.Errorf("a rejected token: %v", err)
	}
	config.HTTPAddr = strings.TrimPrefix(discord.URL, "http://")
	if err := Run(t.Context(), config); err == nil || setup.IsFault(err) {
		t.Errorf("a port in use: %v", err)
	}
}

func TestTheLogNamesTheDatabaseAndSaysWhenItIsNew(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for _, want := range []string{"creating a new, empty database", "opening the database"} {
		var out strings.Builder
		if err := withDatabase(t.Context(), Config{}, newLogger(Config{Log: &out}), func(*store.Store) error { return nil }); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(out.String(), want) || !strings.Contains(out.String(), filepath.Join(folder, "predictbot.db")) {
			t.Errorf("want %q, got %s", want, &out)
		}
	}
}

func TestNothingShownIsLostToACrash(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the bot several times")
	}
	t.Parallel()
	discord, database := discordtest.New(t), testdb.SQLite(t)
	discord.Set(func(b *discordtest.Behaviour) { b.Step = time.Second })
	p := launch(t, discord, database)
	ctx, stop := context.WithCancel(t.Context())
	var shown [16]int
	var rounds atomic.Int64
	var load sync.WaitGroup
	for n := range shown {
		load.Go(func() {
			for {
				streak, err := predict(ctx, discord, discordtest.Member{Guild: n % 8, Number: n})
				if err != nil {
					return
				}
				shown[n] = streak
				rounds.Add(1)
			}
		})
	}
	discordtest.Await(t, "some load", func() bool { return rounds.Load() > 200 })
	p.kill()
	stop()
	load.Wait()

	discord.EachConn((*discordtest.Conn).Drop)
	launch(t, discord, database)
	for n, seen := range shown {
		// One verdict may have been stored and never shown.
		if next, err := predict(t.Context(), discord, discordtest.Member{Guild: n % 8, Number: n}); next <= seen || next > seen+2 {
			t.Errorf("member %d was shown %d, and is now at %d: %v", n, seen, next, err)
		}
	}
}

func TestTwoProcessesShareTheShardsAndTheWork(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		launch(t, discord, database, "SHARD_COUNT=4", "SHARD_IDS=0,1")
		expectServed(t, discord, discordtest.Member{Guild: 1})
		launch(t, discord, database, "SHARD_COUNT=4", "SHARD_IDS=2,3")
		for guild := range 8 {
			who := discordtest.Member{Guild: guild, Number: 1}
			expectServed(t, discord, who)
			channel := fmt.Sprintf(`{"name":"channel","type":7,"value":"%v"}`, discordtest.Channel(guild))
			if _, err := discord.Type(who, "settings", channel, `{"name":"time","type":3,"value":"0:00"}`).Result(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		quiz := discord.Type(discordtest.Member{}, "quiz", `{"name":"seconds","type":4,"value":1}`)
		for _, want := range []string{"Anyone can answer", "Nobody answered"} {
			if answer, err := quiz.Next(t.Context()); !strings.Contains(answer.Text(), want) {
				t.Fatal(answer, err)
			}
		}
		discordtest.Await(t, "a post in every server", func() bool { return len(discord.Record().Posts) >= 8 })
	})
}

func TestTheConsoleKeepsProgress(t *testing.T) {
	path := testdb.SQLite(t)
	for _, c := range [][2]string{
		{"/play numbers:1 5 233 7\nTake left\nTake right\n/moderate streak member:Ada days:3\n" + strings.Repeat("/help\n", 40), "You won"},
		{"as Ada\n/leaderboard board:streak\n/duel\nas Bob\nAccept\nResign", "#1 Ada · 3"},
		{"/leaderboard board:duels", "#1 Ada · 1600?"},
	} {
		var out strings.Builder
		if err := RunConsole(t.Context(), path, "en", nil, strings.NewReader(c[0]), &out); err != nil || !strings.Contains(out.String(), c[1]) || strings.Contains(out.String(), "⚠") {
			t.Fatal(err, &out)
		}
	}
}

// Server 0 is in READY, as one is that added the bot while it was down. Server 1 has had the bot for two days.
func TestAServerThatAddedTheBotLatelyIsWelcomed(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	launch(t, discord, testdb.SQLite(t))
	create := func(guild int, ago time.Duration) {
		discord.ConnFor(guild).Dispatch("GUILD_CREATE", fmt.Sprintf(
			`{"id":"%v","joined_at":%q,"system_channel_id":"%v","roles":[{"id":"%[1]v","permissions":"8"}],"channels":[{"id":"%[3]v"}]}`,
			discordtest.Guild(guild), time.Now().Add(-ago).Format(time.RFC3339), discordtest.Channel(guild)))
	}
	create(1, 48*time.Hour)
	create(0, 20*time.Hour)
	create(9, 0)
	discordtest.Await(t, "two welcomes", func() bool {
		return len(discord.PostsIn(discordtest.Channel(0))) > 0 && len(discord.PostsIn(discordtest.Channel(9))) > 0
	})
	if posts := discord.Record().Posts; len(posts) != 2 || posts[0].Button("Set up") == "" {
		t.Fatalf("%+v", posts)
	}
}
