package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"predictbot/bot/internal/chat"
)

// readCommand reads a line such as /play numbers:1 5 233 7 private:true, and
// refuses what Discord's client would not let a member send.
func (c *Console) readCommand(r *chat.Request, line string) error {
	command, rest, err := c.findCommand(line)
	if err != nil {
		return err
	}
	typed, err := splitOptions(command, rest)
	if err != nil {
		return err
	}
	r.Command, r.Options = command.Name, map[string]chat.Value{}
	for _, t := range typed {
		r.Options[t.option.Name], err = c.value(t.option, t.text)
		if err != nil {
			return fmt.Errorf("%s %w", t.option.Name, err)
		}
	}
	for _, option := range command.Options {
		_, given := r.Options[option.Name]
		if option.Required && !given {
			return fmt.Errorf("/%s needs %s. %s", command.Name, option.Name, usage(command))
		}
	}
	return nil
}

func (c *Console) findCommand(line string) (command chat.Command, rest string, err error) {
	line = strings.Join(strings.Fields(line), " ")
	first, _, _ := strings.Cut(line, " ")
	var related []string
	for _, command := range c.commands {
		rest, ok := strings.CutPrefix(line+" ", "/"+command.Name+" ")
		if ok {
			return command, strings.TrimSpace(rest), nil
		}
		if strings.HasPrefix("/"+command.Name, first) {
			related = append(related, "/"+command.Name)
		}
	}
	if len(related) == 0 {
		related = []string{"/help"}
	}
	return command, "", fmt.Errorf("that is no command. Try %s", strings.Join(related, ", "))
}

type typedOption struct {
	option chat.Option
	text   string
}

var optionName = regexp.MustCompile(`(?:^| )([a-z_-]+):`)

// splitOptions cuts text at the command's option names. Text before any name
// goes to the first option that is required.
func splitOptions(command chat.Command, text string) (typed []typedOption, err error) {
	end := len(text)
	for _, at := range slices.Backward(optionName.FindAllStringSubmatchIndex(text, -1)) {
		name := text[at[2]:at[3]]
		i := slices.IndexFunc(command.Options, func(o chat.Option) bool { return o.Name == name })
		if i >= 0 {
			typed = append(typed, typedOption{command.Options[i], strings.TrimSpace(text[at[1]:end])})
			end = at[0]
		}
	}
	if end > 0 {
		if len(command.Options) == 0 || !command.Options[0].Required {
			return nil, fmt.Errorf("%q is not an option. %s", text[:end], usage(command))
		}
		typed = append(typed, typedOption{command.Options[0], text[:end]})
	}
	slices.Reverse(typed)
	return typed, nil
}

func usage(command chat.Command) string {
	words := []string{"Type /" + command.Name}
	for _, option := range command.Options {
		if option.Required {
			words = append(words, option.Name+":…")
		} else {
			words = append(words, "["+option.Name+":…]")
		}
	}
	return strings.Join(words, " ")
}

func (c *Console) value(option chat.Option, text string) (v chat.Value, err error) {
	if text == "" {
		return v, errors.New("needs a value after the colon")
	}
	name := strings.TrimLeft(text, "@#")
	switch option.Type {
	case chat.Text:
		v.Text, err = readText(option, text)
	case chat.Integer:
		v.Int, err = strconv.Atoi(text)
		if err != nil || v.Int < option.Min || v.Int > option.Max {
			err = fmt.Errorf("is a whole number from %d to %d", option.Min, option.Max)
		}
	case chat.Boolean:
		v.Bool, err = strconv.ParseBool(text)
		if err != nil {
			err = errors.New("is true or false")
		}
	case chat.Member:
		v.User = c.user(name)
	case chat.Channel:
		v.ID, v.Bot = c.idOf(name), new(everyPermission)
	case chat.Role:
		v.Role = plainRole()
		v.ID, err = c.role(name)
	case chat.Attachment:
		v.Text = strings.Trim(text, `"'`)
		v.Open = func(context.Context) (io.ReadCloser, error) { return os.Open(v.Text) }
	}
	return v, err
}

func readText(option chat.Option, text string) (string, error) {
	if option.Choices != nil {
		choice := strings.ToLower(text)
		if !slices.Contains(option.Values(), choice) {
			return "", fmt.Errorf("is one of %s", strings.Join(option.Values(), ", "))
		}
		return choice, nil
	}
	text = strings.ToValidUTF8(text, "?")
	if option.MaxLength > 0 && utf8.RuneCountInString(text) > option.MaxLength {
		return "", fmt.Errorf("takes %d characters at most", option.MaxLength)
	}
	return text, nil
}
