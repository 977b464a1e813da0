package classroom

import (
	"context"
	"fmt"
	"time"

	"github.com/xuri/excelize/v2"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/text"
)

func sendGradebook(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	book, err := r.Homework.Gradebook(ctx, r.Caller, chosenClass(r))
	if err != nil {
		return chat.Reply{}, err
	}
	data, err := workbook(book)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Title: r.Say("Grades"),
		Text: md.Lines(
			md.Bold(r.Say("Students: %d · pieces of homework: %d", len(book.Lines), len(book.Homework))),
			r.Say("Each puzzle, lesson and coding problem is worth 1 point. An empty cell means that the student did not start."),
			r.Say("Late work keeps its score, and is shaded. A student who has never pressed Start has no line."),
		),
		File: &chat.File{Name: "grades-" + screen.Today(r).String() + ".xlsx", Data: data},
	}), nil
}

// workbook returns an .xlsx file with the sheets Grades and Homework. Every cell has a type, so
// scores and dates open rightly in any locale, and a name or a long ID always stays text.
func workbook(book homework.Gradebook) ([]byte, error) {
	f := excelize.NewFile()
	defer f.Close()
	if err := f.SetSheetName("Sheet1", "Grades"); err != nil {
		return nil, err
	}
	shaded, err := f.NewStyle(&excelize.Style{Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"FCE4B6"}}})
	if err != nil {
		return nil, err
	}
	header := []any{"member", "username", "id"}
	pieces := [][]any{{"homework", "due", "time zone", "out of"}}
	for _, h := range book.Homework {
		header = append(header, h.Title)
		pieces = append(pieces, []any{h.Title, h.DueAt.Truncate(time.Minute), h.DueAt.Location().String(), len(h.Items)})
	}
	grades := [][]any{append(header, "total", "out of", "late", "restarted")}
	for _, line := range book.Lines {
		grades = append(grades, studentCells(line, shaded))
	}
	if err := writeSheet(f, "Grades", grades); err != nil {
		return nil, err
	}
	if err := writeSheet(f, "Homework", pieces); err != nil {
		return nil, err
	}
	data, err := f.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

func studentCells(line *homework.Line, lateStyle int) []any {
	cells := []any{text.Clean(line.Name), line.Username, line.Member.String()}
	var late, restarted int
	for _, entry := range line.Entries {
		switch {
		case !entry.Started:
			cells = append(cells, nil)
		case entry.Late:
			cells = append(cells, excelize.Cell{Value: entry.Score, StyleID: lateStyle})
			late++
		default:
			cells = append(cells, entry.Score)
		}
		if entry.Restarted {
			restarted++
		}
	}
	return append(cells, line.Total, line.OutOf, late, restarted)
}

// writeSheet keeps the header and the first column in view.
func writeSheet(f *excelize.File, name string, rows [][]any) error {
	if _, err := f.NewSheet(name); err != nil {
		return err
	}
	sheet, err := f.NewStreamWriter(name)
	if err != nil {
		return err
	}
	if err := sheet.SetColWidth(1, 3, 22); err != nil {
		return err
	}
	if err := sheet.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}); err != nil {
		return err
	}
	for i, row := range rows {
		if err := sheet.SetRow(fmt.Sprint("A", i+1), row); err != nil {
			return err
		}
	}
	return sheet.Flush()
}
