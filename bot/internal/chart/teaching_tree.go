package chart

import (
	"fmt"

	"github.com/fogleman/gg"

	"predictbot/internal/teach/exercise"
)

// drawCalls draws a level for each length of part. A call that takes the left end goes down to the left.
func (c *canvas) drawCalls(t exercise.Tree) {
	const top, level, height = 48, 88, 56
	key, boxWidth := c.Say("i,j stands for lead(i, j)"), 92.0
	switch {
	case t.Returns > 0:
		key, boxWidth = c.Say("i,j → what lead(i, j) returns"), 196
	case t.Memo:
		key = c.Say("framed: asked before, so no more calls")
	case t.Repeats:
		key = c.Say("framed: this call was made before")
	}
	bottom := float64(top + level*(len(t.Row)-1))
	c.begin(bottom + 88)
	c.text(key, width/2, bottom+60, centre, style{size: caption}, muted)

	at := func(depth, place int) gg.Point {
		pitch := float64(width-2*margin) / float64(int(1)<<depth)
		return gg.Point{X: margin + pitch*(float64(place)+0.5), Y: float64(top + level*depth)}
	}
	calls := t.Calls()
	for _, call := range calls[1:] {
		c.line([]gg.Point{at(call.Depth-1, call.Place/2), at(call.Depth, call.Place)}, muted, 3)
	}
	c.text(c.Say("take left"), width/2-boxWidth/2-70, top+4, right, style{size: caption}, muted)
	c.text(c.Say("take right"), width/2+boxWidth/2+70, top+4, left, style{size: caption}, muted)
	for _, call := range calls {
		look, name := tile{fill: slate, edge: slate, text: ink}, fmt.Sprintf("%d,%d", call.Cell.I, call.Cell.J)
		if call.Result != "" {
			name += " → " + call.Result
		}
		if call.Repeated {
			look = litTile(orange)
		}
		middle := at(call.Depth, call.Place)
		c.tile(look, name, middle.X, middle.Y, boxWidth, height)
	}
}
