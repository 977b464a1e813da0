package chart

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"predictbot/puzzles"
)

var thirteen = puzzles.Row{4, 9, 2, 14, 7, 7, 18, 3, 11, 6, 15, 1, 12}

func newStudio(t testing.TB) *Studio {
	t.Helper()
	studio, err := NewStudio()
	if err != nil {
		t.Fatal(err)
	}
	return studio
}

// check requires a small PNG with alt text, both players' colours if asked, and
// nothing running off its edges. PREDICTBOT_TEST_PICTURES names a folder to keep it in.
func check(t *testing.T, name string, picture Picture, err error, colours ...color.RGBA) {
	t.Helper()
	if err != nil || len(picture.PNG) > 100_000 || picture.Alt == "" || len(picture.Alt) > 1024 {
		t.Fatalf("%s: %d bytes, alt text %q, %v", name, len(picture.PNG), picture.Alt, err)
	}
	if dir := os.Getenv("PREDICTBOT_TEST_PICTURES"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), picture.PNG, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	decoded, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	p := decoded.(*image.Paletted)
	for i, index := range p.Pix {
		if at := image.Pt(i%p.Stride, i/p.Stride); index != 0 && !at.In(p.Rect.Inset(4)) {
			t.Fatalf("%s: the drawing reaches the edge at %v", name, at)
		}
	}
	for _, colour := range colours {
		if !slices.Contains(p.Pix, uint8(p.Palette.Index(colour))) {
			t.Errorf("%s: nothing is %v", name, colour)
		}
	}
}

func TestSolutionsAndGamesFit(t *testing.T) {
	studio := newStudio(t)
	for name, row := range map[string]puzzles.Row{
		"short": {1, 5, 233, 7}, "seven": {3, 9, 1, 2, 7, 4, 8}, "thirteen": thirteen, "zeros": {0, 0},
		"wide": {math.MinInt32, math.MaxInt32, 1_000_000_000}, "long": slices.Concat(thirteen, thirteen, thirteen[:4]),
		"widest": slices.Repeat(puzzles.Row{math.MinInt32, math.MaxInt32}, 15),
	} {
		picture, err := studio.Solution(t.Context(), row)
		check(t, "solution-"+name, picture, err, blue, orange)
		picture, err = studio.Game(t.Context(), puzzles.Greedy(row))
		check(t, "game-"+name, picture, err, blue, orange)
	}
	picture, err := studio.Solution(t.Context(), puzzles.Row{7})
	check(t, "solution-one", picture, err, blue)
	picture, err = studio.Game(t.Context(), puzzles.Game{Row: thirteen})
	check(t, "game-resigned", picture, err)
}

func TestProgressFits(t *testing.T) {
	studio, start := newStudio(t), time.Date(2031, 1, 6, 0, 0, 0, 0, time.UTC)
	p := Progress{From: puzzles.DateOf(start), Today: puzzles.DateOf(start) + 109, Dailies: map[puzzles.Date]int{}, BestDaily: 30}
	picture, err := studio.Progress(t.Context(), p)
	check(t, "progress-empty", picture, err)
	for i := range 100 {
		at := start.AddDate(0, 0, i)
		p.Predict = append(p.Predict, Point{at, 1500 + 5*i + i*i%70})
		if i%3 != 0 {
			p.Play, p.Dailies[puzzles.DateOf(at)] = append(p.Play, Point{at, 1500 - 2*i + i*i%40}), i%4*10
		}
	}
	picture, err = studio.Progress(t.Context(), p)
	check(t, "progress", picture, err, blue, orange)
}

func TestDrawingWaitsForAnEasel(t *testing.T) {
	studio := newStudio(t)
	for range atOnce {
		studio.easels <- struct{}{}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := studio.Solution(ctx, thirteen); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func BenchmarkSolution(b *testing.B) {
	studio := newStudio(b)
	b.Run("paletted", func(b *testing.B) {
		for b.Loop() {
			picture, err := studio.Solution(b.Context(), thirteen)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(len(picture.PNG)), "bytes")
		}
	})
	b.Run("default encoder", func(b *testing.B) {
		for b.Loop() {
			if err := png.Encode(io.Discard, studio.drawSolution(puzzles.Perfect(thirteen))); err != nil {
				b.Fatal(err)
			}
		}
	})
}
