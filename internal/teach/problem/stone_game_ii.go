package problem

import (
	"fmt"

	"predictbot/internal/phrase"
)

func stoneGameII() *Problem {
	m := Method{
		Moves:  fromTheFront(twice, larger),
		Gain:   whatIsTaken,
		Answer: func(lead, total int64) Answer { return number((total + lead) / 2) },
	}
	return &Problem{
		Number: 1140, Name: "Stone Game II",
		Rules: phrase.New("Alice and Bob take turns to take the **first X** numbers of a row, and score their sum. " +
			"X is from 1 to 2M. M starts at 1, and after each move it becomes the larger of M and X."),
		Task:     phrase.New("Alice starts. Return her total, with perfect play."),
		Function: "stoneGameII", Parameter: "piles", Returns: Int,
		Limits:    Limits{Shortest: 1, Longest: 100, Low: 1, High: 10_000},
		HasM:      true,
		Method:    m,
		Forms:     []Form{{"table", phrase.New("Bottom-up"), costs("O(n³)", "O(n²)")}, {"memo", phrase.New("Memoised"), costs("O(n³)", "O(n²)")}},
		Decisions: decisionsOfII(m),
		notation: notation{
			call: func(at position) string { return fmt.Sprintf("lead(%d, M=%d)", at.Lo, at.M) },
			meaning: phrase.New("`lead(i, M)` is how many more points the player who moves next scores than the other, " +
				"when only the numbers from index `i` on are left and that player may take up to 2M of them."),
		},
		Slips: append(slipsAtTheFront(m), givesAliceEverything(m),
			reusesResults(m, Method{Key: func(p position) position { return position{Lo: p.Lo, M: p.M} }})),
	}
}

// givesAliceEverything is the several mistakes after which Alice's total is the sum of the row.
func givesAliceEverything(m Method) Bug {
	cause := phrase.New("It gives Alice the whole row, so Bob's result is added or comes out as 0. Check its sign, its `i` and M, and that no `min` starts from 0. " +
		"If it fills a table, check the loop order: `i` must count down.")
	return bug(DesignLesson, cause, weighing(m, +1, +1))
}

func twice(m int) int { return 2 * m }

func larger(m, x int) int { return max(m, x) }

func decisionsOfII(m Method) []Decision {
	withoutM := func(p position) position { return position{Lo: p.Lo} }
	allThatIsLeft := takeAll(twice)
	oneShort := fromTheFront(func(m int) int { return 2*m - 1 }, larger)
	return []Decision{
		theState(
			phrase.New("The **state** is all that a lead depends on. It is the arguments of your function, and the key of its memo. Say that what is left starts at `i`."),
			phrase.New("`i` and `M`"),
			phrase.New("The same numbers with another M allow other moves, and so have another lead. Whatever the rules remember belongs in the state."),
			choice(phrase.New("`i` alone"), phrase.New("It loses track of M. Check that M grows, and that it sets the limit on a move. If the program saves results, check whether their key lacks M."),
				m.But(Method{Key: withoutM}), m.But(Method{Key: withoutM, Base: allThatIsLeft})),
			choice(phrase.New("`M` alone"), phrase.New("It saves or looks up a result by M alone. The result also depends on where the remaining numbers start."),
				m.But(Method{Key: func(p position) position { return position{M: p.M} }})),
		),
		theMoves(
			phrase.New("A player is at `(i, M)`, and takes `x` numbers, from 1 to 2M. That leads to another state, where the opponent moves."),
			code("(i+x, max(M, x))"),
			phrase.New("M never shrinks. So a large move also gives the opponent large moves."),
			choice(code("(i+x, x)"), phrase.New("It sets M to X, which lets M shrink. M becomes the larger of M and X."),
				m.But(Method{Moves: fromTheFront(twice, func(_, x int) int { return x })})),
			choice(code("(i+x, M+x)"), phrase.New("It adds X to M. M becomes the larger of M and X."),
				m.But(Method{Moves: fromTheFront(twice, func(m, x int) int { return m + x })})),
			choice(phrase.New("`(i+x, max(M, x))`, for `x` below 2M"), phrase.New("It never takes 2M numbers. Check that it tries every count from 1 to 2M."),
				m.But(Method{Moves: oneShort}), m.But(Method{Moves: oneShort, Base: allThatIsLeft})),
		),
		gainsFromTheFront(m),
		theBaseCase(
			phrase.New("The recursion has to stop. Think of when a state has no move."),
			phrase.New("0, when nothing is left"),
			phrase.New("An empty row gives nobody anything. Every other state tries its moves."),
			dropsTheLast(m),
			choice(phrase.New("their sum, when 3M or fewer are left"), phrase.New("It takes all that is left too soon. A move takes 2M numbers at most."),
				m.But(Method{Base: takeAll(func(m int) int { return 3 * m })})),
		),
		theAnswer(
			phrase.New("Your function now gives `lead`, Alice's lead on the whole row, whose numbers add up to `sum`. The task asks for Alice's total."),
			code("(sum + lead) // 2"),
			phrase.New("The two totals add up to `sum`, and differ by `lead`. In Python, divide with `//` to get an integer: `/` gives a float, such as 10.0."),
			choice(code("lead"), phrase.New("It returns Alice's total minus Bob's. The task asks for Alice's total."),
				m.But(Method{Answer: func(lead, _ int64) Answer { return number(lead) }})),
			choice(code("(sum - lead) // 2"), phrase.New("It returns Bob's total. The task asks for Alice's, and she moves first."),
				m.But(Method{Answer: func(lead, total int64) Answer { return number((total - lead) / 2) }})),
		),
	}
}
