package say_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
)

var update = flag.Bool("update", false, "write the template from the source, and merge it into each PO file with msgmerge")

const templatePath = "locales/predictbot.pot"

const templateHeader = `# Every text of predictbot. Don't edit this file: go test ./internal/say -update writes it.
msgid ""
msgstr ""
"Project-Id-Version: predictbot\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
`

func template(texts []saytest.Text) string {
	return templateHeader + saytest.Entries(texts, func(saytest.Text) []string { return []string{"", ""} })
}

var sourceReference = regexp.MustCompile(`(?m)^#:.*\n`)

// entriesOf returns a template's entries without their order and their files, so that moving code changes nothing.
func entriesOf(template string) []string {
	entries := strings.Split(strings.TrimSpace(sourceReference.ReplaceAllString(template, "")), "\n\n")
	slices.Sort(entries)
	return entries
}

// updateFolder writes the template in root's folder locales, and merges it into each PO file there.
func updateFolder(t *testing.T, root string, texts []saytest.Text) {
	pot := filepath.Join(root, templatePath)
	if err := os.WriteFile(pot, []byte(template(texts)), 0o600); err != nil {
		t.Fatal(err)
	}
	files, err := filepath.Glob(filepath.Join(root, "locales", "*.po"))
	if err != nil {
		t.Fatal(err)
	}
	for _, po := range files {
		merge := exec.CommandContext(t.Context(), "msgmerge", "--quiet", "--previous", "--no-wrap", "--output-file", po, po, pot)
		if output, err := merge.CombinedOutput(); err != nil {
			t.Fatalf("updating %s needs msgmerge, from GNU gettext: %v\n%s", po, err, output)
		}
	}
}

const rewordedSource = `package game

func screen() {
	l.Say("Resign")
	// Translators: %d is the number
	// at the left end.
	l.Say("Take the left number (%d) now")
}
`

const translatedBefore = `msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

# Not "demitir-se".
msgid "Resign"
msgstr "Desistir"

# Keep it short.
msgid "Take the left number (%d)"
msgstr "Esquerda (%d)"
`

func TestAnUpdateKeepsCommentsAndOldTranslations(t *testing.T) {
	if _, err := exec.LookPath("msgmerge"); err != nil && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all" {
		t.Skip("msgmerge is not installed")
	}
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{pathOf("pt"): {Data: []byte(translatedBefore)}}); err != nil {
		t.Fatal(err)
	}
	updateFolder(t, root, saytest.TextsOf(t, fstest.MapFS{"game.go": {Data: []byte(rewordedSource)}}))

	const entry = "#. %d is the number at the left end.\n#: game.go\n#, go-format\nmsgid \"Take the left number (%d) now\"\n"
	if pot := readFile(t, filepath.Join(root, templatePath)); !strings.Contains(pot, entry) {
		t.Errorf("the template lacks\n%s\nin\n%s", entry, pot)
	}
	po := readFile(t, filepath.Join(root, pathOf("pt")))
	for _, want := range []string{
		`# Not "demitir-se".`, "# Keep it short.\n#. %d is the number at the left end.", "#, fuzzy",
		`#| msgid "Take the left number (%d)"`, "now\"\nmsgstr \"Esquerda (%d)\"",
	} {
		if !strings.Contains(po, want) {
			t.Errorf("the updated file lacks %q:\n%s", want, po)
		}
	}

	catalogue, err := say.Load(os.DirFS(root))
	if err != nil {
		t.Fatal(err)
	}
	pt := catalogue.For("pt")
	expect(t, pt.Say("Resign"), "Desistir")
	expect(t, pt.Say("Take the left number (%d) now", 7), "Take the left number (7) now")
}
