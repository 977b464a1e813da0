package store

import (
	"cmp"
	"errors"
	"slices"
	"testing"
)

func TestAnOutageConcernsTheScopesOfItsShard(t *testing.T) {
	const onShard0, onShard1, playsAlone, neverPlayed ID = 2 << 22, 3 << 22, 7, 8

	onBothEngines(t, func(t *testing.T, f fixture) {
		f.write(onShard0, func(tx *Tx) error { return tx.SaveServer(Server{Zone: "UTC"}) })
		f.write(onShard1, func(tx *Tx) error {
			return errors.Join(tx.SaveServer(Server{Zone: "Asia/Tokyo"}), tx.SaveOutage(Outage{First: 10, Last: 12}))
		})
		f.write(playsAlone, func(tx *Tx) error { return tx.SaveMember(Member{ID: playsAlone, Streak: Streak{Days: 3}}) })
		f.write(neverPlayed, func(tx *Tx) error { return tx.SaveMember(Member{ID: neverPlayed}) })

		for shard, want := range [][]ExcusableScope{
			{{ID: playsAlone, Zone: "UTC"}, {ID: onShard0, Zone: "UTC"}},
			{{ID: onShard1, Zone: "Asia/Tokyo", ExcusedThrough: 12}},
		} {
			scopes, err := f.ExcusableScopes(t.Context(), shard, 2)
			must(t, err)
			slices.SortFunc(scopes, func(a, b ExcusableScope) int { return cmp.Compare(a.ID, b.ID) })
			expectSame(t, scopes, want)
		}
	})
}
