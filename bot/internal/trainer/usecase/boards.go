package usecase

import (
	"predictbot/internal/phrase"
	"predictbot/store"
)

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

// Stored returns the board as the store knows it, with every score that it has.
func (b Board) Stored() store.Board { return store.Board{Name: string(b)} }

// LiveStreaks returns the board of the streaks that can still be kept.
func (a *Action) LiveStreaks() store.Board {
	return store.Board{Name: string(BoardStreak), Until: a.OldestOpenDay()}
}

// RankStreak puts a streak on its board, to drop off by itself when it lapses.
func (a *Action) RankStreak(m store.Member) error {
	return a.Tx.SetScore(m, m.Streak.Days, store.Board{Name: string(BoardStreak), Until: a.Calendar.LastChance(m.Streak)})
}
