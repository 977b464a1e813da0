package chart

import (
	"context"
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Solution draws a row as coins, marked by who takes each and when, above its
// table with the path of perfect play.
func (s *Studio) Solution(ctx context.Context, l say.Language, row puzzles.Row) (Picture, error) {
	game := puzzles.Perfect(row)
	alt := l.Say("The row %v as coins, above its table with the path of perfect play. "+
		"Player 1 collects %d and Player 2 collects %d.", row, game.Total(puzzles.First), game.Total(puzzles.Second))
	return s.picture(ctx, l, "solution "+row.String(), alt, func(c *canvas) { c.drawSolution(game) })
}

// A solution is the layout of one picture.
type solution struct {
	*canvas
	game         puzzles.Game
	table        *solver.Table
	cellW, cellH float64
	left, top    float64 // of the table
	figures      style
	legible      bool    // or else the table is a heat map
	largest      float64 // margin, ignoring sign
}

func (c *canvas) drawSolution(game puzzles.Game) {
	const (
		gutter    = 50 // beside the table, for the values of i
		tableRoom = width - 2*margin - gutter
		coinsTop  = 118
		foot      = 112
		tallest   = 1020
	)
	n := float64(len(game.Row))
	p := solution{canvas: c, game: game, table: solver.NewTable(game.Row)}
	p.cellW = math.Floor(min(200, tableRoom/n))
	p.left = margin + gutter + (tableRoom-p.cellW*n)/2
	coins := coinsOf(game)
	m := mouldFor(coins, p.cellW, 76, label)
	p.top = coinsTop + m.h + 108
	p.cellH = math.Floor(min(p.cellW, 68, (tallest-foot-p.top)/n))
	p.fitFigures()
	bottom := p.top + p.cellH*n
	p.begin(bottom + foot)

	p.key(puzzles.First, c.Say("Player %d: %d", 1, game.Total(puzzles.First)), margin, 40)
	p.key(puzzles.Second, c.Say("Player %d: %d", 2, game.Total(puzzles.Second)), width/2, 40)
	p.text(p.Say("Perfect play, with the order of picks below the coins"), margin, 86, left, style{size: caption}, muted)
	for j, k := range coins {
		x := p.middle(0, j).X
		p.coin(k, m, x, coinsTop+m.h/2)
		p.pick(k, x, coinsTop+m.h+22, label, p.cellW)
	}
	p.drawTable()
	p.drawPath()
	if !p.legible {
		p.text(p.Say("Lighter is better for the next player."), margin, bottom-14, left, style{size: label}, muted)
	}
	p.text(p.Say("Play starts at the top right corner of the table."), margin, bottom+38, left, style{size: caption}, muted)
	p.text(p.Say("Taking left steps down; taking right steps left."), margin, bottom+78, left, style{size: caption}, muted)
}

// fitFigures finds the type in which every margin fits its cell.
func (p *solution) fitFigures() {
	var longest string
	for i := range p.game.Row {
		for j := i; j < len(p.game.Row); j++ {
			margin := p.table.Margin(i, j)
			p.largest = max(p.largest, math.Abs(float64(margin)))
			text := strconv.FormatInt(margin, 10)
			if len(text) > len(longest) {
				longest = text
			}
		}
	}
	p.figures, p.legible = p.fit([]string{longest}, min(heading, p.cellH-14), p.cellW-12)
}

func (p *solution) middle(i, j int) gg.Point {
	return gg.Point{X: p.left + p.cellW*(float64(j)+0.5), Y: p.top + p.cellH*(float64(i)+0.5)}
}

func (p *solution) drawTable() {
	n, index := len(p.game.Row), style{size: label}
	for i := range n {
		corner := p.middle(i, i)
		if p.cellW >= 40 || i%2 == 0 {
			column := strconv.Itoa(i)
			if i == 0 || p.cellW >= 80 {
				column = "j=" + column
			}
			p.text(column, corner.X, p.top-20, centre, index, muted)
			p.text("i="+strconv.Itoa(i), corner.X-p.cellW/2-8, corner.Y, right, index, muted)
		}
		for j := i; j < n; j++ {
			at, shade := p.middle(i, j), panel
			if !p.legible {
				shade = mix(paper, ink, 0.4375+0.375*float64(p.table.Margin(i, j))/max(p.largest, 1))
			}
			p.box(at.X-p.cellW/2+1, at.Y-p.cellH/2+1, p.cellW-2, p.cellH-2, shade)
			p.figure(i, j, false)
		}
	}
}

func (p *solution) figure(i, j int, onPath bool) {
	if !p.legible {
		return
	}
	at, colour := p.middle(i, j), ink
	if onPath {
		colour = paper
	}
	p.text(strconv.FormatInt(p.table.Margin(i, j), 10), at.X, at.Y, centre, style{p.figures.size, onPath}, colour)
}

// drawPath marks each position of perfect play with the shape of who moves there.
func (p *solution) drawPath() {
	type cell struct{ i, j int }
	var cells []cell
	var path []gg.Point
	at := cell{0, len(p.game.Row) - 1}
	for _, end := range p.game.Moves {
		cells = append(cells, at)
		path = append(path, p.middle(at.i, at.j))
		if solver.End(end) == solver.Left {
			at.i++
		} else {
			at.j--
		}
	}
	p.line(path, ink, min(8, p.cellH/5))
	for k, at := range cells {
		p.token(puzzles.First+puzzles.Player(k%2), path[k].X, path[k].Y, p.cellW-6, p.cellH-6)
		p.figure(at.i, at.j, true)
	}
}
