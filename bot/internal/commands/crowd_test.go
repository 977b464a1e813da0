package commands_test

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/store"
)

// These benchmarks are the cases in which one member's or server's size could reach another.

// series is SQL for a table n whose column i counts from 0.
func series(count int) string {
	return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, count-1)
}

// history is SQL that shares finished rounds among members from Ada on.
func history(members, rounds int) string {
	return historyWith(members, rounds, `, 0, 0, ''`, `, '', 0`)
}

// historyWith takes the values of the columns that were added after format 1.
func historyWith(members, rounds int, ofMembers, ofRounds string) string {
	const rating = `, 1500, 100, 0.06, 10`
	return fmt.Sprintf(series(members)+`INSERT INTO members SELECT %[1]d, %[2]d + i, 'name', FALSE, 0, 0, 0, 0, 0, 0, 0, 0`+rating+rating+rating+ofMembers+` FROM n WHERE TRUE
			ON CONFLICT DO NOTHING;`+series(rounds)+`
		INSERT INTO rounds SELECT 2000000000000000000 + i * 37748736123, %[1]d, %[2]d + i * 7919 %% %[3]d, 'predict', 'rated', 'medium', FALSE, 0, '', 0,
			'[' || (1 + i %% 15) || ', ' || (1 + i * 7 %% 13) || ', ' || (1 + i %% 11) || ', ' || (1 + i * 3 %% 17) || ', ' || (1 + i %% 19) || ']',
			1900000000000 + i * 9001, 1, 0, '', 0, 0, FALSE, TRUE, FALSE, 0, 2, 1400 + i %% 211, 1400 + i %% 223, i %% 9, 0, FALSE,
			1900000005000 + i * 9001`+ofRounds+` FROM n;`, commandstest.Guild, ada.ID, members)
}

func filled(b *testing.B, statements string) *commandstest.World {
	path := testdb.SQLite(b)
	w := commandstest.At(b, path)
	testdb.Exec(b, path, statements)
	return w
}

// meanwhile calls probe every few milliseconds while work runs, and returns the largest result.
func meanwhile(work func(), probe func() float64) (largest float64) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for {
		largest = max(largest, probe())
		select {
		case <-done:
			return largest
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// longestWait returns the milliseconds for which work holds up another server's update, at worst.
func longestWait(w *commandstest.World, work func()) float64 {
	return meanwhile(work, func() float64 {
		began := time.Now()
		w.Must(w.Store.Update(w.T.Context(), commandstest.Guild+1, func(tx *store.Tx) error { return tx.SaveMember(store.Member{ID: 1}) }))
		return time.Since(began).Seconds() * 1000
	})
}

func BenchmarkDownload200000Rounds(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // as predictbot run sets it
	w := filled(b, history(1, 200_000))
	heap := func() float64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) / 1e6
	}
	for b.Loop() {
		runtime.GC()
		before := heap()
		var file *chat.File
		peak := meanwhile(func() { file = w.ClickID(ada, "privacy.download").File }, heap)
		b.ReportMetric(peak-before, "MB-more")
		b.ReportMetric(float64(len(file.Data))/1e6, "MB-file")
	}
}

// BenchmarkDelete needs -benchtime 1x.
func BenchmarkDelete(b *testing.B) {
	b.Run("a member of 200000 rounds", func(b *testing.B) {
		w := filled(b, history(1, 200_000))
		for b.Loop() {
			b.ReportMetric(longestWait(w, func() { w.ClickID(ada, "privacy.confirm") }), "ms-longest-wait")
		}
	})
	b.Run("a server of 1000000 rounds", func(b *testing.B) {
		w := filled(b, history(10_000, 1_000_000)+fmt.Sprintf(`INSERT INTO servers VALUES (%d, 'UTC', 0, FALSE, 0, 0, 0, 0, 1, '', '', TRUE)`, commandstest.Guild))
		w.Must(w.Servers.SyncServers(b.Context(), 0, 1, nil, w.Now))
		for b.Loop() {
			b.ReportMetric(longestWait(w, w.Work), "ms-longest-wait")
		}
	})
}

// BenchmarkChangeZone shortens the day of 50,000 live streaks. It needs -benchtime 1x.
func BenchmarkChangeZone(b *testing.B) {
	w := filled(b, history(50_000, 1)+`INSERT INTO scores SELECT scope, member, 'streak', 3, 22285, FALSE FROM members`)
	for b.Loop() {
		b.ReportMetric(longestWait(w, func() { w.Run(mod, "settings", typed("timezone", "Tokyo")) }), "ms-longest-wait")
	}
}

func BenchmarkFinishTheDaily(b *testing.B) {
	for _, before := range []int{1, 50_000} {
		b.Run(fmt.Sprint("after ", before), func(b *testing.B) {
			const today = 22285
			w := filled(b, history(before, before)+fmt.Sprintf(`UPDATE rounds SET source = 'daily', day = %d;
				INSERT INTO finishers SELECT scope, day, points, COUNT(*), COUNT(*) FROM rounds GROUP BY scope, day, points`, today))
			who := ada
			for who.ID = 1 << 30; b.Loop(); who.ID++ {
				b.StopTimer()
				game := w.Call(who, w.Run(who, "daily", nil), true)
				b.StartTimer()
				w.Click(who, game, "Resign").Has(fmt.Sprint(" of ", before+1+int(who.ID-1<<30), " players so far"))
			}
		})
	}
}

// BenchmarkEdit5000Posts leaves out Discord's rate limit. It needs -benchtime 1x.
func BenchmarkEdit5000Posts(b *testing.B) {
	const servers = 5000
	w := commandstest.At(b, testdb.SQLite(b))
	for n := range store.ID(servers) {
		w.Run(mod.In(commandstest.Guild+2+n), "settings", options{"channel": {ID: commandstest.Channel}})
	}
	w.Work()
	for n := range store.ID(servers) {
		who := ada.In(commandstest.Guild + 2 + n)
		w.Click(who, w.Call(who, w.Run(who, "daily", nil), true), "Resign")
	}
	for b.Loop() {
		b.ReportMetric(longestWait(w, w.Work), "ms-longest-wait")
	}
	if w.Publisher.Edits != servers {
		b.Fatalf("%d edits", w.Publisher.Edits)
	}
}

func BenchmarkStaleNext(b *testing.B) {
	const first, apart = 2000000000000000000, 37748736123
	for _, rounds := range []int{3, 20_000} {
		b.Run(fmt.Sprint("after ", rounds), func(b *testing.B) {
			w := filled(b, history(1, rounds)+fmt.Sprintf(`UPDATE rounds SET successor = id + %d WHERE id < %d`, apart, first+apart*(rounds-1)))
			for b.Loop() {
				w.ClickID(ada, fmt.Sprint("next:", first)).Is("edit")
			}
		})
	}
}

// BenchmarkUpgrade1000000Rounds times the copy that is saved first, and the migration. It needs -benchtime 1x.
func BenchmarkUpgrade1000000Rounds(b *testing.B) {
	path := sqliteFixture(b, "format1")
	testdb.Exec(b, path, historyWith(10_000, 1_000_000, "", ""))
	for b.Loop() {
		testdb.Open(b, path)
	}
}
