package list

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"regexp"
	"slices"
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

// checkWorkbook applies the limits, fills in a survey, and returns the workbook with only its
// XML parts. It also refuses XML that is cut short, which excelize takes for a shorter sheet.
func checkWorkbook(data []byte, s *survey) (io.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotWorkbook
	}
	if slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "content.xml" }) {
		return nil, errODS
	}
	parts := slices.DeleteFunc(archive.File, func(part *zip.File) bool { return !isXML(part.Name) })
	if len(parts) > maxParts {
		return nil, errTooComplex
	}
	var unzipped uint64
	for _, part := range parts {
		if part.UncompressedSize64 > maxUnzipped-unzipped { // archive/zip holds a part to the size that it states
			return nil, errUnzipsTooLarge
		}
		unzipped += part.UncompressedSize64
	}

	var checked bytes.Buffer
	writer := zip.NewWriter(&checked)
	for _, part := range parts {
		content, err := copyPart(writer, part)
		if err != nil {
			return nil, errNotWorkbook
		}
		if err := s.addPart(part.Name, content); err != nil {
			return nil, err
		}
	}
	return &checked, writer.Close()
}

func isXML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".xml" || extension == ".rels"
}

var (
	declaration = regexp.MustCompile(`^<\?xml[^>]*>`)
	emptyStyle  = regexp.MustCompile(`(<(?:\w+:)?(?:c|row)\b[^>]*) s=""`)
	isoDate     = regexp.MustCompile(`(<(?:\w+:)?c\b[^>]*) t="d"`)
)

// copyPart copies and returns a part in UTF-8, without two things that excelize gets wrong: an empty
// style makes it drop the cell, and it moves an ISO date by four years in a workbook of 1904.
func copyPart(to *zip.Writer, part *zip.File) ([]byte, error) {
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
	stored, err := to.CreateHeader(&zip.FileHeader{Name: part.Name})
	if err != nil {
		return nil, err
	}
	_, err = stored.Write(content)
	return content, err
}
