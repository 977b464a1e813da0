package learn

import (
	"cmp"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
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
			"`"+verdict.Row.Abridged(judge.LongestShown)+"`",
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
