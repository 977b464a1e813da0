package commands_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
)

func speak(w *commandstest.World, languages say.Catalogue, locale string) {
	w.Languages, w.Locale = languages, locale
	w.Restart()
}

// study takes every course by guessing.
func (m *monkey) study() {
	for _, p := range problem.All() {
		for lesson := range course.Lessons(p) {
			page := m.Run(ada, "learn", options{"problem": {Text: strconv.Itoa(p.Number)}, "lesson": {Int: lesson + 1}})
			for heading := page.Title; page.Title == heading; {
				m.look(ada, page)
				button := page.Rows[0].Buttons[m.random.IntN(len(page.Rows[0].Buttons))]
				for _, b := range page.Enabled() {
					if strings.HasPrefix(b.ID, "learn.next") {
						button = b
					}
				}
				page = m.Send(ada, page.Press(button.ID))
			}
			m.look(ada, page)
		}
	}
}

// words returns all that can be read on a message.
func words(s shown) string {
	texts := []string{s.String()}
	for _, row := range s.Rows {
		texts = append(texts, row.Menu)
		for _, b := range row.Buttons {
			texts = append(texts, b.Label)
		}
	}
	if s.Picture != nil {
		texts = append(texts, s.Picture.Alt)
	}
	if s.Picture != nil && s.Picture.Text != nil {
		texts = append(texts, s.Picture.Text())
	}
	if s.Form != nil {
		texts = append(texts, s.Form.Title, s.Form.Label, s.Form.Placeholder)
	}
	return strings.Join(texts, "\n")
}

var (
	untranslated = regexp.MustCompile(strings.Join([]string{
		"(?s)```.*?```", "`[^`]*`", `lead\(`, "True|False|true|false|Alice|Tie", `predictbot:\S+`, // code, and what it returns or prints
		`<[^ >][^>]*>`, `https://\S+`, `UTC|\w*/[\w\\]+`, // mentions, links, zones and commands
		"Ada|Bob|Mod|Bait|none", `(Row|Easy|Medium|Hard|Expert)(”| -?\d)`, // names and titles
		"LeetCode|Predict the Winner|Stone Game V?I+|Python|Java(Script)?|English|Español|Português",
	}, "|"))
	englishWord = regexp.MustCompile(`.{0,30}[a-zA-Z]{3,}.{0,30}`)
)

func TestNoEnglishIsLeftInAMadeUpLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes every course, and plays every command")
	}
	m := newMonkey(t, 2)
	speak(m.World, saytest.MadeUp(t), "pt-BR")
	reported := map[string]bool{}
	m.check = func(s shown) {
		for _, found := range englishWord.FindAllString(untranslated.ReplaceAllString(words(s), ""), -1) {
			if !reported[found] {
				reported[found] = true
				t.Errorf("English is left: %s", found)
			}
		}
	}
	m.study()
	m.play()
	for _, s := range m.Publisher.Sent() {
		m.check(s)
	}
}

// The world holds each message to Discord's limits.
func TestEveryLanguagePlays(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes every course in every language")
	}
	t.Parallel()
	for i, language := range say.Languages()[1:] {
		t.Run(language.Name, func(t *testing.T) {
			m := newMonkey(t, uint64(3+i))
			speak(m.World, saytest.Real(t), language.Locales[0])
			m.check = func(s shown) {
				if strings.Contains(words(s), "%!") {
					t.Errorf("a placeholder does not fit its argument:\n%s", words(s))
				}
			}
			m.study()
			m.play()
		})
	}
}

func TestDefinitionsFitDiscordInEveryLanguage(t *testing.T) {
	const longest = 100
	catalogue := saytest.Real(t)
	for _, c := range commands.List() {
		texts := []phrase.Phrase{c.Description, c.Group}
		for _, option := range c.Options {
			texts = append(texts, option.Description)
			for _, choice := range option.Choices {
				texts = append(texts, choice.Name)
			}
		}
		for _, text := range texts {
			for locale, worded := range catalogue.Translations(text) {
				if utf8.RuneCountInString(worded) > longest {
					t.Errorf("/%s in %s has over %d characters: %s", c.Name, locale, longest, worded)
				}
			}
		}
	}
}

func TestEachReadsInTheirOwnLanguageAndAChannelInTheServers(t *testing.T) {
	w := commandstest.New(t)
	speak(w, saytest.Real(t), "en-US")
	ana := ada
	ana.Locale = "pt-BR"
	w.Run(mod, "settings", options{"language": {Text: "es"}, "channel": {ID: commandstest.Channel}})
	w.Run(ana, "quiz", nil).Button("Jugador 1")
	w.Click(ana, nextPost(w), "Jugar").Button("Jogador 1")
	w.Run(ana, "remind", typed("time", "18:00"))
	expectDMs(w, 7, "18:00", 2)[1].Has("Jogue em")
	w.Run(mod, "moderate log", nil).Has("Changed the settings")
}
