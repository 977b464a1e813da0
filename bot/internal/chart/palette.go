package chart

import (
	"encoding/binary"
	"image"
	"image/color"

	"predictbot/puzzles"
)

// Blue and orange are from Okabe and Ito's palette for colour-blind readers.
var (
	paper  = color.RGBA{0x1e, 0x21, 0x29, 0xff}
	ink    = color.RGBA{0xf4, 0xf5, 0xf7, 0xff}
	blue   = color.RGBA{0x56, 0xb4, 0xe9, 0xff}
	orange = color.RGBA{0xe6, 0x9f, 0x00, 0xff}
	panel  = mix(paper, ink, 0.125)
	slate  = mix(paper, ink, 0.25)
	muted  = mix(paper, ink, 0.6875)
)

func colourOf(p puzzles.Player) color.RGBA {
	if p == puzzles.Second {
		return orange
	}
	return blue
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// palette holds the blends of the colours that meet in a picture, which is all
// that anti-aliasing makes.
func palette() (p color.Palette) {
	for _, pair := range [][2]color.RGBA{
		{paper, ink}, {paper, blue}, {paper, orange}, {panel, blue}, {panel, orange}, {ink, blue}, {ink, orange}, {blue, orange},
	} {
		const steps = 16
		for step := range steps + 1 {
			p = append(p, mix(pair[0], pair[1], float64(step)/steps))
		}
	}
	return p
}

// boardPalette has paper first, and then only its blends. They are few, because
// every further shade on an edge costs bytes.
func boardPalette() color.Palette {
	p := color.Palette{paper}
	for _, share := range []float64{0.25, 0.5, 0.75, 1} {
		p = append(p, mix(paper, ink, share), mix(paper, blue, share), mix(paper, orange, share))
	}
	// With 16 colours or fewer, image/png packs the pixels, which takes three times as long.
	return append(p, paper, paper, paper, paper)
}

// quantise gives each pixel its nearest colour, in one byte, which encodes much faster and smaller.
func quantise(picture *image.RGBA, colours color.Palette) *image.Paletted {
	out := image.NewPaletted(picture.Rect, colours)
	nearest := map[uint32]uint8{}
	var previous uint32 // no opaque pixel is 0
	var index uint8
	for i := range out.Pix {
		rgba := picture.Pix[4*i : 4*i+4]
		pixel := binary.LittleEndian.Uint32(rgba)
		if pixel != previous {
			var known bool
			index, known = nearest[pixel]
			if !known {
				index = uint8(out.Palette.Index(color.RGBA{rgba[0], rgba[1], rgba[2], rgba[3]}))
				nearest[pixel] = index
			}
			previous = pixel
		}
		out.Pix[i] = index
	}
	return out
}
