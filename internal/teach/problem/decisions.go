package problem

import "predictbot/internal/phrase"

// A Decision is one of the five choices that make a solution.
type Decision struct {
	Heading, Teach, Ask phrase.Phrase
	Right, Why          phrase.Phrase
	Wrong               []Bug
}

// DesignLesson is the lesson of a short course that makes its decisions.
const DesignLesson = 2

// The five decisions ask the same of every problem.

func theState(teach, right, why phrase.Phrase, wrong ...Bug) Decision {
	return Decision{phrase.New("The state"), teach, phrase.New("What is the smallest state that works?"), right, why, wrong}
}

func theMoves(teach, right, why phrase.Phrase, wrong ...Bug) Decision {
	return Decision{phrase.New("The moves"), teach, phrase.New("Where do the moves lead?"), right, why, wrong}
}

func theGain(teach, right, why phrase.Phrase, wrong ...Bug) Decision {
	return Decision{phrase.New("The gain"), teach, phrase.New("What does that move gain?"), right, why, wrong}
}

func theBaseCase(teach, right, why phrase.Phrase, wrong ...Bug) Decision {
	return Decision{phrase.New("The base case"), teach, phrase.New("Which base case is right?"), right, why, wrong}
}

func theAnswer(teach, right, why phrase.Phrase, wrong ...Bug) Decision {
	return Decision{phrase.New("The answer"), teach, phrase.New("What does the function return?"), right, why, wrong}
}

// code is a choice that reads the same in every language.
func code(text string) phrase.Phrase { return phrase.Verbatim("`" + text + "`") }

// gainsFromTheFront is the decision on the gain, for a game that takes x numbers from the front.
func gainsFromTheFront(m Method) Decision {
	return theGain(
		phrase.New("A player is at `i`, and takes `x` numbers. `p` has the prefix sums: `p[k]` is the sum of the first `k` numbers of the row."),
		code("p[i+x] - p[i]"),
		phrase.New("That is `a[i]` to `a[i+x-1]`, in one subtraction. The move is worth that gain, minus the opponent's lead on the rest."),
		choice(code("p[i+x-1] - p[i]"), phrase.New("Its sums are off by one: they leave out the last number that is taken."),
			m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(from.Lo, to.Lo-1) }})),
		choice(code("p[i+x] - p[i+1]"), phrase.New("Its sums are off by one: they leave out the first number that is taken."),
			m.But(Method{Gain: func(sum Sums, from, to position) int64 { return sum(from.Lo+1, to.Lo) }})),
		choice(code("a[i+x-1]"), phrase.New("It scores only the last number that is taken. A move gains all of them."),
			m.But(Method{Gain: func(sum Sums, _, to position) int64 { return sum(to.Lo-1, to.Lo) }})),
	)
}

func dropsTheLast(m Method) Bug {
	return choice(phrase.New("0, when one number is left"), phrase.New("It never takes the last number. Check its base case, and where any loops start."),
		m.But(Method{Base: lastNumber(0)}))
}
