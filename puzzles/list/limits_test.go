package list

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"predictbot/puzzles"
)

// A costlyList is a file that makes the most of one kind of work.
type costlyList struct {
	name string
	file func() string
	want error // nil if it is read
}

var costlyLists = []costlyList{
	{"wide header", func() string {
		return "numbers" + strings.Repeat(",", 500_000) + "\n" + strings.Repeat("1 2\n", 125_000)
	}, errTooWide},
	{"wide record", func() string { return "numbers,title\n1 2" + strings.Repeat(strings.Repeat(",", 10_000)+"\"\n\"", 100) }, errLongLine},
	{"many lines", func() string { return strings.Repeat("1 2\n", 250_000) }, errTooLong},
	{"many lines in a cell", func() string { return "numbers,title\n1 2,\"" + strings.Repeat("1\n", 500_000) + `"` }, errTooLong},
	{"many arrays", func() string { return "[" + strings.Repeat("[],", 300_000) + "[]]" }, errTooMany},
	{"many empty lines", func() string { return "numbers,title\n1 2" + strings.Repeat("\n,", 500_000) }, nil},
	{"widest header", func() string {
		return "numbers" + strings.Repeat(",Post date", maxColumns-1) + "\n" + strings.Repeat("1 2\n", maxLines-1)
	}, errors.New("could both be")},
	{"widest padding", func() string {
		return "numbers,title" + strings.Repeat(strings.Repeat(",", maxColumns-2)+"\n1 2,A", 60)
	}, nil},
	{"widest padding of a header", func() string {
		return "title,numbers" + strings.Repeat(",", maxColumns-2) + strings.Repeat("\nA,1,2", maxLines-1)
	}, errTooMany},
	{"long name", func() string {
		return "numbers (" + strings.Repeat("é", 400_000) + "),title\n" + strings.Repeat("1 2\n", maxEntries)
	}, nil},
	{"wide heading", func() string {
		return strings.Repeat(strings.Repeat("a b c,", 3000)+"\n", headerWithin-1) + "numbers\n1 2"
	}, nil},
	{"wide heading of code", func() string {
		return strings.Repeat(strings.Repeat("a(1,", 5000)+"\n", headerWithin-1) + "numbers\n1 2"
	}, nil},
	{"wide notes", func() string { return "numbers,title" + strings.Repeat("\n1 2,A"+strings.Repeat(",1 May 1", 2000), 60) }, errors.New("more cells")},
	{"code", func() string {
		return strings.Repeat("let a: Vec<i32> = Vec::from([1, 2]); // "+strings.Repeat("x", 60)+"\n", maxEntries)
	}, nil},

	{"workbook at its largest", func() string { return oneSheet(numberCells(MaxPuzzles)).file() }, nil},
	{"workbook with a picture", func() string {
		b := oneSheet(grid("1 2"))
		b.extra = map[string]string{"xl/media/image1.bmp": strings.Repeat("\x00", 2*maxUnzipped)}
		return b.file()
	}, nil},
	{"workbook with a far empty row", func() string { return oneSheet(grid("1 2") + `<row r="1048576"/>`).file() }, nil},
	{"workbook that unzips large", func() string { return oneSheet(strings.Repeat(" ", maxUnzipped)).file() }, errUnzipsTooLarge},
	{"workbook of many sheets", func() string { return book{sheets: make([]tab, maxSheets+1)}.file() }, errTooManySheets},
	{"workbook of many parts", func() string {
		b := oneSheet(grid("1 2"))
		b.extra = map[string]string{}
		for i := range maxParts {
			b.extra[fmt.Sprintf("xl/drawings/drawing%d.xml", i)] = "<drawing/>"
		}
		return b.file()
	}, errTooComplex},
	{"workbook of far cells", func() string { return oneSheet(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 50_000)).file() }, errTooMuchText},
	{"workbook of a wide row", func() string { return oneSheet("<row>" + strings.Repeat("<c><v>1</v></c>", 190_000) + "</row>").file() }, errTooWide},
	{"workbook of empty cells", func() string { return oneSheet(strings.Repeat("<c/>", maxElements)).file() }, errTooComplex},
	{"workbook nested deeply", func() string { return oneSheet(strings.Repeat("<a>", 1_000_000)).file() }, errTooComplex},
	{"workbook of attributes", func() string { return oneSheet("<row" + strings.Repeat(` a=""`, 1_000_000) + "/>").file() }, errTooComplex},
	{"workbook with most styles", func() string { return styled(maxKept - 100) }, nil},
	{"workbook with too many styles", func() string { return styled(1_000_000) }, errTooComplex},
	{"workbook with too many dates", func() string {
		b := oneSheet(strings.Repeat(`<row><c s="1"><v>47911</v></c></row>`, maxDates+1))
		b.styles = `<cellXfs><xf/><xf numFmtId="14"/></cellXfs>`
		return b.file()
	}, errTooComplex},
	{"workbook that links a sheet twice", func() string {
		b := oneSheet(grid("1 2"))
		b.extra = map[string]string{"xl/_rels/workbook.xml.rels": `<Relationships>` +
			`<Relationship Id="s1" Target="worksheets/sheet1.xml"/><Relationship Id="s2" Target="./worksheets/sheet1.xml"/></Relationships>`}
		return b.file()
	}, errNotWorkbook},
	{"workbook with most copies", func() string { return copied(maxCopiedText / 30_000) }, errTooMuchText},
	{"workbook with too many copies", func() string { return copied(100_000) }, errTooComplex},
}

func numberCells(rows int) string {
	var cells strings.Builder
	for row := 1; row <= rows; row++ {
		fmt.Fprintf(&cells, `<row r="%d">%s</row>`, row, strings.Repeat(fmt.Sprintf(`<c s="0" t="n"><v>%d</v></c>`, row), puzzles.MaxLength))
	}
	return cells.String()
}

func styled(styles int) string {
	b := oneSheet(grid("1 2"))
	b.styles = "<cellXfs>" + strings.Repeat("<xf/>", styles) + "</cellXfs>"
	return b.file()
}

// copied returns a workbook whose cells all show one long shared string.
func copied(cells int) string {
	b := oneSheet("<row>" + strings.Repeat(`<c t="s"><v>0</v></c>`, cells) + "</row>")
	b.shared = "<si><t>" + strings.Repeat("x", 30_000) + "</t></si>"
	return b.file()
}

func TestCostlyLists(t *testing.T) {
	for _, list := range costlyLists {
		t.Run(list.name, func(t *testing.T) {
			t.Parallel()
			_, err := read(list.file())
			if (err == nil) != (list.want == nil) || err != nil && !strings.Contains(err.Error(), list.want.Error()) {
				t.Errorf("got %v, want %v", err, list.want)
			}
		})
	}
}

func BenchmarkCostlyLists(b *testing.B) {
	for _, list := range costlyLists {
		b.Run(list.name, func(b *testing.B) {
			file := list.file()
			b.ReportAllocs()
			for b.Loop() {
				_, _ = read(file)
			}
		})
	}
}
