package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"predictbot/bot"
	"predictbot/internal/setup"
)

// loadFrom loads the settings from a .env alone.
func loadFrom(t *testing.T, text string) (bot.Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range setup.Settings() {
		t.Setenv(name, "")
	}
	if err := os.WriteFile(".env", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	config, _, err := loadConfig()
	return config, err
}

func TestDotEnvAsWindowsSavesIt(t *testing.T) {
	const text = "# settings\r\nDISCORD_TOKEN = \"a.b.c\"\r\nDATABASE_URL=C:\\bots\\new.db\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeff" + text, utf16} {
		got, err := loadFrom(t, saved)
		if got.Token != "a.b.c" || got.DatabaseURL != `C:\bots\new.db` {
			t.Errorf("%q: got %+v, %v", saved, got, err)
		}
	}
}

func TestAWindowsPathIsKeptOrRefused(t *testing.T) {
	for _, kept := range []string{
		`DATABASE_URL=C:\bots\new\rows.db`, `DATABASE_URL='C:\bots\new\rows.db'`, `DATABASE_URL="C:\\bots\\new\\rows.db" # not "C:\old"`,
		`#DATABASE_URL="C:\old.db"` + "\n" + `ANOTHER_PROGRAMS="a\nb"` + "\n" + `DATABASE_URL=C:\bots\new\rows.db`,
	} {
		got, err := loadFrom(t, kept)
		if got.DatabaseURL != `C:\bots\new\rows.db` {
			t.Errorf("%s: got %q, %v", kept, got.DatabaseURL, err)
		}
	}
	for _, refused := range []string{
		`DATABASE_URL="C:\bots\new\rows.db"`, `DATABASE_URL="C:\bots\data.db"`, `export DATABASE_URL = "\new.db"`,
		`DATABASE_URL="\\server\bots.db"`, `DISCORD_API_URL="http://127.0.0.1:1\napi"`,
	} {
		_, err := loadFrom(t, refused)
		if !setup.IsFault(err) || !strings.Contains(err.Error(), "single quotes") {
			t.Errorf("%s: %v", refused, err)
		}
	}
}

func TestTheExampleHasEverySetting(t *testing.T) {
	example, err := readText("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, match := range regexp.MustCompile(`(?m)^#?(\w+)=`).FindAllStringSubmatch(example, -1) {
		names = append(names, match[1])
	}
	if !slices.Equal(names, setup.Settings()) {
		t.Fatal(names)
	}
}
