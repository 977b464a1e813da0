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

// suspectCells watches a workbook's XML for cells that must not be imported as they are: a
// formula that was saved without its result, and a value that whoever sent the file can't see.
type suspectCells struct {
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

// of returns the problem with the first suspect cell of a sheet, if any.
func (s *suspectCells) of(sheet string) error {
	problem, found := s.first[s.targets[s.links[sheet]]]
	if !found {
		return nil
	}
	return Error{problem}
}

func (s *suspectCells) begin(part string) {
	if s.first == nil {
		s.first, s.links, s.targets = map[string]Problem{}, map[string]string{}, map[string]string{}
	}
	s.part, s.hiddenColumns, s.hiddenRow, s.row, s.column = path.Base(part), nil, false, 0, 0
}

func (s *suspectCells) start(element xml.StartElement) {
	number := func(name string) int {
		n, _ := strconv.Atoi(attribute(element, name))
		return n
	}
	hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
	switch element.Name.Local {
	case "sheet":
		s.links[attribute(element, "name")] = attribute(element, "id")
	case "Relationship":
		if strings.HasPrefix(s.part, "workbook") {
			s.targets[attribute(element, "Id")] = path.Base(strings.ReplaceAll(attribute(element, "Target"), `\`, "/"))
		}
	case "col":
		if hidden && len(s.hiddenColumns) < maxColumns/16 { // more spans than any real sheet has
			s.hiddenColumns = append(s.hiddenColumns, [2]int{number("min"), number("max")})
		}
	case "row":
		s.row, s.column, s.hiddenRow = cmp.Or(number("r"), s.row+1), 0, hidden
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(attribute(element, "r")) // a cell with no name is the next
		s.column, s.kind = max(column, s.column+1), attribute(element, "t")
	case "f":
		s.awaitsResult = s.kind != "str" && s.column > 0 // a formula's text may be empty
	}
}

func (s *suspectCells) value() {
	s.awaitsResult = false
	hides := func(span [2]int) bool { return span[0] <= s.column && s.column <= span[1] }
	switch {
	case s.kind == "b":
	case s.hiddenRow:
		s.note(phrase.New("this row is hidden, and has cells in it; show it, or delete it"))
	case slices.ContainsFunc(s.hiddenColumns, hides):
		s.note(phrase.New("column %d is hidden, and has cells in it; show it, or delete it", s.column))
	}
}

func (s *suspectCells) endCell() {
	if s.awaitsResult {
		s.note(phrase.New("a formula was saved without its result; open the file in a spreadsheet, save it, and use that"))
	}
	s.awaitsResult = false
}

func (s *suspectCells) note(cause phrase.Phrase) {
	if _, found := s.first[s.part]; !found {
		s.first[s.part] = Problem{Line: s.row, Cause: cause}
	}
}
