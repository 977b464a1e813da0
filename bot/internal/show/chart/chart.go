// Package chart draws the bot's pictures as PNGs.
//
// A picture has its own dark background, so it reads the same in either of
// Discord's themes. Player 1 is blue and round, and player 2 orange and square:
// nothing rests on colour alone, and nothing on red against green.
//
// A board is on nearly every reply, so it is put together from coins that are
// drawn and compressed once, and never waits. The other pictures take
// milliseconds: they are drawn a few at a time, and kept for whoever asks next.
package chart

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/sync/singleflight"
)

// These bound the memory and processor time that drawing can take from clicks.
const (
	atOnce       = 2
	pictureBytes = 16 << 20
	pieceBytes   = 8 << 20
)

// A Picture is a PNG and its alt text. The PNG may be shared, so it must not be changed.
type Picture struct {
	PNG []byte
	Alt string // at most 1,024 characters, which is Discord's limit
}

// A Studio draws pictures. It is safe for concurrent use.
type Studio struct {
	regular, bold *opentype.Font

	easels   chan struct{}
	drawing  singleflight.Group
	pictures *cache[digest, []byte]

	pieces       *cache[sprite, *piece]
	boardPalette color.Palette
	codebook     *codebook
}

// A digest is the hash of a picture's subject.
type digest [sha256.Size]byte

// NewStudio loads the fonts.
func NewStudio() (*Studio, error) {
	regular, regularErr := opentype.Parse(goregular.TTF)
	bold, boldErr := opentype.Parse(gobold.TTF)
	return &Studio{
		regular:      regular,
		bold:         bold,
		easels:       make(chan struct{}, atOnce),
		pictures:     newCache[digest, []byte](pictureBytes),
		pieces:       newCache[sprite, *piece](pieceBytes),
		boardPalette: boardPalette(),
		codebook:     newCodebook(),
	}, errors.Join(regularErr, boldErr)
}

// picture is [Studio.pictureOf] for a picture whose alt text says all that it depends on.
func (s *Studio) picture(ctx context.Context, alt string, draw func() *image.RGBA) (Picture, error) {
	return s.pictureOf(ctx, alt, alt, draw)
}

// pictureOf draws a subject, unless it has a picture of it already. The subject
// must spell out everything that draw depends on.
//
// Each caller waits for an easel under its own context, and only then joins a
// drawing. So one who gives up fails nobody else, and leaves no work queued.
func (s *Studio) pictureOf(ctx context.Context, subject, alt string, draw func() *image.RGBA) (Picture, error) {
	key := digest(sha256.Sum256([]byte(subject)))
	kept, found := s.pictures.get(key)
	if found {
		return Picture{PNG: kept, Alt: alt}, nil
	}
	select {
	case s.easels <- struct{}{}:
		defer func() { <-s.easels }()
	case <-ctx.Done():
		return Picture{}, ctx.Err()
	}
	drawn, err, _ := s.drawing.Do(subject, func() (any, error) { return s.drawOnce(key, draw) })
	if err != nil {
		return Picture{}, err
	}
	return Picture{PNG: drawn.([]byte), Alt: alt}, nil
}

// drawOnce draws, encodes and keeps a picture, unless that was done while the caller waited.
func (s *Studio) drawOnce(key digest, draw func() *image.RGBA) ([]byte, error) {
	kept, found := s.pictures.get(key)
	if found {
		return kept, nil
	}
	var buffer bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&buffer, paletted(draw())); err != nil {
		return nil, err
	}
	encoded := bytes.Clone(buffer.Bytes())
	s.pictures.add(key, encoded, cap(encoded))
	return encoded, nil
}
