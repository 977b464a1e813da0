package moderator

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
)

func moderateReportCommand() dispatch.Command {
	c := moderateCommand("report", phrase.New("See who played and how they did, with a CSV of their rounds"), startReport,
		chat.Option{Name: "period", Type: chat.Text, Description: phrase.New("Which rounds count (default: week)"), Choices: screen.Choices(usecase.Periods())})
	c.Weight = dispatch.Heavy
	c.Buttons = []dispatch.Button{
		heavyButton("report", 2, turnReport), // period, page
		heavyButton(nextFileRoute, 3, nextReportFile),
	}
	return c
}

func startReport(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return showReport(ctx, r, cmp.Or(usecase.Period(r.Text("period")), usecase.PeriodWeek), 0)
}

func turnReport(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	period, err := screen.Pick(usecase.Periods(), r.Numbers[0])
	if err != nil {
		return chat.Reply{}, err
	}
	return showReport(ctx, r, period, int(min(r.Numbers[1], screen.MaxPage)))
}

func showReport(ctx context.Context, r *dispatch.Request, period usecase.Period, page int) (chat.Reply, error) {
	report, err := r.Admin.Report(ctx, r.Caller, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	m := chat.Message{Title: "Report for " + reportDays(report), Text: reportText(report), Colour: screen.Neutral}
	if report.Pages > 1 {
		route := dispatch.ButtonID("report", int64(slices.Index(usecase.Periods(), period)))
		m.Rows = []chat.Row{screen.Pager(say.Language{}, route, report.Page, report.Page+1 < report.Pages)}
		m.Footer = fmt.Sprintf("Page %d of %d · %s", report.Page+1, report.Pages, cmp.Or(md.When(report.Page > 0, "the file is on page 1"), "most rounds first"))
	}
	if report.Page > 0 {
		return r.Show(m), nil
	}
	file, err := writeRounds(r.Admin.ReportRounds(ctx, r.Caller, report.Span), report.Span, maxReportBytes)
	if err != nil {
		return chat.Reply{}, err
	}
	m.File = file.attachment()
	if file.cut() {
		m.Text = md.Paragraphs(m.Text, file.leftOut())
		m.Rows = append(m.Rows, file.nextButton())
	}
	return r.Show(m), nil
}

func reportDays(report admin.Report) string {
	switch report.First {
	case 0:
		return "all time"
	case report.Last:
		return report.First.String()
	default:
		return report.First.String() + " to " + report.Last.String()
	}
}

func reportText(report admin.Report) string {
	if report.Players == 0 {
		return "Nobody finished a round in that time. Try another `period`."
	}
	var members, hardest []string
	for _, tally := range report.Members {
		name := nameOrGone(text.Shorten(report.Names[tally.Member], 16))
		members = append(members, md.Dotted(name, accuracy(tally.Tally), md.Count(tally.Points, "pt")))
	}
	for _, tally := range report.Hardest {
		title := cmp.Or(tally.Puzzle.Title, dailyTitle(tally.Puzzle.Day))
		hardest = append(hardest, md.Dotted(shortName(title, 24), fmt.Sprintf("%d of %d right", tally.Right, tally.Played)))
	}
	return md.Paragraphs(
		fmt.Sprintf("%s finished %s, and got %s right.", md.Count(report.Players, "member"), md.Count(report.Total.Played, "round"), screen.Percent(report.Total)),
		md.Lines(members...),
		md.When(len(hardest) > 0, md.Lines("Hardest at the first try:", md.Lines(hardest...))),
	)
}

func accuracy(t store.Tally) string { return fmt.Sprintf("%s of %d", screen.Percent(t), t.Played) }
