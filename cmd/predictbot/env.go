package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"predictbot/bot"
)

// loadConfig reads the settings from the environment, and then from .env.
func loadConfig() (bot.Config, error) {
	file, err := readDotEnv(".env")
	if err != nil {
		return bot.Config{}, err
	}
	return bot.LoadConfig(func(name string) string { return cmp.Or(os.Getenv(name), file[name]) })
}

func readDotEnv(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(decoded(file))
	if err != nil {
		return nil, err
	}
	settings, err := godotenv.UnmarshalBytes(data)
	if err == nil {
		return settings, nil
	}
	// godotenv's error quotes the file, token included, so only the line's number is told.
	for i, line := range strings.Split(string(data), "\n") {
		if _, err := godotenv.Unmarshal(line + "\n"); err != nil {
			return nil, fmt.Errorf("%s line %d is not of the form NAME=value", path, i+1)
		}
	}
	return nil, fmt.Errorf("%s has a line that is not of the form NAME=value", path)
}

// decoded reads UTF-8, or what a byte order mark announces: Notepad and PowerShell write those.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
