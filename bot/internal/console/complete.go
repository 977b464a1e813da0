package console

import (
	"context"
	"slices"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/text"
)

// complete returns the lines that Tab could turn line into: with a command's
// name, an option's name, a choice, or what autocomplete suggests.
func (c *Console) complete(line string) (lines []string) {
	offer := func(typed, whole string) {
		if strings.HasPrefix(whole, typed) {
			lines = append(lines, strings.TrimSuffix(line, typed)+whole)
		}
	}
	command, rest, err := c.findCommand(line)
	inCommandName := err != nil || !strings.Contains(line, " ")
	if inCommandName {
		for _, command := range c.commands {
			offer(line, "/"+command.Name+" ")
		}
		return lines
	}

	typed, _ := splitOptions(command, rest) // half an option's name is no error here
	if len(typed) > 0 && !strings.HasSuffix(line, " ") {
		last := typed[len(typed)-1]
		for _, choice := range c.choices(last.option) {
			if strings.HasPrefix(choice.Value, last.text) {
				offer(last.text, choice.Value+" ")
			} else {
				offer(last.text, choice.Name+" ")
			}
		}
		switch suggestions := c.suggestions(command, last); {
		case len(suggestions) == 1:
			return []string{strings.TrimSuffix(line, last.text) + suggestions[0].Value + " "}
		case len(suggestions) > 1:
			c.showSuggestions(last.option, suggestions)
			return nil
		}
	}
	if len(lines) > 0 {
		return lines
	}
	for _, option := range command.Options {
		if !slices.ContainsFunc(typed, func(t typedOption) bool { return t.option.Name == option.Name }) {
			offer(line[strings.LastIndex(line, " ")+1:], option.Name+":")
		}
	}
	return lines
}

func (c *Console) suggestions(command chat.Command, typed typedOption) []chat.Choice {
	if !typed.option.Autocomplete {
		return nil
	}
	c.mu.Lock()
	r := c.request()
	c.mu.Unlock()
	r.Kind, r.Command, r.Focused = chat.Completing, command.Name, typed.option.Name
	r.Options = map[string]chat.Value{r.Focused: {Text: typed.text}}
	out := &responder{console: c, request: r}
	c.handle(context.Background(), r, out)
	return out.choices
}

// showSuggestions prints the suggestions' names, each of which the option then accepts.
func (c *Console) showSuggestions(option chat.Option, suggestions []chat.Choice) {
	c.suggested[option.Name] = suggestions
	var names []string
	for _, choice := range suggestions {
		names = append(names, text.Printable(choice.Name))
	}
	c.terminal.Println(c.terminal.paint(dim, strings.Join(names, "\n")))
}
