package drill

import (
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// codeQuestion asks for a line of one of the three solutions. Filling a gap is the easier
// of its two forms, so the higher levels ask more often for the bug.
func codeQuestion(d exercise.Dice, level puzzles.Level) exercise.Page {
	edits := exercise.Edits()
	edit := edits[d.IntN(len(edits))]
	sameCode := slices.DeleteFunc(edits, func(e exercise.Edit) bool { return e.Snippet != edit.Snippet })
	if d.IntN(6) < 2+slices.Index(puzzles.Levels(), level) {
		return findTheBug(d, edit, sameCode)
	}
	return fillTheGap(d, edit, sameCode)
}

// aboutTheCode introduces a solution to a member who may have had no lesson.
func aboutTheCode(d exercise.Dice) string {
	return d.Say("This should return True if Player 1 wins. It works out **leads**: how far ahead the next player finishes on `a[i]` to `a[j]`.")
}

func fillTheGap(d exercise.Dice, edit exercise.Edit, sameCode []exercise.Edit) exercise.Page {
	choices := []exercise.Choice{{Text: "`" + edit.Correct() + "`", Right: true}}
	for _, e := range sameCode {
		if e.Line == edit.Line {
			choices = append(choices, exercise.Choice{Text: "`" + e.Code + "`", Correction: exercise.Exposing(d, e.Version)})
		}
	}
	return exercise.Page{
		Given:   md.Lines(aboutTheCode(d), md.Code("py", edit.Listing("____"))),
		Ask:     d.Say("Which line fills the gap?"),
		Choices: d.Lettered(choices...),
		Working: md.Lines("`"+edit.Correct()+"`", d.Word(edit.Why)),
	}
}

func findTheBug(d exercise.Dice, edit exercise.Edit, sameCode []exercise.Edit) exercise.Page {
	_, failure := edit.Failing(d, func() int { return 3 + d.IntN(3) })
	d.Shuffle(len(sameCode), func(i, j int) { sameCode[i], sameCode[j] = sameCode[j], sameCode[i] })
	choices := []exercise.Choice{{Label: strconv.Itoa(edit.Line), Right: true}}
	for _, e := range sameCode {
		label := strconv.Itoa(e.Line)
		offered := slices.ContainsFunc(choices, func(c exercise.Choice) bool { return c.Label == label })
		if !offered && len(choices) < exercise.MostChoices {
			choices = append(choices, exercise.Choice{Label: label, Correction: d.Say("Line %d is right as it stands.", e.Line)})
		}
	}
	slices.SortFunc(choices, func(a, b exercise.Choice) int { return strings.Compare(a.Label, b.Label) })
	return exercise.Page{
		Given:   md.Lines(aboutTheCode(d), edit.Numbered(), failure),
		Ask:     d.Say("Which line of code is wrong?"),
		Choices: choices,
		Working: md.Lines(d.Say("Line %d should be `%s`", edit.Line, edit.Correct()), d.Word(edit.Why)),
	}
}
