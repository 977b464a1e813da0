package chart

import (
	"image"

	"predictbot/puzzles"
)

// A board is a little over twice as wide as a phone shows it. Its time goes on
// compressing pixels, so it has no more of them than it needs to look sharp.
const (
	boardWidth  = 640
	boardMargin = 8
	leastPitch  = 48 // fits 13 coins; a longer row widens the board
	largestCoin = 68
	boardType   = 22
	aboveCoins  = 12
	belowCoins  = 30 // for a pointer, or a place in the order of picks
	keyHeight   = 36
)

// Board draws a game as one line of coins. The two ends are bright, and a taken
// coin stays in its place, in the shape of whoever took it. The key calls the
// players "You" and "Solver" if you is one of them.
//
// It never waits for other drawing.
func (s *Studio) Board(game puzzles.Game, you puzzles.Player) (Picture, error) {
	coins := coinsOf(make([]coin, 0, puzzles.MaxLength), game)
	pitch := max(leastPitch, (boardWidth-2*boardMargin)/len(coins))
	m := mouldFor(coins, float64(pitch), largestCoin, boardType+4)
	pitch = min(pitch, int(m.w)+largestCoin/4)
	slot := image.Pt(pitch, aboveCoins+int(m.h)+belowCoins)
	size := image.Pt(max(boardWidth, pitch*len(coins)+2*boardMargin), slot.Y)
	if game.Moves != "" {
		size.Y += keyHeight
	}

	p := s.presses.Get().(*press)
	defer s.presses.Put(p)
	p.begin(size, s.boardPalette)
	start := (size.X - pitch*len(coins)) / 2
	for i, c := range coins {
		s.stamp(p, sprite{size: slot, coin: c, mould: m}, image.Pt(start+i*pitch, 0))
	}
	if game.Moves != "" {
		key := sprite{size: image.Pt(boardWidth, keyHeight), isKey: true, you: you, over: game.Over()}
		s.stamp(p, key, image.Pt((size.X-boardWidth)/2, slot.Y))
	}
	encoded, err := p.encode()
	return Picture{PNG: encoded, Alt: boardAlt(game, you)}, err
}

// A sprite describes a part of a board: a coin with what stands below it, or the key.
type sprite struct {
	size  image.Point
	coin  coin
	mould mould

	isKey bool
	you   puzzles.Player
	over  bool
}

// stamp copies a sprite on to a board, drawing it first if it is not kept.
func (s *Studio) stamp(p *press, part sprite, at image.Point) {
	pixels, found := s.sprites.get(part)
	if !found {
		pixels = s.drawSprite(part)
		s.sprites.add(part, pixels)
	}
	to := p.sheet.PixOffset(at.X, at.Y)
	for from := 0; from < len(pixels); from += part.size.X {
		copy(p.sheet.Pix[to:], pixels[from:from+part.size.X])
		to += p.sheet.Stride
	}
}

func (s *Studio) drawSprite(part sprite) []byte {
	c := s.canvas()
	c.beginSized(part.size.X, part.size.Y)
	if part.isKey {
		c.drawBoardKey(part.you, part.over)
	} else {
		c.drawSlot(part.coin, part.mould)
	}
	return quantise(c.pixels, s.boardPalette).Pix
}

func (c *canvas) drawSlot(k coin, m mould) {
	w, h := float64(c.Width()), float64(c.Height())
	x, below := w/2, h-belowCoins/2-1
	if k.look == justTaken {
		c.rounded(x, h/2+2, min(w, m.w+12), h-6, 8, mix(paper, colourOf(k.taker), 0.25))
	}
	c.coin(k, m, x, aboveCoins+m.h/2)
	if k.pick > 0 {
		c.pick(k, x, below, boardType-2, w)
	}
	if k.look == bright {
		c.MoveTo(x, below-7)
		c.LineTo(x+10, below+5)
		c.LineTo(x-10, below+5)
		c.SetColor(ink)
		c.Fill()
	}
}

func (c *canvas) drawBoardKey(you puzzles.Player, over bool) {
	const y, swatch, gap = keyHeight/2 - 2, 20, 28
	note := "lit: the last moves"
	if over {
		note = "1st, 2nd…: order of picks"
	}
	bold, plain := style{boardType, true}, style{size: boardType}
	players := []puzzles.Player{puzzles.First, puzzles.Second}
	entryWidth := func(p puzzles.Player) float64 { return swatch + 8 + c.measure(nameOf(p, you), bold) + gap }

	x := (boardWidth - entryWidth(puzzles.First) - entryWidth(puzzles.Second) - c.measure(note, plain)) / 2
	for _, p := range players {
		c.token(p, x+swatch/2, y, swatch, swatch)
		if !over {
			c.shape(p, x+swatch/2, y, swatch-6, swatch-6, paper)
		}
		c.text(nameOf(p, you), x+swatch+8, y, left, bold, ink)
		x += entryWidth(p)
	}
	c.text(note, x, y, left, plain, muted)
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
