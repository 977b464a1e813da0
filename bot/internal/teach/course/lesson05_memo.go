package course

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
)

func memo() Lesson {
	return Lesson{
		Title: "Repeated work",
		pages: []func(dice) Page{countTheCalls, theSameCallTwice, countTheParts, whatToRemember, theMemo, memoInShort},
	}
}

// callsOn counts the calls that the plain recursion makes on n numbers.
func callsOn(n int) int64 { return 1<<n - 1 }

// partsOf counts the different parts of a row of n numbers.
func partsOf(n int) int64 { return int64(n * (n + 1) / 2) }

func countTheCalls(d dice) Page {
	n := exercise.InTurn(d, 5, 6, 7)
	return Page{
		Heading: "Count the calls",
		Teach: fmt.Sprintf("Each level of the tree has parts one number shorter than the level before, and twice as many calls. "+
			"The last level has parts of one number. So four numbers take `1 + 2 + 4 + 8 = %d` calls.", callsOn(4)),
		Question: question{
			Figure: exercise.Tree{Row: anyRow(d, 4)},
			Ask:    fmt.Sprintf("How many calls do %d numbers take?", n),
			Choices: d.Numbers(callsOn(n),
				mistake(callsOn(n-1)+1, "That is only the bottom level. The %d levels above it are calls too.", n-1),
				mistake(callsOn(4)+int64(8*(n-4)), "That adds 8 calls a level. But each level doubles: after 8 comes 16."),
				mistake(callsOn(n+1), "That is one level too many. The calls stop at one number, so %d numbers make %d levels.", n, n),
				mistake(n*n, "That is %d × %d. Doubling grows faster: go on from `1 + 2 + 4 + 8`.", n, n),
			),
			Working: fmt.Sprintf("%d levels make %d calls. In general it is 2ⁿ − 1 for n numbers: one more number **doubles** the work.", n, callsOn(n)),
		},
	}
}

func theSameCallTwice(d dice) Page {
	row := anyRow(d, 4)
	part := exercise.InTurn(d, cell{I: 1, J: 1}, cell{I: 1, J: 2}, cell{I: 2, J: 2})
	times, level := 0, 0
	for _, c := range (exercise.Tree{Row: row}).Calls() {
		if c.Cell == part {
			times++
		}
		if c.Cell.Length() == part.Length() {
			level++
		}
	}
	return Page{
		Heading: "The same call again",
		Teach: "Look closely at the tree. Taking left and then right leaves the same part as taking right and then left. " +
			"The function doesn't notice, and solves that part again from scratch.",
		Question: question{
			Row: row, Figure: exercise.Tree{Row: row},
			Ask: fmt.Sprintf("How many times is `%s` called?", call(part)),
			Choices: d.Numbers(int64(times),
				mistake(1, "Once would be enough, but more than one order of moves leaves `%v`. Look in both halves of the tree.", part.Of(row)),
				mistake(level, "That is every call on its level. Count only those that are about `%v`.", part.Of(row)),
				mistake(times-1, "That counts only the repeats. The first call about `%v` counts too.", part.Of(row)),
			),
			Working: fmt.Sprintf("%d times, and it returns %d every time. Every repeat is wasted work.", times, leadOn(row, part)),
			Solved:  exercise.Tree{Row: row, Repeats: true},
		},
	}
}

func countTheParts(d dice) Page {
	n := exercise.InTurn(d, 5, 6, 7)
	return Page{
		Heading: "Count the parts",
		Teach: fmt.Sprintf("How many **different** calls are there? One for each part. A row of four has 4 parts of one number, 3 of two, "+
			"2 of three and 1 of four: `4 + 3 + 2 + 1 = %d`.", partsOf(4)),
		Question: question{
			Row: anyRow(d, n),
			Ask: fmt.Sprintf("How many parts does this row of %d have?", n),
			Choices: d.Numbers(partsOf(n),
				mistake(n*n, "That is every pair of indexes, %d × %d. But `i` can't be past `j`: there is no part from 3 to 1.", n, n),
				mistake(partsOf(n-1), "That leaves out the %d parts of one number.", n),
				mistake(callsOn(n), "That is the number of calls on %d numbers, repeats and all.", n),
				mistake(n, "Those are only the %d parts of one number. Add the longer ones.", n),
			),
			Working: fmt.Sprintf("Only %d parts, for %d calls. In general it is n(n+1)/2, or about n²/2, which grows far more slowly than 2ⁿ.", partsOf(n), callsOn(n)),
		},
	}
}

func whatToRemember(d dice) Page {
	start, longer, shifted := cell{I: 0, J: 1}, cell{I: 0, J: 2}, cell{I: 1, J: 2}
	row := rowWhere(d, 4, func(row puzzles.Row) bool {
		return leadOn(row, start) != leadOn(row, longer) && leadOn(row, start) != leadOn(row, shifted)
	})
	const clash = "`%s` is %d and `%s` is %d. They have the same %s, so one would be mistaken for the other."
	return Page{
		Heading: "Write answers down",
		Teach: "The cure is a **memo**: save each answer the first time, and look it up after that. " +
			"An answer is saved under a **key**, the label that you find it by. The key must hold all that the answer depends on.",
		Question: question{
			Row: row,
			Ask: "What is the smallest key that works?",
			Choices: d.Lettered(
				rightText("`i` and `j`"),
				wrongText("`i` alone", clash, call(start), leadOn(row, start), call(longer), leadOn(row, longer), "`i`"),
				wrongText("the part's length", clash, call(start), leadOn(row, start), call(shifted), leadOn(row, shifted), "length"),
				wrongText("`i`, `j` and both totals so far", "That works, but saves few calls. The lead of `%v` is %d whatever was taken before, so the totals aren't needed.",
					shifted.Of(row), leadOn(row, shifted)),
			),
			Working: "A lead depends only on its part. That is the reward for using leads: no totals and no turn in the key.",
		},
	}
}

func theMemo(d dice) Page {
	return Page{
		Heading: "The memo",
		Teach: lines(
			python("memo.py"),
			"`{}` is an empty dictionary: it saves values by key. A repeated call returns at once.",
		),
		Question: question{Figure: exercise.Tree{Row: anyRow(d, 4), Memo: true}},
	}
}

func memoInShort(dice) Page {
	numbers := message.NewPrinter(language.BritishEnglish)
	table := []string{" n          calls  parts"}
	for _, n := range []int{4, 10, 20, 30} {
		table = append(table, numbers.Sprintf("%2d %14d %6d", n, callsOn(n), partsOf(n)))
	}
	return Page{
		Heading: "In short",
		Teach: lines(
			block(table...),
			"• The plain recursion takes **O(2ⁿ)** time. O(…) means “grows like”, and leaves out fixed factors.",
			"• A memo solves each of about n²/2 parts once, in **O(n²)** time. Its **space**, the memory that it needs, is O(n²) too.",
			"",
			"Solving each smaller problem once is called **dynamic programming**. Next, the same answers with no recursion.",
		),
	}
}
