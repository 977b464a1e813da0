package list

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"predictbot/internal/text"
)

// A role is what a column of a list holds. Its value is the name that export gives the column.
type role string

const (
	numbersRole role = "numbers"
	titleRole   role = "title"
	dateRole    role = "date"
)

// A fit is how surely a column's name gives its role. The surest is the greatest.
type fit int

const (
	hinted  fit = iota + 1 // "Go-live day"
	worded                 // "Release date"
	synonym                // "Day"
	proper                 // "Date"
)

// A meaning is what a column's name says. The zero meaning is nothing.
type meaning struct {
	role role
	fit  fit
}

var (
	// Whole names, in English, Portuguese and Spanish, without case, accents, spaces or punctuation.
	numbersNames = strings.Fields("nums number array arrays row rows values coins sequence list input puzzle puzzles numeros numero fila sequencia secuencia valores")
	titleNames   = strings.Fields("name label puzzletitle puzzlename titulo nome nombre")
	dateNames    = strings.Fields("day daily when scheduled schedule dailydate puzzledate postdate publishdate fecha")

	// Words in a longer name.
	numbersWords = strings.Fields("numbers nums array arrays values coins piles integers sequence numeros")
	numbersHints = strings.Fields("row rows list input puzzles")
	dateHints    = strings.Fields("day daily when scheduled schedule release publish post live data fecha dia")
	// "Name of the puzzle" is a title, and "Author name" is not.
	nameWords = strings.Fields("name names label the a of for this its puzzle s row game challenge problem daily display short")
	// "Date added" or "Due date" is not the day to post on.
	recordWords = strings.Fields("added created creation modified updated edited changed written submitted " +
		"reviewed review checked solved played last birth end expiry due deadline entrega prazo limite vencimento vencimiento criacao creacion")
	// Under "Score" or "Section", 3/5 or 1.2 is not a date.
	scoreWords = strings.Fields("score scores rating difficulty level stars points marks grade weight ratio average minutes seconds hours " +
		"section chapter lesson lessons unit exercise version id nota pontos pontuacao puntos puntuacion dificuldade dificultad nivel secao seccion")

	// Where a word starts with a capital, as in releaseDate.
	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// meaningOf reads a cell of a header.
func meaningOf(cell string) meaning {
	cell = withoutRemark(cell)
	name := wholeName(cell)
	switch {
	case name == string(numbersRole), name == string(titleRole), name == string(dateRole):
		return meaning{role(name), proper}
	case slices.Contains(numbersNames, name):
		return meaning{numbersRole, synonym}
	case slices.Contains(titleNames, name):
		return meaning{titleRole, synonym}
	case slices.Contains(dateNames, name):
		return meaning{dateRole, synonym}
	}
	const shortest, longest = 3, 80
	if len(name) < shortest || len(cell) > longest || strings.ContainsFunc(name, unicode.IsDigit) {
		return meaning{}
	}
	return meaningOfWords(wordsOf(cell))
}

// namesScores reports whether a column's name says that it holds scores or numbering, and does not speak of dates.
func namesScores(cell string) bool {
	words := wordsOf(text.Excerpt(cell))
	return hasAny(words, scoreWords) && !hasAny(words, slices.Concat(dateHints, recordWords, []string{"date", "dates"}))
}

func wordsOf(cell string) []string {
	spaced := text.Fold(camelCase.ReplaceAllString(cell, "$1 $2"))
	return strings.FieldsFunc(spaced, func(r rune) bool { return !unicode.IsLetter(r) })
}

func hasAny(words, wanted []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}

func meaningOfWords(words []string) meaning {
	has := func(wanted ...string) bool { return hasAny(words, wanted) }
	onlyNames := !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(nameWords, word) })
	switch {
	case has("title", "titles", "titulo"), has("name", "names", "label") && onlyNames:
		return meaning{titleRole, worded}
	case has("date", "dates") && has(recordWords...):
		return meaning{}
	case has("date", "dates"):
		return meaning{dateRole, worded}
	case has(numbersWords...):
		return meaning{numbersRole, worded}
	case has(numbersHints...):
		return meaning{numbersRole, hinted}
	case has(dateHints...) && !has(recordWords...):
		return meaning{dateRole, hinted}
	}
	return meaning{}
}

// withoutRemark drops what a name has in brackets, as in "Date (optional)".
func withoutRemark(cell string) string {
	start, end := strings.Index(cell, "("), strings.LastIndex(cell, ")")
	if start < 0 || end < start {
		return cell
	}
	return cell[:start] + cell[end+1:]
}

func wholeName(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text.Fold(cell))
}
