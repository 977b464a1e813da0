package rounds

import (
	"cmp"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A theme round practises one idea.
func themeKind() kind {
	return kind{
		draw:   drawOnTheme,
		start:  func(a *usecase.Action, want Wanted) (Round, error) { return add(a, want.newRound()) },
		finish: reviewIfMissed,
		next:   nextOnTheme,
	}
}

func drawOnTheme(a *usecase.Action, want Wanted) (Wanted, error) {
	l, err := ratedModeOf(want.Mode)
	if err != nil {
		return want, err
	}
	want.drawnAt = cmp.Or(want.Level, l.levelOf(a.Self))
	want.Row = l.themed(a.Random, want.Theme, want.drawnAt)
	return want, nil
}

func nextOnTheme(previous store.Round) Wanted {
	return Wanted{Source: store.SourceTheme, Mode: previous.Mode, Level: chosenLevel(previous), Theme: previous.Theme}
}
