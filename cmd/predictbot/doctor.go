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
			fmt.Fprintln(out, setup.OK.Because("%s", version()).Line("Version"))
			config, file, err := loadConfig()
			if err != nil {
				fmt.Fprintln(out, setup.Fail.Because("%v", err).Line(".env"))
				return errors.New("the other checks need the settings; fix them, and run this again")
			}
			fmt.Fprintln(out, file.check().Line(".env"))
			return bot.Doctor(ctx, config, out)
		}),
	}
}

// check says where the settings came from.
func (file dotEnv) check() setup.Finding {
	overridden := strings.Join(file.overridden(), ", ")
	_, err := os.Stat(file.path + ".txt")
	savedAsText := err == nil // Notepad adds .txt, and Explorer hides it
	switch {
	case file.settings == nil && savedAsText:
		return setup.Warn.Because("%s.txt is not read; rename it to .env", file.path)
	case file.settings == nil:
		return setup.OK.Because("there is no %s, so the settings come from the environment alone", file.path)
	case overridden != "":
		return setup.Warn.Because("read %s, but the environment's %s wins; unset that to use the file's", file.path, overridden)
	default:
		return setup.OK.Because("read %s", file.path)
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
