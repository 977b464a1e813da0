package list

import (
	"cmp"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
)

var (
	errNotWorkbook = &phrase.Error{Phrase: saveAsCSV(phrase.New("the file is zipped, but is not an .xlsx workbook that can be read"))}
	errODS         = &phrase.Error{Phrase: saveAsCSV(phrase.New("the file is an .ods spreadsheet"))}
	errTooMuchText = phrase.Errorf("the workbook's cells hold more than 1 MiB, which is the limit; split it")
)

// A workbook is an open .xlsx file.
type workbook struct {
	file *excelize.File
	*survey
	read int // the size, as CSV, of the sheets read so far
}

// readWorkbook reads the sheet that has the list, as if it had been saved as CSV.
func readWorkbook(data []byte, o Options) (List, error) {
	book := workbook{survey: newSurvey()}
	checked, err := checkWorkbook(data, book.survey)
	if err != nil {
		return List{}, err
	}
	book.file, err = excelize.OpenReader(checked, excelize.Options{UnzipSizeLimit: 2 * maxUnzipped, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return List{}, errNotWorkbook
	}
	defer book.file.Close()
	if dates := book.showValues(); dates > maxDates {
		return List{}, errTooComplex
	}

	chosen, err := book.choose(o.Sheet)
	if err != nil {
		return List{}, err
	}
	if err := cmp.Or(book.suspectIn(chosen.name), chosen.err); err != nil {
		return List{}, namingSheet(chosen.name, err)
	}
	list, err := chosen.list(o.Today)
	if err != nil {
		return List{}, namingSheet(chosen.name, err)
	}
	list.Sheet = text.Excerpt(chosen.name)
	return list, nil
}

// sheet reads a sheet as a table. One with a single column is read as the lines
// of a file instead, since that is where a spreadsheet puts text that it did not split.
func (w *workbook) sheet(name string) (sheet, error) {
	rows, err := w.file.Rows(name)
	if err != nil {
		return sheet{}, errNotWorkbook
	}
	defer rows.Close()

	// Each row goes on the line of its number: as CSV with tabs, and with nothing between the cells.
	var tabbed, plain strings.Builder
	writer := csv.NewWriter(&tabbed)
	writer.Comma = '\t'
	filledColumns := map[int]bool{}
	skipped := 0
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return sheet{}, errNotWorkbook
		}
		if onlyUntickedBoxes(cells) { // or nothing at all
			skipped++
			continue
		}
		if len(cells) > maxColumns {
			return sheet{}, errTooWide
		}
		w.read += skipped
		for i, cell := range cells {
			w.read += len(cell) + 1
			if w.read > maxListBytes {
				return sheet{}, errTooMuchText
			}
			cells[i] = text.Clean(cell)
			if cells[i] != "" {
				filledColumns[i] = true
			}
		}
		emptyLines := strings.Repeat("\n", skipped)
		skipped = 0
		plain.WriteString(emptyLines + strings.Join(cells, "") + "\n")
		tabbed.WriteString(emptyLines)
		_ = writer.WriteAll([][]string{cells}) // a strings.Builder does not fail
	}
	if rows.Error() != nil {
		return sheet{}, errNotWorkbook
	}
	if len(filledColumns) < 2 {
		return readText(plain.String())
	}
	t := table{content: tabbed.String(), delimiters: []rune{'\t'}, grid: true}
	return t.read()
}

// Number formats, by their IDs in a workbook.
const (
	noFormat  = -1
	shortDate = 14
)

// showValues replaces the workbook's number formats, so that every date cell
// reads as 2031-03-14 and every other cell as its value, whatever they displayed.
// It returns how many cells are dates.
func (w *workbook) showValues() (dates int) {
	styles := w.file.Styles
	if styles.CellXfs == nil {
		return 0
	}
	custom := map[int]bool{} // whether each shows a date
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = showsDate(format.FormatCode)
		}
	}
	styles.NumFmts = nil
	for i, style := range styles.CellXfs.Xf {
		if style.NumFmtID == nil {
			continue
		}
		isDate, isCustom := custom[*style.NumFmtID]
		if isDate || !isCustom && isBuiltInDate(*style.NumFmtID) {
			*style.NumFmtID = shortDate
			dates += w.valuesByStyle[i]
		} else {
			*style.NumFmtID = noFormat
		}
	}
	return dates
}

// isBuiltInDate knows the date formats of ECMA-376, with the East Asian and Thai ones.
func isBuiltInDate(id int) bool {
	within := func(low, high int) bool { return id >= low && id <= high }
	return within(14, 17) || id == 22 || within(27, 31) || within(34, 36) || within(50, 58) || within(71, 74) || id == 77 || id == 81
}

// formatText matches the parts of a format's code that stand for no part of the value.
var formatText = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|general|standard`)

func showsDate(code string) bool {
	fields := formatText.ReplaceAllString(strings.ToLower(code), "")
	monthAlone := strings.Contains(fields, "m") && !strings.ContainsAny(fields, "hs") // beside these, m is minutes
	return strings.ContainsAny(fields, "dy") || monthAlone
}

// namingSheet returns an error with the name of its sheet in front.
func namingSheet(name string, err error) error {
	if problems, byLine := errors.AsType[Error](err); byLine {
		problems[0].sheet = name
		return problems
	}
	return &phrase.Error{Phrase: inSheet(name, phrase.Of(err))}
}

// A candidate is a sheet that may be the list, or why it could not be read.
type candidate struct {
	sheet
	name string
	err  error
}

// choose returns the sheet that is wanted or, with no name, the only one that may hold a list. If none
// has rows, it prefers one with a header to one with any cells, so that the refusal is about the likeliest.
func (w *workbook) choose(wanted string) (candidate, error) {
	var lists, headed, filled []candidate
	var listNames []string
	for _, name := range w.file.GetSheetList() {
		visible, _ := w.file.GetSheetVisible(name) // a sheet with a bad name can't be read either
		if wanted == "" && !visible || wanted != "" && text.Fold(name) != text.Fold(wanted) {
			continue
		}
		found := candidate{name: name}
		found.sheet, found.err = w.sheet(name)
		switch {
		case found.err != nil, slices.ContainsFunc(found.entries, func(e entry) bool { return isRow(e.numbers) }):
			lists, listNames = append(lists, found), append(listNames, name)
		case found.headed:
			headed = append(headed, found)
		case len(found.entries)+len(found.problems) > 0:
			filled = append(filled, found)
		}
		if errors.Is(found.err, errTooMuchText) {
			break
		}
	}
	ranked := slices.Concat(lists, headed, filled)
	switch {
	case len(lists) > 1:
		return candidate{}, phrase.Errorf(`several sheets may hold the list: %s; choose one with the "sheet" option`, sheetNames(listNames))
	case len(ranked) > 0:
		return ranked[0], nil
	case wanted != "":
		return candidate{}, phrase.Errorf("no sheet called %q has any cells; the sheets are %s", text.Excerpt(wanted), sheetNames(w.file.GetSheetList()))
	}
	return candidate{}, errEmpty
}

func sheetNames(names []string) string {
	return text.Shorten(text.Clean(strings.Join(names, ", ")), 150)
}
