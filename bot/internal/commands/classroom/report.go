package classroom

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/text"
	"predictbot/store"
)

func reportHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	const named, hardest = 50, 3
	report, err := r.Homework.Report(ctx, r.Caller, r.Text("homework"))
	if err != nil {
		return chat.Reply{}, err
	}
	group := func(status homework.Status, count func(int) string) string {
		var names []string
		for _, s := range report.With(status) {
			names = append(names, s.Name)
		}
		return md.Dotted(md.Bold(count(len(names))), md.When(status != homework.Done, screen.Names(r.Language, names, named)))
	}
	var wrongMost []string
	for _, item := range report.Hardest() {
		wrongMost = append(wrongMost, screen.TallyLine(r.Language, r.Word(item.Title()), item.Tally))
	}
	m := chat.Message{
		Title: r.Say("Homework report"),
		Text: md.Lines(
			md.Dotted(screen.ShortName(report.Title, 40), r.Say("due %v", report.Due)),
			group(homework.Done, func(n int) string { return r.Say("Done: %d", n) }),
			group(homework.Late, func(n int) string { return r.Say("Late: %d", n) }),
			group(homework.Started, func(n int) string { return r.Say("Started: %d", n) }),
			group(homework.NotStarted, func(n int) string { return r.Say("Not started: %d", n) }),
			screen.HardestText(r.Language, wrongMost[:min(len(wrongMost), hardest)]),
		),
		Colour: screen.Neutral,
	}
	if len(report.Class) > 0 {
		grid := screen.Primary(gridRoute.Button(r.Say("Show the grid"), report.ID))
		m.Rows = []chat.Row{chat.Buttons(grid)}
	}
	m.File, err = marksFile(report)
	return r.Show(m), err
}

// showGrid replies with a message of its own, since a class's grid fills a phone's screen.
func showGrid(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	report, err := r.Homework.Report(ctx, r.Caller, homework.Key(store.Homework{ID: id}))
	if err != nil {
		return chat.Reply{}, err
	}
	var items []string
	for i, item := range report.Items {
		items = append(items, fmt.Sprintf("**%d**: %s", i+1, screen.ShortName(r.Word(item.Title()), 24)))
	}
	picture, err := r.Studio.Marks(ctx, r.Language, gridOf(report))
	return dispatch.Aside(chat.Message{
		Title: r.Say("Homework report"), Text: md.Lines(screen.ShortName(report.Title, 40), md.Small(md.Dotted(items...))),
		Picture: screen.Attach("marks", picture), Colour: screen.Neutral,
	}), err
}

func gridOf(report homework.Report) (grid chart.Marks) {
	for _, s := range report.Class {
		line := chart.MarkLine{Name: text.Clean(s.Name)}
		for _, result := range s.Results {
			line.Marks = append(line.Marks, gradeOf(result))
		}
		grid = append(grid, line)
	}
	return grid
}

func gradeOf(result homework.Result) chart.Mark {
	switch tries := result.FirstTries; {
	case result.Mark.LookedUp:
		return chart.LookedUp
	case result.FinishedAt.IsZero():
		return chart.NotDone
	case result.Solution.Tries == 0 && 3*tries.Right < 2*tries.Played:
		return chart.Missed
	}
	return chart.Passed
}

func marksFile(report homework.Report) (*chat.File, error) {
	records := [][]string{{"member", "mention", "status"}}
	for _, item := range report.Items {
		records[0] = append(records[0], text.Cell(item.Title().String()))
	}
	for _, s := range report.Class {
		record := []string{text.Cell(s.Name), md.Member(s.Member), string(s.Status)}
		for i, item := range report.Items {
			record = append(record, markCell(item, s.Results[i]))
		}
		records = append(records, record)
	}
	data := bytes.NewBufferString(screen.ByteOrderMark)
	err := csv.NewWriter(data).WriteAll(records)
	return &chat.File{Name: "homework-" + report.Due.String() + ".csv", Data: data.Bytes()}, err
}

// markCell writes a lesson's score with "of", since a spreadsheet would take 4/5 for a date.
func markCell(item homework.Item, result homework.Result) string {
	finished, tries := !result.FinishedAt.IsZero(), result.FirstTries
	switch {
	case result.Mark.LookedUp:
		return "looked up"
	case item.Lesson != 0 && tries.Played == 0:
		return md.When(finished, "done")
	case tries.Played == 0:
		return ""
	case item.Lesson != 0:
		return fmt.Sprintf("%d of %d%s", tries.Right, tries.Played, md.When(!finished, ", unfinished"))
	case item.Problem != nil:
		return fmt.Sprintf("%s, tries: %d", result.Solution.Verdict, result.Solution.Tries)
	case tries.Right > 0:
		return "right"
	}
	return "wrong"
}
