package lesson

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

// These tests read the numbers back out of each text, and check what it says of
// them against a minimax that shares no code with the lessons.

func minimax(row []int64) int64 {
	if len(row) == 0 {
		return 0
	}
	return max(takeLeft(row), takeRight(row))
}

func takeLeft(row []int64) int64  { return row[0] - minimax(row[1:]) }
func takeRight(row []int64) int64 { return row[len(row)-1] - minimax(row[:len(row)-1]) }

var figure = regexp.MustCompile(`Player \d|\d(?:st|nd|rd|th)|-?\d+`)

func figures(text string) (found []int64) {
	for _, match := range figure.FindAllString(text, -1) {
		if n, err := strconv.ParseInt(match, 10, 64); err == nil {
			found = append(found, n)
		}
	}
	return found
}

func eachRow(check func(row puzzles.Row, wide []int64)) {
	random := rand.New(rand.NewPCG(5, 5))
	for i := range 4000 {
		row := make(puzzles.Row, 2+random.IntN(8))
		for j := range row {
			row[j] = random.Int32N([]int32{4, 20}[i%2]) - []int32{0, 0, 6}[i%3]
		}
		check(row, figures(row.String()))
	}
}

func alternatingSum(row []int64) int64 {
	if len(row) == 0 {
		return 0
	}
	return row[0] - alternatingSum(row[1:])
}

func greedyMargin(row []int64) int64 {
	switch last := len(row) - 1; {
	case last < 0:
		return 0
	case row[0] >= row[last]:
		return row[0] - greedyMargin(row[1:])
	default:
		return row[last] - greedyMargin(row[:last])
	}
}

func firstPeak(row []int64) int {
	for i := 1; i < len(row)-1; i++ {
		if row[i] >= max(row[i-1], row[i+1]) {
			return i
		}
	}
	return -1
}

func ideaHolds(theme puzzles.Theme, text string, row []int64) bool {
	n, last, margin := figures(text), len(row)-1, minimax(row)
	switch theme {
	case puzzles.EvenLength:
		lead, claims := abs(alternatingSum(row)), figures(text[strings.LastIndex(text, "`"):])
		want := slices.DeleteFunc(slices.Compact([]int64{lead, margin}), func(n int64) bool { return n == 0 })
		return len(row)%2 == 0 && margin >= lead && slices.Equal(claims, want) && strings.Contains(text, "level") == (lead == 0)
	case puzzles.Tie:
		return margin == 0 && n[0] == n[1] && n[0]+n[1] == sum(row)
	case puzzles.Valley:
		return firstPeak(row) < 0 && n[0]-n[1] == margin && greedyMargin(row) == margin
	case puzzles.PoisonedNeighbour:
		if margin < 0 {
			return slices.Equal(n, []int64{row[0], row[1], row[last], row[last-1], -margin}) && n[1] > n[0] && n[3] > n[2] &&
				n[0]-takeLeft(row[1:]) <= margin && n[2]-takeRight(row[:last]) <= margin
		}
		if row[0] < row[last] {
			slices.Reverse(row)
		}
		return slices.Equal(n, []int64{row[0], row[1], -takeLeft(row), row[last], takeRight(row)}) && n[0] > n[3] && n[2] > 0 && n[4] > 0
	case puzzles.Parity:
		return slices.Equal(n, []int64{row[0], abs(alternatingSum(row[1:])), row[last], abs(alternatingSum(row[:last]))}) &&
			len(row)%2 == 1 && n[1] > n[0] && n[3] > n[2] && margin < 0
	case puzzles.GreedyTrap:
		at, grabbed, cost := n[2:len(n)-3], n[len(n)-3], n[len(n)-1]
		better := takeRight(at) - takeLeft(at)
		if strings.Contains(text, "grabs the right") {
			better = -better
		}
		return n[0]-n[1] == greedyMargin(row) && (n[0] >= n[1]) != (margin >= 0) && grabbed == max(at[0], at[len(at)-1]) &&
			cost == better && cost > 0 && strings.Contains(text, fmt.Sprint(puzzles.Winner(margin), " grabs"))
	default:
		i := firstPeak(row)
		return slices.Equal(n[:3], []int64{row[i], row[i-1], row[i+1]}) && minimax(slices.Replace(row, i-1, i+2, n[3])) == margin
	}
}

func TestEveryIdeaIsTrue(t *testing.T) {
	seen := map[puzzles.Theme]int{}
	eachRow(func(row puzzles.Row, wide []int64) {
		seen[row.Theme()]++
		if text := Explain(row)[0].Text; !ideaHolds(row.Theme(), text, wide) {
			t.Fatalf("%v: %s", row, text)
		}
	})
	for theme, count := range seen {
		if len(seen) != 7 || count < 10 {
			t.Errorf("%q was checked %d times, among %d themes", theme, count, len(seen))
		}
	}
}

func TestEveryEquationAddsUp(t *testing.T) {
	equations := regexp.MustCompile("`([-+() \\d]+) = (-?\\d+)`")
	eachRow(func(row puzzles.Row, _ []int64) {
		for _, match := range equations.FindAllStringSubmatch(fmt.Sprint(Explain(row)), -1) {
			var total int64
			for pair := range slices.Chunk(strings.Fields("+ "+match[1]), 2) {
				total += figures(pair[1])[0] * map[string]int64{"+": 1, "-": -1}[pair[0]]
			}
			if total != figures(match[2])[0] {
				t.Fatalf("%v: %s", row, match[0])
			}
		}
	})
}

func TestFirstMoveIsTheRecurrence(t *testing.T) {
	eachRow(func(row puzzles.Row, a []int64) {
		last := int64(len(a) - 1)
		want := []int64{
			0, a[0], 1, last, a[0], minimax(a[1:]), takeLeft(a),
			a[last], 0, last - 1, a[last], minimax(a[:last]), takeRight(a), 0, last, minimax(a), 0,
		}
		if text := Explain(row)[1].Text; !slices.Equal(figures(text), want) {
			t.Fatalf("%v: %s", row, text)
		}
	})
}

func TestFollowingTheFoldsGivesTheMargin(t *testing.T) {
	eachRow(func(row puzzles.Row, wide []int64) {
		sections, margin := Explain(row), minimax(wide)
		if (len(sections) == 3) != (firstPeak(wide) >= 0) {
			t.Fatalf("%v: %v", row, sections)
		} else if len(sections) < 3 {
			return
		}
		lines := strings.Split(sections[2].Text, "\n")
		for _, line := range lines[1 : len(lines)-1] {
			n, i := figures(line), firstPeak(wide)
			if !slices.Equal(n[:3], wide[i-1:i+2]) {
				t.Fatalf("%v: %s is not the first peak of %v", row, line, wide)
			}
			wide = slices.Replace(wide, i-1, i+2, n[3])
		}
		n := figures(lines[len(lines)-1])
		if firstPeak(wide) >= 0 || !slices.Equal(n[:len(wide)], wide) || n[len(n)-1] != margin || greedyMargin(wide) != margin {
			t.Fatalf("%v: %s", row, sections[2].Text)
		}
	})
}

func TestHintsLeadToABestMove(t *testing.T) {
	eachRow(func(row puzzles.Row, wide []int64) {
		left, right, last := takeLeft(wide), takeRight(wide), len(wide)-1
		holds := true
		switch hint := HintIdea(row); hint.Title {
		case "Valley":
			holds = firstPeak(wide) < 0 && greedyMargin(wide) == minimax(wide)
		case "Poisoned neighbour":
			holds = left < right && wide[1] > wide[0] || right < left && wide[last-1] > wide[last]
		case "Even length":
			holds = alternatingSum(wide) > 0 && left >= right || alternatingSum(wide) < 0 && right >= left
		}
		if !holds {
			t.Fatalf("%v: %v", row, HintIdea(row))
		}

		// As player 2, after player 1 has taken a 3 from the left.
		text := HintMove(puzzles.Game{Row: append(puzzles.Row{3}, row...)}.Take(solver.Left)).Text
		lead, want := max(left, right)-3, "tie"
		if lead > 0 {
			want = fmt.Sprintf("you win by %d.", lead)
		} else if lead < 0 {
			want = fmt.Sprintf("you still lose by %d.", -lead)
		}
		if isLeft := strings.Contains(text, "left"); !strings.Contains(text, want) || isLeft && left < right || !isLeft && right < left {
			t.Fatalf("%v: %s", row, text)
		}
	})
}
