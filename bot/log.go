package bot

import (
	"errors"
	"io"
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"strings"

	"predictbot/internal/setup"
)

// A redactor keeps secrets out of text. Nothing is meant to log one; this is
// for an error from a library or a proxy that quotes one anyway.
type redactor struct{ secrets *regexp.Regexp }

func newRedactor(c Config) redactor {
	const interactionToken = `aW50ZXJhY3Rpb246[\w=-]*` // "interaction:" in base64
	secrets, patterns := []string{c.token()}, []string{interactionToken}
	database, err := url.Parse(c.DatabaseURL)
	if err == nil {
		password, _ := database.User.Password()
		secrets = append(secrets, password, url.QueryEscape(password), database.Query().Get("password"))
	}
	for _, secret := range secrets {
		if secret != "" {
			patterns = append(patterns, regexp.QuoteMeta(strings.ToValidUTF8(secret, "")))
		}
	}
	return redactor{regexp.MustCompile(strings.Join(patterns, "|"))}
}

func (r redactor) clean(text string) string {
	return r.secrets.ReplaceAllLiteralString(text, "[secret]")
}

// cleanError returns err itself if it holds no secret.
func (r redactor) cleanError(err error) error {
	clean := r.clean(err.Error())
	switch {
	case clean == err.Error():
		return err
	case setup.IsFault(err):
		return setup.Faultf("%s", clean)
	default:
		return errors.New(clean)
	}
}

func newLogger(c Config) *slog.Logger {
	var out io.Writer = os.Stderr
	if c.Log != nil {
		out = c.Log
	}
	r := newRedactor(c)
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{
		Level: c.LogLevel,
		ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
			kind := a.Value.Kind()
			if kind == slog.KindString || kind == slog.KindAny {
				a.Value = slog.StringValue(r.clean(a.Value.String()))
			}
			return a
		},
	}))
}
