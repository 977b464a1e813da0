package chart

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Lead draws the lead that side would end on with perfect play, at the start and
// after each move, so that side's mistakes go down. It addresses side as "you".
func (s *Studio) Lead(ctx context.Context, l say.Language, game puzzles.Game, side puzzles.Player) (Picture, error) {
	sign := int64(side.Other() - side)
	moves := game.Review()
	leads := []int64{sign * solver.Margin(game.Row)}
	var blunders []string
	for i, move := range moves {
		leads = append(leads, sign*move.Margin)
		if move.Grade == puzzles.Blunder {
			blunders = append(blunders, l.Say("Move %d gave up the win.", i+1))
		}
	}
	summary := l.Say("With perfect play from the start, and from after each move, you would finish ahead by %s.", listed(leads))
	alt := strings.Join(slices.Insert(blunders, 0, summary), " ")
	subject := fmt.Sprint("lead", game, side)
	return s.picture(ctx, l, subject, alt, func(c *canvas) { c.drawLead(moves, leads, side) })
}

func (c *canvas) drawLead(moves []puzzles.Move, leads []int64, side puzzles.Player) {
	const height, top, bottom, inset = 510, 80, 410, 66
	small := style{size: caption - 2}
	c.begin(height)
	c.text(c.Say("How far ahead you could still finish"), margin, 42, left, style{heading, true}, ink)

	low, high := min(slices.Min(leads), 0), max(slices.Max(leads), 0)
	edge := margin + 12 + max(c.measure(signed(low), small), c.measure(signed(high), small))
	x := axis{0, float64(len(moves)), edge + 44, width - margin - 30}
	y := axis{float64(low), float64(high), bottom - inset, top + inset}
	zero := y.at(0)
	c.box(edge, top, width-margin-edge, zero-top, slate)
	c.box(edge, zero, width-margin-edge, bottom-zero, mix(paper, ink, 0.0625))
	c.box(edge, zero-1, width-margin-edge, 3, muted)
	c.text(c.In("a chart's half", "winning"), width-margin-12, top+22, right, small, muted)
	c.text(c.In("a chart's half", "losing"), edge+12, bottom-22, left, small, muted)
	for _, tick := range []int64{low, high} {
		if math.Abs(y.at(float64(tick))-zero) >= caption {
			c.text(signed(tick), edge-10, y.at(float64(tick)), right, small, muted)
		}
	}
	c.text("0", edge-10, zero, right, small, muted)

	points := make([]gg.Point, len(leads))
	every := 1 + len(moves)/15
	for i, lead := range leads {
		points[i] = gg.Point{X: x.at(float64(i)), Y: y.at(float64(lead))}
		if i > 0 && i%every == 0 && points[i].X-points[0].X > 52 {
			c.text(strconv.Itoa(i), points[i].X, bottom+24, centre, small, muted)
		}
	}
	c.text(c.In("of a game, on an axis", "start"), points[0].X, bottom+24, centre, small, muted)
	c.line(points, ink, 5)
	c.rounded(points[0].X, points[0].Y, 14, 14, 7, ink)
	across := min(28, 0.8*(x.to-x.from)/float64(len(points)))
	for i, move := range moves {
		at := points[i+1]
		c.token(move.Player, at.X, at.Y, across, across)
		// A slip by side is a fall, so its mark goes below, clear of the line.
		offset := -38.0
		if move.Player == side {
			offset = 38
		}
		mark := [...]string{puzzles.Inaccuracy: "?!", puzzles.Blunder: "??"}[move.Grade]
		c.text(mark, at.X, at.Y+offset, centre, style{heading, true}, ink)
	}

	const keyLine = height - 32
	c.key(side, c.In("a chart's key", "Your move"), margin, keyLine)
	if slices.ContainsFunc(moves, func(m puzzles.Move) bool { return m.Grade != puzzles.Best }) {
		c.text(c.Say("?? gave up the win   ?! weaker move"), width-margin, keyLine, right, style{size: caption}, muted)
	}
}

// signed writes a lead with its sign: +3, 0 or -3.
func signed(lead int64) string {
	if lead == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", lead)
}
