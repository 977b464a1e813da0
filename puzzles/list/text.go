package list

import (
	"bytes"
	"encoding/json"
	"errors"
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

var (
	jsonStart = regexp.MustCompile(`^\s*\[\s*\[`)
	sepLine   = regexp.MustCompile(`(?i)^"?sep=(.).*`)
)

// readText reads a list in any form but a workbook.
func readText(content string) (sheet, error) {
	if jsonStart.MatchString(content) {
		return readJSON(content)
	}
	t := table{content: content, delimiters: []rune{',', ';', '\t', '|'}}
	match := sepLine.FindStringSubmatch(content)
	if match != nil {
		t.content, t.delimiters = content[len(match[0]):], []rune(match[1])
	}
	return t.read()
}

func readJSON(content string) (sheet, error) {
	var s sheet
	err := json.Unmarshal([]byte(content), new(json.RawMessage))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if ok {
		s.reject(1+strings.Count(content[:syntax.Offset], "\n"), phrase.New("this is not a JSON array of arrays; check the brackets and commas, which should be like [[1, 5, 2], [4, 9]]"))
		return s, nil
	}
	rows := json.NewDecoder(strings.NewReader(content))
	if _, err := rows.Token(); err != nil { // the opening bracket
		return sheet{}, err
	}
	line, counted := 1, 0
	for rows.More() {
		if len(s.entries) == maxEntries {
			return sheet{}, errTooMany
		}
		var row json.RawMessage
		if err := rows.Decode(&row); err != nil {
			return sheet{}, err
		}
		start := int(rows.InputOffset()) - len(row)
		line += strings.Count(content[counted:start], "\n")
		counted = start
		s.entries = append(s.entries, entry{line: line, numbers: string(row)})
	}
	return s, nil
}
