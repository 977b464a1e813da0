package puzzles

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	saveAsCSV = `; save it as CSV (File, Save As, "CSV UTF-8") or as .xlsx, and use that`

	windowsNote = `The file is not UTF-8, so it was read as Windows-1252 (Western European). ` +
		`If letters in the titles look wrong, save it as "CSV UTF-8" or as .xlsx, and use that.`
)

// decode returns a file as UTF-8 with \n line ends, and a note if its letters may be wrong.
// The libraries' detectors do not know UTF-16 without a byte order mark.
func decode(data []byte) (content string, notes []string, err error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	zeros := bytes.Count(data, []byte{0})

	var charset encoding.Encoding
	switch {
	case starts("\xd0\xcf\x11\xe0"):
		return "", nil, errors.New("the file is an old .xls workbook, or has a password" + saveAsCSV)
	case starts("\xff\xfe"), starts("\xfe\xff"), zeros > len(data)/4:
		order := unicode.LittleEndian // unless a byte order mark says otherwise
		if data[0] == 0 {
			order = unicode.BigEndian
		}
		charset = unicode.UTF16(order, unicode.UseBOM)
	case utf8.Valid(data):
		charset = unicode.UTF8BOM
	case mostlyUTF8(data):
		return "", nil, errors.New("the file mixes UTF-8 with another encoding" + saveAsCSV)
	default:
		charset, notes = charmap.Windows1252, []string{windowsNote}
	}

	decoded, err := charset.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 || charset != unicode.UTF8BOM && bytes.ContainsRune(decoded, utf8.RuneError) {
		return "", nil, errors.New("the file is not text in UTF-8, UTF-16 or Windows-1252" + saveAsCSV)
	}
	lineEnds := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")
	return codeFence.ReplaceAllString(lineEnds.Replace(string(decoded)), ""), notes, nil
}

// codeFence matches the lines around a list that was copied from a chat message.
var codeFence = regexp.MustCompile("(?m)^```[a-z]*$")

// mostlyUTF8 reports whether data has at least as many well-formed non-ASCII
// characters as broken ones. Windows-1252 text forms one only by rare chance.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance >= 0
}
