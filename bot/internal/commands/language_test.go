package commands_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/say/saytest"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/teach/problem"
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
		"(?s)```.*?```", "`[^`]*`", `lead\(`, "True|False|Alice|Tie", `predictbot:\S+`, // code, and what it returns or prints
		`<[^ >][^>]*>`, `https://\S+`, `UTC|\w*/[\w\\]+`, // mentions, links, zones and commands
		"Ada|Bob|Mod|Bait|none", `(Row|Easy|Medium|Hard|Expert)(”| -?\d)`, // names and titles
		"LeetCode|Predict the Winner|Stone Game V?I+|Python|Java(Script)?|English|Español|Português",
	}, "|"))
	englishWord = regexp.MustCompile(`.{0,30}[a-zA-Z]{3,}.{0,30}`)
)

func TestNoEnglishIsLeftInAMadeUpLanguage(t *testing.T) {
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
	t.Parallel()
	for i, tongue := range say.Tongues()[1:] {
		t.Run(tongue.Name, func(t *testing.T) {
			m := newMonkey(t, uint64(3+i))
			speak(m.World, saytest.Real(t), tongue.Locales[0])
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
