package list

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
)

func saveAsCSV(cause phrase.Phrase) phrase.Phrase {
	return phrase.New(`%v; save it as CSV (File, Save As, "CSV UTF-8") or as .xlsx, and use that`, cause)
}

// codeFence matches the lines around a list that was copied from a chat message.
var codeFence = regexp.MustCompile("(?m)^```[a-z]*$")

// decode returns a file as UTF-8 with \n line ends.
func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", &phrase.Error{Phrase: saveAsCSV(phrase.New("the file is an old .xls workbook, or has a password"))}
	}
	decoded, err := io.ReadAll(text.Decode(bytes.NewReader(data)))
	if err != nil {
		return "", err
	}
	content := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(decoded))
	notText := "\x00\ufffd"
	if utf8.Valid(data) { // so a replacement character is the file's own
		notText = "\x00"
	}
	if at := strings.IndexAny(content, notText); at >= 0 {
		return "", Error{{Line: 1 + strings.Count(content[:at], "\n"), Cause: saveAsCSV(phrase.New("this is not text in UTF-8"))}}
	}
	return codeFence.ReplaceAllString(content, ""), nil
}
