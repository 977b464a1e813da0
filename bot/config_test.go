package bot

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"predictbot/internal/setup"
)

func TestBadSettingsAreNamed(t *testing.T) {
	for _, settings := range []string{
		"DISCORD_TOKEN=", "DISCORD_TOKEN=two words", "DISCORD_API_URL=example", "DISCORD_GUILD_ID=My server", "HTTP_ADDR=8080", "LOG_LEVEL=loud",
		"HTTP_ADDR=:$PORT", "HTTP_ADDR=:80800", "DATABASE_URL=C:bots\new\rows.db", "DATABASE_URL=C:\temp.db", "DISCORD_TOKEN=a\x7fb",
		"SHARD_COUNT=0", "SHARD_IDS=0", "SHARD_IDS=a;SHARD_COUNT=2", "SHARD_IDS=0,2;SHARD_COUNT=2", "SHARD_IDS=-1;SHARD_COUNT=2", "SHARD_IDS=1,1;SHARD_COUNT=2",
	} {
		env := map[string]string{"DISCORD_TOKEN": "a.b.c"}
		for setting := range strings.SplitSeq(settings, ";") {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		config, err := LoadConfig(func(name string) string { return env[name] })
		if err == nil {
			err = config.validate()
		}
		name, _, _ := strings.Cut(settings, "=")
		if !setup.IsFault(err) || !strings.HasPrefix(err.Error(), name) {
			t.Errorf("%s: %v", settings, err)
		}
	}
}

func TestTokensAsPeoplePasteThem(t *testing.T) {
	for _, pasted := range []string{"a.b.c", " a.b.c\r", `"a.b.c"`, "'Bot a.b.c'", "bot  a.b.c", "Bot “a.b.c”"} {
		if got := (Config{Token: pasted}).token(); got != "a.b.c" {
			t.Errorf("%q: got %q", pasted, got)
		}
	}
}

func TestSecretsStayOutOfTheLog(t *testing.T) {
	var out strings.Builder
	log := newLogger(Config{Token: "Bot a.b.c", DatabaseURL: "postgres://me:hunter%402@127.0.0.1/bot", Log: &out, LogLevel: slog.LevelDebug})
	log.Debug("a.b.c", "error", errors.New("hunter@2 or hunter%402"), "url", "/webhooks/1/aW50ZXJhY3Rpb246MTIz/messages")
	if got := out.String(); strings.Count(got, "[secret]") != 4 || strings.Contains(got, "hunter") || strings.Contains(got, "MTIz") {
		t.Fatal(got)
	}
}

func TestAFaultStaysOneWhenItsSecretIsHidden(t *testing.T) {
	hide := newRedactor(Config{Token: "a.b.c"}).cleanError
	fault, other := hide(setup.Faultf("bad a.b.c")), hide(errors.New("bad a.b.c"))
	if !setup.IsFault(fault) || setup.IsFault(other) || fault.Error() != "bad [secret]" || other.Error() != "bad [secret]" {
		t.Fatal(fault, other)
	}
}
