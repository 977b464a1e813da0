package trainer

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// pageSize is the number of lines on a page of a board.
const pageSize = 10

// A Board is one of the rankings. Its value is stored.
type Board string

// The boards.
const (
	BoardPoints Board = "points"
	BoardStreak Board = "streak"
	BoardRating Board = "rating"
	BoardDuels  Board = "duels"
	BoardRush   Board = "rush"
)

// Boards returns every board. Button IDs hold indexes into it, so it only grows at the end.
func Boards() []Board { return []Board{BoardPoints, BoardStreak, BoardRating, BoardDuels, BoardRush} }

// Phrase returns the board's name as a choice.
func (b Board) Phrase() phrase.Phrase {
	return map[Board]phrase.Phrase{
		BoardPoints: phrase.In("board", "points"),
		BoardStreak: phrase.In("board", "streak"),
		BoardRating: phrase.In("board", "rating"),
		BoardDuels:  phrase.In("board", "duels"),
		BoardRush:   phrase.In("board", "rush"),
	}[b]
}

// stored returns the board as the store knows it, with every score that it has.
func (b Board) stored() store.Board { return store.Board{Name: string(b)} }

// liveStreaks returns the board of the streaks that can still be kept.
func (a *action) liveStreaks() store.Board {
	return store.Board{Name: string(BoardStreak), Until: a.oldestOpenDay()}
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
func (t *Trainer) Leaderboard(ctx context.Context, c usecase.Caller, board Board, period Period, page int) (Ranking, error) {
	return view(ctx, t, c, func(a *action) (Ranking, error) {
		ranked := board.stored()
		switch board {
		case BoardPoints:
			ranked = period.wholeBoard(a.today)
		case BoardStreak:
			ranked = a.liveStreaks()
		default:
		}
		r, err := a.page(ranked, page)
		if err == nil && len(r.Standings) == 0 && page > 0 {
			r, err = a.page(ranked, 0)
		}
		if err != nil {
			return Ranking{}, err
		}
		r.Own, err = a.tx.Standing(ranked, a.Member)
		return r, err
	})
}

func (a *action) page(board store.Board, page int) (Ranking, error) {
	found, err := a.tx.Standings(board, page*pageSize, pageSize+1)
	return Ranking{Page: page, Standings: found[:min(len(found), pageSize)], More: len(found) > pageSize}, err
}
