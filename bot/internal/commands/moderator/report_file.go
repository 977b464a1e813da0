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
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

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
