package chart

import (
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// firstDaily returns the earliest day of the calendar that was played or frozen.
func (p Progress) firstDaily() puzzles.Date {
	for day := p.From; day < p.Today; day++ {
		_, played := p.Dailies[day]
		if played || p.Frozen[day] {
			return day
		}
	}
	return p.Today
}

func (p Progress) firstMonday() puzzles.Date { return p.From + (p.firstDaily()-p.From)/7*7 }

// A calendar is the layout of a member's dailies, from the week of their first.
// A few weeks are lines, as on a wall. More than that fit only as columns.
type calendar struct {
	Progress
	start, first puzzles.Date
	weeks        int
	cellW, cellH float64
	inLines      bool
}

const (
	calendarEdge = 104
	calendarHead = 104
)

func calendarOf(p Progress) calendar {
	const room, mostLines = width - margin - calendarEdge, 5
	d := calendar{Progress: p, start: p.firstMonday(), first: p.firstDaily()}
	d.weeks = int(p.Today-d.start)/7 + 1
	d.inLines = d.weeks <= mostLines
	if d.inLines {
		d.cellW, d.cellH = room/7, 52
	} else {
		d.cellW, d.cellH = math.Floor(room/float64(d.weeks)), 38
	}
	return d
}

func (d calendar) height() float64 {
	lines := 7
	if d.inLines {
		lines = d.weeks
	}
	return calendarHead + d.cellH*float64(lines) + 20
}

func (c *canvas) drawCalendar(d calendar, top float64) {
	small := style{size: label}
	c.text(c.Say("Daily points"), margin, top+36, left, style{heading, true}, ink)
	keyAt := float64(width - margin)
	key := func(name string, draw func(x, y, w, h float64)) {
		c.text(name, keyAt, top+36, right, small, muted)
		keyAt -= c.measure(name, small) + 28
		draw(keyAt, top+36, 40, 36)
		keyAt -= 36
	}
	key(c.In("a day in a calendar's key", "missed"), c.drawMissed)
	key(c.In("a day in a calendar's key", "frozen"), c.drawFrozen)
	if len(d.Resting) > 0 {
		key(c.In("a day in a calendar's key", "day off"), c.drawRest)
	}

	top += calendarHead
	for day := d.start; day < d.start+puzzles.Date(7*d.weeks); day++ {
		week, weekday := int(day-d.start)/7, int(day-d.start)%7
		column, line := week, weekday
		if d.inLines {
			column, line = weekday, week
		}
		x, y := calendarEdge+d.cellW*(float64(column)+0.5), top+d.cellH*(float64(line)+0.5)
		above, beside := c.headings(d, day, week, weekday)
		c.text(above, x, top-20, centre, small, muted)
		c.text(beside, calendarEdge-8, y, right, small, muted)
		c.drawDay(d, day, x, y)
	}
}

// headings returns what a day writes above its column and beside its line, if anything.
func (c *canvas) headings(d calendar, day puzzles.Date, week, weekday int) (above, beside string) {
	date := day.Time()
	if d.inLines {
		if week == 0 {
			above = c.short(phrase.Weekday(date.Weekday()))
		}
		if weekday == 0 {
			beside = c.dayAndMonth(date)
		}
		return above, beside
	}
	// The first column names its month too, unless the next name would crowd it.
	if weekday == 0 && (date.Day() <= 7 || week == 0 && date.Day() <= 21) {
		above = c.short(phrase.Month(date.Month()))
	}
	if week == 0 && weekday%2 == 0 {
		beside = c.short(phrase.Weekday(date.Weekday()))
	}
	return above, beside
}

// drawDay draws a day centred on x, y. A day before the first daily, or one
// that can still be played, was not missed.
func (c *canvas) drawDay(d calendar, day puzzles.Date, x, y float64) {
	w, h := d.cellW-4, d.cellH-4
	points, played := d.Dailies[day]
	switch {
	case played:
		c.rounded(x, y, w, h, 6, mix(paper, blue, 0.625+0.375*float64(points)/float64(d.BestDaily)))
		c.text(strconv.Itoa(points), x, y, centre, style{min(caption, h-8), true}, paper)
	case d.Frozen[day]:
		c.drawFrozen(x, y, w, h)
	case d.Resting[day]:
		c.drawRest(x, y, w, h)
	case day > d.first && day < d.Today:
		c.drawMissed(x, y, w, h)
	default:
		c.rounded(x, y, w, h, 6, mix(paper, ink, 0.0625))
	}
}

// drawFrozen draws a snowflake on white.
func (c *canvas) drawFrozen(x, y, w, h float64) {
	c.rounded(x, y, w, h, 6, ink)
	for _, degrees := range []float64{30, 90, 150} {
		sin, cos := math.Sincos(gg.Radians(degrees))
		dx, dy := 0.38*h*cos, 0.38*h*sin
		c.line([]gg.Point{{X: x - dx, Y: y - dy}, {X: x + dx, Y: y + dy}}, paper, 3)
	}
}

// drawMissed draws a dash on grey.
func (c *canvas) drawMissed(x, y, w, h float64) {
	c.rounded(x, y, w, h, 6, panel)
	c.box(x-8, y-2, 16, 4, muted)
}

// drawRest draws a crescent moon on grey.
func (c *canvas) drawRest(x, y, w, h float64) {
	c.rounded(x, y, w, h, 6, panel)
	c.rounded(x, y, 22, 22, 11, ink)
	c.rounded(x+6, y-4, 18, 18, 9, panel)
}
