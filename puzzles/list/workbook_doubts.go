package list

import (
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"predictbot/internal/phrase"
)

// doubts finds the cells that a reader can't take at their word, as a workbook's XML goes by: a
// formula that was saved without its result, and a value that whoever sent the file can't see.
type doubts struct {
	first   map[string]Problem // by part
	links   map[string]string  // a sheet's name, to its link's ID
	targets map[string]string  // those IDs, to parts

	part          string
	hiddenColumns [][2]int
	hiddenRow     bool
	row, column   int
	kind          string // of the current cell
	awaitsResult  bool
}

// of returns the first doubt about a sheet, if any.
func (d *doubts) of(sheet string) error {
	problem, found := d.first[d.targets[d.links[sheet]]]
	if !found {
		return nil
	}
	return Error{problem}
}

func (d *doubts) begin(part string) {
	if d.first == nil {
		d.first, d.links, d.targets = map[string]Problem{}, map[string]string{}, map[string]string{}
	}
	d.part, d.hiddenColumns, d.hiddenRow, d.row, d.column = path.Base(part), nil, false, 0, 0
}

func (d *doubts) start(element xml.StartElement) {
	number := func(name string) int {
		n, _ := strconv.Atoi(attribute(element, name))
		return n
	}
	hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
	switch element.Name.Local {
	case "sheet":
		d.links[attribute(element, "name")] = attribute(element, "id")
	case "Relationship":
		if strings.HasPrefix(d.part, "workbook") {
			d.targets[attribute(element, "Id")] = path.Base(strings.ReplaceAll(attribute(element, "Target"), `\`, "/"))
		}
	case "col":
		if hidden && len(d.hiddenColumns) < maxColumns/16 { // more spans than any real sheet has
			d.hiddenColumns = append(d.hiddenColumns, [2]int{number("min"), number("max")})
		}
	case "row":
		d.row, d.column, d.hiddenRow = cmp.Or(number("r"), d.row+1), 0, hidden
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(attribute(element, "r")) // a cell with no name is the next
		d.column, d.kind = max(column, d.column+1), attribute(element, "t")
	case "f":
		d.awaitsResult = d.kind != "str" && d.column > 0 // a formula's text may be empty
	}
}

func (d *doubts) value() {
	d.awaitsResult = false
	hides := func(span [2]int) bool { return span[0] <= d.column && d.column <= span[1] }
	switch {
	case d.kind == "b":
	case d.hiddenRow:
		d.note(phrase.New("this row is hidden, and has cells in it; show it, or delete it"))
	case slices.ContainsFunc(d.hiddenColumns, hides):
		d.note(phrase.New("column %d is hidden, and has cells in it; show it, or delete it", d.column))
	}
}

func (d *doubts) endCell() {
	if d.awaitsResult {
		d.note(phrase.New("a formula was saved without its result; open the file in a spreadsheet, save it, and use that"))
	}
	d.awaitsResult = false
}

func (d *doubts) note(cause phrase.Phrase) {
	if _, found := d.first[d.part]; !found {
		d.first[d.part] = Problem{Line: d.row, Cause: cause}
	}
}
