package store

import (
	"errors"
	"testing"
	"time"

	"predictbot/puzzles"
)

func TestDeletingALearntReviewOrMissLeavesTheOthers(t *testing.T) {
	const member ID = 7
	due := time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)
	learnt := Review{Member: member, Mode: ModePredict, Row: puzzles.Row{1, 5, 2}, DueAt: due}
	sameRowAsGame := Review{Member: member, Mode: ModePlay, Row: learnt.Row, DueAt: due}
	learntPage := Miss{Member: member, Topic: Topic{Problem: 486, Lesson: 1, Page: 1}, ID: 1, DueAt: due}
	nextPage := Miss{Member: member, Topic: Topic{Problem: 486, Lesson: 1, Page: 2}, ID: 2, DueAt: due}

	onBothEngines(t, func(t *testing.T, f fixture) {
		f.write(guild, func(tx *Tx) error {
			return errors.Join(tx.SaveReview(learnt), tx.SaveReview(sameRowAsGame), tx.SaveMiss(learntPage), tx.SaveMiss(nextPage))
		})
		f.write(guild, func(tx *Tx) error { return errors.Join(tx.DeleteReview(learnt), tx.DeleteMiss(learntPage)) })

		expectSame(t, read(f, guild, func(tx *Tx) ([]Review, error) { return tx.FirstReviews(member, 10) }), []Review{sameRowAsGame})
		expectSame(t, read(f, guild, func(tx *Tx) ([]Miss, error) { return tx.Misses(member) }), []Miss{nextPage})
	})
}
