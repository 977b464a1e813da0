package chart

import (
	"context"
	"math"

	"predictbot/internal/say"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Folds draws a row solved by hand: a line of coins for each fold, with its peak
// marked, and then the greedy finish.
func (s *Studio) Folds(ctx context.Context, l say.Language, row puzzles.Row) (Picture, error) {
	folds, valley := explain.Folds(row)
	alt := l.Say("The row %v as lines of coins, two shorter with each fold. What is left is %s, where the larger end "+
		"is always best. Player 1's total minus Player 2's is %d.", row, listed(valley), solver.Margin(row))
	return s.picture(ctx, l, "folds "+row.String(), alt, func(c *canvas) { c.drawFolds(folds, valley, solver.Margin(row)) })
}

// A funnel is the layout of a row's folds. Its lines are centred, which puts the
// result of each fold straight below its peak.
type funnel struct {
	*canvas
	mould mould
	pitch float64
	step  float64 // from one line to the next
}

func (c *canvas) drawFolds(folds []explain.Fold, valley []int64, lead int64) {
	const top, foot, tallest, roomyGap, leastGap = 88, 150, 960, 56, 26
	finish := greedyCoins(valley)
	all := finish
	for _, fold := range folds {
		all = append(all, foldCoins(fold)...)
	}
	f := funnel{canvas: c}
	f.pitch = math.Floor((width - 2*margin) / float64(len(valley)+2*len(folds)))
	f.mould = mouldFor(all, f.pitch, 84, label)
	f.pitch = min(f.pitch, f.mould.w+24)

	// Where not every fold fits, the last line of room says how many are left out.
	room := tallest - top - foot - f.mould.h
	f.step = min(f.mould.h+roomyGap, max(f.mould.h+leastGap, math.Floor(room/float64(max(len(folds), 1)))))
	lines := min(len(folds), int(room/f.step))
	f.begin(top + f.step*float64(lines) + f.mould.h + foot)

	title := c.Say("Fold each peak: left − peak + right")
	if len(folds) == 0 {
		title = c.Say("There is no peak to fold")
	}
	f.text(title, width/2, 42, centre, style{heading, true}, ink)
	y := top + f.mould.h/2
	for i, fold := range folds[:lines] {
		if i == lines-1 && lines < len(folds) {
			more := len(folds) - i
			f.text(c.Count(more, "… and %d more fold", "… and %d more folds", more), width/2, y, centre, style{size: caption}, muted)
		} else {
			f.drawFold(fold, y)
		}
		y += f.step
	}
	f.drawCoins(finish, y)

	y += f.mould.h / 2
	rule := c.Say("No peak is left, so each takes the larger end in turn.")
	if len(valley) == 1 {
		rule = c.Say("One number is left, and Player 1 takes it.")
	}
	f.text(rule, width/2, y+70, centre, style{size: caption}, muted)
	f.text(c.Say("Player 1 minus Player 2: %s", signed(lead)), width/2, y+114, centre, style{heading, true}, ink)
}

// x returns the middle of a coin in a line of some length.
func (f funnel) x(index, length int) float64 {
	return width/2 + f.pitch*(float64(index)-float64(length-1)/2)
}

func (f funnel) drawCoins(coins []coin, y float64) {
	for i, k := range coins {
		f.coin(k, f.mould, f.x(i, len(coins)), y)
		if k.pick > 0 {
			f.pick(k, f.x(i, len(coins)), y+f.mould.h/2+22, label, f.pitch)
		}
	}
}

// drawFold draws a line whose peak and neighbours pour into the line below.
func (f funnel) drawFold(fold explain.Fold, y float64) {
	x, gap := f.x(fold.Peak, len(fold.Row)), f.step-f.mould.h
	w, h := 2*f.pitch+f.mould.w+min(12, f.pitch-f.mould.w), f.mould.h+12
	tray := mix(paper, ink, 0.5)
	f.rounded(x, y, w, h, min(f.mould.w, f.mould.h)/2+6, tray)
	f.MoveTo(x-gap/2, y+h/2-1)
	f.LineTo(x+gap/2, y+h/2-1)
	f.LineTo(x, y+f.mould.h/2+gap-8)
	f.Fill()
	f.drawCoins(foldCoins(fold), y)

	small := style{size: caption - 2}
	if gap < small.size+14 {
		return
	}
	// The working goes on the side with more room.
	from, align := x+gap/2+4, float64(left)
	if x > width/2 {
		from, align = x-gap/2-4, right
	}
	if f.measure(fold.Working(), small) < max(width-x, x)-gap-margin {
		f.text(fold.Working(), from, y+f.step/2+1, align, small, ink)
	}
}

func foldCoins(fold explain.Fold) []coin {
	coins := make([]coin, len(fold.Row))
	for i, number := range fold.Row {
		coins[i].number = number
	}
	coins[fold.Peak].look = bright
	return coins
}

// greedyCoins plays out a row of folded numbers, which may be too large for a [puzzles.Row].
func greedyCoins(row []int64) []coin {
	coins := make([]coin, len(row))
	first, last := 0, len(row)-1
	for i := range row {
		index := first
		if row[first] >= row[last] {
			first++
		} else {
			index = last
			last--
		}
		coins[index] = coin{number: row[index], look: collected, taker: puzzles.First + puzzles.Player(i%2), pick: i + 1}
	}
	return coins
}
