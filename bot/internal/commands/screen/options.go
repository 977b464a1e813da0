package screen

import (
	"cmp"
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/zones"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/search"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// The longest texts that options take. Each is generous, so that a near miss
// reaches the code that can say what is wrong with it.
const (
	MaxWords = 200  // a title, date, time or zone
	MaxRow   = 2000 // a row to play
)

// named is the type of a value that members choose by name, such as a level.
type named interface {
	~string
	Phrase() phrase.Phrase
}

// Choices returns a list as an option's choices.
func Choices[T named](list []T) (choices []chat.Offer) {
	for _, entry := range list {
		choices = append(choices, chat.Offer{Value: string(entry), Name: entry.Phrase()})
	}
	return choices
}

// LevelOption returns the option that chooses a level.
func LevelOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "level", Type: chat.Text, Description: description, Choices: Choices(puzzles.Levels())}
}

// Level returns the level that was chosen, if any.
func Level(r *dispatch.Request) puzzles.Level { return puzzles.Level(r.Text("level")) }

// PuzzleOption returns the option that names a custom puzzle, for [CompletePuzzle].
func PuzzleOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "puzzle", Type: chat.Text, Description: description, Autocomplete: true, MaxLength: MaxWords}
}

// CompletePuzzle suggests titles. Only moderators may be offered hidden ones.
func CompletePuzzle(hidden bool) dispatch.Completer {
	return func(ctx context.Context, r *dispatch.Request, typed string) (choices []chat.Choice, err error) {
		found, err := r.Lists.SearchPuzzles(ctx, r.Caller, typed, hidden, chat.MaxChoices)
		if err != nil {
			return nil, err
		}
		for _, p := range found {
			name := md.Dotted(md.Plain(p.Title), p.Row.String())
			choices = append(choices, chat.Choice{Name: text.Shorten(name, 100), Value: search.PuzzleKey(p)})
		}
		return choices, nil
	}
}

// ZoneOption returns the option that names a time zone, for [CompleteZone].
func ZoneOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "timezone", Type: chat.Text, Description: description, Autocomplete: true, MaxLength: MaxWords}
}

// CompleteZone suggests zones by their name, or by the offset that they have now.
func CompleteZone(_ context.Context, r *dispatch.Request, typed string) (choices []chat.Choice, err error) {
	names := zones.WithOffset(typed, r.Caller.At, chat.MaxChoices)
	if len(names) == 0 {
		names = zones.Suggest(typed, chat.MaxChoices)
	}
	for _, name := range names {
		choices = append(choices, chat.Choice{Name: name, Value: name})
	}
	return choices, nil
}

// TimeOption returns the option that takes a time of day.
func TimeOption(description phrase.Phrase) chat.Option {
	return chat.Option{Name: "time", Type: chat.Text, Description: description, MaxLength: MaxWords}
}

// SetOption returns the option that names a set of puzzles.
func SetOption() chat.Option {
	description := phrase.New("Use all of this server's puzzles whose titles start with these words, such as Week 1")
	return chat.Option{Name: "puzzles", Type: chat.Text, Description: description, MaxLength: MaxWords}
}

// ProblemOption returns an option that names a problem.
func ProblemOption(name string, description phrase.Phrase) chat.Option {
	option := chat.Option{Name: name, Type: chat.Text, Description: description}
	for _, p := range problem.All() {
		option.Choices = append(option.Choices, chat.Offer{Value: strconv.Itoa(p.Number), Name: phrase.Verbatim(p.Title())})
	}
	return option
}

// Problem returns the problem that the option "problem" names, or else 486.
func Problem(r *dispatch.Request) *problem.Problem {
	number, _ := strconv.Atoi(r.Text("problem")) // the dispatcher has checked the choice
	return cmp.Or(problem.Numbered(number), problem.Main())
}

// A Parent is a moderators' command that has subcommands.
type Parent struct {
	Name        string
	Description phrase.Phrase
	Needs       chat.Permissions
}

// Subcommand returns one of the parent's subcommands, whose reply is private.
func (p Parent) Subcommand(name string, description phrase.Phrase, run dispatch.Handler, options []chat.Option) dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: p.Name + " " + name, Description: description, Group: p.Description, Needs: p.Needs, Options: options},
		Visibility: dispatch.Private,
		Run:        run,
	}
}

// Today returns today's date in UTC. It is only used to find the year in a typed date, so the zone does not matter.
func Today(r *dispatch.Request) puzzles.Date { return puzzles.DateOf(r.Caller.At) }

// DateOption returns an option that takes a typed date.
func DateOption(name string, description phrase.Phrase, required bool) chat.Option {
	return chat.Option{Name: name, Type: chat.Text, Description: description, Required: required, MaxLength: MaxWords}
}
