package explain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// These tests read the numbers back out of each text, and check what it says of
// them against a minimax that shares no code with the lessons.

var english say.Language

func minimax(row []int64) int64 {
	if len(row) == 0 {
		return 0
	}
	return max(takeLeft(row), takeRight(row))
}

func takeLeft(row []int64) int64  { return row[0] - minimax(row[1:]) }
func takeRight(row []int64) int64 { return row[len(row)-1] - minimax(row[:len(row)-1]) }

// facing returns a row turned so that the end with a name is on its left.
func facing(row []int64, name string) []int64 {
	turned := slices.Clone(row)
	if name == "right" {
		slices.Reverse(turned)
	}
	return turned
}

var (
	figure  = regexp.MustCompile(`Player \d|-?\d+`)
	endWord = regexp.MustCompile(`\d on the (left|right)`)
)

func figures(text string) (found []int64) {
	for _, match := range figure.FindAllString(text, -1) {
		n, err := strconv.ParseInt(match, 10, 64)
		if err == nil {
			found = append(found, n)
		}
	}
	return found
}

// endsIn returns the ends that a text names, in order.
func endsIn(text string) (names []string) {
	for _, match := range endWord.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// quoted returns the numbers of each code span in a text, and those outside them.
func quoted(text string) (spans [][]int64, outside []int64) {
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			spans = append(spans, figures(part))
		} else {
			outside = append(outside, figures(part)...)
		}
	}
	return spans, outside
}

func final(numbers []int64) int64 { return numbers[len(numbers)-1] }

func are(got []int64, want ...int64) bool { return slices.Equal(got, want) }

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

func playAtRandom(random *rand.Rand, row puzzles.Row) puzzles.Game {
	game := puzzles.Game{Row: row}
	for !game.Over() {
		game = game.Take([]solver.End{solver.Left, solver.Right}[random.IntN(2)])
	}
	return game
}

func alternatingSum(row []int64) int64 {
	if len(row) == 0 {
		return 0
	}
	return row[0] - alternatingSum(row[1:])
}

func greedyMargin(row []int64) int64 {
	last := len(row) - 1
	switch {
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

// everyText returns all that can be said of a finished game and its row.
func everyText(game puzzles.Game) []Section {
	sections := []Section{{Text: Why(english, game.Row)}, FirstMoves(english, game.Row), Idea(english, game.Row), Recurrence(english, game.Row), ByHand(english, game.Row)}
	for i, move := range game.Review() {
		before := puzzles.Game{Row: game.Row, Moves: game.Moves[:i]}
		sections = append(sections, HintPosition(english, before), HintMove(english, before))
		if move.Grade == puzzles.Blunder {
			sections = append(sections, Blunder(english, game, i, true), Blunder(english, game, i, false))
		}
	}
	return sections
}

func TestEveryTextFitsAMessage(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 180 {
		row := make(puzzles.Row, 1+i%puzzles.MaxLength)
		for j := range row {
			row[j] = math.MinInt32 + random.Int32N(3)
			if random.IntN(1+i%7) == 1 {
				row[j] = math.MaxInt32
			}
		}
		if i%11 == 0 {
			slices.Sort(row)
		}
		for _, section := range everyText(playAtRandom(random, row)) {
			if section.Text == "" || len(section.Title+section.Text) >= 1500 || strings.Contains(section.Text, "%!") {
				t.Fatalf("%v: %d bytes: %s", row, len(section.Text), section.Text)
			}
		}
	}
}

func TestThirteenNumbersFitAPhone(t *testing.T) {
	phoneLines := func(s Section) (count int) {
		for line := range strings.SplitSeq(strings.NewReplacer("`", "", "*", "").Replace(s.Text), "\n") {
			count += (utf8.RuneCountInString(line) + 44) / 45
		}
		return count
	}
	random := rand.New(rand.NewPCG(7, 7))
	for range 500 {
		row := make(puzzles.Row, 13)
		for j := range row {
			row[j] = 1 + random.Int32N(20)
		}
		if phoneLines(Recurrence(english, row)) > 8 || phoneLines(ByHand(english, row)) > 12 || phoneLines(Idea(english, row)) > 8 || len(Why(english, row)) > 90 {
			t.Fatalf("%v:\n%v\n%v\n%v\n%v", row, Recurrence(english, row), ByHand(english, row), Idea(english, row), Why(english, row))
		}
	}
}

func TestEveryEquationAddsUp(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	equations := regexp.MustCompile("(?:`|= )([-+() \\d]+) = (-?\\d+)`")
	eachRow(func(row puzzles.Row, _ []int64) {
		if random.IntN(8) > 0 {
			return // a sample is enough, as one function writes them all
		}
		for _, match := range equations.FindAllStringSubmatch(fmt.Sprint(everyText(playAtRandom(random, row))), -1) {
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

func TestRecurrenceWorksTheCorner(t *testing.T) {
	eachRow(func(row puzzles.Row, a []int64) {
		last := int64(len(a) - 1)
		text := strings.Split(Recurrence(english, row).Text, "\n")
		if !are(figures(text[1]), a[0], 1, last, a[0], minimax(a[1:]), takeLeft(a)) ||
			!are(figures(text[2]), a[last], 0, last-1, a[last], minimax(a[:last]), takeRight(a)) ||
			!are(figures(text[3]), minimax(a)) {
			t.Fatalf("%v: %s", row, text)
		}
	})
}

func TestFollowingTheFoldsGivesTheMargin(t *testing.T) {
	eachRow(func(row puzzles.Row, wide []int64) {
		text, margin := strings.Split(ByHand(english, row).Text, "\n"), minimax(wide)
		for _, line := range text[1 : len(text)-1] {
			spans, result := quoted(line)
			marked := figures(line[strings.Index(line, "("):strings.Index(line, ")")])
			i := firstPeak(wide)
			if !are(spans[0], wide...) || !are(marked, wide[i-1:i+2]...) || result[0] != alternatingSum(marked) {
				t.Fatalf("%v: %s does not fold the first peak of %v", row, line, wide)
			}
			wide = slices.Replace(wide, i-1, i+2, result[0])
		}
		spans, _ := quoted(text[len(text)-1])
		if firstPeak(wide) >= 0 || !are(spans[0], wide...) || final(spans[len(spans)-1]) != margin || greedyMargin(wide) != margin {
			t.Fatalf("%v: %s", row, text)
		}
	})
}

func TestFirstMovesAreTrue(t *testing.T) {
	eachRow(func(row puzzles.Row, wide []int64) {
		line := strings.Split(FirstMoves(english, row).Text, "\n")
		left, leftHolds := endingHolds(line[0]+line[1], wide, 0, 0)
		right, rightHolds := endingHolds(line[2]+line[3], wide, 0, 0)
		if !leftHolds || !rightHolds || strings.Contains(line[4], "loses") != (max(left, right) < 0) {
			t.Fatalf("%v: %s", row, line)
		}
		if bothWin := min(left, right) >= 0 && max(left, right) > 0; strings.Contains(line[4], "wins either way") != bothWin {
			t.Fatalf("%v: %s", row, line)
		}
		n := figures(PlayedOut(english, row))
		if !are(n, wide[0], (sum(wide)+left)/2, (sum(wide)-left)/2, final(wide), (sum(wide)+right)/2, (sum(wide)-right)/2) {
			t.Fatalf("%v: %s", row, PlayedOut(english, row))
		}
	})
}

func TestOnlyByHandUsesTheWordsOfTheCourse(t *testing.T) {
	terms := regexp.MustCompile(`(?i)\b(mover|solver|margin|(the|a|'s) lead|parts?|fold\w*)\b`)
	random := rand.New(rand.NewPCG(10, 10))
	eachRow(func(row puzzles.Row, _ []int64) {
		if random.IntN(16) > 0 {
			return
		}
		for _, section := range everyText(playAtRandom(random, row)) {
			if section.Title != "By hand" && terms.MatchString(section.Title+" "+section.Text) {
				t.Fatalf("%v: %v", row, section)
			}
		}
	})
}

func TestHintsLeadToABestMove(t *testing.T) {
	seen := map[string]bool{}
	eachRow(func(row puzzles.Row, wide []int64) {
		// As player 2, after player 1 has taken a 3 from the left.
		game := puzzles.Game{Row: append(puzzles.Row{3}, row...)}.Take(solver.Left)
		hint := HintPosition(english, game).Text
		line := strings.Split(hint, "\n")
		left, leftHolds := endingHolds(line[0]+line[1], wide, 0, 3)
		right, rightHolds := endingHolds(line[2]+line[3], wide, 0, 3)
		lead, last := max(left, right), len(wide)-1
		if !leftHolds || !rightHolds || strings.Contains(hint, "You lose") != (lead <= 0) {
			t.Fatalf("%v: %s", row, hint)
		}
		for tip, holds := range map[string]bool{
			"is safe":    firstPeak(wide) < 0 && greedyMargin(wide) == minimax(wide),
			"uncovers":   left < right && wide[1] > wide[0] || right < left && wide[last-1] > wide[last],
			"larger sum": alternatingSum(wide) > 0 && left >= right || alternatingSum(wide) < 0 && right >= left,
		} {
			if strings.Contains(hint, tip) {
				seen[tip] = true
				if !holds {
					t.Fatalf("%v: %s", row, hint)
				}
			}
		}

		text, want := HintMove(english, game).Text, "tie"
		if lead > 0 {
			want = fmt.Sprintf("you win by %d.", lead)
		} else if lead < 0 {
			want = fmt.Sprintf("you still lose by %d.", -lead)
		}
		if !strings.Contains(text, want) || takeLeft(facing(wide, endsIn(text)[0])) != minimax(wide) {
			t.Fatalf("%v: %s", row, text)
		}
	})
	if len(seen) != 3 {
		t.Errorf("only these were checked: %v", seen)
	}
}

func sum(terms []int64) (total int64) {
	for _, term := range terms {
		total += term
	}
	return total
}
