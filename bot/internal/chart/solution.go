package chart

import (
	"context"
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"predictbot/puzzles"
	"predictbot/solver"
)

// Solution draws a row as coins, marked by who takes each and when, above its
// table with the path of perfect play.
func (s *Studio) Solution(ctx context.Context, row puzzles.Row) (Picture, error) {
	game := puzzles.Perfect(row)
	alt := fmt.Sprintf("The row %v as coins, above its table of margins with the path of perfect play. "+
		"The moves, L for left and R for right, are %s. Player 1 collects %d and Player 2 collects %d.",
		row, game.Moves, game.Total(puzzles.First), game.Total(puzzles.Second))
	return s.picture(ctx, alt, func() *image.RGBA { return s.drawSolution(game) })
}

const (
	gutter    = 40 // beside the table, for the values of i
	tableRoom = width - 2*margin - gutter
	coinLine  = 104
)

// A solution is the layout of one picture.
type solution struct {
	*canvas
	game         puzzles.Game
	moves        []puzzles.Move
	table        *solver.Table
	cellW, cellH float64
	left, top    float64 // of the table
	figures      style
	legible      bool    // or else the table is a heat map
	largest      float64 // margin, ignoring sign
}

func (s *Studio) drawSolution(game puzzles.Game) *image.RGBA {
	n := len(game.Row)
	p := solution{canvas: s.canvas(), game: game, moves: game.Review(), table: solver.NewTable(game.Row)}
	p.cellW = math.Floor(min(200, tableRoom/float64(n)))
	p.cellH = min(p.cellW, 68)
	p.left = margin + gutter + (tableRoom-p.cellW*float64(n))/2

	var margins, numbers []string
	for i, number := range game.Row {
		numbers = append(numbers, strconv.Itoa(int(number)))
		for j := i; j < n; j++ {
			margins = append(margins, strconv.FormatInt(p.table.Margin(i, j), 10))
			p.largest = max(p.largest, math.Abs(float64(p.table.Margin(i, j))))
		}
	}
	p.figures, p.legible = p.fit(margins, 32, p.cellW-16)

	// Coins stand over their columns where they fit, and otherwise wrap.
	coinLeft, pitch, perLine := p.left, p.cellW, n
	coinStyle, fits := p.fit(numbers, 32, p.cellW-20)
	if !fits {
		coinStyle, coinLeft, pitch = style{label, true}, margin, 56
		for _, number := range numbers {
			pitch = max(pitch, p.measure(number, coinStyle)+36)
		}
		perLine = int((width - 2*margin) / pitch)
		pitch = (width - 2*margin) / float64(perLine)
	}
	coinsEnd := 84 + coinLine*math.Ceil(float64(n)/float64(perLine))
	p.top = coinsEnd + 92
	p.begin(p.top + p.cellH*float64(n) + 80)

	p.key(puzzles.First, fmt.Sprintf("Player 1: %d", game.Total(puzzles.First)), margin, 42)
	p.key(puzzles.Second, fmt.Sprintf("Player 2: %d", game.Total(puzzles.Second)), width/2, 42)
	for order, move := range p.moves {
		x, y := coinLeft+pitch*(float64(move.Index%perLine)+0.5), 116+coinLine*float64(move.Index/perLine)
		size := min(pitch-6, 60)
		p.token(move.Player, x, y, min(pitch-6, max(size, p.measure(numbers[move.Index], coinStyle)+26)), size)
		p.text(numbers[move.Index], x, y, centre, coinStyle, paper)
		p.text(ordinal(order+1), x, y+size/2+18, centre, style{size: smallest + 2}, ink)
	}
	p.text("d[i][j]: the mover's lead on numbers i to j", margin, coinsEnd+24, left, style{label, true}, ink)
	p.drawTable()
	p.drawPath()
	caption := "Start top right. Taking left steps down; taking right steps left."
	if !p.legible {
		p.text("Lighter is better for the mover.", margin, p.top+p.cellH*float64(n)-16, left, style{size: label}, muted)
	}
	p.text(caption, margin, p.top+p.cellH*float64(n)+40, left, style{size: label}, muted)
	return p.pixels
}

func (p solution) middle(i, j int) gg.Point {
	return gg.Point{X: p.left + p.cellW*(float64(j)+0.5), Y: p.top + p.cellH*(float64(i)+0.5)}
}

func (p solution) drawTable() {
	n, index := len(p.game.Row), style{size: smallest + 2}
	p.text("j", p.left-14, p.top-18, right, index, muted)
	for i := range n {
		if corner := p.middle(i, i); p.cellW >= 40 || i%2 == 0 {
			p.text(strconv.Itoa(i), corner.X, p.top-18, centre, index, muted)
			p.text("i="+strconv.Itoa(i), corner.X-p.cellW/2-8, corner.Y, right, index, muted)
		}
		for j := i; j < n; j++ {
			at, value, shade := p.middle(i, j), p.table.Margin(i, j), panel
			if !p.legible {
				shade = mix(paper, ink, 0.4375+0.375*float64(value)/max(p.largest, 1))
			}
			p.box(at.X-p.cellW/2+1, at.Y-p.cellH/2+1, p.cellW-2, p.cellH-2, shade)
			p.figure(i, j, false)
		}
	}
}

func (p solution) figure(i, j int, onPath bool) {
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
func (p solution) drawPath() {
	var path []gg.Point
	var cells []image.Point
	i, j := 0, len(p.game.Row)-1
	for _, move := range p.moves {
		path, cells = append(path, p.middle(i, j)), append(cells, image.Pt(j, i))
		if move.End == solver.Left {
			i++
		} else {
			j--
		}
	}
	p.line(path, ink, min(8, p.cellH/5))
	for k, move := range p.moves {
		p.token(move.Player, path[k].X, path[k].Y, p.cellW-8, p.cellH-8)
		p.figure(cells[k].Y, cells[k].X, true)
	}
}

func ordinal(n int) string {
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + suffix
}
