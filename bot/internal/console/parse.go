package console

import (
	"regexp"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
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
			return err
		}
	}
	for _, option := range command.Options {
		_, given := r.Options[option.Name]
		if option.Required && !given {
			return phrase.Errorf("The option “%s” is missing. Type: %s", option.Name, usage(command))
		}
	}
	return nil
}

func (c *Console) findCommand(line string) (command chat.Command, rest string, err error) {
	line = strings.Join(strings.Fields(line), " ")
	first, _, _ := strings.Cut(line, " ")
	var related []phrase.Phrase
	for _, command := range c.commands {
		rest, ok := strings.CutPrefix(line+" ", "/"+command.Name+" ")
		if ok {
			return command, strings.TrimSpace(rest), nil
		}
		if strings.HasPrefix("/"+command.Name, first) {
			related = append(related, phrase.Verbatim("/"+command.Name))
		}
	}
	if len(related) == 0 {
		related = append(related, phrase.Verbatim("/help"))
	}
	return command, "", phrase.Errorf("There is no such command. Try %v.", phrase.Or(related...))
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
			return nil, phrase.Errorf("“%s” is not an option of this command. Type: %s", text[:end], usage(command))
		}
		typed = append(typed, typedOption{command.Options[0], text[:end]})
	}
	slices.Reverse(typed)
	return typed, nil
}

// usage returns how a command is typed, such as "/solve numbers:… [problem:…]".
func usage(command chat.Command) string {
	words := []string{"/" + command.Name}
	for _, option := range command.Options {
		if option.Required {
			words = append(words, option.Name+":…")
		} else {
			words = append(words, "["+option.Name+":…]")
		}
	}
	return strings.Join(words, " ")
}
