package problem

import (
	"fmt"

	"predictbot/internal/phrase"
)

func stoneGameIII() *Problem {
	m := Method{
		Moves:  upTo(3),
		Gain:   whatIsTaken,
		Answer: func(lead, _ int64) Answer { return bySign(lead, "Alice", "Bob", "Tie") },
	}
	return &Problem{
		Number: 1406, Name: "Stone Game III",
		Rules:    phrase.New("Alice and Bob take turns to take the **first 1, 2 or 3** numbers of a row, and score their sum. Numbers may be negative."),
		Task:     phrase.New("Alice starts. Return who ends ahead with perfect play: `Alice`, `Bob` or `Tie`."),
		Function: "stoneGameIII", Parameter: "stoneValue", Returns: Text,
		Limits:    Limits{Shortest: 1, Longest: 50_000, Low: -1000, High: 1000},
		Method:    m,
		Forms:     []Form{{"line", phrase.New("Bottom-up"), costs("O(n)", "O(n)")}, {"memo", phrase.New("Memoised"), costs("O(n)", "O(n)")}},
		Decisions: decisionsOfIII(m),
		notation: notation{
			call: func(at position) string { return fmt.Sprintf("lead(%d)", at.Lo) },
			meaning: phrase.New("`lead(i)` is how many more points the player who moves next scores than the other, " +
				"when only the numbers from index `i` on are left."),
		},
		Slips: append(slipsAtTheFront(m), addsBothPlayers(m, DesignLesson)),
	}
}

func upTo(most int) func(position) []position {
	return fromTheFront(func(int) int { return most }, func(m, _ int) int { return m })
}

func bySign(lead int64, ahead, behind, level Answer) Answer {
	switch {
	case lead > 0:
		return ahead
	case lead < 0:
		return behind
	}
	return level
}

func decisionsOfIII(m Method) []Decision {
	naming := func(ahead, behind, level Answer) Version {
		return m.But(Method{Answer: func(lead, _ int64) Answer { return bySign(lead, ahead, behind, level) }})
	}
	return []Decision{
		theState(
			phrase.New("The **state** is all that a lead depends on. It is the arguments of your function, and the key of its memo. Here numbers go only from the front."),
			phrase.New("`i`, where what is left starts"),
			phrase.New("The right end never moves, so one index is enough. That makes n states, where 486 has about n²/2."),
			choice(phrase.New("`j`, where what is left ends"), phrase.New("It uses one result for every position. The right end never moves, so a result must be saved by where the remaining numbers start."),
				m.But(Method{Key: func(p position) position { return position{Hi: p.Hi} }})),
			choice(phrase.New("whether `i` is odd or even"), phrase.New("It saves or looks up a result by too little, such as whether `i` is odd. Each `i` has a result of its own."),
				m.But(Method{Key: func(p position) position { return position{Lo: p.Lo % 2} }})),
		),
		theMoves(
			phrase.New("A player is at `i`. Each move leads to another state, where the opponent moves."),
			phrase.New("`i+1`, `i+2` or `i+3`"),
			phrase.New("Three moves, as far as the row allows. Start the best from minus infinity: all three may be bad, and a player can't pass."),
			choice(phrase.New("`i+1` or `i+2`"), phrase.New("It never takes three numbers. Check that it tries taking 1, 2 and 3."), m.But(Method{Moves: upTo(2)})),
			choice(phrase.New("`i+1` to `i+4`"), phrase.New("It may take four numbers. Check that it tries taking only 1, 2 and 3."), m.But(Method{Moves: upTo(4)})),
		),
		gainsFromTheFront(m),
		theBaseCase(
			phrase.New("The recursion has to stop. Remember that some numbers are negative."),
			phrase.New("0, when nothing is left"),
			phrase.New("An empty row gives nobody anything. Every other state tries its moves."),
			choice(phrase.New("their sum, when three or fewer are left"), phrase.New("It takes all of the last three numbers. Some may be negative, so taking fewer can be better."),
				m.But(Method{Base: takeAll(func(int) int { return 3 })})),
			dropsTheLast(m),
		),
		theAnswer(
			phrase.New("Your function now gives `lead`, Alice's lead on the whole row. The task asks for a name."),
			phrase.New("`Alice` above 0, `Bob` below 0, or else `Tie`"),
			phrase.New("Unlike 486, this game has three results."),
			choice(phrase.New("`Alice` from 0 up, or else `Bob`"), phrase.New("It never answers `Tie`. Equal scores are a result of their own here."),
				naming("Alice", "Bob", "Alice"), naming("Alice", "Bob", "Bob")),
			choice(phrase.New("`Bob` above 0, `Alice` below 0, or else `Tie`"), phrase.New("It swaps the players. Alice moves first."),
				naming("Bob", "Alice", "Tie")),
		),
	}
}
