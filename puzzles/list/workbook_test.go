package list

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"
	"testing"
)

const spreadsheetML = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`

// A book is a workbook under construction, as the pieces of its XML.
type book struct {
	settings string // the elements before the list of sheets
	sheets   []tab
	styles   string
	shared   string
	extra    map[string]string // further parts, by name
}

type tab struct{ name, state, rows string }

func oneSheet(rows string) book { return book{sheets: []tab{{name: "List", rows: rows}}} }

// file returns the workbook as an .xlsx file.
func (b book) file() string {
	const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	parts := map[string]string{
		"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="w" Type="` + relationships + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/styles.xml":        "<styleSheet" + spreadsheetML + ">" + b.styles + "</styleSheet>",
		"xl/sharedStrings.xml": "<sst" + spreadsheetML + ">" + b.shared + "</sst>",
	}
	var sheets, links strings.Builder
	for i, s := range b.sheets {
		fmt.Fprintf(&sheets, `<sheet name=%q state=%q sheetId="%d" r:id="s%[3]d"/>`, s.name, s.state, i+1)
		fmt.Fprintf(&links, `<Relationship Id="s%d" Target="worksheets/sheet%[1]d.xml"/>`, i+1)
		parts[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = "<worksheet" + spreadsheetML + "><sheetData>" + s.rows + "</sheetData></worksheet>"
	}
	parts["xl/workbook.xml"] = "<workbook" + spreadsheetML + ` xmlns:r="` + relationships + `">` + b.settings + "<sheets>" + sheets.String() + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + links.String() + "</Relationships>"
	maps.Copy(parts, b.extra)

	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.Create(name) // a bytes.Buffer does not fail
		_, _ = part.Write([]byte(parts[name]))
	}
	_ = archive.Close()
	return file.String()
}

func textCell(text string) string {
	return `<c t="inlineStr"><is><t>` + html.EscapeString(text) + "</t></is></c>"
}

// grid returns a sheet's rows from lines whose cells are separated by |.
func grid(lines string) string {
	var rows strings.Builder
	for line := range strings.SplitSeq(lines, "\n") {
		rows.WriteString("<row>")
		for cell := range strings.SplitSeq(line, "|") {
			rows.WriteString(textCell(cell))
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func TestWorkbookLayouts(t *testing.T) {
	const untitled, titled = "1 5 2,Row 1 5 2,\n[-4 9],Row -4 9,\n", "1 5 2,A,2031-03-14\n[-4 9],Row -4 9,\n"
	for lines, want := range map[string]string{
		"1|5|2\n-4|9":          untitled,
		"\n|1|5|2\n\n|-4.0|9":  untitled,
		"|1,5,2\n|[-4, 9]":     untitled,
		"numbers\n1|5|2\n-4|9": untitled,
		"Numbers\n1,5,2\n-4;9": untitled,
		"[[1,5,2],\n[-4,9]]":   untitled,

		"March\n\n|Date|Name|Row\n|14.3.2031|A|1,5,2\n|||-4 9":       titled,
		"numbers|title|date\n1 5 2|A|2031-03-14||an aside\n-4 9":     titled,
		"numbers,title,date\n\"1,5,2\",A,2031-03-14\n-4 9,,":         titled,
		"numbers|title\n1 2|\"Open, quote; and\ttab\n1 3|'=1":        "1 2,\"\"\"Open, quote; and tab\",\n1 3,'=1,\n",
		"numbers|title\n1 2|A\nnumbers|title\n1 3|Pułapka и ловушка": "1 2,A,\n1 3,Pułapka и ловушка,\n",
	} {
		if got, err := rewritten(oneSheet(grid(lines)).file()); got != want {
			t.Errorf("%q: got %q, %v", lines, got, err)
		}
	}
}

func TestWorkbookCellsAreReadByValue(t *testing.T) {
	withFormat := func(id int, code, rows string) book {
		b := oneSheet(rows)
		if code != "" {
			b.styles = fmt.Sprintf(`<numFmts><numFmt numFmtId="%d" formatCode="%s"/></numFmts>`, id, html.EscapeString(code))
		}
		b.styles += fmt.Sprintf(`<cellXfs><xf numFmtId="0"/><xf numFmtId="%d"/></cellXfs>`, id)
		return b
	}
	dated := func(cell string) string { return grid("numbers|date") + "<row>" + textCell("1 2") + cell + "</row>" }
	const serial = `<c s="1"><v>47911.75</v></c>`
	from1904 := withFormat(14, "", dated(`<c s="1"><v>46449</v></c>`))
	from1904.settings = `<workbookPr date1904="1"/>`
	iso1904 := withFormat(14, "", dated(`<c s="1" t="d"><v>2031-03-04T00:00:00</v></c>`))
	iso1904.settings = from1904.settings
	books := []book{
		from1904,
		iso1904,
		withFormat(14, "", dated(`<c s="1" t="d"><v>2031-03-04T00:00:00</v></c>`)),
		withFormat(14, "", dated(`<c s="1"><f>B1+1</f><v>47911</v></c>`)),
	}
	for _, id := range []int{14, 16, 17, 22, 31} {
		books = append(books, withFormat(id, "", dated(serial)))
	}
	for _, code := range []string{"dd/mm/yy", "mm/dd/yy", "dddd", "mmmm", `[$-415]d\ mmm;@`, "YYYY-MM-DD HH:MM"} {
		books = append(books, withFormat(164, code, dated(serial)))
	}
	for _, b := range books {
		if got, err := rewritten(b.file()); got != "1 2,Row 1 2,2031-03-04\n" {
			t.Errorf("%+v: got %q, %v", b, got, err)
		}
	}

	for _, code := range []string{"General", "#,##0.00", `0 "days";[Red](0)`, "0%", "0.0E+00"} {
		got, err := rewritten(withFormat(164, code, `<row><c s="1"><v>1500</v></c><c s="1"><v>-4.0</v></c></row>`).file())
		if got != "1500 -4,Row 1500 -4,\n" {
			t.Errorf("%s: got %q, %v", code, got, err)
		}
	}
	if got, err := rewritten(withFormat(1, "", `<row><c s="1"><v>1</v></c><c s="1"><v>4.5</v></c></row>`).file()); err == nil {
		t.Errorf("4.5 shown as 5: got %q", got)
	}
}

func TestWorkbookSaysWhichSheetItRead(t *testing.T) {
	help := tab{name: "Help", rows: grid("Numbers|The row to play\nTitle|Its name")}
	scratch := tab{name: "Scratch", rows: grid("7|8")}
	hidden := tab{name: "Old", state: "hidden", rows: grid("numbers\n5 6")}
	march, april := tab{name: "March", rows: grid("numbers\n5 2")}, tab{name: "April", rows: grid("numbers\n3 4")}
	for want, b := range map[string]book{
		"March":   {sheets: []tab{hidden, {name: "Empty"}, help, march}},
		"Scratch": {sheets: []tab{help, scratch}},
	} {
		if list, err := read(b.file()); list.Sheet != want {
			t.Errorf("want %s: got %q, %v", want, list.Sheet, err)
		}
	}
	two := book{sheets: []tab{march, april}}.file()
	if _, err := read(two); err == nil || !strings.Contains(err.Error(), "March, April") {
		t.Errorf("two lists: %v", err)
	}
	if list, err := Read(strings.NewReader(two), Options{Sheet: "april"}); list.Sheet != "April" {
		t.Errorf("a chosen sheet: %q, %v", list.Sheet, err)
	}
	if _, err := Read(strings.NewReader(two), Options{Sheet: "May"}); err == nil || !strings.Contains(err.Error(), "the sheets are March, April") {
		t.Errorf("a sheet that is not there: %v", err)
	}

	typo := tab{name: "May", rows: grid("numbers\n1 2") + `<row r="7">` + textCell("1 x") + "</row>"}
	_, err := rewritten(book{sheets: []tab{typo, help}}.file())
	if _, ok := errors.AsType[Error](err); !ok || !strings.HasPrefix(err.Error(), `sheet "May", line 7: "x"`) {
		t.Errorf("a typo in the list: %v", err)
	}
}

func TestAFormulaWithoutAResultIsRefused(t *testing.T) {
	for cell, refused := range map[string]bool{
		`<c><f>B1+1</f><v/></c>`: true, `<c><f>B1</f></c>`: true, `<c t="str"><f>""</f><v></v></c>`: false,
	} {
		_, err := read(oneSheet(grid("numbers|date") + "<row>" + textCell("5 2") + cell + "</row>").file())
		if (err != nil && strings.Contains(err.Error(), "formula")) != refused {
			t.Errorf("%s: got %v", cell, err)
		}
	}
}

func TestAHiddenColumnIsRefusedOnlyIfItHasCells(t *testing.T) {
	for column, refused := range map[int]bool{2: true, 4: false} {
		hidden := fmt.Sprintf(`<cols><col min="%d" max="%[1]d" hidden="1"/></cols>`, column)
		b := oneSheet("")
		b.extra = map[string]string{
			"xl/worksheets/sheet1.xml": "<worksheet" + spreadsheetML + ">" + hidden + "<sheetData>" + grid("1|5|2") + "</sheetData></worksheet>",
		}
		_, err := read(b.file())
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "column 2 is hidden") {
			t.Errorf("column %d: got %v", column, err)
		}
	}
}

func TestBrokenWorkbooksAreRefused(t *testing.T) {
	whole := oneSheet(grid("1 2")).file()
	for name, file := range map[string]string{
		"half downloaded": whole[:len(whole)/2],
		"XML cut short":   oneSheet(grid("1 2") + "<row><c").file(),
	} {
		if got, err := rewritten(file); !errors.Is(err, errNotWorkbook) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if _, err := rewritten(oneSheet("").file()); !errors.Is(err, errEmpty) {
		t.Errorf("an empty sheet: %v", err)
	}
}

func FuzzReadWorkbook(f *testing.F) {
	f.Add(grid("numbers|date")+`<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" s="1"><v>47911</v></c></row>`,
		`<numFmts><numFmt numFmtId="164" formatCode="d-mmm"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`,
		"<si><r><t>1 2</t></r></si>", `<workbookPr date1904="0"/><bookViews><workbookView activeTab="0"/></bookViews>`)
	f.Fuzz(func(t *testing.T, rows, styles, shared, settings string) {
		b := oneSheet(rows)
		b.styles, b.shared, b.settings = styles, shared, settings
		list, err := read(b.file())
		if err == nil && len(list.Puzzles) == 0 {
			t.Fatalf("read as %+v", list)
		}
	})
}
