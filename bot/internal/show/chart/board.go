package chart

import "predictbot/puzzles"

// A board is a little over twice as wide as a phone shows it: sharp, and a few kilobytes.
const (
	boardWidth  = 614
	boardMargin = 8
	leastPitch  = 46 // fits 13 coins; a longer row widens the board
	largestCoin = 72
	boardType   = 22
	topMargin   = 6
	aboveCoins  = 6
	markHeight  = 28 // below the coins
	keyHeight   = 36
)

// Board draws a game as one line of coins. The two ends are bright, and a taken
// coin stays in its place, in the shape of whoever took it. The key calls the
// players "You" and "Solver" if you is one of them.
//
// The row has 1 to [puzzles.MaxLength] numbers. Board never waits for other drawing.
func (s *Studio) Board(game puzzles.Game, you puzzles.Player) (Picture, error) {
	coins := coinsOf(make([]coin, 0, puzzles.MaxLength), game)
	pitch := max(leastPitch, (boardWidth-2*boardMargin)/len(coins))
	m := mouldFor(coins, float64(pitch), largestCoin, boardType+4)
	pitch = min(pitch, int(m.w)+largestCoin/4)
	across := max(boardWidth, pitch*len(coins)+2*boardMargin)
	before := (across - pitch*len(coins)) / 2
	after := across - pitch*len(coins) - before

	// line appends the band in which each coin has a part.
	line := func(pieces band, part part, height int) band {
		pieces = append(pieces, s.piece(sprite{across: across, w: before + 1, h: height}))
		for _, c := range coins {
			if part == markPart {
				c.number = 0 // so that coins share their marks
			} else {
				c.pick = 0
			}
			pieces = append(pieces, s.piece(sprite{part: part, across: across, w: pitch, h: height, coin: c, mould: m}))
		}
		return append(pieces, s.piece(sprite{across: across, w: after, h: height}))
	}
	bands := append(make([]band, 0, 4),
		band{s.piece(sprite{across: across, w: across + 1, h: topMargin})},
		line(make(band, 0, puzzles.MaxLength+2), coinPart, aboveCoins+int(m.h)),
		line(make(band, 0, puzzles.MaxLength+2), markPart, markHeight),
	)
	if game.Moves != "" {
		key := sprite{part: keyPart, across: across, w: across + 1, h: keyHeight * across / boardWidth, you: you, over: game.Over()}
		bands = append(bands, band{s.piece(key)})
	}
	return Picture{PNG: mosaic(s.codebook, s.boardPalette, across, bands...), Alt: boardAlt(game, you)}, nil
}

// A part is what a sprite shows.
type part uint8

const (
	blankPart part = iota
	coinPart
	markPart // below a coin: a pointer, or its place in the order of picks
	keyPart
)

// A sprite describes one piece of a board.
type sprite struct {
	part   part
	across int // the board's width
	w, h   int

	coin  coin // of a coin or its mark
	mould mould

	you  puzzles.Player // of a key
	over bool
}

// piece returns a sprite's piece, drawing it first if it is not kept.
func (s *Studio) piece(wanted sprite) *piece {
	kept, found := s.pieces.get(wanted)
	if found {
		return kept
	}
	c := s.canvas()
	c.beginSized(wanted.w, wanted.h)
	switch wanted.part {
	case blankPart:
	case coinPart:
		c.drawShade(wanted, 0)
		c.coin(wanted.coin, wanted.mould, float64(wanted.w)/2, aboveCoins+wanted.mould.h/2)
	case markPart:
		c.drawShade(wanted, -aboveCoins-wanted.mould.h)
		c.drawMark(wanted.coin)
	case keyPart:
		c.drawBoardKey(wanted.you, wanted.over)
	}
	drawn := newPiece(s.codebook, quantise(c.pixels, s.boardPalette), wanted.across)
	s.pieces.add(wanted, drawn, drawn.size())
	return drawn
}

// drawShade draws what lies behind a coin just taken and its mark. The coin's piece starts at y.
func (c *canvas) drawShade(s sprite, y float64) {
	if s.coin.look != justTaken {
		return
	}
	w, h := float64(s.w), aboveCoins+s.mould.h+markHeight
	c.rounded(w/2, y+h/2-1, min(w, s.mould.w+12), h-2, 8, mix(paper, colourOf(s.coin.taker), 0.25))
}

func (c *canvas) drawMark(k coin) {
	const y = markHeight/2 - 1
	w := float64(c.Width())
	if k.pick > 0 {
		c.pick(k, w/2, y, boardType-3, w)
	}
	if k.look == bright {
		c.MoveTo(w/2, y-7)
		c.LineTo(w/2+10, y+5)
		c.LineTo(w/2-10, y+5)
		c.SetColor(ink)
		c.Fill()
	}
}

// drawBoardKey fills the canvas, so that a phone shows the key as large on a wide board as on any.
func (c *canvas) drawBoardKey(you puzzles.Player, over bool) {
	unit := float64(c.Height()) / keyHeight
	y, swatch := 16*unit, 20*unit
	bold, plain := style{boardType * unit, true}, style{size: boardType * unit}
	note := "shaded = last moves"
	if over {
		note = "1st = first pick"
	}
	entryWidth := func(p puzzles.Player) float64 { return swatch + c.measure(nameOf(p, you), bold) + 36*unit }

	x := (float64(c.Width()) - entryWidth(puzzles.First) - entryWidth(puzzles.Second) - c.measure(note, plain)) / 2
	for _, p := range []puzzles.Player{puzzles.First, puzzles.Second} {
		c.token(p, x+swatch/2, y, swatch, swatch)
		if !over {
			c.shape(p, x+swatch/2, y, 0.7*swatch, 0.7*swatch, paper)
		}
		c.text(nameOf(p, you), x+swatch+8*unit, y, left, bold, ink)
		x += entryWidth(p)
	}
	c.text(note, x, y, left, plain, mix(paper, ink, 0.75))
}

// nameOf names a player to a member who plays as you, or who only watches.
func nameOf(p, you puzzles.Player) string {
	switch you {
	case p:
		return "You"
	case p.Other():
		return "Solver"
	default:
		return p.String()
	}
}
