package trainer

import (
	"context"

	"predictbot/puzzles"
	"predictbot/store"
)

// PageSize is the number of lines on a page of a board or of the puzzle list.
const PageSize = 10

// A Board is one of the rankings. Its value is stored, and is part of button IDs.
type Board string

// The boards.
const (
	BoardPoints Board = "points"
	BoardStreak Board = "streak"
	BoardRating Board = "rating"
	BoardDuels  Board = "duels"
)

// A Period is the stretch of time whose points are ranked.
type Period string

// The periods.
const (
	PeriodDay   Period = "day"
	PeriodWeek  Period = "week"
	PeriodMonth Period = "month"
	PeriodAll   Period = "all"
)

// board returns the points board of the period that a day is in.
func (p Period) board(day puzzles.Date) store.Board {
	first, last := day, day
	switch p {
	case PeriodDay:
	case PeriodWeek:
		first = monday(day)
		last = first + 6
	case PeriodMonth:
		first = day - puzzles.Date(day.Time().Day()-1)
		last = puzzles.DateOf(first.Time().AddDate(0, 1, -1))
	default:
		return store.Board{Name: string(BoardPoints)}
	}
	return store.Board{Name: string(p) + " " + first.String(), Until: last}
}

// A Ranking is one page of a board.
type Ranking struct {
	Page      int // from 0
	Standings []store.Standing
	More      bool
	Own       store.Standing // zero if the caller is not on the board
}

// Leaderboard returns a page of a board, or the first if there is no such page.
// The period matters only for points.
func (t *Trainer) Leaderboard(ctx context.Context, c Caller, board Board, period Period, page int) (Ranking, error) {
	return view(ctx, t, c, func(a *action) (r Ranking, err error) {
		ranked := store.Board{Name: string(board)}
		switch board {
		case BoardPoints:
			ranked.Name = period.board(a.today).Name
		case BoardStreak:
			ranked.Until = a.oldestOpenDay()
		default:
		}
		for _, r.Page = range []int{page, 0} {
			if r.Standings, err = a.tx.Standings(ranked, r.Page*PageSize, PageSize+1); err != nil {
				return r, err
			}
			if len(r.Standings) > 0 {
				break
			}
		}
		if r.More = len(r.Standings) > PageSize; r.More {
			r.Standings = r.Standings[:PageSize]
		}
		r.Own, err = a.tx.Standing(ranked, a.Member)
		return r, err
	})
}
