package chart

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
)

// A press holds the memory that making one board needs, most of it the
// compressor's, so that the next board can use it again.
type press struct {
	sheet   image.Paletted
	scratch png.EncoderBuffer
	encoded bytes.Buffer
}

// begin lays a sheet of the palette's first colour.
func (p *press) begin(size image.Point, colours color.Palette) {
	pixels := slices.Grow(p.sheet.Pix[:0], size.X*size.Y)[:size.X*size.Y]
	clear(pixels)
	p.sheet = image.Paletted{Pix: pixels, Stride: size.X, Rect: image.Rectangle{Max: size}, Palette: colours}
}

// encode returns the sheet as a PNG that shares no memory with the press.
func (p *press) encode() ([]byte, error) {
	p.encoded.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: p}
	err := encoder.Encode(&p.encoded, &p.sheet)
	return bytes.Clone(p.encoded.Bytes()), err
}

// Get implements [png.EncoderBufferPool].
func (p *press) Get() *png.EncoderBuffer { return &p.scratch }

// Put implements [png.EncoderBufferPool].
func (p *press) Put(*png.EncoderBuffer) {}
