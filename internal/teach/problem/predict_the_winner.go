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
	greedyFromTheRight := each(func(row puzzles.Row) Answer { return Greedy().On(row.Mirror()) })
	return append(slipsAtBothEnds(m, table),
		bug(rules, phrase.New("It gives a tie to Player 2. Player 1 wins a tie, so compare with `>=`. If it does that already, check that its base case adds nothing extra."),
			m.winsIf(func(lead int64) bool { return lead > 0 })),
		bug(reading, phrase.New("It answers the wrong way round. Check the final comparison, and whose result it looks at: Player 1 wins by finishing level or ahead."),
			m.winsIf(func(lead int64) bool { return lead <= 0 }), m.winsIf(func(lead int64) bool { return lead < 0 })),
		bug(greed, phrase.New("It always takes the larger end. That can uncover a better number for the opponent, so try both ends."),
			Greedy(), greedyFromTheRight),
		bug(code, phrase.New("It acts as if Player 1 always got the 1st, 3rd, … numbers. Check that both players choose between both ends, and that each move removes just one number."),
			ByParity()),
		bug(recursion, phrase.New("Its base case is wrong. When one number is left, the next player takes it and scores it."),
			m.But(Method{Base: lastNumber(0)}), m.But(Method{Base: lastNumber(-1)})),
		addsBothPlayers(m, recursion, weighing(m, +1, -1), weighing(m, -1, +1)), keepsTheWorst(m, lead),
		bug(memo, mixesUpEnds(),
			m.But(Method{Key: func(p position) position { return position{Lo: p.Lo} }, Base: lastNumber(1)}),
			m.But(Method{Key: func(p position) position { return position{Hi: p.Hi} }, Base: lastNumber(1)})),
		bug(rolling, phrase.New("It writes its results over the row, and then reads them as if they were the row's numbers. Work on a copy of the row."),
			loops{inPlace: true}.of(m)),
	)
}

// winsIf returns the version that goes by another test of Player 1's lead.
func (m Method) winsIf(wins func(lead int64) bool) Version {
	return m.But(Method{Answer: func(lead, _ int64) Answer { return YesOrNo(wins(lead)) }})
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
