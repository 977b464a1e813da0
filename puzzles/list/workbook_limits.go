package list

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
)

// The limits on a workbook. Its unzipped size alone does not bound the cost:
// excelize makes a large struct of a four-byte element, matches every sheet with
// every link, copies a shared string for each cell that uses it, and takes twenty
// times as long over a date as over another cell.
const (
	maxUnzipped   = 8 << 20
	maxSheets     = 50
	maxDates      = 3 * MaxPuzzles
	maxParts      = 1000
	maxElements   = 400_000 // 5,000 rows of 30 cells take 305,000
	maxKept       = 60_000  // elements outside the sheets' cells, such as styles and shared strings
	maxDepth      = 32
	maxTag        = 64 << 10 // bytes from one tag to the next
	maxCopiedText = 24 << 20 // the longest shared string, times the cells that use one
)

var (
	errUnzipsTooLarge = copyTheList(phrase.New("the workbook is larger than 8 MiB unzipped, which is the limit"))
	errTooManySheets  = copyTheList(phrase.New("the workbook has more than 50 sheets, which is the limit"))
	errTooComplex     = copyTheList(phrase.New("the workbook has too many cells, dates, styles or long texts"))
)

func copyTheList(cause phrase.Phrase) error {
	return phrase.Errorf("%v; copy the list alone into a new workbook, or save it as CSV", cause)
}

// checkWorkbook applies the limits, and returns the workbook with only its XML
// parts. It also refuses XML that is cut short, which excelize takes for a shorter sheet.
func checkWorkbook(data []byte) (checked []byte, count xmlCounts, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, xmlCounts{}, errNotWorkbook
	}
	if slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "content.xml" }) {
		return nil, xmlCounts{}, errODS
	}
	parts := slices.DeleteFunc(archive.File, func(part *zip.File) bool { return !isXML(part.Name) })
	if len(parts) > maxParts {
		return nil, xmlCounts{}, errTooComplex
	}
	var unzipped uint64
	for _, part := range parts {
		if part.UncompressedSize64 > maxUnzipped-unzipped { // archive/zip holds a part to the size that it states
			return nil, xmlCounts{}, errUnzipsTooLarge
		}
		unzipped += part.UncompressedSize64
	}

	count.valuesByStyle = map[int]int{}
	var kept bytes.Buffer
	writer := zip.NewWriter(&kept)
	for _, part := range parts {
		content, err := unzip(part)
		if err != nil {
			return nil, xmlCounts{}, errNotWorkbook
		}
		if err := count.addPart(part.Name, content); err != nil {
			return nil, xmlCounts{}, err
		}
		stored, err := writer.CreateHeader(&zip.FileHeader{Name: part.Name})
		if err != nil {
			return nil, xmlCounts{}, errNotWorkbook
		}
		if _, err := stored.Write(content); err != nil {
			return nil, xmlCounts{}, errNotWorkbook
		}
	}
	if err := writer.Close(); err != nil {
		return nil, xmlCounts{}, errNotWorkbook
	}
	return kept.Bytes(), count, nil
}

func isXML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".xml" || extension == ".rels"
}

// xmlCounts counts what a workbook's XML holds.
type xmlCounts struct {
	elements, kept, sheets     int
	sharedCells, longestShared int
	suspects                   suspectCells
	valuesByStyle              map[int]int

	open         []string        // the elements around the current token
	sharedLength int             // of the current shared string
	style        int             // of the current cell
	links        map[string]bool // that the current part makes
	linkedTwice  bool            // so one large part could be read as many sheets
}

func (c *xmlCounts) addPart(name string, content []byte) error {
	c.suspects.begin(name)
	for tag := range bytes.SplitSeq(content, []byte("<")) {
		if len(tag) > maxTag {
			return errTooComplex
		}
	}
	c.links = map[string]bool{}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errNotWorkbook
		}
		c.add(token)
		if c.linkedTwice {
			return errNotWorkbook
		}
		if c.sheets > maxSheets {
			return errTooManySheets
		}
		if c.elements > maxElements || c.kept > maxKept || len(c.open) > maxDepth || int64(c.sharedCells)*int64(c.longestShared) > maxCopiedText {
			return errTooComplex
		}
	}
}

var (
	declaration = regexp.MustCompile(`^<\?xml[^>]*>`)
	emptyStyle  = regexp.MustCompile(`(<(?:\w+:)?(?:c|row)\b[^>]*) s=""`)
	isoDate     = regexp.MustCompile(`(<(?:\w+:)?c\b[^>]*) t="d"`)
)

// unzip returns a part in UTF-8, without two things that excelize gets wrong: an empty style
// makes it drop the cell, and it moves an ISO date by four years in a workbook of 1904.
func unzip(part *zip.File) ([]byte, error) {
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	content, err := io.ReadAll(text.Decode(r))
	if err != nil {
		return nil, err
	}
	content = declaration.ReplaceAll(content, nil)
	if bytes.Contains(content, []byte(` s=""`)) || bytes.Contains(content, []byte(` t="d"`)) { // much quicker than the patterns
		content = isoDate.ReplaceAll(emptyStyle.ReplaceAll(content, []byte("$1")), []byte(`$1 t="str"`))
	}
	return content, nil
}

func (c *xmlCounts) add(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		c.open = append(c.open, token.Name.Local)
		c.start(token)
		c.suspects.start(token)
	case xml.EndElement:
		c.open = c.open[:len(c.open)-1]
		if token.Name.Local == "c" {
			c.suspects.endCell()
		}
	case xml.CharData:
		if len(c.open) > 1 && c.open[0] == "sst" {
			c.sharedLength += len(token)
			c.longestShared = max(c.longestShared, c.sharedLength)
		}
		if len(c.open) > 0 && (c.open[len(c.open)-1] == "v" || c.open[len(c.open)-1] == "t") {
			c.suspects.value()
		}
	}
}

func (c *xmlCounts) start(element xml.StartElement) {
	name := element.Name.Local
	inCells := len(c.open) > 2 && c.open[1] == "sheetData"
	c.elements++
	if !inCells || name == "r" || name == "rPh" { // a cell's runs of text are held together
		c.kept++
	}
	switch {
	case name == "sheet":
		c.sheets++
		c.link(attribute(element, "id"))
	case name == "Relationship":
		target := path.Join("/", strings.ReplaceAll(attribute(element, "Target"), `\`, "/"))
		if isXML(target) {
			c.link(target)
		}
	case name == "si" && len(c.open) == 2:
		c.sharedLength = 0
	case name == "c":
		if attribute(element, "t") == "s" {
			c.sharedCells++
		}
		c.style, _ = strconv.Atoi(attribute(element, "s"))
	case name == "v" && inCells:
		c.valuesByStyle[c.style]++
	}
}

func (c *xmlCounts) link(to string) {
	c.linkedTwice = c.linkedTwice || c.links[to]
	c.links[to] = true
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
