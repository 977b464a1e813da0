package trainer

import (
	"cmp"
	"math/rand/v2"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A theme round practises one idea. The theme is kept as the round's title.
func themeKind() kind {
	return kind{
		start:    startTheme,
		finish:   reviewIfMissed,
		next:     nextOnTheme,
		describe: describeTheme,
	}
}

func startTheme(a *usecase.Action, want Wanted) (Round, error) {
	l, err := ladderOf(want.Mode)
	if err != nil {
		return Round{}, err
	}
	level := cmp.Or(want.Level, l.levelOf(a.Self))
	row, err := a.Deal(string(level), func(random *rand.Rand) puzzles.Row { return l.themed(random, want.Theme, level) })
	if err != nil {
		return Round{}, err
	}
	return addOnce(a, store.Round{
		Mode: want.Mode, Source: SourceTheme, Level: level, LevelChosen: want.Level != "",
		Title: string(want.Theme), Game: puzzles.Game{Row: row},
	})
}

func nextOnTheme(previous store.Round) Wanted {
	return Wanted{Source: SourceTheme, Mode: previous.Mode, Level: chosenLevel(previous), Theme: puzzles.Theme(previous.Title)}
}

func describeTheme(_ *usecase.Action, shown *Round) error {
	shown.Theme = puzzles.Theme(shown.Title)
	return nil
}
