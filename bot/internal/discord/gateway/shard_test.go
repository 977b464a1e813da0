package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/store"
)

func sending(frame string) func(*discordtest.Conn) {
	return func(c *discordtest.Conn) { c.Send(frame) }
}
func closing(code int) func(*discordtest.Conn) { return func(c *discordtest.Conn) { c.Close(code) } }

func TestComesBackFromALostConnection(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault      func(*discordtest.Conn)
		forgotten  bool
		identifies int
	}{
		"dropped socket": {(*discordtest.Conn).Drop, false, 1},
		"op 7":           {sending(`{"op":7}`), false, 1},
		"close 4000":     {closing(4000), false, 1},
		"op 9":           {sending(`{"op":9,"d":false}`), true, 2},
		"close 4007":     {closing(4007), true, 2},
		"close 4009":     {closing(4009), true, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.start()
			if c.forgotten {
				r.ForgetSessions()
			}
			r.EachConn(c.fault)
			r.expectService()
			if record := r.Record(); len(record.Identifies) != c.identifies || len(record.CloseCodes) > 0 {
				t.Fatalf("want %d identifies and no close frame, which would end the session: %+v", c.identifies, record)
			}
		})
	}
}

func TestGivesUpADeadSession(t *testing.T) {
	t.Parallel()
	for code, resumes := range map[int]int{4007: 0, 4009: 0, 4000: maxResumes} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := newRig(t)
			r.start()
			r.Set(func(b *discordtest.Behaviour) {
				b.Admit = func(c *discordtest.Conn) bool {
					if len(r.Record().Identifies) == 1 {
						c.Close(code)
					}
					return len(r.Record().Identifies) > 1
				}
			})
			r.EachConn(closing(code))
			r.expectService()
			if got := r.Record().Resumes; got != resumes {
				t.Fatalf("%d resumes, want %d", got, resumes)
			}
		})
	}
}

func TestComesBackFromAHandshakeThatHangs(t *testing.T) {
	t.Parallel()
	nothing := func(*discordtest.Conn) {}
	for name, b := range map[string]discordtest.Behaviour{
		"no hello":            {Greet: once(nothing)},
		"op 7 before hello":   {Greet: once(sending(`{"op":7}`))},
		"no ready":            {Admit: once(nothing)},
		"op 11 for ready":     {Admit: once(sending(`{"op":11}`))},
		"op 9 for ready":      {Admit: once(sending(`{"op":9,"d":false}`))},
		"an event, not ready": {Admit: once(func(c *discordtest.Conn) { c.Dispatch("TYPING_START", `{}`) })},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.timing.handshake = time.Second
			r.Set(func(set *discordtest.Behaviour) { set.Greet, set.Admit = b.Greet, b.Admit })
			r.launch()
			r.expectService()
		})
	}
}

func TestNoticesMissedHeartbeats(t *testing.T) {
	r := newRig(t)
	r.timing.silence = 500 * time.Millisecond
	r.Set(func(b *discordtest.Behaviour) { b.Heartbeat = time.Second })
	r.start()
	r.Set(func(b *discordtest.Behaviour) { b.Deaf = true })
	discordtest.Await(t, "a resume", func() bool { return r.Record().Resumes > 0 })
	r.Set(func(b *discordtest.Behaviour) { b.Deaf = false })
	r.expectService()
}

func TestAQuietConnectionGetsNoExtraHeartbeats(t *testing.T) {
	r := newRig(t)
	r.timing.silence = 2 * time.Second
	r.start()
	discordtest.Await(t, "the first heartbeat", func() bool { return r.Record().Heartbeats > 0 })
	time.Sleep(r.timing.silence + time.Second)
	if record := r.Record(); record.Heartbeats != 1 || record.Resumes != 0 {
		t.Fatalf("%+v", record)
	}
}

func TestResumesAtTheResumeURLUnlessThatFails(t *testing.T) {
	r := newRig(t)
	r.start()
	resume := func(want string) {
		t.Helper()
		r.EachConn((*discordtest.Conn).Drop)
		r.expectService()
		got := strings.TrimSuffix(r.ConnFor(0).Path, "/")
		if got != want || len(r.Record().Identifies) != 1 {
			t.Fatalf("resumed at %s, want %s: %+v", got, want, r.Record())
		}
	}
	resume(discordtest.ResumePath)
	r.Disturb(discordtest.ResumePath, 1, discordtest.FailWith(http.StatusBadGateway, 0))
	resume("/socket")
	resume(discordtest.ResumePath)
}

func TestAStormOfOp9CannotUseUpTheIdentifies(t *testing.T) {
	r := newRig(t)
	var connections atomic.Int64
	r.Set(func(b *discordtest.Behaviour) {
		b.Quota = 505 // five more are free, and then each must wait
		b.Greet = func(*discordtest.Conn) bool { connections.Add(1); return true }
		b.Admit = func(c *discordtest.Conn) bool { c.Send(`{"op":9,"d":false}`); return false }
	})
	lookups := r.Disturb("/gateway/bot", 0, nil)
	r.launch()
	discordtest.Await(t, "the quota to bite", func() bool { return lookups.Load() == 8 })
	r.stop()
	<-r.ended
	if n := len(r.Record().Identifies); n != 6 || connections.Load() != 6 {
		t.Fatalf("%d identifies on %d connections, want 6 on 6", n, connections.Load())
	}
}

func TestQuotaOutlastsADayOfCrashes(t *testing.T) {
	remaining, left := 1000, 24*time.Hour
	for left > 0 {
		wait, allowed := quotaWait(api.IdentifyQuota{Total: 1000, Remaining: remaining, ResetAfter: int(left.Milliseconds())})
		left -= wait
		if allowed {
			remaining--
		}
	}
	if remaining < 100 || remaining > 110 {
		t.Fatalf("%d identifies are left", remaining)
	}
}

func TestBackoffGrowsWithJitterToItsCap(t *testing.T) {
	timing, pauses := realTiming(), map[time.Duration]bool{}
	for i := range 50 {
		pause := timing.backoff(i)
		pauses[pause] = true
		if pause > timing.lastRetry || i > 5 && pause < timing.lastRetry/2 {
			t.Fatalf("pause %d is %v", i, pause)
		}
	}
	if len(pauses) < 40 {
		t.Fatalf("only %d different pauses", len(pauses))
	}
}

func TestFatalClosesSayWhatToDo(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{4004: "DISCORD_TOKEN", 4010: "SHARD_COUNT", 4011: "SHARD_COUNT", 4013: "upgrade", 4014: "upgrade"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := newRig(t)
			r.Set(func(b *discordtest.Behaviour) { b.Admit = once(closing(code)) })
			r.launch()
			<-r.ended
			if r.err == nil || !strings.Contains(r.err.Error(), advice) || len(r.Record().Identifies) != 1 {
				t.Fatalf("ended with %v after %+v", r.err, r.Record())
			}
		})
	}
}

func TestAFatalCloseInServiceIsNeverRetried(t *testing.T) {
	r := newRig(t)
	r.start()
	r.EachConn(closing(4004))
	<-r.ended
	if !errors.Is(r.err, api.ErrBadToken) || r.Record().Resumes > 0 {
		t.Fatalf("ended with %v after %+v", r.err, r.Record())
	}
}

func TestOpenWaitsForDiscordButNotForAGoodToken(t *testing.T) {
	r := newRig(t)
	r.Disturb("/applications/@me", 6, discordtest.FailWith(http.StatusServiceUnavailable, 0))
	r.open()
	r.config.Token = "wrong"
	if _, err := open(t.Context(), r.config, r.timing); !errors.Is(err, api.ErrBadToken) {
		t.Fatal(err)
	}
}

func TestShardsFollowAdviceWithinConcurrency(t *testing.T) {
	r := newRig(t)
	r.timing.identify = 100 * time.Millisecond
	r.Set(func(b *discordtest.Behaviour) { b.Shards, b.Concurrency = 4, 2 })
	r.start()
	byShard := map[[2]int]discordtest.Identify{}
	for _, identify := range r.Record().Identifies {
		byShard[identify.Shard] = identify
		if identify.Intents != int(discordgo.IntentsGuilds) {
			t.Errorf("asked for intents %b", identify.Intents)
		}
	}
	for id := range 2 {
		if gap := byShard[[2]int{id + 2, 4}].At.Sub(byShard[[2]int{id, 4}].At); len(byShard) != 4 || gap.Abs() < r.timing.identify {
			t.Fatalf("identifies: %+v", byShard)
		}
	}
}

func TestRunsOnlyItsOwnShards(t *testing.T) {
	r := newRig(t)
	r.config.ShardCount, r.config.ShardIDs = 4, []int{0, 3}
	r.start()
	if r.ConnFor(3) == nil || r.ConnFor(1) != nil || r.gateway.share() != 0.5 {
		t.Fatalf("%+v, with a share of %v", r.Record(), r.gateway.share())
	}
}

func TestRosterFollowsRemovalsButNotOutages(t *testing.T) {
	r := newRig(t)
	var latest atomic.Pointer[map[store.ID]bool]
	var failed atomic.Bool
	r.Roster = func(_ context.Context, _, _ int, servers map[store.ID]bool) error {
		if !failed.Swap(true) {
			return errors.New("the database is down")
		}
		latest.Store(&servers)
		return nil
	}
	has := func(n int) bool { return latest.Load() != nil && (*latest.Load())[discordtest.Guild(n)] }
	r.start()
	discordtest.Await(t, "the roster, at the second try", func() bool { return has(7) })
	r.ConnFor(0).Dispatch("GUILD_DELETE", fmt.Sprintf(`{"id":"%v","unavailable":true}`, discordtest.Guild(1)))
	r.ConnFor(0).Dispatch("GUILD_DELETE", fmt.Sprintf(`{"id":"%v"}`, discordtest.Guild(2)))
	r.ConnFor(0).Dispatch("GUILD_CREATE", fmt.Sprintf(`{"id":"%v"}`, discordtest.Guild(9)))
	discordtest.Await(t, "the changes", func() bool { return has(9) })
	if !has(1) || has(2) {
		t.Fatalf("roster: %v", *latest.Load())
	}

	r.Set(func(b *discordtest.Behaviour) { b.Guilds = 7 })
	r.ForgetSessions()
	r.EachConn((*discordtest.Conn).Drop)
	discordtest.Await(t, "a removal that happened offline", func() bool { return !has(7) })
}

func TestAJoinIsReportedAgainOnlyIfThatFailed(t *testing.T) {
	r := newRig(t)
	first, second := discordtest.Guild(8), discordtest.Guild(9)
	reports, failed := make(chan store.ID, 10), false
	r.Joined = func(_ context.Context, join api.Join) error {
		reports <- join.Server
		if !failed {
			failed = true
			return errors.New("the database is down")
		}
		return nil
	}
	r.start()
	add := func(server store.ID) {
		r.ConnFor(0).Dispatch("GUILD_CREATE", fmt.Sprintf(`{"id":"%v","joined_at":%q}`, server, time.Now().Format(time.RFC3339)))
	}
	add(first)
	discordtest.Await(t, "a second try", func() bool { return len(reports) >= 2 })
	add(second)
	discordtest.Await(t, "the next join", func() bool { return len(reports) >= 3 })
	if got := []store.ID{<-reports, <-reports, <-reports}; !slices.Equal(got, []store.ID{first, first, second}) {
		t.Fatal(got)
	}
}

func TestStoppingFinishesRepliesInFlight(t *testing.T) {
	r := newRig(t)
	working := make(chan struct{})
	r.Handle = func(ctx context.Context, in *chat.Request, out chat.Responder) {
		_ = out.Defer(ctx, false)
		<-working
		hello(ctx, in, out)
	}
	r.start()
	x := r.Type(member, "predict")
	r.next(x)
	r.stop()
	discordtest.Await(t, "a clean close", func() bool { return slices.Equal(r.Record().CloseCodes, []int{1000}) })
	close(working)
	<-r.ended
	if r.err != nil || r.next(x).Content != "hello" {
		t.Fatal(r.err)
	}
}

func TestBadEventsAndPanicsCostNothingElse(t *testing.T) {
	r := newRig(t)
	r.Handle = func(ctx context.Context, in *chat.Request, out chat.Responder) {
		if in.Command != "predict" {
			panic("not predict")
		}
		hello(ctx, in, out)
	}
	r.start()
	for _, fields := range []string{
		`"type":2,"data":7`, `"type":99`, `"type":2,"data":{"name":"predict"}`,
		member.Fields() + `,"type":5,"data":{"components":[{"type":18}]}`,
		member.Fields() + `,"type":2,"data":{"name":"x","options":[null]}`,
	} {
		r.Interact(0, fields)
	}
	r.Type(member, "explode")
	r.expectService()
}

// lines is a log that a test can wait on.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestTheLogSaysWhyAnInteractionWasIgnored(t *testing.T) {
	r, log := newRig(t), make(lines, 100)
	r.config.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	r.start()
	r.Interact(0, member.Fields()+`,"type":3,"data":{"custom_id":7}`)
	if line := <-log; !strings.Contains(line, "data.custom_id") || strings.Contains(line, discordtest.TokenPrefix) {
		t.Fatal(line)
	}
}

func TestAnInteractionArrivesUnderEitherName(t *testing.T) {
	r := newRig(t)
	r.Handle = func(ctx context.Context, in *chat.Request, out chat.Responder) {
		_, _ = out.Reply(ctx, chat.Reply{Message: chat.Message{Content: in.Button}})
	}
	r.start()
	const lookalike = `"t":"INTERACTION_CREATE"`
	if got := r.next(r.Click(member, lookalike)).Content; got != lookalike {
		t.Fatalf("a member's text became %s", got)
	}

	conn := r.ConnFor(0)
	r.EachConn(func(*discordtest.Conn) {}) // so that the fake does not send the next one itself
	x := r.Click(member, "spaced")
	conn.Send(fmt.Sprintf(`{"op": 0, "s": 9, "t": "INTERACTION_CREATE", "d": %s}`, x.Event))
	if got := r.next(x).Content; got != "spaced" {
		t.Fatal(got)
	}
}

func TestEveryInteractionInAReadIsRenamed(t *testing.T) {
	data := []byte(`{"t":"INTERACTION_CREATE"}{"t":"READY"}{"t":"INTERACTION_CREATE"}{"t":"INTERAC`)
	renameInteractions(data)
	if string(data) != `{"t":"interaction_create"}{"t":"READY"}{"t":"interaction_create"}{"t":"INTERAC` {
		t.Fatal(string(data))
	}
}

func TestARepeatedInteractionIsHandledOnce(t *testing.T) {
	r := newRig(t)
	var handled atomic.Int64
	r.Handle = func(ctx context.Context, request *chat.Request, out chat.Responder) {
		handled.Add(1)
		hello(ctx, request, out)
	}
	r.start()
	x := r.Type(member, "predict")
	r.ConnFor(0).Dispatch("INTERACTION_CREATE", string(x.Event))
	r.next(x)
	r.EachConn((*discordtest.Conn).Drop)
	r.awaitOnline()
	r.ConnFor(0).Dispatch("INTERACTION_CREATE", string(x.Event))
	r.expectService()
	r.stop()
	<-r.ended
	if handled.Load() != 2 {
		t.Fatalf("two interactions were handled %d times", handled.Load())
	}
}

func TestTheIdentifyHasAStatus(t *testing.T) {
	r := newRig(t)
	r.start()
	if status := r.Record().Identifies[0].Presence.Status; status != "online" {
		t.Fatalf("the status is %q", status)
	}
}
