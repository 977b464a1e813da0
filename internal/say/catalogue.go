package say

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext"

	"predictbot/internal/phrase"
)

const english = "en"

// Locales holds the program's own PO files, for [Load].
//
//go:embed locales/*.po
var Locales embed.FS

// A Catalogue is the languages that the bot speaks. The zero Catalogue has English alone.
type Catalogue struct{ languages map[string]Language }

// Load reads each file locales/CODE.po as the language of that code. A text that
// a file lacks, leaves empty or marks as fuzzy is shown in English.
func Load(files fs.FS) (Catalogue, error) {
	names, err := fs.Glob(files, "locales/*.po")
	if err != nil {
		return Catalogue{}, err
	}
	languages := map[string]Language{}
	for _, name := range names {
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return Catalogue{}, err
		}
		po := gotext.NewPo()
		po.Parse(DropFuzzy(content))
		code := strings.TrimSuffix(path.Base(name), ".po")
		languages[code] = Language{code: code, po: po.GetDomain()}
	}
	return Catalogue{languages}, nil
}

// DropFuzzy returns a PO file without the translations that are marked as fuzzy. Such a
// translation was made for other English, and gotext would serve it like any other.
// The first entry is the file's header, and is kept even if it is marked.
func DropFuzzy(po []byte) []byte {
	var kept []byte
	var nextIsFuzzy, isFuzzy, inTranslation, pastHeader bool
	for line := range strings.Lines(string(po)) {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "#,") && strings.Contains(trimmed, "fuzzy"):
			nextIsFuzzy = true
		case strings.HasPrefix(trimmed, "#~"): // an obsolete entry, which any mark above it belongs to
			nextIsFuzzy = false
		case strings.HasPrefix(trimmed, "msgstr"):
			inTranslation = true
		case strings.HasPrefix(trimmed, "msgctxt"), strings.HasPrefix(trimmed, "msgid_plural"):
			inTranslation = false
		case strings.HasPrefix(trimmed, "msgid"):
			isFuzzy = nextIsFuzzy && pastHeader
			nextIsFuzzy, inTranslation, pastHeader = false, false, true
		}
		if !isFuzzy || !inTranslation {
			kept = append(kept, line...)
		}
	}
	return kept
}

// For returns the language of a code or of a locale of Discord's, such as "pt-BR".
// Any that the catalogue lacks gets English.
func (c Catalogue) For(locale string) Language {
	code, _, _ := strings.Cut(locale, "-")
	return c.languages[code]
}

// Codes returns the code of every language, English first.
func (c Catalogue) Codes() []string {
	return append([]string{english}, slices.Sorted(maps.Keys(c.languages))...)
}

// A LanguageInfo names a language that the bot speaks, and lists the locales by which Discord knows it.
type LanguageInfo struct {
	Code, Name string
	Locales    []string
}

// Languages returns every language, English first. A new one is a line here, and a file in the folder locales.
func Languages() []LanguageInfo {
	return []LanguageInfo{
		{english, "English", nil},
		{"es", "Español", []string{"es-ES", "es-419"}},
		{"pt", "Português", []string{"pt-BR"}},
	}
}

// LanguageOf returns the language of a code or a locale, or English if the bot does not speak it.
func LanguageOf(locale string) LanguageInfo {
	code, _, _ := strings.Cut(locale, "-")
	i := slices.IndexFunc(Languages(), func(language LanguageInfo) bool { return language.Code == code })
	return Languages()[max(i, 0)]
}

// Translations returns a phrase in each of Discord's locales that the catalogue has a language for.
func (c Catalogue) Translations(p phrase.Phrase) map[string]string {
	texts := map[string]string{}
	for _, language := range Languages() {
		for _, locale := range language.Locales {
			texts[locale] = c.For(language.Code).Word(p)
		}
	}
	return texts
}
