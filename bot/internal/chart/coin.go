package chart

import (
	"image/color"
	"math"
	"strconv"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A look is the state that a coin is drawn in. Coins on the table are solid,
// and during a game the taken ones are hollow.
type look uint8

const (
	inner     look = iota // on the table
	bright                // on the table, and the one to look at
	taken                 // earlier in a game that is not over
	justTaken             // by one of the last two moves
	collected             // in a game that is over
)

// A coin is one number of a row, as it is shown.
type coin struct {
	number int64
	look   look
	taker  puzzles.Player // nobody while it is on the table
	pick   int            // its place in the order of picks, where that is shown
}

// coinsOf returns a game's coins, from left to right.
func coinsOf(game puzzles.Game) []coin {
	line := make([]coin, len(game.Row))
	for i, number := range game.Row {
		line[i].number = int64(number)
	}
	first, last := 0, len(line)-1
	for i, end := range game.Moves {
		c := &line[first]
		if solver.End(end) == solver.Left {
			first++
		} else {
			c = &line[last]
			last--
		}
		c.taker = puzzles.First + puzzles.Player(i%2)
		switch {
		case game.Over():
			c.look, c.pick = collected, i+1
		case i >= len(game.Moves)-2:
			c.look, c.pick = justTaken, i+1
		default:
			c.look = taken
		}
	}
	if !game.Over() {
		line[first].look, line[last].look = bright, bright
	}
	return line
}

// A mould is the size that all the coins of a line share.
type mould struct {
	w, h     float64
	figures  float64 // the size of type, which a long number may have to go below
	sideways bool    // long numbers read upwards
}

// figureWidth is the width of a digit or a minus sign, as a share of its size.
const figureWidth = 0.57

// mouldFor fits coins that stand pitch apart, and are at most largest across.
// Long numbers stretch the coins. If they would still be much smaller than
// readable they are turned on their side, so that a row never wraps.
func mouldFor(coins []coin, pitch, largest, readable float64) mould {
	var longest float64
	for _, c := range coins {
		var digits [20]byte
		longest = max(longest, float64(len(strconv.AppendInt(digits[:0], c.number, 10))))
	}
	room := math.Floor(0.93 * pitch)
	across := min(room, largest)
	flat := mould{w: across, h: across, figures: math.Floor(0.57 * across)}
	figures := min(flat.figures, readable)
	if longest <= 2 || flat.typeFor(int(longest)).size >= figures {
		return flat
	}
	flat.w = min(room, max(across, math.Ceil(figureWidth*longest*flat.figures+0.4*across)))
	if longest == 3 || flat.typeFor(int(longest)).size >= 0.7*figures {
		return flat
	}
	return mould{w: min(across, 2*figures), h: math.Ceil((figureWidth*longest + 1) * figures), figures: figures, sideways: true}
}

// typeFor returns the style in which a number of some length fits.
func (m mould) typeFor(length int) style {
	room := max(m.w, m.h) - 0.22*min(m.w, m.h)
	return style{min(m.figures, math.Floor(room/(figureWidth*float64(length)))), true}
}

// coin draws a coin centred on x, y.
func (c *canvas) coin(k coin, m mould, x, y float64) {
	colour := colourOf(k.taker)
	hollow := func(rim float64, outside, inside color.RGBA) {
		c.shape(k.taker, x, y, m.w, m.h, outside)
		c.shape(k.taker, x, y, m.w-2*rim, m.h-2*rim, inside)
	}
	rim := math.Ceil(min(m.w, m.h) / 24)
	figures := paper
	switch k.look {
	case inner:
		c.shape(k.taker, x, y, m.w, m.h, slate)
		figures = ink
	case bright:
		c.shape(k.taker, x, y, m.w, m.h, ink)
	case taken:
		hollow(rim, mix(paper, colour, 0.5), paper)
		figures = mix(paper, colour, 0.75)
	case justTaken:
		hollow(rim+1, colour, paper)
		figures = colour
	case collected:
		c.shape(k.taker, x, y, m.w, m.h, colour)
	}

	text := strconv.FormatInt(k.number, 10)
	s := m.typeFor(len(text))
	if m.sideways && len(text) > 2 {
		c.textUpwards(text, x, y, s, figures)
	} else {
		c.text(text, x, y, centre, s, figures)
	}
}

// pick labels a coin with its place in the order of picks, in type of at most size.
func (c *canvas) pick(k coin, x, y, size, room float64) {
	text := ordinal(c.Language, k.pick)
	if room < 1.8*size {
		text = strconv.Itoa(k.pick)
	}
	fitted, _ := c.fit([]string{text}, size, room-4)
	c.text(text, x, y, centre, fitted, colourOf(k.taker))
}

func ordinal(l say.Language, n int) string {
	switch teen := n/10 == 1; {
	case n%10 == 1 && !teen:
		return l.In("a pick's ordinal", "%dst", n)
	case n%10 == 2 && !teen:
		return l.In("a pick's ordinal", "%dnd", n)
	case n%10 == 3 && !teen:
		return l.In("a pick's ordinal", "%drd", n)
	default:
		return l.In("a pick's ordinal", "%dth", n)
	}
}
