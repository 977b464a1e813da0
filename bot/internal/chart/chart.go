// Package chart draws the bot's pictures as PNGs.
//
// A picture has its own dark background, so it reads the same in either of
// Discord's themes. Player 1 is blue and round, and player 2 orange and square:
// nothing rests on colour alone, and nothing on red against green.
//
// A board is on nearly every reply, so it is put together from coins that are
// drawn once, and never waits. The other pictures take milliseconds, so they are
// drawn a few at a time. Recent pictures of both kinds are kept for whoever asks next.
package chart

import (
	"bytes"
	"context"
	"crypto/sha256"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/sync/singleflight"

	"predictbot/internal/say"
)

// These bound the memory and processor time that drawing can take from clicks.
const (
	atOnce       = 2
	keptPictures = 512  // of about 30 kB
	keptBoards   = 2048 // of about 4 kB
	keptSprites  = 2048 // of about 4 kB
)

// A Picture is a PNG and its alt text. The PNG may be shared, so it must not be changed.
type Picture struct {
	PNG []byte
	Alt string // at most 1,024 characters, which is Discord's limit
}

// A Studio draws pictures. It is safe for concurrent use.
type Studio struct {
	regular, bold *opentype.Font

	slots    chan struct{} // one for each picture that is being drawn
	drawing  singleflight.Group
	pictures *lru.Cache[digest, []byte]

	boards       *lru.Cache[boardID, Picture]
	sprites      *lru.Cache[sprite, *image.Paletted]
	boardPalette color.Palette
	buffers      bufferPool
}

// A digest is the hash of a picture's subject.
type digest [sha256.Size]byte

// NewStudio loads the fonts.
func NewStudio() *Studio {
	return &Studio{
		regular:      must(opentype.Parse(goregular.TTF)),
		bold:         must(opentype.Parse(gobold.TTF)),
		slots:        make(chan struct{}, atOnce),
		pictures:     must(lru.New[digest, []byte](keptPictures)),
		boards:       must(lru.New[boardID, Picture](keptBoards)),
		sprites:      must(lru.New[sprite, *image.Paletted](keptSprites)),
		boardPalette: boardPalette(),
	}
}

// must is for calls whose arguments are built into the program, so that only a bug can make them fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// CanDraw reports whether a picture can show a name. The fonts have most Latin, Greek
// and Cyrillic letters. Any other character, as in 李明, would be drawn as an empty box.
func (s *Studio) CanDraw(name string) bool {
	for _, character := range name {
		glyph, err := s.regular.GlyphIndex(nil, character) // the bold font has the same characters
		if err != nil || glyph == 0 {
			return false
		}
	}
	return strings.TrimSpace(name) != ""
}

// picture draws a subject, unless it has a picture of it in that language already.
// The subject must spell out everything else that draw depends on.
//
// Each caller waits for a slot under its own context, and only then joins a
// drawing. So one who gives up fails nobody else, and leaves no work queued.
func (s *Studio) picture(ctx context.Context, l say.Language, subject, alt string, draw func(*canvas)) (Picture, error) {
	subject = l.Code() + " " + subject
	key := digest(sha256.Sum256([]byte(subject)))
	kept, found := s.pictures.Get(key)
	if found {
		return Picture{PNG: kept, Alt: alt}, nil
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return Picture{}, ctx.Err()
	}
	drawn, _, _ := s.drawing.Do(subject, func() (any, error) { return s.drawOnce(key, l, draw), nil })
	return Picture{PNG: drawn.([]byte), Alt: alt}, nil
}

// drawOnce draws, encodes and keeps a picture, unless that was done while the caller waited.
func (s *Studio) drawOnce(key digest, l say.Language, draw func(*canvas)) []byte {
	kept, found := s.pictures.Get(key)
	if found {
		return kept
	}
	c := s.canvas(l)
	draw(c)
	encoded := s.encode(quantise(c.pixels, palette()))
	s.pictures.Add(key, encoded)
	return encoded
}

func (s *Studio) encode(picture *image.Paletted) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &s.buffers}
	if err := encoder.Encode(&file, picture); err != nil {
		panic(err) // a buffer takes every write, and no picture is empty
	}
	return file.Bytes()
}

// A bufferPool saves the encoder from allocating a megabyte for each picture.
type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
