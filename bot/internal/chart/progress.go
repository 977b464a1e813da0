package chart

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fogleman/gg"

	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
)

// A Point is a rating at a time.
type Point struct {
	At     time.Time
	Rating int
}

// Progress is a member's history.
type Progress struct {
	Predict, Play []Point               // oldest first
	Dailies       map[puzzles.Date]int  // the points of each daily played
	Frozen        map[puzzles.Date]bool // the missed days that a freeze covered
	Resting       map[puzzles.Date]bool // rest days, and days excused for downtime
	BestDaily     int                   // the most that a daily earns
	From, Today   puzzles.Date          // From is a Monday, at most 16 weeks back
}

// Empty reports whether there is nothing to draw.
func (p Progress) Empty() bool { return !p.hasRatings() && len(p.Dailies) == 0 }

func (p Progress) hasRatings() bool { return len(p.Predict)+len(p.Play) > 0 }

// Progress draws a member's ratings over time, above a calendar of their
// dailies. It leaves out either one that would be empty.
func (s *Studio) Progress(ctx context.Context, l say.Language, p Progress) (Picture, error) {
	return s.picture(ctx, l, fmt.Sprint("progress", p), p.alt(l), func(c *canvas) { c.drawProgress(p) })
}

func nothingYet(l say.Language) string { return l.Say("No rated round or daily to show yet.") }

func (p Progress) alt(l say.Language) string {
	if p.Empty() {
		return nothingYet(l)
	}
	var sentences []string
	if len(p.Predict) > 0 {
		sentences = append(sentences, l.Say("The predict rating goes from %d to %d.", p.Predict[0].Rating, p.Predict[len(p.Predict)-1].Rating))
	}
	if len(p.Play) > 0 {
		sentences = append(sentences, l.Say("The play rating goes from %d to %d.", p.Play[0].Rating, p.Play[len(p.Play)-1].Rating))
	}
	if played := len(p.Dailies); played > 0 {
		since := phrase.Date(p.firstMonday().Time())
		sentences = append(sentences,
			l.Count(played, "A calendar shows %d daily played since %v.", "A calendar shows %d dailies played since %v.", played, since))
	}
	if frozen := len(p.Frozen); frozen > 0 {
		sentences = append(sentences, l.Count(frozen, "A freeze covered %d day.", "Freezes covered %d days.", frozen))
	}
	return strings.Join(sentences, " ")
}

func (c *canvas) drawProgress(p Progress) {
	const tallest, ratingsAlone = 680, 440
	switch {
	case p.Empty():
		c.begin(100)
		c.text(nothingYet(c.Language), width/2, 50, centre, style{size: caption}, muted)
	case len(p.Dailies) == 0:
		c.begin(ratingsAlone)
		c.drawRatings(p, ratingsAlone)
	case !p.hasRatings():
		days := calendarOf(p)
		c.begin(days.height())
		c.drawCalendar(days, 0)
	default:
		days := calendarOf(p)
		top := min(ratingsAlone, tallest-days.height())
		c.begin(top + days.height())
		c.drawRatings(p, top+12)
		c.drawCalendar(days, top)
	}
}

// A rating is one line of the chart. It borrows a player's shape and colour.
type rating struct {
	name   string
	points []Point
	mark   puzzles.Player
	dashes []float64
}

// ratings returns the lines that have any points.
func (p Progress) ratings() []rating {
	all := []rating{{"/predict", p.Predict, puzzles.First, nil}, {"/play", p.Play, puzzles.Second, []float64{10, 12}}}
	return slices.DeleteFunc(all, func(r rating) bool { return len(r.points) == 0 })
}

func (c *canvas) drawRatings(p Progress, height float64) {
	const edge, top = 104, 88
	bottom, small := height-62, style{size: caption - 2}
	c.text(c.Say("Rating"), margin, 40, left, style{heading, true}, ink)
	keyAt := float64(width)
	for _, r := range slices.Backward(p.ratings()) {
		keyAt -= margin + label + 12 + c.measure(r.name, style{caption, true})
		c.key(r.mark, r.name, keyAt, 40)
	}

	all := slices.Concat(p.Predict, p.Play)
	low, high := math.Inf(1), math.Inf(-1)
	for _, point := range all {
		low, high = min(low, float64(point.Rating)), max(high, float64(point.Rating))
	}
	y := axis{50 * math.Floor((low-1)/50), 50 * math.Ceil((high+1)/50), bottom, top}
	step := 50.0
	for y.at(0)-y.at(step) < 1.4*small.size {
		step *= 2
	}
	for tick := step * math.Ceil(y.low/step); tick <= y.high; tick += step {
		c.box(edge, y.at(tick)-1, width-margin-edge, 2, slate)
		c.text(strconv.Itoa(int(tick)), edge-10, y.at(tick), right, small, muted)
	}

	// Rounds are evenly spaced, or an evening's play would be one vertical line.
	byTime := func(a, b Point) int { return a.At.Compare(b.At) }
	slices.SortStableFunc(all, byTime)
	x := axis{0, float64(len(all) - 1), edge + 4, width - margin - 12}
	dates := c.dateLabels(all)
	for i, date := range dates {
		align := axis{0, float64(len(dates) - 1), left, right}.at(float64(i))
		c.text(date, x.from+align*(x.to-x.from), bottom+30, align, small, muted)
	}
	for _, r := range p.ratings() {
		var line []gg.Point
		order := -1
		for _, point := range r.points {
			earliest, _ := slices.BinarySearchFunc(all, point, byTime)
			order = min(max(order+1, earliest), len(all)-1)
			line = append(line, gg.Point{X: x.at(float64(order)), Y: y.at(float64(point.Rating))})
		}
		c.line(line, colourOf(r.mark), 5, r.dashes...)
		c.token(r.mark, line[len(line)-1].X, line[len(line)-1].Y, 22, 22)
	}
}

// dateLabels returns the first and last date of points in order, or the one that they share.
func (c *canvas) dateLabels(points []Point) []string {
	date := func(t time.Time) string { return fmt.Sprint(c.dayAndMonth(t), " ", t.Year()) }
	return slices.Compact([]string{date(points[0].At), date(points[len(points)-1].At)})
}

// dayAndMonth returns a date such as "2 Jan".
func (c *canvas) dayAndMonth(t time.Time) string {
	return c.In("day, short month", "%d %s", t.Day(), c.short(phrase.Month(t.Month())))
}

// short returns the first three letters of a month or weekday.
func (c *canvas) short(name phrase.Phrase) string { return fmt.Sprintf("%.3s", c.Word(name)) }
