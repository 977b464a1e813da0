package list

import (
	"bytes"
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
	read int // the size, as CSV, of the sheets read so far
}

// readWorkbook reads the sheet that has the list, as if it had been saved as CSV.
func readWorkbook(data []byte, o Options) (List, error) {
	checked, count, err := checkWorkbook(data)
	if err != nil {
		return List{}, err
	}
	file, err := excelize.OpenReader(bytes.NewReader(checked), excelize.Options{UnzipSizeLimit: 2 * maxUnzipped, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return List{}, errNotWorkbook
	}
	defer file.Close()
	book := workbook{file: file}
	dates := 0
	for _, style := range book.showValues() {
		dates += count.valuesByStyle[style]
	}
	if dates > maxDates {
		return List{}, errTooComplex
	}

	chosen, err := book.choose(o.Sheet)
	if err != nil {
		return List{}, err
	}
	if err := count.suspects.of(chosen.name); err != nil {
		return List{}, namingSheet(chosen.name, err)
	}
	if chosen.err != nil {
		return List{}, namingSheet(chosen.name, chosen.err)
	}
	list, err := chosen.list(o.Today)
	if err != nil {
		return List{}, namingSheet(chosen.name, err)
	}
	list.Sheet = text.Excerpt(chosen.name)
	return list, nil
}

// A likeness is how much a sheet looks like a list.
type likeness int

const (
	noCells likeness = iota
	someCells
	headerOnly
	someRows
)

func (s *sheet) likeness() likeness {
	hasRow := slices.ContainsFunc(s.entries, func(e entry) bool { return isRow(e.numbers) })
	switch {
	case hasRow:
		return someRows
	case s.headed:
		return headerOnly
	case len(s.entries)+len(s.problems) > 0:
		return someCells
	}
	return noCells
}

// sheet reads a sheet as a table. One with a single column is read as the lines
// of a file instead, since that is where a spreadsheet puts text that it did not split.
func (w *workbook) sheet(name string) (sheet, error) {
	rows, err := w.file.Rows(name)
	if err != nil {
		return sheet{}, errNotWorkbook
	}
	defer rows.Close()
	var copied sheetText
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return sheet{}, errNotWorkbook
		}
		if onlyUntickedBoxes(cells) { // or nothing at all
			continue
		}
		if len(cells) > maxColumns {
			return sheet{}, errTooWide
		}
		w.read += line - copied.lines - 1
		for _, cell := range cells {
			w.read += len(cell) + 1
		}
		if w.read > maxListBytes {
			return sheet{}, errTooMuchText
		}
		copied.add(line, cells)
	}
	if rows.Error() != nil {
		return sheet{}, errNotWorkbook
	}
	if !copied.severalColumns {
		return readText(copied.plain.String())
	}
	t := table{content: copied.tabbed.String(), delimiters: []rune{'\t'}, grid: true}
	return t.read()
}

// A sheetText is a sheet as text, with each row on the line of its number.
type sheetText struct {
	tabbed, plain  strings.Builder // as CSV with tabs, and with nothing between the cells
	writer         *csv.Writer
	lines          int
	column         int // the last that was filled, counted from 1
	severalColumns bool
}

func (t *sheetText) add(line int, cells []string) {
	if t.writer == nil {
		t.writer = csv.NewWriter(&t.tabbed)
		t.writer.Comma = '\t'
	}
	for i := range cells {
		cells[i] = text.Clean(cells[i])
		if cells[i] != "" {
			t.severalColumns = t.severalColumns || t.column != 0 && t.column != i+1
			t.column = i + 1
		}
	}
	skipped := strings.Repeat("\n", line-t.lines-1)
	t.lines = line
	t.plain.WriteString(skipped + strings.Join(cells, "") + "\n")
	t.tabbed.WriteString(skipped)
	_ = t.writer.WriteAll([][]string{cells}) // a strings.Builder does not fail
}

// Number formats, by their IDs in a workbook.
const (
	noFormat  = -1
	shortDate = 14
)

// showValues replaces the workbook's number formats, so that every date cell
// reads as 2031-03-14 and every other cell as its value, whatever they displayed.
// It returns the styles that show dates.
func (w *workbook) showValues() (dateStyles []int) {
	styles := w.file.Styles
	if styles.CellXfs == nil {
		return nil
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
			dateStyles = append(dateStyles, i)
		} else {
			*style.NumFmtID = noFormat
		}
	}
	return dateStyles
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

// choose returns the sheet that is wanted or, with no name, the only one that may hold a list.
func (w *workbook) choose(wanted string) (candidate, error) {
	var lists []string
	var best candidate
	bestLikeness := noCells
	for _, name := range w.file.GetSheetList() {
		visible, _ := w.file.GetSheetVisible(name) // a sheet with a bad name can't be read either
		if wanted == "" && !visible || wanted != "" && text.Fold(name) != text.Fold(wanted) {
			continue
		}
		found := candidate{name: name}
		found.sheet, found.err = w.sheet(name)
		like := found.likeness()
		if found.err != nil || like == someRows {
			lists, like = append(lists, name), someRows
		}
		if like > bestLikeness {
			best, bestLikeness = found, like
		}
		if errors.Is(found.err, errTooMuchText) {
			break
		}
	}
	switch {
	case len(lists) > 1:
		return best, phrase.Errorf(`several sheets may hold the list: %s; choose one with the "sheet" option`, sheetNames(lists))
	case best.name == "" && wanted != "":
		return best, phrase.Errorf("no sheet called %q has any cells; the sheets are %s", text.Excerpt(wanted), sheetNames(w.file.GetSheetList()))
	case best.name == "":
		return best, errEmpty
	}
	return best, nil
}

func sheetNames(names []string) string {
	return text.Shorten(text.Clean(strings.Join(names, ", ")), 150)
}
