package saytest

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"predictbot/internal/say"
)

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// Entries returns the entries of a PO file. forms gives a text's translation, or one for each plural form.
func Entries(texts []Text, forms func(Text) []string) string {
	var po strings.Builder
	field := func(name, value string) { fmt.Fprintf(&po, "%s \"%s\"\n", name, escapes.Replace(value)) }
	for _, text := range texts {
		po.WriteString("\n")
		for _, note := range text.Notes {
			fmt.Fprintf(&po, "#. %s\n", note)
		}
		fmt.Fprintf(&po, "#: %s\n", text.File)
		if strings.Contains(text.Format+text.Plural, "%") {
			po.WriteString("#, go-format\n")
		}
		if text.Context != "" {
			field("msgctxt", text.Context)
		}
		field("msgid", text.Format)
		if text.Plural == "" {
			field("msgstr", forms(text)[0])
			continue
		}
		field("msgid_plural", text.Plural)
		for i, form := range forms(text) {
			field(fmt.Sprintf("msgstr[%d]", i), form)
		}
	}
	return po.String()
}

// MadeUp returns a catalogue in which every language is English in Cyrillic letters.
func MadeUp(t testing.TB) say.Catalogue {
	t.Helper()
	po := `msgid ""` + "\n" + `msgstr "Plural-Forms: nplurals=2; plural=n != 1;\n"` + "\n"
	po += Entries(Texts(t), func(text Text) []string { return []string{disguise(text.Format), disguise(text.Plural)} })
	files := fstest.MapFS{}
	for _, language := range say.Languages()[1:] {
		files["locales/"+language.Code+".po"] = &fstest.MapFile{Data: []byte(po)}
	}
	return load(t, files)
}

var verbOrLetter = regexp.MustCompile(`%[^a-z%]*[a-z%]|[a-zA-Z]`)

func disguise(format string) string {
	return verbOrLetter.ReplaceAllStringFunc(format, func(found string) string {
		if len(found) > 1 {
			return found
		}
		return string('а' + unicode.ToLower(rune(found[0])) - 'a')
	})
}

// Real returns the program's own catalogue.
func Real(t testing.TB) say.Catalogue { return load(t, say.Locales) }

func load(t testing.TB, files fs.FS) say.Catalogue {
	t.Helper()
	catalogue, err := say.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}
