package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/testpg"
)

const (
	clients       = 64
	activeMembers = 6400
)

// BenchmarkLoad has 64 clients play /predict against a bot in another process.
// One operation is a round: a command and a click. Run it with -benchtime=10000x.
func BenchmarkLoad(b *testing.B) {
	for _, engine := range []struct {
		name   string
		create func(testing.TB) string
	}{{"sqlite", testdb.SQLite}, {"postgres", testpg.Database}} {
		for _, stored := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(engine.name, "/", stored), func(b *testing.B) {
				discord, database := discordtest.New(b), engine.create(b)
				discord.Set(func(set *discordtest.Behaviour) { set.Step = 10 * time.Millisecond })
				prefill(b, database, stored)
				p := launch(b, discord, database, "GOGC=400") // as predictbot run sets it
				b.ResetTimer()

				early := play(b, discord, 0, b.N/5)
				b.ReportMetric(p.residentMB(), "MB-at-a-fifth")
				latencies := slices.Sorted(slices.Values(append(early, play(b, discord, b.N/5, b.N)...)))
				b.StopTimer()
				b.ReportMetric(p.residentMB(), "MB-at-end")
				b.ReportMetric(2*float64(b.N)/b.Elapsed().Seconds(), "interactions/s")
				b.ReportMetric(latencies[len(latencies)*99/100].Seconds()*1000, "p99-ms/round")
			})
		}
	}
}

// play plays the rounds numbered from first up to end, and returns how long each took.
func play(b *testing.B, discord *discordtest.Server, first, end int) []time.Duration {
	latencies := make([]time.Duration, end-first)
	var next atomic.Int64
	var crowd sync.WaitGroup
	for range clients {
		crowd.Go(func() {
			for i := int(next.Add(1) - 1); i < len(latencies) && !b.Failed(); i = int(next.Add(1) - 1) {
				n, began := (first+i)*61%activeMembers, time.Now()
				if _, err := predict(b.Context(), discord, discordtest.Member{Guild: n % 8, Number: n}); err != nil {
					b.Error(err)
				}
				latencies[i] = time.Since(began)
			}
		})
	}
	crowd.Wait()
	return latencies
}

// prefill stores so many finished rounds, ten for each member, the active ones among them.
func prefill(b *testing.B, database string, rounds int) {
	if err := testdb.Open(b, database).Close(); err != nil {
		b.Fatal(err)
	}
	numbers := func(count int) string {
		return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d)`, count-1)
	}
	who := fmt.Sprintf(`%d + i %% 8 * %d, %d + i %% %d`, discordtest.Guild(0), 1<<22, discordtest.Member{}.ID(), rounds/10)
	const rating = `, 1500, 100, 0.06, 10`
	testdb.Exec(b, database, numbers(rounds/10)+`
		INSERT INTO members SELECT `+who+`, 'name', FALSE, 0, 0, 0, 0, 0, 0, 0, 0`+rating+rating+rating+`, 0, 0, '' FROM n;
		INSERT INTO scores SELECT scope, member, 'points', 1 + member % 997, 0, FALSE FROM members;`+numbers(rounds)+`
		INSERT INTO rounds SELECT i + 1, `+who+`, 'predict', 'rated', 'medium', FALSE, 0, '', 0, '[8, 5, 8, 14, 1, 3, 9]',
			1, 1, 0, '', 0, 0, FALSE, TRUE, FALSE, 0, 2, 1500, 1510, 1, 0, FALSE, 1, '', 0 FROM n;`)
}

func (p *child) residentMB() float64 {
	_, metrics := p.get("/metrics")
	match := regexp.MustCompile(`\npredictbot_process_resident_memory_bytes (\S+)`).FindStringSubmatch(metrics)
	if match == nil {
		p.t.Fatal("this system does not report resident memory")
	}
	bytes, _ := strconv.ParseFloat(match[1], 64)
	return bytes / 1e6
}
