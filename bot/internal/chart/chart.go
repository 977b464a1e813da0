// Package chart draws the bot's pictures as PNGs.
//
// A picture has its own dark background, so it reads the same in either of
// Discord's themes. Player 1 is blue and round, and player 2 orange and square:
// nothing rests on colour alone, and nothing on red against green.
package chart

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// atOnce bounds the memory and processor time that drawing can take from clicks.
const atOnce = 2

// A Picture is a PNG and its alt text.
type Picture struct {
	PNG []byte
	Alt string
}

// A Studio draws pictures, a few at a time. It is safe for concurrent use.
type Studio struct {
	regular, bold *opentype.Font
	easels        chan struct{}
}

// NewStudio loads the fonts.
func NewStudio() (*Studio, error) {
	regular, regularErr := opentype.Parse(goregular.TTF)
	bold, boldErr := opentype.Parse(gobold.TTF)
	return &Studio{regular: regular, bold: bold, easels: make(chan struct{}, atOnce)}, errors.Join(regularErr, boldErr)
}

// picture waits for its turn, and then draws and encodes.
func (s *Studio) picture(ctx context.Context, alt string, draw func() *image.RGBA) (Picture, error) {
	select {
	case s.easels <- struct{}{}:
		defer func() { <-s.easels }()
	case <-ctx.Done():
		return Picture{}, ctx.Err()
	}
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, paletted(draw()))
	return Picture{PNG: encoded.Bytes(), Alt: alt}, err
}
