package moderator

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"strconv"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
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

const maxReportBytes = 8 << 20 // Discord takes 10 MiB

var nextFileRoute = dispatch.NewRoute("report.file", func(span *admin.RoundSpan) []dispatch.Field {
	return []dispatch.Field{instantField(&span.From), instantField(&span.To), dispatch.Number(&span.First)}
})

func instantField(t *time.Time) dispatch.Field {
	return dispatch.Field{
		Encode: func() int64 { return t.UnixMilli() },
		Decode: func(milliseconds int64) bool {
			*t = time.UnixMilli(milliseconds)
			return true
		},
	}
}

// roundsFile returns a message with a CSV of the rounds of a span, and how many it has. If
// they don't all fit, the message says so, and has a button for the rest.
func roundsFile(ctx context.Context, r *dispatch.Request, span admin.RoundSpan) (m chat.Message, count int, err error) {
	data := bytes.NewBufferString(screen.ByteOrderMark + "member,date,kind,puzzle,row,call,game,points,mention\n")
	out := csv.NewWriter(data)
	var firstDate puzzles.Date
	for round, err := range r.Admin.ReportRounds(ctx, r.Caller, span) {
		if err != nil {
			return chat.Message{}, 0, err
		}
		before := data.Len()
		if err := out.WriteAll([][]string{roundCells(round)}); err != nil {
			return chat.Message{}, 0, err
		}
		if data.Len() > maxReportBytes {
			data.Truncate(before)
			rest := admin.RoundSpan{From: round.FinishedAt, To: span.To, First: round.ID}
			m.Content = r.Say("**The file is full** (%d MiB, %d rounds). Press Next file for the rest, which start on %v.",
				maxReportBytes>>20, count, round.Date.Phrase())
			m.Rows = []chat.Row{chat.Buttons(nextFileRoute.Button(r.Say("Next file"), rest))}
			break
		}
		firstDate = cmp.Or(firstDate, round.Date)
		count++
	}
	m.File = &chat.File{Name: md.Join("-", "rounds", firstDate.String()) + ".csv", Data: data.Bytes()}
	return m, count, nil
}

// roundCells ends with a mention, which tells namesakes apart. A spreadsheet would round a bare ID.
func roundCells(round admin.ReportedRound) []string {
	title := round.Title
	switch {
	case title != "":
	case round.Day != 0:
		title = "Daily " + round.Day.String()
	case round.Replayed != 0:
		title = dailies.Name(round.Replayed).String()
	}
	return []string{
		text.Cell(round.Name), round.Date.String(), string(round.Source), text.Cell(title), round.Game.Row.String(),
		predictionCell(round.Round), gameCell(round.Round), strconv.Itoa(round.Points), md.Member(round.Member),
	}
}

func predictionCell(round store.Round) string {
	switch {
	case round.Mode == store.ModePlay:
		return ""
	case round.Spoiled:
		return "looked up"
	case rounds.PredictedRight(round):
		return "right"
	default:
		return "wrong"
	}
}

func gameCell(round store.Round) string {
	switch {
	case round.Mode == store.ModePredict:
		return ""
	case round.Spoiled:
		return "looked up"
	case rounds.Won(round):
		return "won"
	case round.Game.Over():
		return "lost"
	default:
		return "resigned"
	}
}

// nextReportFile answers with a new message, since an edit would take away the file before.
func nextReportFile(ctx context.Context, r *dispatch.Request, span admin.RoundSpan) (chat.Reply, error) {
	m, count, err := roundsFile(ctx, r, span)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Content = cmp.Or(m.Content, r.Say("This is the report's last file. Rounds in it: %d.", count))
	return dispatch.Aside(m), nil
}
