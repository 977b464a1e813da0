package classroom

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/store"
)

// marksFile returns a report as CSV. Its times are in the server's zone.
func marksFile(report homework.Report) (*chat.File, error) {
	header := []string{"member", "mention", "status"}
	for _, item := range report.Items {
		header = append(header, text.Cell(item.Title().String()))
	}
	records := [][]string{append(header, "score", "out of", "finished", "note")}
	for _, g := range report.Grades {
		record := []string{text.Cell(g.Name), md.Member(g.Member), string(g.Status())}
		for i, item := range report.Items {
			record = append(record, markCell(item, g.Results[i], g.Solution))
		}
		records = append(records, append(record,
			strconv.FormatFloat(g.Score(), 'f', -1, 64),
			strconv.Itoa(len(report.Items)),
			md.When(g.Next() < 0, g.LastWorkAt.In(report.DueAt.Location()).Format(time.DateTime)),
			md.When(g.Restarted, "restarted"),
		))
	}
	data := bytes.NewBufferString(screen.ByteOrderMark)
	if err := csv.NewWriter(data).WriteAll(records); err != nil {
		return nil, err
	}
	return &chat.File{Name: "homework-" + report.DueAt.Format(time.DateOnly) + ".csv", Data: data.Bytes()}, nil
}

// markCell writes a lesson's score with "of", since a spreadsheet would take 4/5 for a date.
func markCell(item homework.Item, result homework.Result, code store.Solution) string {
	switch {
	case result.LookedUp:
		return "looked up"
	case result.Played == 0:
		return md.When(result.Done, "done")
	case item.Lesson != 0:
		return fmt.Sprintf("%d of %d%s", result.Right, result.Played, md.When(!result.Done, ", unfinished"))
	case item.Problem != nil && code.Judged:
		return code.Verdict + ", judged"
	case item.Problem != nil:
		return code.Verdict + ", self-reported"
	case result.Right > 0:
		return "right"
	default:
		return "wrong"
	}
}

var unsafeInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)

// downloadCode sends each student's last submission, in a file such as Ada_Lovelace-101-accepted.py.
func downloadCode(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	const maxUpload = 10 << 20
	report, err := r.Homework.Report(ctx, r.Caller, homework.Key(id))
	if err != nil {
		return chat.Reply{}, err
	}
	submissions, err := r.Homework.Submissions(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	var data bytes.Buffer
	archive, files := zip.NewWriter(&data), 0
	for _, s := range submissions {
		i := slices.IndexFunc(report.Grades, func(g homework.Grade) bool { return g.Member == s.Member })
		if i < 0 { // a moderator's preview
			continue
		}
		language, _ := problem.LanguageNamed(s.Language) // it was checked before it was stored
		name := fmt.Sprintf("%s-%v-%s.%s", unsafeInFileName.ReplaceAllString(report.Grades[i].Name, "_"), s.Member, s.Verdict, language.Extension)
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: s.SubmittedAt})
		if err != nil {
			return chat.Reply{}, err
		}
		if _, err := io.WriteString(entry, s.Code); err != nil {
			return chat.Reply{}, err
		}
		files++
	}
	if err := archive.Close(); err != nil {
		return chat.Reply{}, err
	}
	switch {
	case files == 0:
		return chat.Reply{}, usecase.Refuse("No student has handed in code for this homework yet. Try again once someone has.")
	case data.Len() > maxUpload:
		return chat.Reply{}, usecase.Refuse("The code comes to more than the 10 MB that Discord lets me send. Ask the bot's host for it.")
	}
	return dispatch.Aside(chat.Message{
		Content: r.Say("Here is each student's last submission. One who solved the problem earlier, or reported their own result, has no file."),
		File:    &chat.File{Name: "code-" + report.DueAt.Format(time.DateOnly) + ".zip", Data: data.Bytes()},
	}), nil
}
