package learn

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// verdictMessage words a verdict. again is the button with which the member tries again.
func (v visit) verdictMessage(verdict judge.Verdict, b progress.Bookmark, again chat.Button) chat.Message {
	var m chat.Message
	if verdict.Outcome == judge.Accepted {
		m = v.acceptance(verdict, b, again)
	} else {
		m = v.rejection(verdict, again)
	}
	m.Title = md.Dotted(v.codeHeading(), screen.Mark(verdict.Outcome == judge.Accepted)+" "+v.Word(verdict.Outcome.Phrase()))
	m.Footer = md.Dotted(v.problem.Title(), v.Say("unrated"))
	return m
}

func (v visit) acceptance(verdict judge.Verdict, b progress.Bookmark, again chat.Button) chat.Message {
	m := chat.Message{
		Text: md.Paragraphs(
			v.Say("Your code is right on all %d rows, and fast enough on the longest that LeetCode allows.", verdict.Checked),
			md.When(v.problem == problem.Main() && b.Complete(), "🏅 "+md.Bold(v.Say("Milestone: %v", phrase.New("the course")))),
		),
		Colour: chat.Gold,
		Rows:   []chat.Row{chat.Buttons(v.solutionButton(), again), v.otherCourses()},
	}
	if v.codeHeading() != "" {
		m.Rows = []chat.Row{chat.Buttons(NextItemButton(v.Language, v.homework.ID), again)}
	}
	return m
}

func (v visit) rejection(verdict judge.Verdict, again chat.Button) chat.Message {
	const statesShown = 15 // those of five numbers, which fit a phone; Explain has more
	m := chat.Message{Colour: chat.Bad}
	lesson := cmp.Or(verdict.Lesson, course.LessonOn(v.problem, verdict.Outcome == judge.Slow))
	buttons := []chat.Button{screen.Primary(again)}
	if verdict.Row != nil {
		buttons = append(buttons, explainRoute.Button(v.Say("Explain"), newFailingRow(v.problem, lesson, verdict.Row)))
		m.Text = md.Lines(
			"`"+judge.Abridged(verdict.Row)+"`",
			v.Say("Expected: **%s**", string(verdict.Want)),
			md.When(verdict.Got != "", v.Say("Yours: %s", md.Name(text.Shorten(string(verdict.Got), 100)))),
		)
	}
	if len(verdict.Row) > judge.LongestShown {
		m.Text = md.Lines(m.Text, v.Say("The file has all %d numbers of this row.", len(verdict.Row)))
		m.File = &chat.File{Name: "row.txt", Data: []byte(verdict.Row.String() + "\n")}
	}
	m.Text = md.Paragraphs(m.Text, errorBlock(verdict.Error), v.Word(verdict.Cause))
	if verdict.Outcome == judge.Wrong {
		m.Text = md.Paragraphs(m.Text, statesText(v.Language, v.problem.States(verdict.Row, statesShown)))
	}
	m.Rows = []chat.Row{chat.Buttons(append(buttons, LessonButton(v.Say("Lesson %d", lesson), v.problem, lesson))...)}
	return m
}

// errorBlock shows what a member's program or its compiler said, as text and nothing else.
func errorBlock(said string) string {
	var lines []string
	for line := range strings.Lines(text.Shorten(said, 600)) {
		lines = append(lines, md.Escape(line))
	}
	return md.Lines(lines...)
}

// explainRoute is Explain on the row that a solution failed.
var explainRoute = dispatch.NewRoute("states", func(f *failingRow) []dispatch.Field {
	return []dispatch.Field{
		screen.ProblemField(&f.problem), dispatch.Number(&f.lesson), dispatch.Number(&f.length), dispatch.Number(&f.base),
		dispatch.Number(&f.packed[0]), dispatch.Number(&f.packed[1]), dispatch.Number(&f.packed[2]),
	}
})

// A failingRow is as much of a row as fits in a button's ID: all of a short one, and at
// least the last eight numbers of any other. The states that are listed need no more.
type failingRow struct {
	problem        *problem.Problem
	lesson, length int
	base           int32
	// packed is one number in three words. After a leading 1, its digits in that base are the
	// row's numbers, last first, less the lowest that the problem allows.
	packed [3]int64
}

const wordBits = 63

func newFailingRow(p *problem.Problem, lesson int, row puzzles.Row) failingRow {
	f := failingRow{problem: p, lesson: lesson, length: len(row), base: max(2, slices.Max(row)-p.Limits.Low+1)}
	packed := big.NewInt(1)
	for _, n := range slices.Backward(row) {
		longer := new(big.Int).Mul(packed, big.NewInt(int64(f.base)))
		longer.Add(longer, big.NewInt(int64(n-p.Limits.Low)))
		if longer.BitLen() > len(f.packed)*wordBits {
			break
		}
		packed = longer
	}
	for i := range f.packed {
		f.packed[i] = new(big.Int).And(packed, big.NewInt(1<<wordBits-1)).Int64()
		packed.Rsh(packed, wordBits)
	}
	return f
}

// lastNumbers unpacks the end of the row.
func (f failingRow) lastNumbers() (row puzzles.Row) {
	packed := new(big.Int)
	for _, word := range slices.Backward(f.packed[:]) {
		packed.Lsh(packed, wordBits).Add(packed, big.NewInt(word))
	}
	base, digit := big.NewInt(int64(max(f.base, 2))), new(big.Int)
	for packed.Cmp(base) >= 0 {
		packed.DivMod(packed, base, digit)
		row = append(row, int32(digit.Int64())+f.problem.Limits.Low)
	}
	return row
}

func explainFailingRow(_ context.Context, r *dispatch.Request, f failingRow) (chat.Reply, error) {
	const mostStates = 55 // those of ten numbers
	p, last := f.problem, f.lastNumbers()
	unknown := f.length - len(last)
	if len(last) == 0 || unknown < 0 || f.length > p.Limits.Longest {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	// Zeros stand in for the unknown numbers, and no listed state reaches back to them.
	count := len(p.States(last, mostStates).Lines)
	states := p.States(append(make(puzzles.Row, unknown), last...), count)

	shown := screen.Row(last)
	if unknown > 0 {
		shown = r.Say("From index %d, the row is %s.", unknown, shown)
	}
	return dispatch.Aside(chat.Message{
		Title: r.Say("Find where your code goes wrong"),
		Text: md.Paragraphs(
			shown,
			statesText(r.Language, states),
			r.Say("Run your code on this row, and print the value of each state. Go down the list: the first value that differs shows where to look."),
		),
		Footer: p.Title(),
		Rows:   []chat.Row{chat.Buttons(LessonButton(r.Say("Lesson %d", f.lesson), p, f.lesson))},
	}), nil
}

func statesText(l say.Language, states problem.States) string {
	return md.Lines(md.Bold(l.Say("The right value of each state")), l.Word(states.Meaning), md.Code("", md.Lines(states.Lines...)))
}
