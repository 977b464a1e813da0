package learn

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/teach/drill"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/puzzles"
)

// endView follows the last lesson. It marks the milestone only if none was skipped.
func endView(r *dispatch.Request, b progress.Bookmark) chat.Message {
	const offer = "Here is the solution in five languages, and rows to test yours on."
	if !b.Complete() {
		var skipped []string
		for _, lesson := range b.Unfinished() {
			skipped = append(skipped, strconv.Itoa(lesson))
		}
		return chat.Message{
			Title:  "That was the last lesson",
			Text:   md.Paragraphs("Lessons still to do: "+strings.Join(skipped, ", ")+". **Next** opens the first of them.", offer),
			Footer: lessonsDone(b),
			Colour: screen.Neutral,
			Rows:   []chat.Row{chat.Buttons(nextButton(r, b), testRowsButton(r), lessonsButton(r)), languages(r, "")},
		}
	}
	return chat.Message{
		Title: "🎓 Course complete",
		Text: md.Paragraphs(
			"You have derived the recurrence, filled in its table and rolled it into one line.",
			"Now prove it: write the solution from memory for **LeetCode 486, Predict the Winner**. If you get stuck, start from this:",
			"*Take an end, and subtract the opponent's lead on the rest.*",
			offer,
		),
		Footer: lessonsDone(b),
		Colour: screen.Gold,
		Rows:   []chat.Row{languages(r, ""), chat.Buttons(testRowsButton(r), practiseButton(drill.Table), lessonsButton(r))},
	}
}

func solutionButton(r *dispatch.Request) chat.Button {
	return chat.Button{Label: "Solution", ID: ownedID(r, "learn.solution", 0)}
}

func testRowsButton(r *dispatch.Request) chat.Button {
	return chat.Button{Label: "Test rows", ID: ownedID(r, "learn.tests")}
}

// languages returns a button for each solution, with the one on show greyed out.
func languages(r *dispatch.Request, shown string) chat.Row {
	var row chat.Row
	for place, s := range course.Solutions() {
		row.Buttons = append(row.Buttons, chat.Button{Label: s.Language, ID: ownedID(r, "learn.solution", place), Disabled: s.Language == shown})
	}
	return row
}

func showSolution(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	solution, err := screen.Pick(course.Solutions(), r.Numbers[1])
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Title:  "The solution in " + solution.Language,
		Text:   solution.Listing(),
		Footer: "LeetCode 486 · O(n²) time · O(n) space",
		Colour: screen.Neutral,
		Rows:   []chat.Row{languages(r, solution.Language), chat.Buttons(resumeButton(r), testRowsButton(r))},
	}), nil
}

func showTestRows(_ context.Context, r *dispatch.Request) (chat.Reply, error) {
	var rows, answers []string
	for i, test := range course.TestRows() {
		rows = append(rows, strings.ReplaceAll(test.Row.String(), " ", ""))
		answers = append(answers, fmt.Sprintf("Case %d: **%t** · %s", i+1, test.Row.Winner() == puzzles.First, test.Catches))
	}
	return r.Show(chat.Message{
		Title: "Rows to test on",
		Text: md.Lines(
			"A wrong solution can pass a judge's own tests. Paste these as custom test cases:",
			"```\n"+md.Lines(rows...)+"\n```",
			"The answers, and what each one checks:",
			md.Lines(answers...),
		),
		Footer: "Every wrong version in the course fails here.",
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(resumeButton(r), solutionButton(r))},
	}), nil
}
