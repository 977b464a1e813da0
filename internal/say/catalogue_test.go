package say_test

import (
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

// A poFile is the translations of one language that members are shown.
type poFile struct {
	plurals   int
	byContext map[string]map[string]*gotext.Translation
}

var pluralCount = regexp.MustCompile(`nplurals=(\d)`)

func pathOf(code string) string { return "locales/" + code + ".po" }

func readPO(t *testing.T, path string) poFile {
	po := gotext.NewPo()
	po.Parse(say.DropFuzzy([]byte(readFile(t, path))))
	count := pluralCount.FindStringSubmatch(po.PluralForms)
	if count == nil {
		t.Fatalf("%s has no Plural-Forms in its header", path)
	}
	file := poFile{plurals: int(count[1][0] - '0'), byContext: po.GetDomain().GetCtxTranslations()}
	file.byContext[""] = po.GetDomain().GetTranslations()
	return file
}

func readFile(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// forms returns a text's translation, or one for each plural form. Those that are missing or fuzzy are empty.
func (f poFile) forms(text saytest.Text) []string {
	forms := make([]string, 1)
	if text.Plural != "" {
		forms = make([]string, f.plurals)
	}
	entry := f.byContext[text.Context][text.Format]
	if entry != nil && entry.PluralID == text.Plural {
		for i := range forms {
			forms[i] = entry.Trs[i]
		}
	}
	return forms
}

// This is the only test that needs every text translated. Any other language may be partial.
func TestPortugueseAndSpanishAreComplete(t *testing.T) {
	texts := saytest.Texts(t)
	if *update {
		updateFolder(t, ".", texts)
	}
	if !slices.Equal(entriesOf(readFile(t, templatePath)), entriesOf(template(texts))) {
		t.Errorf("%s is out of date: run go test ./internal/say -update", templatePath)
	}
	for _, code := range []string{"pt", "es"} {
		file := readPO(t, pathOf(code))
		var missing []string
		for _, text := range texts {
			if slices.Contains(file.forms(text), "") {
				missing = append(missing, text.Format)
			}
		}
		if len(missing) > 0 {
			t.Errorf("%s has %d texts that are missing or fuzzy, such as %q", pathOf(code), len(missing), missing[:min(len(missing), 3)])
		}
	}
}

func TestEveryTranslationFitsItsEnglish(t *testing.T) {
	texts := saytest.Texts(t)
	for _, code := range saytest.Real(t).Codes()[1:] {
		file := readPO(t, pathOf(code))
		for _, text := range texts {
			for _, form := range file.forms(text) {
				if fault := faultOf(form, text); fault != "" {
					t.Errorf("%s: %s: %q for %q", pathOf(code), fault, form, text.Format)
				}
			}
		}
	}
}

func TestEveryLanguageHasAFileAndEveryFileALanguage(t *testing.T) {
	var listed []string
	for _, language := range say.Languages() {
		listed = append(listed, language.Code)
	}
	slices.Sort(listed[1:])
	if files := saytest.Real(t).Codes(); !slices.Equal(files, listed) {
		t.Errorf("the files are for %v, but catalogue.go lists %v", files, listed)
	}
}

// In Spanish, "y" means "and", so "x and z" beside a number named y comes out as "x y z".
func TestNoTextHasAVariableNamedY(t *testing.T) {
	code, variable := regexp.MustCompile("`[^`]*`"), regexp.MustCompile(`(^|\s)y($|[\s.,])`)
	for _, text := range saytest.Texts(t) {
		if variable.MatchString(code.ReplaceAllString(text.Format, "code")) {
			t.Errorf("%s: use another letter than y in %q", text.File, text.Format)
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
	case form == "": // the English is shown
		return ""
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
		"":                                   "",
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
