package chart

import (
	"bytes"
	"testing"

	"predictbot/internal/say"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
	"predictbot/solver"
)

func TestFiguresFit(t *testing.T) {
	studio := NewStudio()
	seven, five := puzzles.Row{60, 1, 59, 2, 58, 3, 57}, puzzles.Row{3, 9, 1, 7, 2}
	asked := exercise.Cell{I: 1, J: 3}
	for name, figure := range map[string]exercise.Figure{
		"board":   exercise.Board{Game: puzzles.Game{Row: five}},
		"asked":   exercise.Table{Row: seven, Next: asked, Marked: asked, Sources: true},
		"path":    exercise.Table{Row: five, Path: true},
		"line":    exercise.Line{Row: five, At: exercise.Cell{I: 1, J: 4}},
		"results": exercise.Tree{Row: five[:3], Returns: 3},
		"repeats": exercise.Tree{Row: five[:4], Repeats: true},
		"memo":    exercise.Tree{Row: five[:4], Memo: true},
		"rolling": exercise.Table{Row: five, Next: asked, Marked: asked, Rolling: true},
		"part":    exercise.Part{Row: seven[:6], Lit: asked},
		"places":  exercise.Places{Row: seven[:6]},
		"piles": exercise.Piles{Row: seven, HasM: true, Moves: []solver.Move{
			{Gain: 60, Next: solver.Position{Lo: 1, Hi: 7, M: 1}}, {Gain: 60, Next: solver.Position{Lo: 3, Hi: 7, M: 2}},
		}},
		"skyline": exercise.Skyline{Row: five, Peak: 1},
	} {
		picture, err := studio.Figure(t.Context(), say.Language{}, figure)
		check(t, "figure-"+name, picture, err)
		checkHeight(t, "figure-"+name, picture, 200)
	}
}

// The picture is drawn from the whole row, so this shows that it keeps to what is known.
func TestATableDrawsOnlyWhatIsKnown(t *testing.T) {
	studio, row, asked := NewStudio(), puzzles.Row{3, 9, 1, 7, 2}, exercise.Cell{I: 2, J: 4}
	open := exercise.Table{Row: row, Next: asked, Marked: asked, Sources: true}
	picture, err := studio.Figure(t.Context(), say.Language{}, open)
	check(t, "figure-open", picture, err, blue)
	pixels, g := decode(t, picture), gridFor(len(row))
	for _, cell := range exercise.FillOrder(len(row)) {
		middle := g.at(cell)
		across := pixels.Pix[pixels.PixOffset(int(middle.X)-30, int(middle.Y)):][:60]
		blank := bytes.Count(across, across[:1]) == len(across)
		if blank != (cell.I < asked.I) {
			t.Errorf("%v: blank is %t", cell, blank)
		}
	}
}

func BenchmarkTableFigure(b *testing.B) {
	studio, asked := NewStudio(), exercise.Cell{I: 0, J: 4}
	var first int32
	for b.Loop() {
		first++ // so that no picture is kept from before
		figure := exercise.Table{Row: puzzles.Row{first, 9, 1, 7, 2}, Next: asked, Marked: asked, Sources: true}
		if _, err := studio.Figure(b.Context(), say.Language{}, figure); err != nil {
			b.Fatal(err)
		}
	}
}
