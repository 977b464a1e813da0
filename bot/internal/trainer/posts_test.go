package trainer

import (
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// post sends the post that is due, and returns the zero posts.Post if none is.
func (w *world) post() posts.Post {
	claim, due := w.claim(store.TaskPost)
	if !due {
		return posts.Post{}
	}
	post := ok(w.Posts.PreparePost(w.t.Context(), claim, w.now))
	if post.Channel != 0 {
		w.must(w.Posts.PostSent(w.t.Context(), claim, post, 1, w.now))
	}
	w.must(w.Tasks.Release(w.t.Context(), claim))
	return post
}

// postsDuring runs the clock a minute at a time, and returns when each post went out.
func (w *world) postsDuring(length time.Duration) (sent []string) {
	for end := w.now.Add(length); w.now.Before(end); w.wait(time.Minute) {
		if w.post().Channel != 0 {
			sent = append(sent, w.now.Format("2 15:04"))
		}
	}
	return sent
}

func TestOnePostADayWhateverTheClocksDo(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		zone, from string
		minute     int
		want       string
	}{
		"skipped":             {"America/New_York", "2031-03-09 00:00", 150, "[9 03:00 10 02:30]"},
		"skipped in the east": {"Europe/Berlin", "2031-03-30 00:00", 150, "[30 03:00 31 02:30]"},
		"repeated":            {"America/New_York", "2031-11-02 00:00", 90, "[2 01:30 3 01:30]"},
		"midnight skipped":    {"America/Havana", "2031-03-08 23:00", 0, "[8 23:00 9 01:00 10 00:00]"},
		"last hour skipped":   {"America/Nuuk", "2031-03-29 22:00", 1410, "[29 22:59 30 23:30]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.at(c.zone, c.from)
			w.configure(admin.Changes{Channel: new(store.ID(9)), Zone: &c.zone, Minute: &c.minute})
			expect(w, "posts", fmt.Sprint(w.postsDuring(28*time.Hour)), c.want)
		})
	}
}

func TestPostsAfterDowntimeAndChanges(t *testing.T) {
	w := newWorld(t)
	w.expectRefusal(errorOf(w.Admin.Configure(t.Context(), w.as(di), admin.Changes{Posting: new(true)})), "channel")
	w.configure(admin.Changes{Channel: new(store.ID(9))})
	w.at("UTC", "2031-01-09 08:58")
	expect(w, "posts after days of downtime", fmt.Sprint(w.postsDuring(5*time.Minute)), "[9 09:00]")
	w.configure(admin.Changes{Minute: new(9*60 + 5)})
	w.configure(admin.Changes{Zone: new("Pacific/Pago_Pago")})
	expect(w, "posts after a later time and an earlier date", len(w.postsDuring(12*time.Hour)), 0)
	w.at("Pacific/Pago_Pago", "2031-01-10 08:00")
	w.configure(admin.Changes{Minute: new(0)})
	expect(w, "posts after an earlier time", fmt.Sprint(w.postsDuring(5*time.Minute)), "[10 08:00]")
}

func TestAClaimLapsesAndAPauseHolds(t *testing.T) {
	w := newWorld(t)
	w.configure(admin.Changes{Channel: new(store.ID(9))})
	ctx := t.Context()
	first, _ := w.claim(store.TaskPost)
	row := ok(w.Posts.PreparePost(ctx, first, w.now)).Today.Daily.Row
	w.configure(admin.Changes{Role: new(store.ID(7))})
	_, claimed, err := w.Tasks.Claim(ctx, store.TaskPost, store.DueTask{Scope: guild}, w.now)
	expect(w, "a second claim", fmt.Sprint(claimed, err), "false <nil>")

	w.restart()
	w.wait(tasks.ClaimTime)
	again, _ := w.claim(store.TaskPost)
	post := ok(w.Posts.PreparePost(ctx, again, w.now))
	expect(w, "the claim after a crash", fmt.Sprint(post.Today.Daily.Row, again.TriedAt.Unix()), fmt.Sprint(row, first.TriedAt.Unix()))
	w.must(w.Tasks.Release(ctx, first))
	expect(w, "tasks freed by a claim that lapsed", len(ok(w.Tasks.Due(ctx, store.TaskPost, w.now))), 0)
	w.must(w.Tasks.Retry(ctx, again, w.now))
	expect(w, "tasks free soon after a failure", len(ok(w.Tasks.Due(ctx, store.TaskPost, w.now.Add(5*time.Second)))), 1)

	w.must(w.Posts.PausePosts(ctx, again, post, "why", w.now))
	expect(w, "posts while paused", len(w.postsDuring(time.Hour)), 0)
	expect(w, "reason", w.configure(admin.Changes{}).Schedule.Paused, "why")
	w.configure(admin.Changes{Posting: new(true)})
	expect(w, "posts once fixed", len(w.postsDuring(time.Hour)), 1)
}

func TestRecap(t *testing.T) {
	w := newWorld(t)
	w.configure(admin.Changes{Channel: new(store.ID(9))})
	w.daily(ada)
	w.wait(24 * time.Hour)
	w.win(w.call(w.openDaily(ada), false))
	w.daily(bob)
	w.daily(cy)
	w.must(w.Admin.SetHidden(t.Context(), w.as(di), usecase.Person{ID: cy}, true))
	w.wait(24 * time.Hour)
	post := w.post()
	r := post.Yesterday
	expect(w, "recap", fmt.Sprint(post.Today.Daily.Number, post.ServerStreak, r.Finishers), "3 2 [{member2 30 true 1} {member1 20 false 2}]")
}

func TestAWeeksResult(t *testing.T) {
	w := newWorld(t)
	w.configure(admin.Changes{Channel: new(store.ID(9)), Rest: new(store.AllWeek &^ (1<<time.Monday | 1<<time.Tuesday))})
	for _, member := range []store.ID{ada, bob, cy, di} {
		w.daily(member)
	}
	w.wait(24 * time.Hour)
	for _, member := range []store.ID{ada, bob, cy} {
		w.daily(member)
	}
	w.wait(6 * 24 * time.Hour)
	week := w.post().Winners
	expect(w, "places", fmt.Sprint(week.Places), "[{1 member1 60 1 0} {2 member2 60 1 0} {3 member3 60 1 0} {4 member4 30 4 0}]")
	expect(w, "members who played every day", week.Regulars, 3)
}

func TestDataGoesThirtyDaysAfterRemoval(t *testing.T) {
	const day = 24 * time.Hour
	w := newWorld(t)
	sync := func(shard int, present bool) int {
		w.must(w.Servers.SyncServers(t.Context(), shard, 2, map[store.ID]bool{guild: present}, w.now))
		return len(ok(w.Tasks.Due(t.Context(), store.TaskPurge, w.now)))
	}
	w.daily(ada)
	w.configure(admin.Changes{Channel: new(store.ID(9))})
	for range 2 {
		expect(w, "deleted by another shard", sync(1, false), 0)
		w.wait(40 * day)
	}

	sync(0, false)
	expect(w, "posts while removed", len(w.postsDuring(time.Minute)), 0)
	w.wait(31 * day)
	expect(w, "deleted on being invited back", sync(0, true), 0)
	expect(w, "posts once back", len(w.postsDuring(time.Minute)), 1)

	sync(0, false)
	w.wait(20 * day)
	w.openDaily(bob) // the commands can outlast the bot's user
	w.wait(30*day - time.Second)
	expect(w, "deleted early", sync(0, false), 0)
	expect(w, "points", w.points(ada), 30)
	w.wait(time.Second)
	expect(w, "deleted", sync(0, false), 1)
	expect(w, "still to be deleted on being invited back", sync(0, true), 1)
	w.expectRefusal(errorOf(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceDaily})), "still deleting")
	claim, _ := w.claim(store.TaskPurge)
	expect(w, "the last batch", ok(w.Servers.Purge(t.Context(), claim, w.now)), true)
	expect(w, "points", w.points(ada), 0)
}

func TestAScheduledPuzzleIsHiddenUntilItsDailyCloses(t *testing.T) {
	w := newWorld(t)
	p := puzzles.Puzzle{Row: puzzles.Row{3, 9, 1, 2, 7}, Title: "Tuesday", Date: puzzles.DateOf(w.now) + 1}
	w.must(w.Lists.AddPuzzle(t.Context(), w.as(di), p))
	for _, c := range []struct {
		wall    string
		visible bool
	}{{"2031-01-06 12:00", false}, {"2031-01-07 12:00", false}, {"2031-01-08 00:59", false}, {"2031-01-08 01:00", true}} {
		w.at("UTC", c.wall)
		expect(w, "found", len(ok(w.Lists.SearchPuzzles(t.Context(), w.as(ada), "tue", false, 5))) == 1, c.visible)
		for _, name := range []string{"Tuesday", "id:1"} {
			expect(w, "playable", errorOf(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourcePuzzle, Mode: store.ModePlay, Puzzle: name})) == nil, c.visible)
		}
		if puzzles.DateOf(w.now) == p.Date {
			expect(w, "the daily", w.daily(bob).Game.Row.String(), p.Row.String())
		}
	}
	expect(w, "tally", ok(w.Lists.PuzzlePage(t.Context(), w.as(di), 0)).Tallies[0], store.Tally{Played: 1, Right: 1})
}

func TestPruningTakesWhatIsAWeekOld(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	round := ok(w.Rounds.Start(ctx, w.as(ada), rounds.Wanted{Source: store.SourceTyped, Mode: store.ModePlay, Row: puzzles.Row{1, 5, 233, 7}}))
	w.wait(7 * 24 * time.Hour)
	w.must(w.Upkeep.Prune(ctx, tasks.Claim{Scope: store.Host}, w.now))
	round = w.move(round, round.Game.Best())
	w.wait(time.Second)
	w.must(w.Upkeep.Prune(ctx, tasks.Claim{Scope: store.Host}, w.now))
	w.expectRefusal(errorOf(w.Rounds.Resign(ctx, w.as(ada), round.ID, 2)), "gone")
}
