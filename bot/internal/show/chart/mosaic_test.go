package chart

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
)

// scribble returns pixels with noise, runs and repeated lines, in random shares.
func scribble(random *rand.Rand, w, h int) *image.Paletted {
	pixels := image.NewPaletted(image.Rect(0, 0, w, h), boardPalette())
	noise, echo := random.Float64()*random.Float64()*random.Float64(), w*random.IntN(h)
	for i := 1; i < len(pixels.Pix); i++ {
		switch {
		case i%w == 0: // may be where a line's filter goes
		case random.Float64() < noise:
			pixels.Pix[i] = uint8(random.IntN(mostColours))
		case echo > 0 && i >= echo:
			pixels.Pix[i] = pixels.Pix[i-echo]
		default:
			pixels.Pix[i] = pixels.Pix[i-1]
		}
	}
	return pixels
}

// The standard decoder checks the codes and both checksums as well as the pixels.
func TestAMosaicDecodesToItsPieces(t *testing.T) {
	random, book := rand.New(rand.NewPCG(19, 51)), newCodebook()
	for range 15 {
		width := nearestLine + random.IntN(1500)
		var bands []band
		var want []byte
		for range 1 + random.IntN(3) {
			var pieces band
			h := 1 + random.IntN(40)
			whole := image.NewPaletted(image.Rect(-1, 0, width, h), boardPalette())
			for x := -1; x < width; {
				pixels := scribble(random, 1+random.IntN(width-x), h)
				pieces = append(pieces, newPiece(book, pixels, width))
				for y := range h {
					copy(whole.Pix[whole.PixOffset(x, y):], pixels.Pix[y*pixels.Stride:][:pixels.Stride])
				}
				x += pixels.Stride
			}
			bands = append(bands, pieces)
			for y := range h {
				want = append(want, whole.Pix[whole.PixOffset(0, y):][:width]...)
			}
		}
		got := decode(t, Picture{PNG: mosaic(book, boardPalette(), width, bands...)})
		if got.Stride != width || !bytes.Equal(got.Pix, want) {
			t.Fatalf("a mosaic of %d bands, %d wide, changed its pixels", len(bands), width)
		}
	}
}

// Browsers refuse a code that leaves any string of bits unused.
func TestTheCodesAreComplete(t *testing.T) {
	book := newCodebook()
	for name, codes := range map[string][]code{"symbols": book.symbols, "distances": book.distances} {
		const all = 1 << 15
		used := 0
		for _, c := range codes {
			if c.length > 0 {
				used += all >> c.length
			}
		}
		if used != all {
			t.Errorf("%s use %d of %d", name, used, all)
		}
	}
}
