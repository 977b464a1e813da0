package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"predictbot/bot"
	"predictbot/internal/setup"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the settings, the database and the Discord application",
		Long: "Check the settings, the database and the Discord application, and print the invite link.\n" +
			"It changes nothing, and fails if the bot could not work. Run it in the bot's folder, as the bot's user.",
		Args: takes(0),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			out := cmd.OutOrStdout()
			fmt.Fprintln(out, setup.Findingf(setup.OK, "Version", "%s", version()))
			config, finding := checkSettings()
			fmt.Fprintln(out, finding)
			if finding.Grade == setup.Fail {
				return errors.New("the other checks need the settings; fix them, and run this again")
			}
			return bot.Doctor(ctx, config, out)
		}),
	}
}

// checkSettings loads the settings, and says where they came from.
func checkSettings() (bot.Config, setup.Finding) {
	const subject = ".env"
	file, err := readDotEnv()
	if err != nil {
		return bot.Config{}, setup.Findingf(setup.Fail, subject, "%v", err)
	}
	config, err := file.config()
	if err != nil {
		return bot.Config{}, setup.Findingf(setup.Fail, subject, "%v", err)
	}

	overridden := strings.Join(file.overridden(), ", ")
	_, err = os.Stat(file.path + ".txt")
	savedAsText := err == nil // Notepad adds .txt, and Explorer hides it
	switch {
	case file.settings == nil && savedAsText:
		return config, setup.Findingf(setup.Warn, subject, "%s.txt is not read; rename it to .env", file.path)
	case file.settings == nil:
		return config, setup.Findingf(setup.OK, subject, "there is no %s, so the settings come from the environment alone", file.path)
	case overridden != "":
		return config, setup.Findingf(setup.Warn, subject, "read %s, but the environment's %s wins; unset that to use the file's", file.path, overridden)
	default:
		return config, setup.Findingf(setup.OK, subject, "read %s", file.path)
	}
}

// overridden returns the file's settings to which the environment gives other values.
func (file dotEnv) overridden() (names []string) {
	for _, name := range setup.Settings() {
		inFile, inEnvironment := file.settings[name], os.Getenv(name)
		if inFile != "" && inEnvironment != "" && inFile != inEnvironment {
			names = append(names, name)
		}
	}
	return names
}
