package chart

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"predictbot/internal/say"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// Teaching figures have few numbers, so these can be large.
const figureType = 40

// Figure draws a figure of the course or of a drill.
func (s *Studio) Figure(ctx context.Context, l say.Language, figure exercise.Figure) (Picture, error) {
	var draw func(*canvas)
	switch f := figure.(type) {
	case exercise.Board:
		return s.Board(l, f.Game, 0), nil
	case exercise.Table:
		draw = func(c *canvas) { c.drawLeads(f) }
	case exercise.Line:
		draw = func(c *canvas) { c.drawRollingLine(f) }
	case exercise.Tree:
		draw = func(c *canvas) { c.drawCalls(f) }
	case exercise.Part:
		draw = func(c *canvas) { c.drawPart(f) }
	case exercise.Places:
		draw = func(c *canvas) { c.drawPlaces(f) }
	case exercise.Skyline:
		draw = func(c *canvas) { c.drawSkyline(f) }
	case exercise.Piles:
		draw = func(c *canvas) { c.drawPiles(f) }
	default:
		return Picture{}, fmt.Errorf("no way to draw a %T", figure)
	}
	return s.picture(ctx, l, fmt.Sprintf("%#v", figure), figure.Alt(l), draw)
}

// FigureText is [Studio.Figure] for a terminal.
func FigureText(l say.Language, figure exercise.Figure) string {
	board, isBoard := figure.(exercise.Board)
	if isBoard {
		return BoardText(l, board.Game, 0)
	}
	return figure.Text(l)
}

// A tile is the look of one box of a figure.
type tile struct {
	fill, edge, text color.RGBA
	bold             bool
}

func plainTile() tile  { return tile{fill: panel, edge: panel, text: ink} }
func blankTile() tile  { return tile{fill: paper, edge: panel, text: muted} }
func markedTile() tile { return tile{fill: ink, edge: ink, text: paper, bold: true} }

func litTile(colour color.RGBA) tile {
	return tile{fill: mix(paper, colour, 0.25), edge: colour, text: ink, bold: true}
}

// tile draws a box with text in it, centred on x, y.
func (c *canvas) tile(t tile, text string, x, y, w, h float64) {
	const edge = 4
	c.box(x-w/2, y-h/2, w, h, t.edge)
	c.box(x-w/2+edge, y-h/2+edge, w-2*edge, h-2*edge, t.fill)
	c.text(text, x, y, centre, style{figureType, t.bold}, t.text)
}

// drawPart names each number of a row by its index.
func (c *canvas) drawPart(p exercise.Part) {
	const pitch = 130
	c.begin(148)
	start := (width - pitch*float64(len(p.Row)-1)) / 2
	for i, number := range p.Row {
		x, look := start+pitch*float64(i), plainTile()
		if p.IsLit(i) {
			look = litTile(blue)
		}
		c.text(fmt.Sprintf("a[%d]", i), x, 32, centre, style{size: heading}, muted)
		c.tile(look, strconv.Itoa(int(number)), x, 96, pitch-gridGap, gridLine)
	}
}

// drawPlaces puts a row's odd places on one level and its even places on another.
func (c *canvas) drawPlaces(p exercise.Places) {
	const names, level, size = 220, 84, 72
	c.begin(2*level + margin)
	pitch := float64(width-names-margin) / float64(len(p.Row))
	for set, name := range []string{c.Say("1st, 3rd, …"), c.Say("2nd, 4th, …")} {
		y, colour := margin/2+level*(float64(set)+0.5), []color.RGBA{blue, orange}[set]
		c.text(name, margin, y, left, style{caption, true}, colour)
		for i := set; i < len(p.Row); i += 2 {
			c.tile(litTile(colour), strconv.Itoa(int(p.Row[i])), names+pitch*(float64(i)+0.5), y, size+16, size)
		}
	}
}

// drawSkyline lights a peak and its neighbours in the colours of the two who trade them.
func (c *canvas) drawSkyline(s exercise.Skyline) {
	const pitch, top, ground = 120, 64, 244
	c.begin(ground + margin/2)
	height := axis{0, float64(slices.Max(s.Row)), ground, top}
	start := (width - pitch*float64(len(s.Row)-1)) / 2
	for i, number := range s.Row {
		colour, name := mix(paper, ink, 0.375), strconv.Itoa(int(number))
		if s.Peak > 0 && i >= s.Peak-1 && i <= s.Peak+1 {
			colour = []color.RGBA{blue, orange, blue}[i-s.Peak+1]
			name = []string{"x=", "y=", "z="}[i-s.Peak+1] + name
		}
		x, y := start+pitch*float64(i), height.at(float64(number))
		c.box(x-pitch/2+10, y, pitch-20, ground-y, colour)
		c.text(name, x, y-26, centre, style{figureType, true}, ink)
	}
}

// drawPiles gives each number that is gone the shape and colour of whoever removed it.
// Where the rules have an M, it is written under each move.
func (c *canvas) drawPiles(p exercise.Piles) {
	const size, y, labels = 88, 120, 52
	height := float64(y + size/2 + margin)
	if p.HasM {
		height += labels
	}
	c.begin(height)
	scores := p.Scores()
	c.key(puzzles.First, fmt.Sprint("Alice ", scores[0]), margin, 36)
	c.key(puzzles.Second, fmt.Sprint("Bob ", scores[1]), width/2, 36)
	pitch := min(size+16, float64(width-2*margin)/float64(len(p.Row)))
	start := (width - pitch*float64(len(p.Row)-1)) / 2
	for i, number := range p.Row {
		x, colour := start+pitch*float64(i), ink
		if owner := p.Owner(i); owner != 0 {
			c.token(owner, x, y, size, size)
			colour = paper
		} else {
			c.rounded(x, y, size, size, size/4, slate)
		}
		c.text(strconv.Itoa(int(number)), x, y, centre, style{figureType, true}, colour)
	}
	if !p.HasM {
		return
	}

	// A line marks the numbers of each move, and those that the next move may take.
	underline := func(from, to, m int) {
		x, w := start+pitch*float64(from)-size/2, pitch*float64(to-from-1)+size
		c.box(x, y+size/2+12, w, 4, muted)
		c.text(fmt.Sprint("M=", m), x+w/2, y+size/2+42, centre, style{caption, true}, ink)
	}
	for i, move := range p.Moves {
		from := p.Before(i).At()
		underline(from.Lo, move.Next.Lo, from.M)
	}
	if next := p.At(); next.Lo < next.Hi {
		underline(next.Lo, min(next.Lo+2*next.M, next.Hi), next.M)
	}
}
