package course

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// callsOn counts the calls that the plain recursion makes on n numbers.
func callsOn(n int) int64 { return 1<<n - 1 }

// partsOf counts the different parts of a row of n numbers.
func partsOf(n int) int64 { return int64(n * (n + 1) / 2) }

func countTheCalls(d dice) Page {
	n := exercise.InTurn(d, 5, 6, 7)
	return Page{
		Heading: d.Say("Count the calls"),
		Teach: d.Say("Each level of the tree has parts one number shorter than the level before, and twice as many calls. "+
			"The last level has parts of one number. So four numbers take `1 + 2 + 4 + 8 = %d` calls.", callsOn(4)),
		Figure: exercise.Tree{Row: anyRow(d, 4)},
		Ask:    d.Say("How many calls do %d numbers take?", n),
		Choices: d.Numbers(callsOn(n),
			mistake(callsOn(n-1)+1, d.Say("That is only the bottom level. The %d levels above it are calls too.", n-1)),
			mistake(callsOn(4)+int64(8*(n-4)), d.Say("That adds 8 calls a level. But each level doubles: after 8 comes 16.")),
			mistake(callsOn(n+1), d.Say("That is one level too many. The calls stop at one number, so %d numbers make %d levels.", n, n)),
			mistake(n*n, d.Say("That is %d × %d. Doubling grows faster: go on from `1 + 2 + 4 + 8`.", n, n)),
		),
		Working: d.Say("%d levels make %d calls. In general it is 2ⁿ − 1 for n numbers: one more number **doubles** the work.", n, callsOn(n)),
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
		Heading: d.Say("The same call again"),
		Teach: d.Say("Look closely at the tree. Taking left and then right leaves the same part as taking right and then left. " +
			"The function doesn't notice, and solves that part again from scratch."),
		Row: row, Figure: exercise.Tree{Row: row},
		Ask: d.Say("How many times is `%s` called?", part.Call()),
		Choices: d.Numbers(int64(times),
			mistake(1, d.Say("Once would be enough, but more than one order of moves leaves `%v`. Look in both halves of the tree.", part.Of(row))),
			mistake(level, d.Say("That is every call on its level. Count only those that are about `%v`.", part.Of(row))),
			mistake(times-1, d.Say("That counts only the repeats. The first call about `%v` counts too.", part.Of(row))),
		),
		Working: d.Say("%d times, and it returns %d every time. Every repeat is wasted work.", times, part.Lead(row)),
		Solved:  exercise.Tree{Row: row, Repeats: true},
	}
}

func countTheParts(d dice) Page {
	n := exercise.InTurn(d, 5, 6, 7)
	return Page{
		Heading: d.Say("Count the parts"),
		Teach: d.Say("How many **different** calls are there? One for each part. A row of four has 4 parts of one number, 3 of two, "+
			"2 of three and 1 of four: `4 + 3 + 2 + 1 = %d`.", partsOf(4)),
		Row: anyRow(d, n),
		Ask: d.Say("How many parts does this row of %d have?", n),
		Choices: d.Numbers(partsOf(n),
			mistake(n*n, d.Say("That is every pair of indexes, %d × %d. But `i` can't be past `j`: there is no part from 3 to 1.", n, n)),
			mistake(partsOf(n-1), d.Say("That leaves out the %d parts of one number.", n)),
			mistake(callsOn(n), d.Say("That is the number of calls on %d numbers, repeats and all.", n)),
			mistake(n, d.Say("Those are only the %d parts of one number. Add the longer ones.", n)),
		),
		Working: d.Say("Only %d parts, for %d calls. In general it is n(n+1)/2, or about n²/2, which grows far more slowly than 2ⁿ.", partsOf(n), callsOn(n)),
	}
}

func whatToRemember(d dice) Page {
	start, longer, shifted := cell{I: 0, J: 1}, cell{I: 0, J: 2}, cell{I: 1, J: 2}
	row := rowWhere(d, 4, func(row puzzles.Row) bool {
		return start.Lead(row) != longer.Lead(row) && start.Lead(row) != shifted.Lead(row)
	})
	clash := func(other cell) string {
		return d.Say("`%s` is %d and `%s` is %d. They have the same key, so one would be mistaken for the other.",
			start.Call(), start.Lead(row), other.Call(), other.Lead(row))
	}
	page := Page{
		Heading: d.Say("Write answers down"),
		Teach: d.Say("The cure is a **memo**: save each answer the first time, and look it up after that. " +
			"An answer is saved under a **key**, the label that you find it by. The key must hold all that the answer depends on."),
		Row: row,
		Ask: d.Say("What is the smallest key that works?"),
		Choices: d.Lettered(
			rightText(d.Say("`i` and `j`")),
			wrongText(d.Say("`i` alone"), clash(longer)),
			wrongText(d.Say("the part's length"), clash(shifted)),
			wrongText(d.Say("`i`, `j` and both totals so far"), d.Say("That works, but saves few calls. The lead of `%v` is %d whatever was taken before, so the totals aren't needed.",
				shifted.Of(row), shifted.Lead(row))),
		),
		Working: d.Say("A lead depends only on its part. That is the reward for using leads: no totals and no turn in the key."),
	}
	if exercise.InTurn(d, true, false) {
		differs := func(other cell) choice {
			return wrong(other.Call(), d.Say("`%s` has another `j`, so its key is another.", other.Call()))
		}
		saved := cell{I: 1, J: 2}
		page.Given = d.Say("Say that the key is `j` alone, and `%s` has been saved.", saved.Call())
		page.Ask = d.Say("Which call would wrongly get that answer?")
		page.Choices = d.Shuffled(right(longer.Call()), differs(cell{I: 1, J: 3}), differs(start))
		page.Working = md.Sentences(d.Say("It has the same `j`, but it is about `%v`. So the key needs both `i` and `j`.", longer.Of(row)), page.Working)
	}
	return page
}

func theMemo(d dice) Page {
	return Page{
		Heading: d.Say("The memo"),
		Teach: md.Lines(
			python("memo.py"),
			d.Say("`{}` is an empty dictionary: it saves values by key. A repeated call returns at once."),
		),
		Figure: exercise.Tree{Row: anyRow(d, 4), Memo: true},
	}
}

func memoInShort(d dice) Page {
	table := []string{fmt.Sprintf("%2s %12s %7s", "n", d.Say("calls"), d.Say("parts"))}
	for _, n := range []int{4, 10, 20, 30} {
		table = append(table, fmt.Sprintf("%2d %12d %7d", n, callsOn(n), partsOf(n)))
	}
	return inShort(d,
		md.Lines(
			block(table...),
			d.Say("• The plain recursion takes **O(2ⁿ)** time. O(…) means “grows like”, and leaves out fixed factors."),
			d.Say("• A memo solves each of about n²/2 parts once, in **O(n²)** time. Its **space**, the memory that it needs, is O(n²) too."),
		),
		d.Say("Solving each smaller problem once is **dynamic programming**, or DP. A recursion with a memo is **memoisation**, or **top-down** DP."),
		d.Say("The memo is already fast enough for LeetCode. Press **Write the code** to try it yourself, or **Next** to do without recursion."),
	)
}
