package chart

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"predictbot/internal/say"
	"predictbot/internal/text"
)

// A Mark is how a student did on one item of homework.
type Mark int

// The marks.
const (
	NotDone Mark = iota
	Passed
	Missed
	LookedUp // only an earlier release made this mark
)

// A MarkLine is one student's marks.
type MarkLine struct {
	Name  string
	Marks []Mark
}

// Marks are the marks of a class, with a line for each student. There must be at least one.
type Marks []MarkLine

// Marks draws a grid of students by items. Few items leave room for two columns of students.
func (s *Studio) Marks(ctx context.Context, l say.Language, class Marks) (Picture, error) {
	const linesDown, fewItems = 15, 10
	items, panels := len(class[0].Marks), 1
	if items <= fewItems && len(class) > linesDown {
		panels = 2
	}
	shown := class[:min(len(class), panels*linesDown)]
	alt := l.Say("A grid of students by items. The file has the same marks, for all %d students.", len(class))
	return s.picture(ctx, l, fmt.Sprint("marks", shown, len(class)), alt, func(c *canvas) {
		const pitch, top = 36, 44
		down := (len(shown) + panels - 1) / panels
		bottom := float64(top + pitch*down)
		c.begin(bottom + 64)
		room := float64(width-margin) / float64(panels)
		for i, line := range shown {
			c.drawMarkLine(line, margin+room*float64(i/down), top+pitch*(float64(i%down)+0.5), room-margin, i%down == 0)
		}
		c.drawMarkKey(bottom+32, shown, len(class)-len(shown))
	})
}

func (c *canvas) drawMarkLine(line MarkLine, x, y, room float64, headed bool) {
	const names = 190
	c.text(text.Shorten(line.Name, 12), x, y, left, style{size: label}, ink)
	pitch := min(48, (room-names)/float64(len(line.Marks)))
	for i, mark := range line.Marks {
		middle := x + names + pitch*(float64(i)+0.5)
		c.drawGrade(mark, middle, y, min(28, pitch-4))
		if headed && (pitch >= 30 || i == 0 || i%5 == 4) {
			c.text(strconv.Itoa(i+1), middle, y-38, centre, style{size: smallest}, muted)
		}
	}
}

// drawGrade tells the marks apart by shape as well as colour.
func (c *canvas) drawGrade(mark Mark, x, y, size float64) {
	switch mark {
	case Passed:
		c.rounded(x, y, size, size, size/2, blue)
	case Missed:
		c.rounded(x, y, size, size, size/8, orange)
	case LookedUp:
		c.rounded(x, y, size, size/3, size/8, ink)
	case NotDone:
		c.rounded(x, y, size/3, size/3, size/6, slate)
	}
}

func (c *canvas) drawMarkKey(y float64, shown Marks, others int) {
	x := float64(margin)
	names := []string{NotDone: c.Say("not done"), Passed: c.In("a mark", "right"), Missed: c.In("a mark", "wrong")}
	if slices.ContainsFunc(shown, func(line MarkLine) bool { return slices.Contains(line.Marks, LookedUp) }) {
		names = append(names, c.Say("looked up"))
	}
	for mark, name := range names {
		c.drawGrade(Mark(mark), x+12, y, 24)
		c.text(name, x+32, y, left, style{size: label}, muted)
		x += 56 + c.measure(name, style{size: label})
	}
	if others > 0 {
		c.text(c.Say("and %d more", others), width-margin, y, right, style{size: label}, ink)
	}
}
