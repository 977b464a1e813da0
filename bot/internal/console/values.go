package console

import (
	"cmp"
	"context"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
)

// value reads what was typed after an option's colon.
func (c *Console) value(option chat.Option, typed string) (chat.Value, error) {
	if typed == "" {
		return chat.Value{}, phrase.Errorf("The option “%s” needs a value after the colon.", option.Name)
	}
	if value, found := valueOf(c.suggested[option.Name], typed); found && option.Autocomplete {
		typed = value
	}
	name := strings.TrimLeft(typed, "@#")
	switch option.Type {
	case chat.Integer:
		return readInteger(option, typed)
	case chat.Boolean:
		return readBoolean(option, typed)
	case chat.Member:
		return chat.Value{User: c.user(name)}, nil
	case chat.Channel:
		return chat.Value{ID: c.idOf(name), Bot: new(everyPermission)}, nil
	case chat.Role:
		return c.readRole(name)
	case chat.Attachment:
		return readPath(strings.Trim(typed, `"'`))
	default:
		if option.Choices != nil {
			return c.readChoice(option, typed)
		}
		return readText(option, typed)
	}
}

// valueOf returns the value of the choice that was typed, by its value or by its name.
func valueOf(choices []chat.Choice, typed string) (value string, found bool) {
	typed = typeable(typed)
	for _, choice := range choices {
		if typeable(choice.Value) == typed {
			return choice.Value, true
		}
	}
	for _, choice := range choices {
		if typeable(choice.Name) == typed {
			return choice.Value, true
		}
	}
	return "", false
}

// choices returns an option's fixed choices, named in the console's language.
func (c *Console) choices(option chat.Option) []chat.Choice {
	choices := make([]chat.Choice, len(option.Choices))
	for i, offer := range option.Choices {
		choices[i] = chat.Choice{Name: cmp.Or(c.language.Word(offer.Name), offer.Value), Value: offer.Value}
	}
	return choices
}

func (c *Console) readChoice(option chat.Option, typed string) (chat.Value, error) {
	choices := c.choices(option)
	if value, found := valueOf(choices, typed); found {
		return chat.Value{Text: value}, nil
	}
	var names []string
	for _, choice := range choices {
		names = append(names, "“"+choice.Name+"”")
	}
	return chat.Value{}, phrase.Errorf("The option “%s” must be %v.", option.Name, c.language.Or(names...))
}

func readText(option chat.Option, typed string) (chat.Value, error) {
	typed = strings.ToValidUTF8(typed, "?")
	if option.MaxLength > 0 && utf8.RuneCountInString(typed) > option.MaxLength {
		return chat.Value{}, phrase.Errorf("The option “%s” takes %d characters at most.", option.Name, option.MaxLength)
	}
	return chat.Value{Text: typed}, nil
}

func readInteger(option chat.Option, typed string) (chat.Value, error) {
	number, err := strconv.Atoi(typed)
	if err != nil || number < option.Min || number > option.Max {
		return chat.Value{}, phrase.Errorf("The option “%s” must be a whole number from %d to %d.", option.Name, option.Min, option.Max)
	}
	return chat.Value{Int: number}, nil
}

func readBoolean(option chat.Option, typed string) (chat.Value, error) {
	on, err := strconv.ParseBool(typed)
	if err != nil {
		return chat.Value{}, phrase.Errorf("The option “%s” must be %v.", option.Name, phrase.Or(phrase.Verbatim("“true”"), phrase.Verbatim("“false”")))
	}
	return chat.Value{Bool: on}, nil
}

// readPath returns an attachment, having checked that the file exists.
func readPath(path string) (chat.Value, error) {
	info, err := os.Stat(path)
	if err != nil {
		return chat.Value{}, phrase.Errorf("I can't find the file “%s”. Check its name and its folder.", path)
	}
	if info.IsDir() {
		return chat.Value{}, phrase.Errorf("“%s” is a folder. Give the path of a file.", path)
	}
	open := func(context.Context) (io.ReadCloser, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, phrase.Errorf("the file “%s” can't be opened; check that you may read it", path)
		}
		return file, nil
	}
	return chat.Value{Text: path, Open: open}, nil
}
