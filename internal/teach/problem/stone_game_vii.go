package problem

import "predictbot/internal/phrase"

func stoneGameVII() *Problem {
	m := Method{
		Moves:  eitherEnd,
		Gain:   func(sum Sums, _, to position) int64 { return sum(to.Lo, to.Hi) },
		Answer: func(lead, _ int64) Answer { return number(lead) },
	}
	return &Problem{
		Number: 1690, Name: "Stone Game VII",
		Rules:    phrase.New("Alice and Bob take turns to remove the number at either end of a row. That player then scores the **sum of what is left**."),
		Task:     phrase.New("Alice starts. Return her score minus Bob's, with perfect play."),
		Function: "stoneGameVII", Parameter: "stones", Returns: Int,
		Limits:    Limits{Shortest: 2, Longest: 1000, Low: 1, High: 1000},
		Method:    m,
		Forms:     []Form{{"rolling", phrase.New("Rolling line"), costs("O(n²)", "O(n)")}, {"memo", phrase.New("Memoised"), costs("O(n²)", "O(n²)")}},
		Decisions: decisionsOfVII(m),
		notation:  bothEnds(),
		Slips: append(slipsAtBothEnds(m, DesignLesson),
			addsBothPlayers(m, DesignLesson, weighing(m, +1, -1), weighing(m, -1, +1)),
			opponentHelps(m), keepsTheWorst(m, DesignLesson), reusesResults(m, Method{Base: lastNumber(0)}),
		),
	}
}

func decisionsOfVII(m Method) []Decision {
	// offBy widens the part that is summed, after taking the left end and after taking the right.
	offBy := func(left, right int) Version {
		return m.But(Method{Gain: func(sum Sums, from, to position) int64 {
			if to.Lo > from.Lo {
				return sum(to.Lo-left, to.Hi)
			}
			return sum(to.Lo, to.Hi+right)
		}})
	}
	return []Decision{
		theState(
			phrase.New("The **state** is all that a lead depends on. It is the arguments of your function, and the key of its memo. Say that what is left runs from `i` to `j`."),
			phrase.New("`i` and `j`"),
			phrase.New("What is left is one unbroken part, just as in 486. Scores so far can't change the best way to play it."),
			choice(phrase.New("`i` alone"), mixesUpEnds(),
				m.But(Method{Key: func(p position) position { return position{Lo: p.Lo} }})),
			choice(phrase.New("the part's length"), phrase.New("It saves or looks up a result by how many numbers are left. The result also depends on which numbers those are."),
				m.But(Method{Key: func(p position) position { return position{Hi: p.Hi - p.Lo} }})),
		),
		theMoves(
			phrase.New("The numbers from `i` to `j` are left. Each move leads to another state, where the opponent moves."),
			phrase.New("`(i+1, j)` or `(i, j-1)`"),
			phrase.New("A player removes one end, so try both. The moves are those of 486."),
			choice(phrase.New("only `(i+1, j)`"), phrase.New("It always removes the same end. It must try both ends, and work out correctly what each one scores and leaves."),
				m.But(Method{Moves: func(p position) []position { return eitherEnd(p)[:1] }}),
				m.But(Method{Moves: func(p position) []position { return eitherEnd(p)[1:] }})),
			choice(code("(i+1, j-1)"), phrase.New("It removes both ends at once. A move removes one."),
				m.But(Method{Moves: func(p position) []position { return []position{{Lo: p.Lo + 1, Hi: max(p.Hi-1, p.Lo+1), M: p.M}} }})),
		),
		theGain(
			phrase.New("The numbers from `i` to `j` are left, and a player removes `a[i]`. `p` has the prefix sums: `p[k]` is the sum of the first `k` numbers of the row."),
			code("p[j+1] - p[i+1]"),
			phrase.New("That is `a[i+1]` to `a[j]`, in one subtraction. Removing the right end gains `p[j] - p[i]`. This gain is one of two differences from 486. The other is the base case."),
			choice(code("a[i]"), phrase.New("It scores the number that is removed, as 486 does. Here a move scores what is left."),
				m.But(Method{Gain: whatIsTaken})),
			choice(code("p[j+1] - p[i]"), phrase.New("Its sums are off by one: they still count the number that is removed."),
				offBy(1, 0), offBy(0, 1), offBy(1, 1)),
			choice(code("p[j] - p[i+1]"), phrase.New("Its sums are off by one: they leave out a number that is still there."),
				m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(to.Lo, from.Hi-1) }}),
				m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(from.Lo+1, to.Hi) }}),
				m.But(Method{Gain: func(sum Sums, _, to position) int64 { return sum(to.Lo, to.Hi-1) }}),
				m.But(Method{Gain: func(sum Sums, _, to position) int64 { return sum(to.Lo+1, to.Hi) }})),
		),
		theBaseCase(
			phrase.New("The recursion has to stop. Think of what the last move of a game scores."),
			phrase.New("0, when one number is left"),
			phrase.New("Removing the last number leaves nothing to score."),
			choice(phrase.New("`a[i]`, when one number is left"), phrase.New("It scores the last moves wrongly, so check its base case, and where any loops start. Removing the last number scores 0, and the move before that scores the number that it leaves."),
				m.But(Method{Base: lastNumber(1)})),
			choice(phrase.New("their sum, when two numbers are left"), phrase.New("Its base case scores too much. Of two numbers, a player removes one and scores the other."),
				m.But(Method{Base: takeAll(func(int) int { return 2 })})),
		),
		theAnswer(
			phrase.New("Your function now gives `lead`, the first player's lead on the whole row. The task asks for Alice's score minus Bob's."),
			code("lead"),
			phrase.New("Alice moves first, so the whole row's lead is hers."),
			choice(code("-lead"), phrase.New("It returns Bob's score minus Alice's. Alice moves first, and the task asks for her score minus Bob's."),
				m.But(Method{Answer: func(lead, _ int64) Answer { return number(-lead) }})),
			choice(code("(sum + lead) // 2"), phrase.New("It turns the difference into a total. The task asks for Alice's score minus Bob's."),
				m.But(Method{Answer: func(lead, total int64) Answer { return number((total + lead) / 2) }})),
		),
	}
}
