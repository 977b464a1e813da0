package main

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"predictbot/bot"
	"predictbot/internal/setup"
	"predictbot/internal/text"
)

// A dotEnv is the .env file of the working folder.
type dotEnv struct {
	path     string
	settings map[string]string // nil if there is no such file
}

// loadConfig reads the settings from the environment, and then from the .env that it also returns.
func loadConfig() (bot.Config, dotEnv, error) {
	file, err := readDotEnv()
	if err != nil {
		return bot.Config{}, dotEnv{}, err
	}
	config, err := bot.LoadConfig(func(name string) string { return cmp.Or(os.Getenv(name), file.settings[name]) })
	return config, file, err
}

// lostBackslash matches a Windows path in double quotes, where a lone backslash is an
// escape: "C:\bots\data.db" is read as C:botsdata.db, which would be a new database.
var lostBackslash = regexp.MustCompile(`(?m)^\s*(export\s+)?DATABASE_URL\s*[=:]\s*"([^"\\]|\\[\\"$])*\\[^\\"$]`)

func readDotEnv() (dotEnv, error) {
	path, err := filepath.Abs(".env")
	if err != nil {
		return dotEnv{}, err
	}
	content, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return dotEnv{path: path}, nil
	}
	if err != nil {
		return dotEnv{}, setup.Faultf("%w; run this in the bot's folder, as a user who may read .env", err)
	}
	settings, err := godotenv.Unmarshal(content)
	if err != nil {
		return dotEnv{}, malformed(path, content)
	}
	if os.Getenv("DATABASE_URL") == "" && lostBackslash.MatchString(content) {
		return dotEnv{}, setup.Faultf("DATABASE_URL in %s has a backslash between double quotes, "+
			"where it is lost or makes a control character; use single quotes", path)
	}
	return dotEnv{path: path, settings: settings}, nil
}

// malformed replaces godotenv's error, which would quote the file with its token.
func malformed(path, content string) error {
	for i, line := range strings.Split(content, "\n") {
		if _, err := godotenv.Unmarshal(line + "\n"); err != nil {
			return setup.Faultf("%s line %d is not of the form NAME=value", path, i+1)
		}
	}
	return setup.Faultf("%s has a line that is not of the form NAME=value", path)
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(text.Decode(file))
	return string(data), err
}
