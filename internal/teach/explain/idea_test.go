package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"predictbot/puzzles"
)

// A claim is what is said of a row, with what is needed to check it.
type claim struct {
	text, why string
	row       []int64
	margin    int64
	shown     []puzzles.Move // the line of play on the board
}

func (c claim) says(words string) bool { return strings.Contains(c.text, words) }

func (c claim) winner() puzzles.Player { return puzzles.Winner(c.margin) }

// took returns a player's picks on the board, and whether they were two places apart throughout.
func (c claim) took(player puzzles.Player) (numbers []int64, oneSet bool) {
	oneSet = true
	for i := int(player - puzzles.First); i < len(c.shown); i += 2 {
		numbers = append(numbers, int64(c.shown[i].Number))
		oneSet = oneSet && (i < 2 || (c.shown[i].Index-c.shown[i-2].Index)%2 == 0)
	}
	return numbers, oneSet
}

func (c claim) isScore(first, second int64) bool {
	return first-second == c.margin && first+second == sum(c.row)
}

func (c claim) evenLength() bool {
	spans, n := quoted(strings.NewReplacer("1st, 3rd", "", "2nd, 4th", "").Replace(c.text))
	floor := abs(alternatingSum(c.row))
	numbers, oneSet := c.took(puzzles.First)
	leads := slices.DeleteFunc(slices.Compact([]int64{floor, c.margin}), func(lead int64) bool { return lead == 0 })
	if c.says(" mix") && !are(spans[2], append(numbers, sum(numbers))...) {
		return false
	}
	return len(c.row)%2 == 0 && final(spans[0])-final(spans[1]) == alternatingSum(c.row) && final(spans[0])+final(spans[1]) == sum(c.row) &&
		are(n, leads...) && c.says("are equal") == (floor == 0) && c.says(" mix") != oneSet && c.says("even better") == (c.margin > floor)
}

func (c claim) tie() bool {
	spans, n := quoted(c.text)
	ends := endsIn(c.text)
	row, other := facing(c.row, ends[0]), facing(c.row, ends[1])
	_, oneSet := c.took(puzzles.Second)
	rest := []int64{other[0], -takeLeft(other)}
	if c.says("as well") {
		rest = rest[:1]
	}
	return c.margin == 0 && ends[0] == c.shown[0].End.String() && ends[1] != ends[0] && endsIn(c.why)[0] == ends[0] &&
		are(facing(spans[0], ends[0]), row[1:]...) && are(n[:2], row[0], minimax(row[1:])) && c.isScore(n[2], n[2]) &&
		are(n[3:], rest...) && c.says("as well") == (takeLeft(other) == 0) && c.says("alternate") == oneSet
}

func (c claim) valley() bool {
	n := figures(c.text)
	greedy := !slices.ContainsFunc(c.shown, func(m puzzles.Move) bool { return m.Number < max(m.From[0], m.From[len(m.From)-1]) })
	return firstPeak(c.row) < 0 && c.isScore(n[0], n[1]) && greedy && strings.Contains(c.why, c.winner().String())
}

func (c claim) poisonedNeighbour() bool {
	n, ends := figures(c.text), endsIn(c.text)
	bait, other := facing(c.row, ends[0]), facing(c.row, ends[1])
	if c.margin >= 0 {
		return are(n, bait[0], bait[1], -takeLeft(bait), other[0], takeLeft(other)) && n[0] > n[3] && n[1] > n[0] && n[2] > 0 && n[4] > 0 &&
			ends[1] == c.shown[0].End.String() && are(figures(c.why), other[0], bait[0], bait[1])
	}
	feeds := func(row []int64) bool { return row[1] > row[0] && row[0]-takeLeft(row[1:]) <= c.margin }
	reply := c.shown[1]
	if reply.End != c.shown[0].End {
		played := facing(c.row, c.shown[0].End.String())
		if !are(n[5:], int64(reply.Number)) || takeLeft(played[1:]) != takeRight(played[1:]) {
			return false
		}
	}
	return are(n[:5], bait[0], bait[1], other[0], other[1], -c.margin) && feeds(bait) && feeds(other)
}

func (c claim) parity() bool {
	n, last := figures(c.text), len(c.row)-1
	_, oneSet := c.took(puzzles.Second)
	return are(n, abs(alternatingSum(c.row[1:])), c.row[0], abs(alternatingSum(c.row[:last])), c.row[last], -c.margin) &&
		len(c.row)%2 == 1 && n[0] > n[1] && n[2] > n[3] && c.says("just that") == oneSet
}

// slip checks the position at which greed goes wrong, given the figures from its first end on.
func (c claim) slip(n []int64) (at []int64, holds bool) {
	spans, _ := quoted(c.text)
	at = facing(spans[0], endsIn(c.text)[0])
	mover := puzzles.First + puzzles.Player((len(c.row)-len(at))%2)
	return at, are(n[:3], at[0], final(at), takeRight(at)-takeLeft(at)) && n[2] > 0 && c.isScore(n[3], n[4]) &&
		mover == c.winner() && strings.Contains(c.why, mover.String()) && puzzles.Winner(greedyMargin(c.row)) != mover
}

func (c claim) greedyTrap() bool {
	_, n := quoted(c.text)
	at, holds := c.slip(n)
	return holds && at[0] > final(at) && c.says(fmt.Sprint(c.winner().Other(), " would win")) && c.says(fmt.Sprint(c.winner(), " should not"))
}

func (c claim) equalEnds() bool {
	_, n := quoted(c.text)
	at, holds := c.slip(n)
	return holds && at[0] == final(at) && c.says(fmt.Sprint(c.winner(), " loses by taking"))
}

func (c claim) peaks() bool {
	n := figures(c.text)
	takers := make([]puzzles.Player, len(c.row))
	for _, move := range c.shown {
		takers[move.Index] = move.Player
	}
	found := false
	for i := 1; i < len(c.row)-1; i++ {
		traded := takers[i-1] != takers[i] && takers[i+1] != takers[i] && c.says(fmt.Sprint(takers[i], " gets the ", n[0]))
		found = found || are(c.row[i-1:i+2], n[1], n[0], n[2]) && (traded || !c.says("game shown"))
	}
	return found && n[0] >= max(n[1], n[2]) && strings.Contains(c.why, c.winner().String())
}

func TestEveryIdeaIsTrueOfThePlayShown(t *testing.T) {
	checks := map[string]func(claim) bool{
		"Even length": claim.evenLength, "Tie": claim.tie, "Valley (falls, then rises)": claim.valley, "Poisoned neighbour": claim.poisonedNeighbour,
		"Parity (every other number)": claim.parity, "Greedy trap": claim.greedyTrap, "Equal ends": claim.equalEnds,
		"Peaks (big numbers inside)": claim.peaks,
	}
	seen := map[string]int{}
	eachRow(func(row puzzles.Row, wide []int64) {
		idea := Idea(english, row)
		c := claim{text: idea.Text, why: Why(english, row), row: wide, margin: minimax(wide), shown: puzzles.Perfect(row).Review()}
		seen[idea.Title]++
		if !checks[idea.Title](c) || strings.Contains(c.why+c.text, c.winner().Other().String()+" wins") {
			t.Fatalf("%v: %s\n%s", row, c.why, c.text)
		}
	})
	for title := range checks {
		if seen[title] < 3 {
			t.Errorf("%q was checked %d times", title, seen[title])
		}
	}
}

func TestIdeasThatAreEasyToGetWrong(t *testing.T) {
	for want, row := range map[string]puzzles.Row{
		"Its ends are equal":   {4, 9, 8, 1, 4, 15, 13},
		"only 12 more":         {9, 1, 6, 2, 12},
		"or 12 more after":     {14, 8, 1, 8, 1, 12, 2},
		"mixing the sets: `11": {11, 8, 4, 8},
		"must take the -7":     {-7},
	} {
		text := Idea(english, row).Text
		if !strings.Contains(text, want) {
			t.Errorf("%v: want %q in: %s", row, want, text)
		}
	}
}
