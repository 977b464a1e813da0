package moderator

import (
	"cmp"
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
)

var reportPageRoute = dispatch.NewRoute("report", func(b *reportPage) []dispatch.Field {
	return []dispatch.Field{dispatch.OneOf(&b.period, boards.Periods()), screen.PageField(&b.page)}
})

type reportPage struct {
	period boards.Period
	page   int
}

func startReport(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	period := cmp.Or(boards.Period(r.Text("period")), boards.PeriodWeek)
	return showReport(ctx, r, reportPage{period: period})
}

func showReport(ctx context.Context, r *dispatch.Request, wanted reportPage) (chat.Reply, error) {
	report, err := r.Admin.Report(ctx, r.Caller, wanted.period, wanted.page)
	if err != nil {
		return chat.Reply{}, err
	}
	m := chat.Message{Title: reportTitle(r.Language, report), Text: reportText(r.Language, report)}
	if report.Pages > 1 {
		pageID := func(page int) string { return reportPageRoute.ID(reportPage{wanted.period, page}) }
		m.Rows = screen.Pager(r.Language, pageID, report.Page, report.Page+1 < report.Pages)
		m.Footer = md.Dotted(
			r.Say("Page %d of %d", report.Page+1, report.Pages),
			r.Say("most active members first"),
			md.When(report.Page > 0, r.Say("the file is on page 1")),
		)
	}
	if report.Page > 0 {
		return r.Show(m), nil
	}
	file, _, err := roundsFile(ctx, r, report.Span)
	if err != nil {
		return chat.Reply{}, err
	}
	m.File, m.Text, m.Rows = file.File, md.Paragraphs(m.Text, file.Content), append(m.Rows, file.Rows...)
	return r.Show(m), nil
}

func reportTitle(l say.Language, report admin.Report) string {
	switch report.First {
	case 0:
		return l.Say("Report for all time")
	case report.Last:
		return l.Say("Report for %v", report.First.Phrase())
	default:
		return l.Say("Report for %v to %v", report.First.Phrase(), report.Last.Phrase())
	}
}

func reportText(l say.Language, report admin.Report) string {
	if report.Players == 0 {
		return l.Say("Nobody finished a round in that time. Try another `period`.")
	}
	var members, hardest []string
	for _, tally := range report.Members {
		name := nameOrGone(l, text.Shorten(report.Names[tally.Member], 16))
		members = append(members, md.Dotted(name, l.Say("%d of %d", tally.Right, tally.Played), strconv.Itoa(tally.Points)))
	}
	for _, tally := range report.Hardest {
		hardest = append(hardest, screen.TallyLine(l, cmp.Or(tally.Puzzle.Title, l.Say("Daily, %v", tally.Puzzle.Day.Phrase())), tally.Tally))
	}
	return md.Paragraphs(
		l.Say("Members: %d · rounds: %d · right: %s", report.Players, report.Total.Played, screen.Percent(report.Total)),
		md.Lines(md.Small(l.Say("Member · rounds right · points")), md.Lines(members...)),
		screen.HardestText(l, hardest),
	)
}
