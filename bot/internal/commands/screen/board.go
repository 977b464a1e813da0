package screen

import (
	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/internal/say"
	"predictbot/puzzles"
)

// WithBoard returns m with a game's board, which calls one side "You" if you is set.
func WithBoard(studio *chart.Studio, l say.Language, m chat.Message, game puzzles.Game, you puzzles.Player) (chat.Message, error) {
	picture, err := studio.Board(l, game, you)
	if err != nil {
		return chat.Message{}, err
	}
	m.Picture = Attach("board", picture)
	m.Picture.Text = func() string { return chart.BoardText(l, game, you) }
	return m, nil
}
