package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"predictbot/puzzles"
)

var points = Board{Name: "points"}

func TestStandingsMatchASort(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		random := rand.New(rand.NewPCG(1, 2))
		var want []Standing
		f.write(guild, func(tx *Tx) (err error) {
			for id := range ID(45) {
				m, score := Member{ID: id + 1, Name: id.String()}, 1+random.IntN(8)
				err = errors.Join(err, tx.SaveMember(m), tx.AddScore(m, 1, points), tx.AddScore(m, score-1, points, Board{Name: "other"}))
				if id%9 == 0 {
					err = errors.Join(err, tx.SetHidden(m.ID, true))
				} else {
					want = append(want, Standing{Member: m.ID, Name: m.Name, Score: int64(score)})
				}
			}
			return err
		})
		slices.SortStableFunc(want, func(a, b Standing) int { return int(b.Score - a.Score) })
		for i := range want {
			want[i].Rank = 1 + slices.IndexFunc(want, func(s Standing) bool { return s.Score == want[i].Score })
			if got := read(f, guild, func(tx *Tx) (Standing, error) { return tx.Standing(points, want[i].Member) }); got != want[i] {
				t.Fatalf("got %+v, want %+v", got, want[i])
			}
		}
		var got []Standing
		for offset := 0; offset < 50; offset += 10 {
			got = append(got, read(f, guild, func(tx *Tx) ([]Standing, error) { return tx.Standings(points, offset, 10) })...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	})
}

func TestStreakScoresLapseAndAreExtended(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.write(guild, func(tx *Tx) (err error) {
			for i, id := range []ID{ada, bob, cy} { // who last played today, yesterday and the day before
				m := Member{ID: id, Streak: Streak{Through: today - puzzles.Date(i)}}
				err = errors.Join(err, tx.SaveMember(m), tx.SetScore(m, 5, Board{"streak", m.Streak.Through + 1}))
			}
			return err
		})
		alive := func() (counts []int) {
			for day := today; day < today+4; day++ {
				counts = append(counts, len(read(f, guild, func(tx *Tx) ([]Standing, error) { return tx.Standings(Board{"streak", day}, 0, 9) })))
			}
			return counts
		}
		before := alive()
		f.write(guild, func(tx *Tx) error {
			return tx.RerankStreaks(Board{"streak", today}, func(s Streak) puzzles.Date { return s.Through + 2 })
		})
		if got := fmt.Sprint(before, alive()); got != "[2 1 0 0] [2 2 1 0]" {
			t.Fatal(got)
		}
	})
}

// BenchmarkLeaderboard times a member's whole view: the first page and their own rank.
func BenchmarkLeaderboard(b *testing.B) {
	for _, size := range []ID{100_000, 1_000_000} {
		f := openAt(b, sqlitePath(b))
		f.write(guild, func(tx *Tx) error {
			return errors.Join(
				tx.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $2)
					INSERT INTO scores SELECT $1, i, 'points', $2 + 1 - i, 0, FALSE FROM n`, size),
				tx.exec(`INSERT INTO members SELECT scope, member, 'name', FALSE`+strings.Repeat(", 0", 22)+`, '' FROM scores WHERE scope = $1`),
			)
		})
		for name, member := range map[string]ID{"leader": 1, "last": size} {
			b.Run(fmt.Sprint(size, "/", name), func(b *testing.B) {
				for b.Loop() {
					must(b, f.View(b.Context(), guild, func(tx *Tx) error {
						_, pageErr := tx.Standings(points, 0, 11)
						_, rankErr := tx.Standing(points, member)
						return errors.Join(pageErr, rankErr)
					}))
				}
			})
		}
		b.Run(fmt.Sprint(size, "/bare count"), func(b *testing.B) {
			for b.Loop() {
				f.count(fmt.Sprintf(`scores WHERE scope = %d AND board = 'points' AND hidden = FALSE AND score > 1`, guild))
			}
		})
	}
}

// BenchmarkRatedRounds times what /stats reads, for a member with 100,000 rounds.
func BenchmarkRatedRounds(b *testing.B) {
	f := openAt(b, sqlitePath(b))
	f.write(guild, func(tx *Tx) (err error) {
		for id := range ID(100_000) {
			err = errors.Join(err, tx.AddRound(Round{ID: id + 1, Member: ada, Game: puzzles.Game{Row: bait}, RatingBefore: 1500, FinishedAt: noon}))
		}
		return err
	})
	for b.Loop() {
		read(f, guild, func(tx *Tx) ([]Round, error) { return tx.RatedRounds(ada, 500) })
		read(f, guild, func(tx *Tx) ([]Round, error) { return tx.DailyRounds(ada, today) })
	}
}
