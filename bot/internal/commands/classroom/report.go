package classroom

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/store"
)

func reportHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	const roomForNames, hardest = 50, 3
	report, err := r.Homework.Report(ctx, r.Caller, r.Text("homework"))
	if err != nil {
		return chat.Reply{}, err
	}
	file, err := marksFile(report)
	if err != nil {
		return chat.Reply{}, err
	}
	count := func(status homework.Status) int { return len(report.With(status)) }
	names := func(status homework.Status) string {
		var names []string
		for _, g := range report.With(status) {
			names = append(names, g.Name)
		}
		return screen.Names(r.Language, names, roomForNames)
	}
	var wrongMost []string
	for _, item := range report.Hardest() {
		wrongMost = append(wrongMost, screen.TallyLine(r.Language, r.Word(item.Title()), item.Tally))
	}
	unseen, aboutUnseen := countUnseen(ctx, r, report)
	m := chat.Message{
		Title: r.Say("Homework report"),
		Text: md.Lines(
			heading(r.Language, report.Homework.Homework),
			md.Bold(r.Say("Done: %d", count(homework.Done))),
			md.Dotted(md.Bold(r.Say("Late: %d", count(homework.Late))), names(homework.Late)),
			md.Dotted(md.Bold(r.Say("Started: %d", count(homework.Started))), names(homework.Started)),
			md.Dotted(md.Bold(r.Say("Not started: %d", count(homework.NotStarted)+unseen)), names(homework.NotStarted)),
			md.Small(aboutUnseen),
			acceptedCode(r.Language, report),
			screen.HardestText(r.Language, wrongMost[:min(len(wrongMost), hardest)]),
		),
		File: file,
	}
	if len(report.Grades) > 0 {
		buttons := []chat.Button{screen.Primary(gridRoute.Button(r.Say("Show the grid"), report.ID))}
		wasJudged := func(g homework.Grade) bool { return g.Solution.Judged }
		if report.Problem != 0 && (r.Judge != nil || slices.ContainsFunc(report.Grades, wasJudged)) {
			buttons = append(buttons, codeRoute.Button(r.Say("Download the code"), report.ID))
		}
		m.Rows = []chat.Row{chat.Buttons(buttons...)}
	}
	return r.Show(m), nil
}

// countUnseen asks Discord how many of a class the report is missing, and explains the number.
func countUnseen(ctx context.Context, r *dispatch.Request, report homework.Report) (unseen int, explanation string) {
	if report.Class == 0 {
		return 0, r.Say("This homework has no class, so I count only members who have started some homework.")
	}
	holders, err := r.Publisher.CountHolders(ctx, r.Server, report.Class)
	if err != nil {
		return 0, r.Say("Discord did not tell me the size of the class, so more students may not have started.")
	}
	unseen = report.Unseen(holders)
	return unseen, md.When(unseen > 0, r.Count(unseen,
		"That includes %d member with the role whom I can't name until they press Start.",
		"That includes %d members with the role whom I can't name until they press Start.", unseen))
}

func acceptedCode(l say.Language, report homework.Report) string {
	var judged, reported int
	for _, g := range report.Grades {
		switch {
		case g.Solution.AcceptedAt.IsZero():
		case g.Solution.Judged:
			judged++
		default:
			reported++
		}
	}
	return md.When(judged+reported > 0, l.Say("Code accepted: %d judged by me, %d self-reported", judged, reported))
}

// showGrid replies with a message of its own, since a class's grid fills a phone's screen.
func showGrid(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	report, err := r.Homework.Report(ctx, r.Caller, homework.Key(id))
	if err != nil {
		return chat.Reply{}, err
	}
	var items []string
	for i, item := range report.Items {
		items = append(items, fmt.Sprintf("**%d**: %s", i+1, screen.ShortName(r.Word(item.Title()), 24)))
	}
	m := chat.Message{
		Title: r.Say("Homework report"),
		Text:  md.Lines(screen.ShortName(report.Title, 40), md.Small(md.Dotted(items...))),
	}
	if len(report.Grades) == 0 { // they have all gone since the button was sent
		return dispatch.Aside(m), nil
	}
	picture, err := r.Studio.Marks(ctx, r.Language, gridOf(r.Studio, report))
	if err != nil {
		return chat.Reply{}, err
	}
	m.Picture = screen.Attach("marks", picture)
	return dispatch.Aside(m), nil
}

func gridOf(studio *chart.Studio, report homework.Report) (grid chart.Marks) {
	for _, g := range report.Grades {
		names := []string{text.Clean(g.Name), text.Clean(g.Username), g.Member.String()}
		line := chart.MarkLine{Name: names[slices.IndexFunc(names, studio.CanDraw)]}
		for _, result := range g.Results {
			line.Marks = append(line.Marks, gridMark(result))
		}
		grid = append(grid, line)
	}
	return grid
}

func gridMark(result homework.Result) chart.Mark {
	switch {
	case result.LookedUp:
		return chart.LookedUp
	case !result.Done:
		return chart.NotDone
	case 3*result.Right < 2*result.Played:
		return chart.Missed
	default:
		return chart.Passed
	}
}
