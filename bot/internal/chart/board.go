package chart

import (
	"image"

	"predictbot/internal/say"
	"predictbot/puzzles"
)

// A board is twice as wide as a phone shows it, which keeps it sharp. Encoding it is the bot's
// largest cost, and grows with the number of pixels, so a board is no taller than it needs to be.
const (
	boardWidth    = 580
	boardMargin   = 8
	leastPitch    = 43 // fits 13 coins; a longer row widens the board
	largestCoin   = 52
	boardType     = 21
	topMargin     = 4
	aboveCoins    = 4
	pointerHeight = 20 // below the coins, before the first move
	markHeight    = 24 // below the coins, after it
	keyHeight     = 28
)

// Board draws a game as one line of coins. The two ends are bright, and a taken
// coin stays in its place, in the shape of whoever took it. The key names the
// players "You" and "Bot" if you is one of them.
//
// The row has 1 to [puzzles.MaxLength] numbers. Board never waits for other drawing.
func (s *Studio) Board(l say.Language, game puzzles.Game, you puzzles.Player) Picture {
	id := boardID{l, game.Row.Spaced(), game.Moves, you}
	if kept, found := s.boards.Get(id); found {
		return kept
	}
	picture := Picture{PNG: s.encode(s.drawBoard(l, game, you)), Alt: boardAlt(l, game, you)}
	s.boards.Add(id, picture)
	return picture
}

// A boardID is everything that a board depends on. Many members see the same boards, such as a daily's.
type boardID struct {
	language   say.Language
	row, moves string
	you        puzzles.Player
}

func (s *Studio) drawBoard(l say.Language, game puzzles.Game, you puzzles.Player) *image.Paletted {
	coins := coinsOf(game)
	pitch := max(leastPitch, (boardWidth-2*boardMargin)/len(coins))
	m := mouldFor(coins, float64(pitch), largestCoin, boardType+4)
	pitch = min(pitch, int(m.w)+largestCoin/4)
	across := max(boardWidth, pitch*len(coins)+2*boardMargin)
	coinHeight := aboveCoins + int(m.h)
	marksTop := topMargin + coinHeight
	marksHeight := pointerHeight
	key := sprite{part: keyPart, w: across, language: l, you: you, over: game.Over()}
	if game.Moves != "" {
		marksHeight, key.h = markHeight, keyHeight*across/boardWidth
	}
	keyTop := marksTop + marksHeight

	board := image.NewPaletted(image.Rect(0, 0, across, keyTop+key.h), s.boardPalette)
	x := (across - pitch*len(coins)) / 2
	for _, c := range coins {
		// Each part leaves out what it doesn't show, so that more coins share it.
		face, mark := c, c
		face.pick, mark.number = 0, 0
		s.stamp(board, x, topMargin, sprite{part: coinPart, w: pitch, h: coinHeight, coin: face, mould: m})
		s.stamp(board, x, marksTop, sprite{part: markPart, w: pitch, h: marksHeight, coin: mark, mould: m, language: l})
		x += pitch
	}
	if key.h > 0 {
		s.stamp(board, 0, keyTop, key)
	}
	return board
}

// A part is what a sprite shows.
type part uint8

const (
	coinPart part = iota
	markPart      // below a coin: a pointer, or its place in the order of picks
	keyPart
)

// A sprite describes one piece of a board.
type sprite struct {
	part     part
	w, h     int
	language say.Language

	coin  coin // of a coin or its mark
	mould mould

	you  puzzles.Player // of a key
	over bool
}

// stamp copies a sprite onto a board, drawing it first if it is not kept.
func (s *Studio) stamp(board *image.Paletted, x, y int, wanted sprite) {
	kept, found := s.sprites.Get(wanted)
	if !found {
		kept = s.drawSprite(wanted)
		s.sprites.Add(wanted, kept)
	}
	for line := range wanted.h {
		copy(board.Pix[board.PixOffset(x, y+line):], kept.Pix[line*wanted.w:][:wanted.w])
	}
}

func (s *Studio) drawSprite(wanted sprite) *image.Paletted {
	c := s.canvas(wanted.language)
	c.beginSized(wanted.w, wanted.h)
	switch wanted.part {
	case coinPart:
		c.drawShade(wanted, 0)
		c.coin(wanted.coin, wanted.mould, float64(wanted.w)/2, aboveCoins+wanted.mould.h/2)
	case markPart:
		c.drawShade(wanted, -aboveCoins-wanted.mould.h)
		c.drawMark(wanted.coin)
	case keyPart:
		c.drawBoardKey(wanted.you, wanted.over)
	}
	return quantise(c.pixels, s.boardPalette)
}

// drawShade draws what lies behind a coin just taken and its mark. The coin's sprite starts at y.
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
		c.LineTo(w/2+9, y+4)
		c.LineTo(w/2-9, y+4)
		c.SetColor(ink)
		c.Fill()
	}
}

// drawBoardKey fills the canvas, so that a phone shows the key as large on a wide board as on any.
func (c *canvas) drawBoardKey(you puzzles.Player, over bool) {
	unit := float64(c.Height()) / keyHeight
	y, swatch := 11*unit, 18*unit
	bold, plain := style{boardType * unit, true}, style{size: boardType * unit}
	note := c.In("a board's key, up to 26 letters", "shaded = last moves")
	if over {
		note = c.In("a board's key, up to 26 letters", "1st = first pick")
	}
	entryWidth := func(p puzzles.Player) float64 { return swatch + c.measure(NameOf(c.Language, p, you), bold) + 36*unit }

	x := (float64(c.Width()) - entryWidth(puzzles.First) - entryWidth(puzzles.Second) - c.measure(note, plain)) / 2
	for _, p := range []puzzles.Player{puzzles.First, puzzles.Second} {
		c.token(p, x+swatch/2, y, swatch, swatch)
		if !over {
			c.shape(p, x+swatch/2, y, 0.7*swatch, 0.7*swatch, paper)
		}
		c.text(NameOf(c.Language, p, you), x+swatch+8*unit, y, left, bold, ink)
		x += entryWidth(p)
	}
	c.text(note, x, y, left, plain, mix(paper, ink, 0.75))
}

// NameOf names a player to a member who plays as you, or who only watches.
func NameOf(l say.Language, p, you puzzles.Player) string {
	switch you {
	case p:
		return l.Say("You")
	case p.Other():
		return l.In("the other player, in a board's key", "Bot")
	default:
		return l.Word(p.Phrase())
	}
}
