package chart

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/fogleman/gg"

	"predictbot/puzzles"
)

// A Point is a rating at a time.
type Point struct {
	At     time.Time
	Rating int
}

// Progress is a member's history.
type Progress struct {
	Predict, Play []Point              // oldest first
	Dailies       map[puzzles.Date]int // the points of each daily played
	BestDaily     int                  // the most that a daily earns
	From, Today   puzzles.Date         // From is a Monday
}

// Progress draws a member's ratings over time, above a calendar of their dailies.
func (s *Studio) Progress(ctx context.Context, p Progress) (Picture, error) {
	trend := func(points []Point) string {
		if len(points) == 0 {
			return "has no results"
		}
		return fmt.Sprintf("goes from %d to %d", points[0].Rating, points[len(points)-1].Rating)
	}
	alt := fmt.Sprintf("A chart in which the predict rating %s and the play rating %s, above a calendar. Dailies played since %v: %d.",
		trend(p.Predict), trend(p.Play), p.From, len(p.Dailies))
	return s.picture(ctx, alt, func() *image.RGBA {
		c := s.canvas()
		c.begin(880)
		c.drawRatings(p)
		c.drawCalendar(p, 448)
		return c.pixels
	})
}

func (c *canvas) drawRatings(p Progress) {
	const edge, top, bottom = 96, 90, 360
	small := style{size: smallest + 2}
	c.text("Rating", margin, 42, left, style{label + 2, true}, ink)
	c.key(puzzles.First, "predict", 560, 42)
	c.key(puzzles.Second, "play", 760, 42)
	all := slices.Concat(p.Predict, p.Play)
	if len(all) == 0 {
		c.box(margin, top, width-2*margin, bottom-top, panel)
		c.text("No rated rounds yet. Try /predict.", width/2, (top+bottom)/2, centre, style{size: label}, muted)
		return
	}

	low, high := math.Inf(1), math.Inf(-1)
	for _, point := range all {
		low, high = min(low, float64(point.Rating)), max(high, float64(point.Rating))
	}
	step := 100 * math.Ceil((high-low+1)/400)
	y := axis{step * math.Floor(low/step), step * math.Ceil((high+1)/step), bottom, top}
	for tick := y.low; tick <= y.high; tick += step {
		c.box(edge, y.at(tick)-1, width-margin-edge, 2, panel)
		c.text(strconv.Itoa(int(tick)), edge-10, y.at(tick), right, small, muted)
	}

	// Rounds are evenly spaced, or an evening's play would be one vertical line.
	byTime := func(a, b Point) int { return a.At.Compare(b.At) }
	slices.SortStableFunc(all, byTime)
	x := axis{0, float64(len(all) - 1), edge + 4, width - margin - 12}
	for i, align := range []float64{left, centre, right} {
		at := i * (len(all) - 1) / 2
		c.text(all[at].At.Format("2 Jan 2006"), x.from+align*(x.to-x.from), bottom+26, align, small, muted)
	}
	for i, series := range [][]Point{p.Predict, p.Play} {
		var line []gg.Point
		for _, point := range series {
			order, _ := slices.BinarySearchFunc(all, point, byTime)
			line = append(line, gg.Point{X: x.at(float64(order)), Y: y.at(float64(point.Rating))})
		}
		if len(line) == 0 {
			continue
		}
		if i == 0 {
			c.line(line, blue, 4)
		} else {
			c.line(line, orange, 4, 10, 10)
		}
		c.token(puzzles.First+puzzles.Player(i), line[len(line)-1].X, line[len(line)-1].Y, 20, 20)
	}
}

func (c *canvas) drawCalendar(p Progress, top float64) {
	const edge, cell = 96, 48
	small := style{size: smallest + 2}
	c.text("Points from each daily", margin, top, left, style{label + 2, true}, ink)
	top += 68
	for day := p.From; day <= p.Today; day++ {
		week, weekday := float64((day-p.From)/7), int(day-p.From)%7
		x, y := edge+cell*week, top+cell*float64(weekday)
		if week == 0 && weekday%2 == 0 {
			c.text(day.Time().Format("Mon"), edge-10, y+cell/2, right, small, muted)
		}
		if weekday == 0 && day.Time().Day() <= 7 {
			c.text(day.Time().Format("Jan"), x+2, top-18, left, small, muted)
		}
		points, played := p.Dailies[day]
		if !played {
			c.box(x+2, y+2, cell-4, cell-4, panel)
			continue
		}
		c.box(x+2, y+2, cell-4, cell-4, mix(paper, blue, 0.625+0.375*float64(points)/float64(p.BestDaily)))
		c.text(strconv.Itoa(points), x+cell/2, y+cell/2, centre, style{smallest + 2, true}, paper)
	}
}
