package say_test

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"

	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
)

var update = flag.Bool("update", false, "give each PO file the source's texts, and keep its translations")

// A poFile is a language's catalogue as it is on disk.
type poFile struct {
	path, content string
	domain        *gotext.Domain
}

func readPO(t *testing.T, code string) poFile {
	path := "locales/" + code + ".po"
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	po := gotext.NewPo()
	po.Parse(content)
	return poFile{path, string(content), po.GetDomain()}
}

var pluralCount = regexp.MustCompile(`nplurals=(\d)`)

// translations returns a function that gives a text's forms. Those that are missing are empty.
func (f poFile) translations() func(saytest.Text) []string {
	plurals, _ := strconv.Atoi(pluralCount.FindStringSubmatch(f.domain.PluralForms)[1])
	byContext := f.domain.GetCtxTranslations()
	byContext[""] = f.domain.GetTranslations()
	return func(text saytest.Text) []string {
		forms := make([]string, 1)
		if text.Plural != "" {
			forms = make([]string, plurals)
		}
		if entry := byContext[text.Context][text.Format]; entry != nil && entry.PluralID == text.Plural {
			for i := range forms {
				forms[i] = entry.Trs[i]
			}
		}
		return forms
	}
}

// entries counts the texts that the file has, and its header.
func (f poFile) entries() int { return strings.Count("\n"+f.content, "\nmsgid ") }

func TestEachCatalogueHasJustTheSourcesTexts(t *testing.T) {
	texts := saytest.Texts(t)
	for _, tongue := range say.Tongues()[1:] {
		file := readPO(t, tongue.Code)
		if *update {
			header, _, _ := strings.Cut(file.content, "\n\n")
			content := strings.TrimSpace(header) + "\n" + saytest.Entries(texts, file.translations())
			if err := os.WriteFile(file.path, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
			file = readPO(t, tongue.Code)
		}
		if file.entries() != len(texts)+1 {
			t.Errorf("%s has %d texts, and the source %d: run this test with -update", file.path, file.entries()-1, len(texts))
		}
		if regexp.MustCompile(`(?m)^#,.*fuzzy`).MatchString(file.content) {
			t.Errorf("%s has a fuzzy entry, which members would be shown", file.path)
		}
		formsOf := file.translations()
		for _, text := range texts {
			for _, form := range formsOf(text) {
				if fault := faultOf(form, text); fault != "" {
					t.Errorf("%s: %s: %q for %q", file.path, fault, form, text.Format)
				}
			}
		}
	}
}

// Two entries with one key would share a translation.
func TestNoTwoTextsShareAKey(t *testing.T) {
	plurals := map[[2]string]string{}
	for _, text := range saytest.Texts(t) {
		key := [2]string{text.Context, text.Format}
		if other, taken := plurals[key]; taken {
			t.Errorf("%q has the plurals %q and %q", text.Format, other, text.Plural)
		}
		plurals[key] = text.Plural
	}
}

var (
	placeholder = regexp.MustCompile(`%([-+ #0-9.]*)(?:\[(\d+)\])?([a-z%])`)
	command     = regexp.MustCompile(`(?:^|\s)/[a-z]+`)
)

// faultOf says what is wrong with a translation, if anything.
func faultOf(form string, text saytest.Text) string {
	switch {
	case form == "":
		return "missing"
	case !slices.Equal(placeholders(form), placeholders(text.Format)) && !slices.Equal(placeholders(form), placeholders(text.Plural)):
		return "the placeholders differ"
	case !slices.Equal(commands(form), commands(text.Format)):
		return "the commands differ"
	}
	for _, mark := range []string{"**", "`", "\n"} {
		if strings.Count(form, mark) != strings.Count(text.Format, mark) {
			return "the markup differs"
		}
	}
	return ""
}

// placeholders returns each argument's number with its verb, so that a translation may reorder or repeat them.
func placeholders(format string) (found []string) {
	argument := 0
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		flags, index, verb := match[1], match[2], match[3]
		if verb == "%" {
			continue
		}
		argument++
		if index != "" {
			argument, _ = strconv.Atoi(index)
		}
		found = append(found, strconv.Itoa(argument)+"%"+flags+verb)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func commands(format string) (found []string) {
	for _, name := range command.FindAllString(format, -1) {
		found = append(found, strings.TrimSpace(name))
	}
	slices.Sort(found)
	return found
}

func TestFaultsInATranslationAreFound(t *testing.T) {
	text := saytest.Text{Format: "**%s** has %d. See /stats."}
	for form, want := range map[string]string{
		"%[2]d para **%[1]s**. Veja /stats.": "",
		"":                                   "missing",
		"%d para **%s**. Veja /stats.":       "the placeholders differ",
		"**%s** tem %d. Veja /dados.":        "the commands differ",
		"%s tem %d. Veja /stats.":            "the markup differs",
	} {
		if got := faultOf(form, text); got != want {
			t.Errorf("%q: got %q, want %q", form, got, want)
		}
	}
}

func TestALocaleFindsItsLanguage(t *testing.T) {
	catalogue := saytest.Real(t)
	for locale, want := range map[string]string{"pt-BR": "Jogador 1", "es-419": "Jugador 1", "es-ES": "Jugador 1", "de": "Player 1", "": "Player 1"} {
		if got := catalogue.For(locale).Word(phrase.New("Player %d", 1)); got != want {
			t.Errorf("%q: got %q, want %q", locale, got, want)
		}
	}
}
