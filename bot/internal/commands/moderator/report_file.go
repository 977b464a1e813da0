package moderator

import (
	"bytes"
	"context"
	"encoding/csv"
	"iter"
	"strconv"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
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

// A roundsFile is a CSV of the rounds of a span, or of as many as fit.
type roundsFile struct {
	data     []byte
	rounds   int
	first    puzzles.Date    // the date of its first round
	next     admin.RoundSpan // the rounds that did not fit, or zero
	nextDate puzzles.Date    // the date of the first round that did not fit
}

// writeRounds stops before the round that would take the file past limit bytes.
func writeRounds(rounds iter.Seq2[admin.ReportedRound, error], span admin.RoundSpan, limit int) (file roundsFile, err error) {
	data := bytes.NewBufferString(screen.ByteOrderMark + "member,date,kind,puzzle,row,call,game,points,mention\n")
	out := csv.NewWriter(data)
	for round, err := range rounds {
		if err != nil {
			return roundsFile{}, err
		}
		before := data.Len()
		if err := out.WriteAll([][]string{roundCells(round)}); err != nil {
			return roundsFile{}, err
		}
		if data.Len() > limit {
			data.Truncate(before)
			file.next, file.nextDate = admin.RoundSpan{From: round.FinishedAt, To: span.To, First: round.ID}, round.Date
			break
		}
		if file.rounds == 0 {
			file.first = round.Date
		}
		file.rounds++
	}
	file.data = data.Bytes()
	return file, nil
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

func (f roundsFile) isFull() bool { return f.next.First != 0 }

func (f roundsFile) attachment() *chat.File {
	return &chat.File{Name: md.Join("-", "rounds", f.first.String()) + ".csv", Data: f.data}
}

func (f roundsFile) fullNotice(l say.Language) string {
	return l.Say("**The file is full** (%d MiB, %d rounds). Press Next file for the rest, which start on %v.",
		maxReportBytes>>20, f.rounds, f.nextDate.Phrase())
}

func (f roundsFile) nextButton(l say.Language) chat.Row {
	return chat.Buttons(nextFileRoute.Button(l.Say("Next file"), f.next))
}

// nextReportFile answers with a new message, since an edit would take away the file before.
func nextReportFile(ctx context.Context, r *dispatch.Request, span admin.RoundSpan) (chat.Reply, error) {
	file, err := writeRounds(r.Admin.ReportRounds(ctx, r.Caller, span), span, maxReportBytes)
	if err != nil {
		return chat.Reply{}, err
	}
	m := chat.Message{Content: r.Say("This is the report's last file. Rounds in it: %d.", file.rounds), File: file.attachment()}
	if file.isFull() {
		m.Content, m.Rows = file.fullNotice(r.Language), []chat.Row{file.nextButton(r.Language)}
	}
	return dispatch.Aside(m), nil
}
