package problem

import (
	"slices"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

func predictTheWinner() *Problem {
	m := Method{
		Moves:  eitherEnd,
		Gain:   whatIsTaken,
		Answer: func(lead, _ int64) Answer { return YesOrNo(lead >= 0) },
	}
	return &Problem{
		Number: 486, Name: "Predict the Winner",
		Rules:    phrase.New("Two players take turns to pick a number from either end of a row, and add it to their total."),
		Task:     phrase.New("Return whether Player 1, who starts, wins with perfect play. Equal totals count as a win."),
		Function: "predictTheWinner", Parameter: "nums", Returns: Bool,
		Limits: Limits{Shortest: 1, Longest: 20, Low: 0, High: 10_000_000},
		Method: m,
		Forms: []Form{
			{"rolling", phrase.New("Rolling line"), costs("O(n²)", "O(n)")},
			{"memo", phrase.New("Memoised"), costs("O(n²)", "O(n²)")},
			{"table", phrase.New("2D table"), costs("O(n²)", "O(n²)")},
		},
		Slips:    predictSlips(m),
		notation: bothEnds(),
	}
}

func predictSlips(m Method) []Bug {
	const rules, greed, lead, recursion, memo, table, reading, rolling, code = 1, 2, 3, 4, 5, 6, 7, 8, 9
	verdict := func(wins func(lead int64) bool) Version {
		return m.But(Method{Answer: func(lead, _ int64) Answer { return YesOrNo(wins(lead)) }})
	}
	return []Bug{
		bug(rules, phrase.New("It gives a tie to Player 2. Player 1 wins ties, so a lead of 0 is enough."),
			verdict(func(lead int64) bool { return lead > 0 })),
		bug(reading, phrase.New("Its verdict is the wrong way round. Player 1 wins if the lead is 0 or more."),
			verdict(func(lead int64) bool { return lead <= 0 }), verdict(func(lead int64) bool { return lead < 0 })),
		bug(rules, phrase.New("It gives the same answer for every row."),
			verdict(func(int64) bool { return true }), verdict(func(int64) bool { return false })),
		bug(greed, phrase.New("It plays greedily. The larger end can uncover a better number, so try both ends."),
			Greedy(), each(func(row puzzles.Row) Answer { return YesOrNo(puzzles.Greedy(row.Mirror()).Leader() == puzzles.First) })),
		bug(code, phrase.New("It goes by parity. On a row of odd length, Player 2 need not leave every other number to Player 1."),
			ByParity()),
		bug(recursion, phrase.New("Its base case is wrong. Where one number is left, the mover takes it, so the lead is that number."),
			m.But(Method{Base: LastNumber(0)}), m.But(Method{Base: LastNumber(-1)})),
		adds(m, lead), keepsTheWorst(m, lead),
		bug(memo, phrase.New("Its memo's key lacks an index. A lead depends on both ends of its part."),
			m.But(Method{Key: func(p position) position { return position{Lo: p.Lo} }, Base: LastNumber(1)}),
			m.But(Method{Key: func(p position) position { return position{Hi: p.Hi} }, Base: LastNumber(1)})),
		keepsItsMemo(memo, m.withOneMemo(nil, LastNumber(1)), m.withOneMemo(nil, nil)),
		bug(table, phrase.New("Its loop order is wrong. A cell needs the line below it, so `i` must count down."),
			Loops{Upwards: true}.Version(), Loops{Upwards: true, Table: true}.Version(), Loops{Upwards: true, Table: true, LateDiagonal: true}.Version()),
		bug(rolling, phrase.New("Its loop order is wrong. A cell needs the one to its left, so `j` must count up."),
			Loops{Backwards: true}.Version(), Loops{Backwards: true, Table: true}.Version()),
		bug(table, phrase.New("It subtracts the wrong neighbour. Taking the left end leaves `i+1` to `j`, and taking the right leaves `i` to `j-1`."),
			Loops{LeftReadsBeside: true}.Version(), Loops{RightReadsBelow: true}.Version(), Loops{LeftReadsBeside: true, RightReadsBelow: true}.Version()),
		bug(rolling, phrase.New("It changes the row in place, and then reads leads as if they were the row's numbers. Make `d` a copy of the row."),
			Loops{InPlace: true}.Version()),
	}
}

// Greedy returns the version of 486 in which both players take the larger end.
func Greedy() Version {
	return each(func(row puzzles.Row) Answer { return YesOrNo(puzzles.Greedy(row).Leader() == puzzles.First) })
}

// ByParity returns the version of 486 that gives Player 1 every other number of an odd row.
func ByParity() Version {
	return each(func(row puzzles.Row) Answer {
		var lead int64
		for _, n := range slices.Backward(row) {
			lead = int64(n) - lead
		}
		return YesOrNo(len(row)%2 == 0 || lead >= 0)
	})
}

// Loops is the bottom-up solution of 486. Each field but Table puts a flaw into it.
type Loops struct {
	Table           bool // it keeps the whole table, and not the rolling line
	LateDiagonal    bool // a line's base case is set only when that line begins
	Upwards         bool // i counts up
	Backwards       bool // j counts down
	LeftReadsBeside bool
	RightReadsBelow bool
	InPlace         bool // the line is the row itself
}

// Version returns the program.
func (l Loops) Version() Version { return each(l.run) }

func (l Loops) run(row puzzles.Row) Answer {
	n := len(row)
	a, shared := make([]int64, n), make([]int64, n)
	if l.InPlace {
		shared = a
	}
	d := make([][]int64, n) // in the rolling line, every line of the table is the same slice
	for i := range d {
		a[i], d[i] = int64(row[i]), shared
		if l.Table {
			d[i] = make([]int64, n)
		}
		if !l.LateDiagonal {
			d[i][i] = a[i]
		}
	}
	for _, i := range counting(0, n, !l.Upwards) {
		if l.LateDiagonal {
			d[i][i] = a[i]
		}
		for _, j := range counting(i+1, n, l.Backwards) {
			afterLeft, afterRight := d[i+1][j], d[i][j-1]
			if l.LeftReadsBeside {
				afterLeft = d[i][j-1]
			}
			if l.RightReadsBelow {
				afterRight = d[i+1][j]
			}
			d[i][j] = max(a[i]-afterLeft, a[j]-afterRight)
		}
	}
	return YesOrNo(d[0][n-1] >= 0)
}

// counting returns the numbers from first up to end, or those in reverse.
func counting(first, end int, down bool) (numbers []int) {
	for i := first; i < end; i++ {
		numbers = append(numbers, i)
	}
	if down {
		slices.Reverse(numbers)
	}
	return numbers
}
