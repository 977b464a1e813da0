package chart

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"predictbot/internal/say"
	"predictbot/puzzles"
)

// A phone shows a picture at a third of this width, which sets the sizes of type.
const (
	width    = 900
	margin   = 28
	smallest = 20
	label    = 26
	caption  = 30
	heading  = 34
)

// A style is a size and weight of type.
type style struct {
	size float64
	bold bool
}

// Where text stands against its x.
const (
	left   = 0
	centre = 0.5
	right  = 1
)

// A canvas is one picture being drawn, in one language. It has its own font faces, which can't be shared.
type canvas struct {
	*gg.Context
	say.Language
	pixels *image.RGBA
	studio *Studio
	faces  map[style]font.Face
	edge   float64 // that text keeps clear at either side
}

// canvas returns one that can measure text. It can draw once it is given a height.
func (s *Studio) canvas(l say.Language) *canvas {
	return &canvas{Language: l, studio: s, faces: map[style]font.Face{}}
}

func (c *canvas) begin(height float64) {
	c.edge = 6
	c.beginSized(width, int(height))
}

func (c *canvas) beginSized(w, h int) {
	c.pixels = image.NewRGBA(image.Rect(0, 0, w, h))
	c.Context = gg.NewContextForRGBA(c.pixels)
	c.box(0, 0, float64(w), float64(h), paper)
}

func (c *canvas) face(s style) font.Face {
	if c.faces[s] == nil {
		typeface := c.studio.regular
		if s.bold {
			typeface = c.studio.bold
		}
		c.faces[s] = must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: s.size, DPI: 72}))
	}
	return c.faces[s]
}

func (c *canvas) measure(text string, s style) float64 {
	return float64(font.MeasureString(c.face(s), text)) / 64
}

// fit returns the largest bold style, up to size, in which every text is within
// room. It reports false if that would be too small to read.
func (c *canvas) fit(texts []string, size, room float64) (style, bool) {
	fitted := size
	for _, text := range texts {
		fitted = min(fitted, float64(int(size*room/c.measure(text, style{size, true}))))
	}
	return style{fitted, true}, fitted >= smallest
}

// text writes a line whose figures are centred on y, in smaller type if it would run
// off the picture, as a translation may. It bypasses gg, which resamples every glyph.
func (c *canvas) text(text string, x, y, align float64, s style, colour color.RGBA) {
	for s.size > 1 && !c.holds(x, align, c.measure(text, s)) {
		s.size--
	}
	dot := fixed.P(int(x-align*c.measure(text, s)+0.5), int(y+0.36*s.size+0.5))
	(&font.Drawer{Dst: c.pixels, Src: image.NewUniform(colour), Face: c.face(s), Dot: dot}).DrawString(text)
}

// holds reports whether a line of some length stays within the edges.
func (c *canvas) holds(x, align, length float64) bool {
	start := x - align*length
	return start >= c.edge && start+length <= float64(c.Width())-c.edge
}

// textUpwards writes figures that read from bottom to top, centred on x, y.
func (c *canvas) textUpwards(text string, x, y float64, s style, colour color.RGBA) {
	long, short := int(c.measure(text, s))+1, int(s.size)
	flat := image.NewAlpha(image.Rect(0, 0, long, short))
	(&font.Drawer{Dst: flat, Src: image.Opaque, Face: c.face(s), Dot: fixed.P(0, int(0.86*s.size+0.5))}).DrawString(text)
	turned := image.NewAlpha(image.Rect(0, 0, short, long))
	for i, cover := range flat.Pix {
		turned.Pix[turned.PixOffset(i/long, long-1-i%long)] = cover
	}
	to := turned.Rect.Add(image.Pt(int(x)-short/2, int(y)-long/2))
	draw.DrawMask(c.pixels, to, image.NewUniform(colour), image.Point{}, turned, image.Point{}, draw.Over)
}

func (c *canvas) box(x, y, w, h float64, colour color.RGBA) {
	draw.Draw(c.pixels, image.Rect(int(x), int(y), int(x+w), int(y+h)), image.NewUniform(colour), image.Point{}, draw.Src)
}

// rounded draws a box with round corners, centred on x, y.
func (c *canvas) rounded(x, y, w, h, radius float64, colour color.RGBA) {
	c.DrawRoundedRectangle(x-w/2, y-h/2, w, h, radius)
	c.SetColor(colour)
	c.Fill()
}

// shape draws a box centred on x, y: square for player 2, and otherwise round.
func (c *canvas) shape(p puzzles.Player, x, y, w, h float64, colour color.RGBA) {
	radius := min(w, h) / 2
	if p == puzzles.Second {
		radius /= 5
	}
	c.rounded(x, y, w, h, radius, colour)
}

// token draws a player's shape in their colour, centred on x, y.
func (c *canvas) token(p puzzles.Player, x, y, w, h float64) { c.shape(p, x, y, w, h, colourOf(p)) }

// key draws a player's shape and a name, from x.
func (c *canvas) key(p puzzles.Player, name string, x, y float64) {
	c.token(p, x+label/2, y, label, label)
	c.text(name, x+label+12, y, left, style{caption, true}, ink)
}

// line joins points, with dashes of the given lengths if any.
func (c *canvas) line(points []gg.Point, colour color.RGBA, thickness float64, dashes ...float64) {
	for _, p := range points {
		c.LineTo(p.X, p.Y)
	}
	c.SetColor(colour)
	c.SetLineWidth(thickness)
	c.SetDash(dashes...)
	c.Stroke()
}

// An axis maps values to pixels.
type axis struct{ low, high, from, to float64 }

func (a axis) at(value float64) float64 {
	if a.high == a.low {
		return (a.from + a.to) / 2
	}
	return a.from + (a.to-a.from)*(value-a.low)/(a.high-a.low)
}
