package course

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/exercise/exercisetest"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

const seeds = 120

// eachPage runs a subtest for each page, and gives it the page under many seeds.
func eachPage(t *testing.T, test func(t *testing.T, versions []Page)) {
	for l, lesson := range Lessons(problem.Main()) {
		for p := range lesson.Pages() {
			t.Run(fmt.Sprintf("lesson %d page %d", l+1, p+1), func(t *testing.T) {
				versions := make([]Page, seeds)
				for seed := range versions {
					versions[seed] = pageOf(l+1, p, int64(seed))
				}
				test(t, versions)
			})
		}
	}
}

func TestEveryAnswerAndSumIsTrue(t *testing.T) {
	answers := answerKey()
	eachPage(t, func(t *testing.T, versions []Page) {
		for _, page := range versions {
			exercisetest.CheckSums(t, nil, page.Teach)
			if !page.Asks() {
				continue
			}
			exercisetest.Check(t, page)
			solve, found := answers[page.Heading]
			if !found {
				t.Fatalf("answerKey has no entry for %q", page.Heading)
			}
			got, want := cmp.Or(page.Answer().Text, page.Answer().Label), solve(page)
			if got != want {
				t.Fatalf("the answer is given as %q, and is %q: %+v", got, want, page)
			}
		}
	})
}

// substance is what a question asks, whatever the order of its choices. An answer that is
// no number, move or player follows from the words alone, whatever the row.
func substance(p Page) string {
	if p.Answer().Text != "" && !strings.ContainsAny(p.Answer().Text, "0123456789") {
		return fmt.Sprint(p.Given, p.Ask, p.Answer().Text)
	}
	return fmt.Sprint(p.Row, p.Given, p.Ask, p.Answer().Text)
}

func TestALikeQuestionIsANewOne(t *testing.T) {
	eachPage(t, func(t *testing.T, versions []Page) {
		same := 0
		for i, page := range versions[1:] {
			if page.Asks() && !page.Once && substance(page) == substance(versions[i]) {
				same++
			}
		}
		if same > seeds/5 { // a row of one digit comes again one time in nine
			t.Errorf("%d of %d questions are the one before", same, seeds)
		}
	})
}

func TestCodeFitsAPhone(t *testing.T) {
	const widest = 30
	blocks := regexp.MustCompile("(?s)```.*?```")
	check := func(t *testing.T, text string) {
		for _, code := range blocks.FindAllString(text, -1) {
			for line := range strings.SplitSeq(code, "\n") {
				if len([]rune(line)) > widest {
					t.Fatalf("this line would wrap: %q", line)
				}
			}
		}
	}
	eachPage(t, func(t *testing.T, versions []Page) {
		for _, page := range versions {
			check(t, page.Teach+page.Given+page.Working)
		}
	})
}

func TestMostPagesAskAndTheLastSumsUp(t *testing.T) {
	for l, lesson := range Lessons(problem.Main()) {
		asking := 0
		for p := range lesson.Pages() {
			if pageOf(l+1, p, 0).Asks() {
				asking++
			}
		}
		last := pageOf(l+1, lesson.Order()[lesson.Pages()-1], 0)
		if 2*asking <= lesson.Pages() || last.Asks() {
			t.Errorf("%s: %d of %d pages ask, and the last is %+v", lesson.Title, asking, lesson.Pages(), last)
		}
	}
}

// said returns all the sentences that a page can show.
func said(p Page) string {
	texts := []string{p.Teach, p.Given, p.Ask, p.Working}
	for _, c := range p.Choices {
		texts = append(texts, c.Text, c.Correction)
	}
	return md.Lines(texts...)
}

func TestATermIsTaughtWhereItIsFirstUsed(t *testing.T) {
	terms := []string{
		"greedy", "mover", "lead", "worth", "margin", "part", "recursion", "base case", "tree", "recurrence", "memo", "key", "space",
		"line", "source", "diagonal", "verdict", "rolling line", "slot", "pass", "parity", "peak", "valley", "fold", "LeetCode",
		"minimax", "zero-sum", "memoisation", "top-down", "bottom-up", "interval DP",
	}
	for seed := range int64(6) { // enough for every variant of a page
		var pages []Page
		for l, lesson := range Lessons(problem.Main()) {
			for p := range lesson.Pages() {
				pages = append(pages, pageOf(l+1, p, seed))
			}
		}
		for _, term := range terms {
			used := regexp.MustCompile(`(?i)\b` + term + `s?\b`)
			first := slices.IndexFunc(pages, func(p Page) bool { return used.MatchString(said(p)) })
			if first < 0 {
				t.Fatalf("no page says %q", term)
			}
			if !strings.Contains(pages[first].Teach, "**"+term) {
				t.Errorf("%q is first used on the page %q, which doesn't teach it in bold", term, pages[first].Heading)
			}
		}
	}
}

func TestAThemeLeadsToItsLesson(t *testing.T) {
	for theme, word := range map[puzzles.Theme]string{
		puzzles.Tie: "tie", puzzles.GreedyTrap: "greedy", puzzles.PoisonedNeighbour: "uncovers", puzzles.EvenLength: "even length",
		puzzles.Parity: "parity", puzzles.Valley: "valley", puzzles.Peaks: "peak", "a later theme": "diagonal",
	} {
		lesson, taught := LessonFor(theme), ""
		for p := range Lessons(problem.Main())[lesson-1].Pages() {
			taught += pageOf(lesson, p, 0).Teach
		}
		if !strings.Contains(taught, word) {
			t.Errorf("%s leads to lesson %d, which never says %q", theme, lesson, word)
		}
	}
}

var (
	integer = regexp.MustCompile(`-?\d+`)
	rowText = regexp.MustCompile(`\[[\d, ]+, \d+\]`)
)

func numbersIn(text string) (numbers []int) {
	for _, digits := range integer.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func rowIn(text string) puzzles.Row {
	row, _ := puzzles.ParseRow(rowText.FindString(text))
	return row
}

// cellIn reads the first two numbers of a text as a cell.
func cellIn(text string) cell { return cell{I: numbersIn(text)[0], J: numbersIn(text)[1]} }

// answerKey works out each page's answer, by its heading, from what the member is shown.
func answerKey() map[string]func(Page) string {
	lead, playOut := exercisetest.Lead, exercisetest.Totals
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	part := func(p Page, text string) puzzles.Row { return p.Row[cellIn(text).I : cellIn(text).J+1] }
	name := func(i, j int) string { return fmt.Sprintf("d[%d][%d]", i, j) }
	commas := func(row puzzles.Row) string { return strings.Trim(row.String(), "[]") }

	finalScore := func(p Page) string {
		first, second := playOut(p.Row)
		return fmt.Sprint(first, " to ", second)
	}
	winner := func(p Page) string { return puzzles.Winner(lead(p.Row)).String() }
	rowsLead := func(p Page) string { return number(lead(p.Row)) }
	cellsLead := func(p Page) string { return number(lead(part(p, p.Ask))) }
	afterLeft := func(p Page) string { return number(int64(p.Row[0]) - lead(p.Row[1:])) }
	bestEnd := func(p Page) string { return exercisetest.BestMove(p.Row) }
	changedLine := func(p Page) string {
		shown, sound := strings.Split(p.Given, "\n"), strings.Split(problem.Edit{Snippet: "line.py", Line: 1, Code: "n = len(a)"}.Numbered(), "\n")
		for line := range sound {
			if shown[line] != sound[line] {
				return strconv.Itoa(line - 1) // after the fence and the def
			}
		}
		return "none"
	}
	exposing := func(v problem.Version) func(Page) string {
		return func(p Page) (failing string) {
			for _, c := range p.Choices {
				row := rowIn(c.Text)
				if v.On(row) != problem.YesOrNo(lead(row) >= 0) {
					failing += fmt.Sprintf("`%v`: %s", row, exercise.InPython(problem.YesOrNo(lead(row) >= 0)))
				}
			}
			return failing
		}
	}
	alternating := func(row puzzles.Row) (total int64) {
		for _, n := range slices.Backward(row) {
			total = int64(n) - total
		}
		return total
	}
	peakOf := func(row puzzles.Row) int {
		i := 1
		for row[i] != slices.Max(row[i-1:i+2]) {
			i++
		}
		return i
	}

	return map[string]func(Page) string{
		"Take an end": func(p Page) string { return fmt.Sprint(p.Row[0], " or ", p.Row[len(p.Row)-1]) },
		"One number":  finalScore,
		"Two numbers": finalScore,
		"Three numbers": func(p Page) string {
			_, mine := playOut(p.Row[1:])
			return number(int64(p.Row[0]) + mine)
		},
		"Try both ends": winner,
		"Ties":          winner,

		"The obvious plan": func(p Page) string { return number(puzzles.Greedy(p.Row).Total(puzzles.First)) },
		"What it uncovers": bestEnd,
		"No quick rule":    bestEnd,
		"The same game, smaller": func(p Page) string {
			theirs, _ := playOut(p.Row[1:])
			return number(theirs)
		},

		"One number for two":  rowsLead,
		"Whoever moves":       rowsLead,
		"Subtract their lead": afterLeft,
		"A negative lead":     afterLeft,
		"The better end":      rowsLead,

		"Name the part": func(p Page) string { return commas(part(p, p.Ask)) },
		"Shrink the part": func(p Page) string {
			at := cellIn(p.Given)
			if strings.Contains(p.Given, "on the left") {
				return fmt.Sprintf("lead(%d, %d)", at.I+1, at.J)
			}
			return fmt.Sprintf("lead(%d, %d)", at.I, at.J-1)
		},
		"Write it down": func(p Page) string {
			if strings.Contains(p.Ask, "left end") {
				return "`a[i] - lead(i+1, j)`"
			}
			return "`a[j] - lead(i, j-1)`"
		},
		"Where it stops": cellsLead,
		"Run it by hand": cellsLead,

		"Count the calls": func(p Page) string {
			return strconv.Itoa(len(exercise.Tree{Row: make(puzzles.Row, numbersIn(p.Ask)[0])}.Calls()))
		},
		"The same call again": func(p Page) string {
			return strconv.Itoa(strings.Count(p.Figure.Text(say.Language{}), cellIn(p.Ask).Call()))
		},
		"Count the parts": func(p Page) string { return strconv.Itoa(len(p.Row) + len(exercise.FillOrder(len(p.Row)))) },
		"Write answers down": func(p Page) string {
			if p.Given != "" {
				return "lead(0, 2)"
			}
			return "`i` and `j`"
		},
		"Max and min": func(p Page) string { return number(-lead(rowIn(p.Given))) },

		"What a cell means": func(p Page) string {
			if int64(numbersIn(p.Ask)[2]) != lead(part(p, p.Ask)) {
				return "a false cell"
			}
			return fmt.Sprintf("the mover's lead on `%v`", part(p, p.Ask))
		},
		"Its two sources": func(p Page) string {
			at := cellIn(p.Ask)
			if strings.Contains(p.Ask, "on the left") {
				return name(at.I+1, at.J)
			}
			return name(at.I, at.J-1)
		},
		"Fill a cell":   cellsLead,
		"A longer part": cellsLead,
		"Sources first": func(p Page) (ready string) {
			table := p.Figure.(exercise.Table)
			for _, c := range p.Choices {
				at := cellIn(c.Label)
				if table.Label(at) == "" && table.Label(at.Below()) != "" && table.Label(at.Beside()) != "" {
					ready += c.Label
				}
			}
			return ready
		},
		"The loops": func(p Page) string {
			n := numbersIn(p.Ask)
			order := exercise.FillOrder(n[0])
			return order[slices.Index(order, cell{I: n[1], J: n[2]})+1].String()
		},

		"The verdict":    winner,
		"The first move": bestEnd,
		"The reply":      func(p Page) string { return exercisetest.BestMove(puzzles.Perfect(p.Row).Review()[1].From) },
		"The totals": func(p Page) string {
			first, _ := playOut(p.Row)
			return number(first)
		},

		"What is still needed": func(p Page) string { return fmt.Sprint("Line ", numbersIn(p.Ask)[0]+1) },
		"Write over it": func(p Page) string {
			at, slot := cellIn(p.Given), numbersIn(p.Ask)[0]
			if slot < at.J {
				return name(at.I, slot)
			}
			return name(at.I+1, slot)
		},
		"One step, in place":  func(p Page) string { return number(lead(part(p, p.Given))) },
		"Where a line starts": cellsLead,
		"Why left to right":   func(p Page) string { return name(numbersIn(p.Given)[0], numbersIn(p.Ask)[0]) },
		"Time and space": func(p Page) string {
			k := numbersIn(p.Ask)[1]
			return fmt.Sprintf("time ×%d, space ×%d", k*k, k)
		},

		"The program": func(p Page) string {
			row := rowIn(p.Ask)
			return commas(puzzles.Row{row[0], row[1], int32(lead(row[1:]))})
		},
		"Find the bug":      changedLine,
		"Find another":      changedLine,
		"And a third":       changedLine,
		"A parity shortcut": exposing(problem.ByParity()),
		"A greedy shortcut": exposing(problem.Greedy()),

		"Even rows": func(p Page) string {
			if alternating(p.Row) > 0 {
				return fmt.Sprintf("Take left (%d)", p.Row[0])
			}
			return fmt.Sprintf("Take right (%d)", p.Row[len(p.Row)-1])
		},
		"Odd rows": func(p Page) string { return number(max(alternating(p.Row[1:]), -alternating(p.Row[1:]))) },
		"Peaks":    func(p Page) string { return fmt.Sprint(p.Row[peakOf(p.Row)]) },
		"Fold a peak": func(p Page) string {
			return number(alternating(p.Row[peakOf(p.Row)-1 : peakOf(p.Row)+2]))
		},
		"Solve by folding": rowsLead,
		"LeetCode 877": func(p Page) string {
			if lead(p.Row) <= 0 {
				return "not on this row"
			}
			return "always"
		},
	}
}

func BenchmarkEveryPage(b *testing.B) {
	var seed int64
	for b.Loop() {
		seed++
		for l, lesson := range Lessons(problem.Main()) {
			for p := range lesson.Pages() {
				pageOf(l+1, p, seed)
			}
		}
	}
}

func pageOf(lesson, page int, seed int64) Page {
	return Lessons(problem.Main())[lesson-1].Page(say.Language{}, page, seed)
}

func TestAWorkingDoesNotAnswerTheNextQuestion(t *testing.T) {
	eachPage(t, func(t *testing.T, versions []Page) {
		for i, next := range versions[1:] {
			if next.Asks() && strings.Contains(next.Answer().Text, "lead(") && strings.Contains(versions[i].Working, next.Answer().Text) {
				t.Fatalf("%q gives away %q", versions[i].Working, next.Answer().Text)
			}
		}
	})
}

func TestEveryWrongVersionFailsATestRow(t *testing.T) {
	versions := []problem.Version{problem.ByParity(), problem.Greedy()}
	for _, e := range problem.Edits() {
		versions = append(versions, e.Version)
	}
	for i, v := range versions {
		if !slices.ContainsFunc(TestRows(), func(row puzzles.Row) bool { return v.On(row) != problem.Main().Answer(row) }) {
			t.Errorf("version %d passes every row", i)
		}
	}
}

func TestEveryPageHoldsInEveryLanguage(t *testing.T) {
	catalogue := saytest.Real(t)
	for _, p := range problem.All() {
		for _, lesson := range Lessons(p) {
			for i := range lesson.Pages() * 12 {
				number, seed := i%lesson.Pages(), int64(i/lesson.Pages())
				english := lesson.Page(say.Language{}, number, seed)
				for _, code := range catalogue.Codes() {
					exercisetest.CheckLike(t, lesson.Page(catalogue.For(code), number, seed), english)
				}
			}
		}
	}
}

func TestASistersGameGoesOnFromPageToPage(t *testing.T) {
	for _, p := range problem.All()[1:] {
		for seed := range int64(30) {
			at := Progress{Problem: p, Lesson: 1, Page: 1, Seed: seed}
			row := at.graded().Figure.(exercise.Piles).Row
			line := p.Search(row).Line(problem.Start(row))
			for made := range playedMoves {
				page := at.graded()
				after := page.Solved.(exercise.Piles)
				taken := page.Figure.(exercise.Piles).Taken(line[made])
				if !slices.Equal(after.Row, row) || !slices.Equal(after.Moves, line[:made+1]) || !strings.Contains(page.Answer().Text, taken.String()) {
					t.Fatalf("%d, move %d on %v: %+v", p.Number, made, row, page)
				}
				at = pass(at)
			}
			if got := at.graded().Answer().Label; got != string(p.Answer(row)) {
				t.Fatalf("%d: the game on %v ends with %s", p.Number, row, got)
			}
		}
	}
}

func TestStoneGameIIShowsMAtEachMove(t *testing.T) {
	p := problem.Numbered(1140)
	for seed := range int64(30) {
		for index := range playedMoves + 1 {
			page := Lessons(p)[0].Page(say.Language{}, index, seed)
			board := page.Figure.(exercise.Piles)
			m := 1
			for i, told := range board.Told(say.Language{}) {
				if !strings.HasPrefix(told, fmt.Sprintf("M is %d.", m)) {
					t.Fatalf("want M = %d in %q", m, told)
				}
				m = max(m, len(board.Before(i).Taken(board.Moves[i])))
			}
			want := fmt.Sprintf("M is %d, so %s may take up to %d", m, exercise.Name(len(board.Moves)), 2*m)
			if !strings.Contains(page.Given, want) || !strings.Contains(board.Alt(say.Language{}), want) {
				t.Fatalf("want %q in %+v", want, page)
			}
		}
	}
}

func TestPrefixSumsAskForTheRightSubtraction(t *testing.T) {
	for seed := range int64(30) {
		page := prefixSums(exercise.NewDice(say.Language{}, seed, 0))
		table := strings.Split(page.Given, "\n")
		a, p, asked := numbersIn(table[2]), numbersIn(table[3]), cellIn(page.Ask)
		want := 0
		for _, number := range a[asked.I : asked.J+1] {
			want += number
		}
		for _, c := range page.Choices {
			k := numbersIn(c.Label)
			if c.Right && p[k[0]]-p[k[1]] != want || !c.Right && p[k[0]]-p[k[1]] == want {
				t.Fatalf("%s is graded wrongly: %+v", c.Label, page)
			}
		}
	}
}
