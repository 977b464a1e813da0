package chart

import (
	"context"

	"predictbot/puzzles"
)

// Game draws player 1's lead after each move.
func (s *Studio) Game(ctx context.Context, game puzzles.Game) (Picture, error) {
	return s.Lead(ctx, game, puzzles.First, "Player 1's")
}
