package chart

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"predictbot/internal/say"
	"predictbot/puzzles"
)

var english say.Language

var thirteen = puzzles.Row{4, 9, 2, 14, 7, 7, 18, 3, 11, 6, 15, 1, 12}

// sampleRows returns rows of every awkward shape, by name.
func sampleRows() map[string]puzzles.Row {
	return map[string]puzzles.Row{
		"one": {7}, "zeros": {0, 0}, "short": {1, 5, 233, 7}, "five": {9, 1, 16, 2, 12}, "valley": {9, 4, 1, 6, 8},
		"seven": {0, 0, 7, 6, 5, 6, 1}, "nine": {3, -19, 1, 20, -7, 4, 8, 100, 5}, "thirteen": thirteen,
		"wide":          {math.MinInt32, math.MaxInt32, 1_000_000_000},
		"wide-thirteen": slices.Concat(thirteen[:11], puzzles.Row{math.MinInt32, 12345}),
		"long":          slices.Concat(thirteen, thirteen, thirteen[:4]),
		"widest":        slices.Repeat(puzzles.Row{math.MinInt32, math.MaxInt32}, 15),
		"widest-valley": slices.Concat(slices.Repeat(puzzles.Row{math.MinInt32}, 29), puzzles.Row{math.MinInt32 + 1}),
	}
}

func decode(t *testing.T, picture Picture) *image.Paletted {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	return decoded.(*image.Paletted)
}

// check requires a small PNG with alt text, any colours that are asked for, and
// nothing running off its edges. PREDICTBOT_TEST_PICTURES names a folder to keep it in.
func check(t *testing.T, name string, picture Picture, err error, colours ...color.RGBA) {
	t.Helper()
	if err != nil || len(picture.PNG) > 100_000 || picture.Alt == "" || len(picture.Alt) > 1024 {
		t.Fatalf("%s: %d bytes, alt text %q, %v", name, len(picture.PNG), picture.Alt, err)
	}
	dir := os.Getenv("PREDICTBOT_TEST_PICTURES")
	if dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), picture.PNG, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := decode(t, picture)
	inside := p.Rect.Inset(4)
	for i, index := range p.Pix {
		if index == 0 {
			continue
		}
		at := image.Pt(i%p.Stride, i/p.Stride)
		if !at.In(inside) {
			t.Errorf("%s: the drawing reaches the edge at %v", name, at)
			break
		}
	}
	for _, colour := range colours {
		if !slices.Contains(p.Pix, uint8(p.Palette.Index(colour))) {
			t.Errorf("%s: nothing is %v", name, colour)
		}
	}
}

// checkHeight limits a picture's height as a phone shows it, 290 pixels wide.
func checkHeight(t *testing.T, name string, picture Picture, most int) {
	t.Helper()
	size, err := png.DecodeConfig(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	height := 290 * size.Height / size.Width
	if height > most {
		t.Errorf("%s is %d pixels tall on a phone, want at most %d", name, height, most)
	}
}

func TestExplanationsFit(t *testing.T) {
	studio := NewStudio()
	for name, row := range sampleRows() {
		picture, err := studio.Solution(t.Context(), english, row)
		check(t, "solution-"+name, picture, err, blue)
		checkHeight(t, "solution-"+name, picture, 330)

		picture, err = studio.Folds(t.Context(), english, row)
		check(t, "folds-"+name, picture, err, blue)
		checkHeight(t, "folds-"+name, picture, 310)

		picture, err = studio.Lead(t.Context(), english, puzzles.Greedy(row), row.Winner())
		check(t, "lead-"+name, picture, err, blue)
		checkHeight(t, "lead-"+name, picture, 170)
	}
	picture, err := studio.Lead(t.Context(), english, puzzles.Game{Row: thirteen}, puzzles.Second)
	check(t, "lead-resigned", picture, err, orange)
}

func TestABlunderGoesDownForEitherSide(t *testing.T) {
	studio := NewStudio()
	for side, c := range map[puzzles.Player]struct {
		game puzzles.Game
		want string
	}{
		puzzles.First:  {puzzles.Game{Row: puzzles.Row{1, 5, 233, 7}, Moves: "RR"}, "222, -222, -222. Move 1 gave up the win."},
		puzzles.Second: {puzzles.Game{Row: puzzles.Row{2, 1, 5, 233, 7}, Moves: "LR"}, "220, 220, -224. Move 2 gave up the win."},
	} {
		picture, err := studio.Lead(t.Context(), english, c.game, side)
		if err != nil || !bytes.HasSuffix([]byte(picture.Alt), []byte(c.want)) {
			t.Errorf("%v: %q, %v; want %q", side, picture.Alt, err, c.want)
		}
	}
}

// history returns a member's progress over some days, which end on a Friday.
func history(days int) Progress {
	monday := puzzles.DateOf(time.Date(2031, 1, 6, 0, 0, 0, 0, time.UTC))
	p := Progress{From: monday, Today: monday + 109, Dailies: map[puzzles.Date]int{}, Frozen: map[puzzles.Date]bool{}, BestDaily: 30}
	for i := range days {
		day := p.Today - puzzles.Date(days-1-i)
		p.Predict = append(p.Predict, Point{day.Time(), 1500 + 5*i + i*i%70})
		switch {
		case i%11 == 7:
			p.Frozen[day] = true
		case i%6 != 4:
			p.Play = append(p.Play, Point{day.Time().Add(time.Hour), 1500 - 2*i + i*i%40})
			p.Dailies[day] = (i + 3) % 4 * 10
		}
	}
	return p
}

func TestProgressFits(t *testing.T) {
	studio := NewStudio()
	for _, days := range []int{0, 1, 9, 33, 40, 110} {
		name := "progress-" + strconv.Itoa(days)
		picture, err := studio.Progress(t.Context(), english, history(days))
		check(t, name, picture, err)
		checkHeight(t, name, picture, 220)
	}
}

func TestProgressHasNoEmptyPanel(t *testing.T) {
	studio := NewStudio()
	both, dailies, ratings := history(9), history(9), history(9)
	dailies.Predict, dailies.Play = nil, nil
	ratings.Dailies, ratings.Frozen = nil, nil
	height := func(name string, p Progress) int {
		picture, err := studio.Progress(t.Context(), english, p)
		check(t, "progress-"+name, picture, err, blue)
		return decode(t, picture).Rect.Dy()
	}
	whole, lower, upper := height("both", both), height("dailies", dailies), height("ratings", ratings)
	if lower+upper != whole {
		t.Errorf("the panels alone are %d and %d tall, and together %d", lower, upper, whole)
	}
}

func TestAFrozenDayDiffersFromAMissedOne(t *testing.T) {
	studio := NewStudio()
	frozen, missed := history(9), history(9)
	missed.Frozen = nil
	with, without := studio.canvas(english), studio.canvas(english)
	with.drawProgress(frozen)
	without.drawProgress(missed)
	if bytes.Equal(with.pixels.Pix, without.pixels.Pix) {
		t.Error("they look the same")
	}
}

func TestADateIsPrintedOnce(t *testing.T) {
	morning := time.Date(2031, 1, 6, 9, 0, 0, 0, time.UTC)
	got := NewStudio().canvas(english).dateLabels([]Point{{At: morning}, {At: morning.Add(time.Hour)}, {At: morning.Add(2 * time.Hour)}})
	if !slices.Equal(got, []string{"6 Jan 2031"}) {
		t.Error(got)
	}
}

func TestALongLabelShrinksToFit(t *testing.T) {
	for _, align := range []float64{left, centre, right} {
		picture, err := NewStudio().picture(t.Context(), english, "words", "Words.", func(c *canvas) {
			c.begin(60)
			c.text(strings.Repeat("long ", 20)+"label", width/3, 30, align, style{size: heading}, ink)
		})
		check(t, "long-label", picture, err)
	}
}

func TestACrowdSharesOneDrawing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		studio := NewStudio()
		var drawn, served, cancelled atomic.Int32
		finish := make(chan struct{})
		ask := func(ctx context.Context) {
			picture, err := studio.picture(ctx, english, "a dot", "A dot.", func(c *canvas) {
				drawn.Add(1)
				<-finish
				c.beginSized(1, 1)
			})
			if errors.Is(err, context.Canceled) {
				cancelled.Add(1)
			} else if err == nil && len(picture.PNG) > 0 {
				served.Add(1)
			}
		}

		// The one who starts the drawing gives up, and so does one who waits.
		impatient, giveUp := context.WithCancel(t.Context())
		go ask(impatient)
		synctest.Wait()
		var crowd sync.WaitGroup
		for range 3000 {
			crowd.Go(func() { ask(t.Context()) })
		}
		synctest.Wait()
		go ask(impatient)
		giveUp()
		synctest.Wait()
		if cancelled.Load() != 1 {
			t.Errorf("%d stopped waiting, want 1", cancelled.Load())
		}

		close(finish)
		crowd.Wait()
		synctest.Wait()
		if drawn.Load() != 1 || served.Load() != 3001 {
			t.Errorf("drew %d times and served %d", drawn.Load(), served.Load())
		}
	})
}

func TestBoardsAndKeptPicturesNeedNoSlot(t *testing.T) {
	studio := NewStudio()
	if _, err := studio.Solution(t.Context(), english, thirteen); err != nil {
		t.Fatal(err)
	}
	for range atOnce {
		studio.slots <- struct{}{}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if board := studio.Board(english, puzzles.Game{Row: thirteen}, 0); len(board.PNG) == 0 {
		t.Error("no board was drawn")
	}
	if _, err := studio.Solution(ctx, english, thirteen); err != nil {
		t.Error(err)
	}
	if _, err := studio.Folds(ctx, english, thirteen); !errors.Is(err, context.Canceled) {
		t.Errorf("a new picture did not wait: %v", err)
	}
}

func BenchmarkSolution(b *testing.B) {
	solve := func(studio *Studio) {
		if _, err := studio.Solution(b.Context(), english, thirteen); err != nil {
			b.Error(err)
		}
	}
	studio := NewStudio()
	b.Run("drawn", func(b *testing.B) {
		for b.Loop() {
			studio.pictures.Purge()
			solve(studio)
		}
	})
	b.Run("kept", func(b *testing.B) {
		for b.Loop() {
			solve(studio)
		}
	})
	b.Run("3000 at once", func(b *testing.B) {
		for b.Loop() {
			studio.pictures.Purge()
			var crowd sync.WaitGroup
			for range 3000 {
				crowd.Go(func() { solve(studio) })
			}
			crowd.Wait()
		}
	})
}
