package chart

import (
	"context"
	"fmt"
	"image"
	"strconv"

	"github.com/fogleman/gg"

	"predictbot/puzzles"
	"predictbot/solver"
)

// Game draws how each move of a game changed the margin that perfect play would end on.
func (s *Studio) Game(ctx context.Context, game puzzles.Game) (Picture, error) {
	moves, margins := game.Review(), []int64{solver.Margin(game.Row)}
	for _, move := range moves {
		margins = append(margins, move.Margin)
	}
	alt := fmt.Sprintf("A chart of Player 1's lead under perfect play, at the start and after each move: %v.", margins)
	return s.picture(ctx, alt, func() *image.RGBA { return s.drawGame(moves, margins) })
}

func (s *Studio) drawGame(moves []puzzles.Move, margins []int64) *image.RGBA {
	const top, bottom = 124, 464
	c, small := s.canvas(), style{size: smallest + 2}
	c.begin(580)
	c.text("Player 1's lead, with perfect play from each move", margin, 40, left, style{label + 2, true}, ink)
	c.key(puzzles.First, "Player 1 moved", margin, 88)
	c.key(puzzles.Second, "Player 2 moved", 300, 88)

	reach := int64(1)
	for _, m := range margins {
		reach = max(reach, m, -m)
	}
	edge := margin + c.measure(strconv.FormatInt(-reach, 10), small) + 12
	x := axis{0, float64(len(moves)), edge + 36, width - margin - 30}
	y := axis{float64(-reach), float64(reach), bottom - 70, top + 70}
	c.box(edge, top, width-margin-edge, y.at(0)-top, mix(paper, blue, 0.125))
	c.box(edge, y.at(0), width-margin-edge, bottom-y.at(0), mix(paper, orange, 0.125))
	c.box(edge, y.at(0)-1, width-margin-edge, 2, muted)
	c.text("Player 1 wins (0 or more)", edge+12, top+20, left, small, blue)
	c.text("Player 2 wins", edge+12, bottom-20, left, small, orange)
	for _, tick := range []int64{-reach, 0, reach} {
		c.text(strconv.FormatInt(tick, 10), edge-8, y.at(float64(tick)), right, small, muted)
	}

	points := make([]gg.Point, len(margins))
	for i, m := range margins {
		points[i] = gg.Point{X: x.at(float64(i)), Y: y.at(float64(m))}
		if i > 0 && (len(moves) <= 15 || i%2 == 0) {
			c.text(strconv.Itoa(i), points[i].X, bottom+22, centre, small, muted)
		}
	}
	c.text("start", points[0].X, bottom+22, centre, small, muted)
	c.line(points, ink, 4)
	c.DrawCircle(points[0].X, points[0].Y, 6)
	c.Fill()
	for i, move := range moves {
		at := points[i+1]
		c.token(move.Player, at.X, at.Y, 22, 22)
		// A slip by player 1 is a fall, so its mark goes below, clear of the line.
		offset := 30 * float64(move.Player.Other()-move.Player)
		c.text([...]string{puzzles.Inaccuracy: "?!", puzzles.Blunder: "??"}[move.Grade], at.X, at.Y+offset, centre, style{label, true}, ink)
	}
	c.text("?? blunder: lost the game     ?! inaccuracy: lost points", margin, 542, left, style{size: label}, muted)
	return c.pixels
}
