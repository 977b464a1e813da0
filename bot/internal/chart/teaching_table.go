package chart

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// A grid lays out columns of cells under the row that they belong to.
type grid struct{ left, pitch float64 }

const (
	gridNames = 84  // the room on the left, for the names of lines
	gridHead  = 116 // the room at the top, for the indexes and the row
	gridLine  = 66
	gridGap   = 12 // between cells, where the arrows go
)

func gridFor(columns int) grid {
	pitch := min(150, (width-2*margin-gridNames)/columns)
	return grid{left: float64(width+gridNames-pitch*columns) / 2, pitch: float64(pitch)}
}

func (g grid) x(column int) float64 { return g.left + g.pitch*(float64(column)+0.5) }

func (g grid) at(c exercise.Cell) gg.Point {
	return gg.Point{X: g.x(c.J), Y: gridHead + gridLine*(float64(c.I)+0.5)}
}

// drawHead writes the indexes and the row. The numbers at the indexes in ends stand out.
func (c *canvas) drawHead(g grid, row puzzles.Row, ends ...int) {
	c.text("a", g.left-14, 78, right, style{heading, true}, muted)
	for j, number := range row {
		c.text("j="+strconv.Itoa(j), g.x(j), 30, centre, style{size: caption}, muted)
		look, colour := style{size: figureType}, muted
		if slices.Contains(ends, j) {
			look.bold, colour = true, ink
		}
		c.text(strconv.Itoa(int(number)), g.x(j), 78, centre, look, colour)
	}
	c.box(g.left, gridHead-8, g.pitch*float64(len(row)), 2, slate)
}

func (c *canvas) drawLeads(t exercise.Table) {
	n, g, lit := len(t.Row), gridFor(len(t.Row)), t.Lit()
	c.begin(float64(gridHead + gridLine*n + margin/2))
	if t.IsMarked(t.Marked) {
		c.drawHead(g, t.Row, t.Marked.I, t.Marked.J)
	} else {
		c.drawHead(g, t.Row)
	}
	for i := range n {
		start := g.at(exercise.Cell{I: i, J: i})
		c.text("i="+strconv.Itoa(i), start.X-g.pitch/2-10, start.Y, right, style{size: caption}, muted)
		for j := i; j < n; j++ {
			cell, look := exercise.Cell{I: i, J: j}, plainTile()
			switch {
			case t.IsMarked(cell):
				look = markedTile()
			case slices.Contains(lit, cell):
				look = litTile(blue)
			case !t.Known(cell):
				look = blankTile()
			}
			at := g.at(cell)
			c.tile(look, t.Label(cell), at.X, at.Y, g.pitch-gridGap, gridLine-gridGap)
		}
	}
	for k, cell := range lit {
		switch {
		case t.Sources:
			c.arrowhead(g.at(cell), g.at(t.Marked))
		case t.Path && k > 0:
			c.arrowhead(g.at(lit[k-1]), g.at(cell))
		}
	}
}

// arrowhead points from one cell to its neighbour, across the gap between them.
func (c *canvas) arrowhead(from, to gg.Point) {
	const length, breadth = 10, 15
	middle, distance := from.Interpolate(to, 0.5), from.Distance(to)
	dx, dy := (to.X-from.X)/distance, (to.Y-from.Y)/distance
	c.MoveTo(middle.X+dx*length, middle.Y+dy*length)
	c.LineTo(middle.X-dx*length+dy*breadth, middle.Y-dy*length+dx*breadth)
	c.LineTo(middle.X-dx*length-dy*breadth, middle.Y-dy*length-dx*breadth)
	c.SetColor(blue)
	c.Fill()
}

// drawRollingLine shows which slots are new and which old, and marks the one to be written.
func (c *canvas) drawRollingLine(l exercise.Line) {
	const y = gridHead + 44
	g := gridFor(len(l.Row))
	c.begin(y + 126)
	c.drawHead(g, l.Row, l.At.I, l.At.J)
	c.text("d", g.left-14, y, right, style{heading, true}, muted)
	for j := range l.Row {
		look, colour := blankTile(), muted
		switch l.Age(j) {
		case exercise.New:
			look, colour = litTile(blue), blue
		case exercise.Old:
			look, colour = litTile(orange), orange
		case exercise.Untouched:
		}
		if j == l.At.J {
			look = markedTile()
		}
		c.tile(look, fmt.Sprint(l.Value(j)), g.x(j), y, g.pitch-gridGap, gridLine)
		c.text(c.Word(l.Age(j).Phrase()), g.x(j), y+56, centre, style{caption, true}, colour)
	}
	c.text(c.Say("write here"), g.x(l.At.J), y+94, centre, style{size: caption}, ink)
}
