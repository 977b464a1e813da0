package say_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
)

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func languageOf(t *testing.T, code, po string) say.Language {
	catalogue, err := say.Load(fstest.MapFS{pathOf(code): {Data: []byte(po)}})
	if err != nil {
		t.Fatal(err)
	}
	return catalogue.For(code)
}

// French counts 0 as singular, and English does not. Editors leave a new file's header fuzzy.
const partialFrench = `#, fuzzy
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=n > 1;\n"

#, fuzzy, go-format
#| msgid "Take %d"
msgid ""
"Take left "
"(%d)"
msgstr ""
"Prendre "
"%d"
msgid "Resign"
msgstr "Abandonner"

#, fuzzy
msgctxt "a mark"
msgid "right"
msgstr "droite"

msgctxt "an end"
msgid "right"
msgstr "droite"

#, go-format, fuzzy
msgid "%d day"
msgid_plural "%d days"
msgstr[0] "%d semaine"
msgstr[1] "%d semaines"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Vieux"

msgid "%d game"
msgid_plural "%d games"
msgstr[0] "%d partie"
msgstr[1] ""

msgid "Hint"
msgstr ""
`

func TestAPartialLanguageShowsEnglishForWhatIsMissingOrFuzzy(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		fr := languageOf(t, "fr", strings.ReplaceAll(partialFrench, "\n", lineEnd))
		expect(t, fr.Say("Resign"), "Abandonner")
		expect(t, fr.In("an end", "right"), "droite")
		expect(t, fr.Count(0, "%d game", "%d games", 0), "0 partie")

		expect(t, fr.Say("Take left (%d)", 7), "Take left (7)")
		expect(t, fr.In("a mark", "right"), "right")
		expect(t, fr.Say("Hint"), "Hint")
		expect(t, fr.Say("Took %.1f s", 1.5), "Took 1.5 s")
		expect(t, fr.Count(2, "%d game", "%d games", 2), "2 games")
		expect(t, fr.Count(0, "%d day", "%d days", 0), "0 days")
		expect(t, fr.Count(1, "%d day", "%d days", 1), "1 day")
		expect(t, fr.Count(0, "%d point", "%d points", 0), "0 points")
	}
}

func TestDecimalsDatesAndListsFollowTheLanguage(t *testing.T) {
	date := phrase.Date(time.Date(2027, time.March, 14, 0, 0, 0, 0, time.UTC))
	for code, want := range map[string]string{
		"en": "1500.25 1500 | 14 March 2027 | 1, 5 and 7 | 7 or 8 | 7 | ",
		"pt": "1500,25 1500 | 14 de março de 2027 | 1, 5 e 7 | 7 ou 8 | 7 | ",
		"es": "1500,25 1500 | 14 de marzo de 2027 | 1, 5 y 7 | 7 u 8 | 7 | ",
	} {
		l := saytest.Real(t).For(code)
		got := []string{l.Say("%.2f %d", 1500.25, 1500), l.Word(date), l.And("1", "5", "7"), l.Or("7", "8"), l.And("7"), l.Or()}
		expect(t, strings.Join(got, " | "), want)
	}
}

func TestSpanishConjunctionsSuitTheNextSound(t *testing.T) {
	es := saytest.Real(t).For("es")
	for next, want := range map[string]string{
		"8": "u", "85": "u", "800": "u", "11": "u", "11000": "u", "**Óscar**": "u", "hojas": "u",
		"9": "o", "18": "o", "-8": "o", "110": "o", "1100": "o", "Ana": "o",
	} {
		expect(t, es.Or("7", next), "7 "+want+" "+next)
	}
	for next, want := range map[string]string{"Inés": "e", "**Hilda**": "e", "`i`": "e", "hielo": "y", "8": "y"} {
		expect(t, es.And("Ana", next), "Ana "+want+" "+next)
	}
	expect(t, es.And("7 o 8", "Ana y Inés"), "7 o 8 y Ana y Inés") // members' text stays as they typed it

	sentence := languageOf(t, "es", "msgid \"Take %d or **%d**.\"\nmsgstr \"Toma %[2]d o **%[1]d**.\"\n")
	expect(t, sentence.Say("Take %d or **%d**.", 8, 7), "Toma 7 u **8**.")
}

func TestASavedListIsTranslatedLater(t *testing.T) {
	saved, err := json.Marshal(phrase.And(phrase.Weekday(time.Saturday), phrase.Phrase{}, phrase.Weekday(time.Sunday)))
	if err != nil {
		t.Fatal(err)
	}
	var list phrase.Phrase
	if err := json.Unmarshal(saved, &list); err != nil {
		t.Fatal(err)
	}
	expect(t, saytest.Real(t).For("pt").Word(list), "sábado e domingo")
}
