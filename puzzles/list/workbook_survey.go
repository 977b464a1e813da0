package list

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"predictbot/internal/phrase"
)

// A survey is one pass over a workbook's XML. It counts what the limits bound, and finds suspect cells, which must
// not be imported as they are: a formula that was saved without its result, and a value that the sender can't see.
type survey struct {
	elements, kept, sheets     int
	sharedCells, longestShared int
	valuesByStyle              map[int]int

	links    map[string]string // a sheet's name, to its link's ID
	targets  map[string]string // those IDs, to parts
	suspects map[string]error  // those parts, to the first suspect cell of each
}

func newSurvey() *survey {
	return &survey{valuesByStyle: map[int]int{}, links: map[string]string{}, targets: map[string]string{}, suspects: map[string]error{}}
}

// suspectIn returns the problem with the first suspect cell of a sheet, if any.
func (s *survey) suspectIn(sheet string) error { return s.suspects[s.targets[s.links[sheet]]] }

// A cursor is a survey's place in one part.
type cursor struct {
	*survey
	part         string
	open         []string        // the elements around the current token
	linked       map[string]bool // what the part has linked to
	sharedLength int             // of the current shared string

	hiddenColumns      [][2]int
	hiddenRow          bool
	row, column, style int
	kind               string // of the current cell
	awaitsResult       bool
}

func (s *survey) addPart(name string, content []byte) error {
	for tag := range bytes.SplitSeq(content, []byte("<")) {
		if len(tag) > maxTag {
			return errTooComplex
		}
	}
	c := cursor{survey: s, part: path.Base(name), linked: map[string]bool{}}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errNotWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			if err := c.start(token); err != nil {
				return err
			}
		case xml.CharData:
			c.text(token)
		case xml.EndElement:
			c.end(token)
		}
		if s.sheets > maxSheets {
			return errTooManySheets
		}
		if s.elements > maxElements || s.kept > maxKept || len(c.open) > maxDepth || int64(s.sharedCells)*int64(s.longestShared) > maxCopiedText {
			return errTooComplex
		}
	}
}

func (c *cursor) start(element xml.StartElement) error {
	name := element.Name.Local
	c.open = append(c.open, name)
	inCells := len(c.open) > 2 && c.open[1] == "sheetData"
	c.elements++
	if !inCells || name == "r" || name == "rPh" { // a cell's runs of text are held together
		c.kept++
	}
	hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
	switch {
	case name == "sheet":
		c.sheets++
		c.links[attribute(element, "name")] = attribute(element, "id")
		return c.link(attribute(element, "id"))
	case name == "Relationship":
		target := path.Join("/", strings.ReplaceAll(attribute(element, "Target"), `\`, "/"))
		if strings.HasPrefix(c.part, "workbook") {
			c.targets[attribute(element, "Id")] = path.Base(target)
		}
		if isXML(target) {
			return c.link(target)
		}
	case name == "si" && len(c.open) == 2:
		c.sharedLength = 0
	case name == "col" && hidden && len(c.hiddenColumns) < maxColumns/16: // more spans than any real sheet has
		c.hiddenColumns = append(c.hiddenColumns, [2]int{number(element, "min"), number(element, "max")})
	case name == "row":
		c.row, c.column, c.hiddenRow = cmp.Or(number(element, "r"), c.row+1), 0, hidden
	case name == "c":
		column, _, _ := excelize.CellNameToCoordinates(attribute(element, "r")) // a cell with no name is the next
		c.column, c.style, c.kind = max(column, c.column+1), number(element, "s"), attribute(element, "t")
		if c.kind == "s" {
			c.sharedCells++
		}
	case name == "f":
		c.awaitsResult = c.kind != "str" && c.column > 0 // a formula's text may be empty
	case name == "v" && inCells:
		c.valuesByStyle[c.style]++
	}
	return nil
}

// link refuses a second link to one place, by which one large part could be read as many sheets.
func (c *cursor) link(to string) error {
	if c.linked[to] {
		return errNotWorkbook
	}
	c.linked[to] = true
	return nil
}

func (c *cursor) text(data xml.CharData) {
	if len(c.open) > 1 && c.open[0] == "sst" {
		c.sharedLength += len(data)
		c.longestShared = max(c.longestShared, c.sharedLength)
	}
	isValue := len(c.open) > 0 && (c.open[len(c.open)-1] == "v" || c.open[len(c.open)-1] == "t")
	if !isValue {
		return
	}
	c.awaitsResult = false
	hides := func(span [2]int) bool { return span[0] <= c.column && c.column <= span[1] }
	switch {
	case c.kind == "b":
	case c.hiddenRow:
		c.suspect(phrase.New("this row is hidden, and has cells in it; show it, or delete it"))
	case slices.ContainsFunc(c.hiddenColumns, hides):
		c.suspect(phrase.New("column %d is hidden, and has cells in it; show it, or delete it", c.column))
	}
}

func (c *cursor) end(element xml.EndElement) {
	c.open = c.open[:len(c.open)-1]
	if element.Name.Local == "c" && c.awaitsResult {
		c.suspect(phrase.New("a formula was saved without its result; open the file in a spreadsheet, save it, and use that"))
		c.awaitsResult = false
	}
}

func (c *cursor) suspect(cause phrase.Phrase) {
	if c.suspects[c.part] == nil {
		c.suspects[c.part] = Error{{Line: c.row, Cause: cause}}
	}
}

// attribute returns the last value given for a name, which is the one that excelize takes.
func attribute(element xml.StartElement, name string) string {
	for _, a := range slices.Backward(element.Attr) {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns an attribute as a number, which is 0 if it is missing.
func number(element xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(element, name))
	return n
}
