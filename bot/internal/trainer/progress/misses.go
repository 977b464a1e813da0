package progress

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/reviews"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A missed page is kept in the member's personal scope, with their course, and a missed
// drill in the scope where it was played. A review looks in both.

func miss(a *usecase.Action, topic store.Topic) error {
	return a.Tx.SaveMiss(store.Miss{Member: a.Member, Topic: topic, ID: a.ID, Seed: a.Random.Int64N(seeds), DueAt: a.At})
}

// A Miss is a topic that is to be asked again.
type Miss struct {
	store.Miss
	scope store.ID
}

// Page returns a fresh question on the topic.
func (m Miss) Page(l say.Language) exercise.Page {
	if m.Drill != "" {
		return drill.Drill{Kind: drill.Kind(m.Drill), Level: m.Level, Seed: m.Seed}.Question(l)
	}
	return course.Lessons(problem.Numbered(m.Problem))[m.Lesson-1].Page(l, m.Topic.Page, m.Seed)
}

// Misses returns the caller's misses, the one that is due first at the front.
func (svc *Service) Misses(ctx context.Context, c usecase.Caller) (misses []Miss, err error) {
	for _, scope := range slices.Compact([]store.ID{c.Member, c.Scope}) {
		stored, err := view(ctx, svc, scope, func(tx *store.Tx) ([]store.Miss, error) { return tx.Misses(c.Member) })
		if err != nil {
			return nil, err
		}
		for _, m := range stored {
			misses = append(misses, Miss{m, scope})
		}
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return a.DueAt.Compare(b.DueAt) })
	return misses, nil
}

// A Retake is an answered miss. A stale click gets the zero Retake.
type Retake struct {
	Miss            // as it was asked
	Again time.Time // when it returns; zero if it is learnt
}

// AnswerMiss makes the choice at a place, from 0, in the question that a seed drew.
func (svc *Service) AnswerMiss(ctx context.Context, c usecase.Caller, id store.ID, seed int64, place int) (Retake, error) {
	misses, err := svc.Misses(ctx, c)
	if err != nil {
		return Retake{}, err
	}
	i := slices.IndexFunc(misses, func(m Miss) bool { return m.ID == id && m.Seed == seed })
	if i < 0 {
		return Retake{}, nil
	}
	choices := misses[i].Page(say.Language{}).Choices
	if place >= len(choices) {
		return Retake{}, nil
	}
	c.Scope = misses[i].scope
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Retake, error) {
		m, err := a.Tx.Miss(a.Member, id)
		if err != nil || m.ID == 0 || m.Seed != seed {
			return Retake{}, err
		}
		m.Seed++
		if choices[place].Right {
			m.Step, m.DueAt = m.Step+1, reviews.NextDue(a, m.Step)
		} else {
			m.Step, m.DueAt = 0, a.At
		}
		if m.DueAt.IsZero() {
			return Retake{Miss: misses[i]}, a.Tx.DeleteMiss(m)
		}
		return Retake{misses[i], m.DueAt}, a.Tx.SaveMiss(m)
	})
}
