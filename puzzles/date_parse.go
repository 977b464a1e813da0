package puzzles

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
)

// ParseDate reads a date of the years 2000 to 2999 in any spelling that has one meaning, such as
// 2027-03-14, 14.3.2027, 3/14/27, 14 March 2027 or 14 de marzo de 2027. Today's date decides whether a two-digit year is in doubt.
func ParseDate(typed string, today Date) (Date, error) {
	written, err := readDate(typed, today)
	if err != nil {
		return 0, err
	}
	return written.onlyMeaning(typed)
}

// ParseDates is [ParseDate] for a column, in which one date can settle the order of
// day and month for the rest. An empty cell has no date, and no error.
func ParseDates(column []string, today Date) ([]Date, []error) {
	written := make([]writtenDate, len(column))
	dates, errs := make([]Date, len(column)), make([]error, len(column))
	for i, cell := range column {
		if cell != "" {
			written[i], errs[i] = readDate(cell, today)
		}
	}
	someDayFirst := slices.ContainsFunc(written, func(w writtenDate) bool { return w.dayFirst != 0 && w.monthFirst == 0 })
	someMonthFirst := slices.ContainsFunc(written, func(w writtenDate) bool { return w.monthFirst != 0 && w.dayFirst == 0 })
	for i, w := range written {
		switch {
		case errs[i] != nil:
		case someDayFirst == someMonthFirst: // the column does not settle it
			dates[i], errs[i] = w.onlyMeaning(column[i])
		case someDayFirst:
			dates[i] = w.dayFirst
		default:
			dates[i] = w.monthFirst
		}
	}
	return dates, errs
}

// A writtenDate is what a typed date means to those who put the day first, and to those who
// put the month first. Either may be 0. They are equal where the spelling says which part is which.
type writtenDate struct{ dayFirst, monthFirst Date }

func (w writtenDate) onlyMeaning(typed string) (Date, error) {
	if w.dayFirst != 0 && w.monthFirst != 0 && w.dayFirst != w.monthFirst {
		return 0, phrase.Errorf("the date %q could be %v or %v; write it as %v or %v",
			text.Excerpt(typed), w.dayFirst.Phrase(), w.monthFirst.Phrase(), w.dayFirst, w.monthFirst)
	}
	return cmp.Or(w.dayFirst, w.monthFirst), nil
}

var (
	timeOfDay   = regexp.MustCompile(`,?[t ]\s*\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m)?\s*(z|utc|[+-]\d\d:?\d\d)?$`)
	dateFiller  = regexp.MustCompile(`(\d)(?:(?:st|nd|rd|th)\b|[º°])|\b(?:of|del?|feira)\b|[年月日]`)
	compactDate = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	datePart    = regexp.MustCompile(`[a-z]+|\d+|[^\s,./'-]`)
	dateMark    = regexp.MustCompile(`\d( ?/ ?|\. ?|-| - |月)\d`) // between a day and a month in figures
	daySerial   = regexp.MustCompile(`^[4-9]\d{4}(\.\d+)?$`)
	weekday     = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|sab|dom|lun|mar|mie|jue|vie)`)
)

// months has each month's name in English, Portuguese and Spanish, folded.
var months = [...]string{
	"january janeiro enero", "february fevereiro febrero", "march marco marzo", "april abril", "may maio mayo", "june junho junio",
	"july julho julio", "august agosto", "september setembro septiembre setiembre", "october outubro octubre",
	"november novembro noviembre", "december dezembro diciembre",
}

// monthNamed returns the number of the month with a name that starts so, or 0.
func monthNamed(start string) int {
	return 1 + slices.IndexFunc(months[:], func(names string) bool { return len(start) >= 3 && strings.Contains(" "+names, " "+start) })
}

// someMonth matches the start of a month's name in most languages of western Europe.
const someMonth = `(jan|ene|gen|fe[bv]|ma[ryi]|mrt|a[pbv]r|mag|mei|ju[nli]|giu|lug|aug|ago|aou|se[pt]|o[ckut]t|nov|de[cz]|dic)\pL{0,7}\.?`

// dateShape matches what a person would take for a date, in any language.
var dateShape = regexp.MustCompile(`^([\pL-]+[.,]* )?(` +
	`\d{1,4}[-/.年] ?\d\d?[-/.月] ?\d{2,4}[.日]?|\d\d[-/.年] ?\d\d?[-/.月] ?\d[.日]?|20\d\d[01]\d[0-3]\d|\d\d?月\d\d?日|` + // 14.3.31
	`(den |le |el )?\d\d?\.?[\pL ]{3,20}[.,]* ?20\d\d\D{0,8}|` + // 14 de marzo de 2031
	`\pL+\.? \d\d?\pL{0,2},? 20\d\d|20\d\d\D{1,12}\d\d?(\D{1,3}\d\d?)?[^\d:]{0,12}|` + // March 14, 2031 and 2031년 3월 14일
	`\d\d?(st|nd|rd|th)?( of| de)?[-/. ]*` + someMonth + `([-/, ]*\d{2,4})?|` + // 14-Mar
	someMonth + `[-/ ]*\d\d?(st|nd|rd|th)?([-/, ]+\d{2,4})?` + // March 14
	`|(4[5-9]|5[0-4])\d{3}` + // a spreadsheet's number for a day of 2023 to 2050
	`)$`)

// LooksLikeDate reports whether a person could take a cell for a date, with or without
// a year, and whether or not [ParseDate] can read it.
func LooksLikeDate(cell string) bool {
	const shortest, longest = len("3/4"), 80
	if len(cell) < shortest || len(cell) > longest {
		return false
	}
	plain := withoutTime(cell)
	return dateShape.MatchString(plain) || lacksYear(plain)
}

func withoutTime(typed string) string { return timeOfDay.ReplaceAllString(text.Fold(typed), "") }

// splitDate returns the words and numbers of a date. It leaves out a weekday that stands before count of them.
func splitDate(plain string, count int) []string {
	plain = compactDate.ReplaceAllString(dateFiller.ReplaceAllString(plain, "$1 "), "$1-$2-$3")
	parts := datePart.FindAllString(plain, count+2)
	if len(parts) == count+1 && weekday.MatchString(parts[0]) {
		return parts[1:]
	}
	return parts
}

// lacksYear reports whether a text is a day and a month in either order, such as 3/14, 14.3. or Friday 14 March.
func lacksYear(plain string) bool {
	parts := splitDate(plain, 2)
	if len(parts) != 2 {
		return false
	}
	namesMonth := monthNamed(parts[0]) != 0 || monthNamed(parts[1]) != 0
	if !namesMonth && !dateMark.MatchString(plain) { // such as the row 3 14
		return false
	}
	const leapYear = "2028"
	return dateFrom(leapYear, parts[0], parts[1]) != 0 || dateFrom(leapYear, parts[1], parts[0]) != 0
}

// readDate returns what a date could mean, or an error if that is nothing.
func readDate(typed string, today Date) (writtenDate, error) {
	plain := withoutTime(typed)
	parts := splitDate(plain, 3)
	if len(parts) != 3 {
		return writtenDate{}, notADate(typed)
	}
	yearFirst := dateFrom(parts[0], parts[1], parts[2])
	w := writtenDate{dayFirst: dateFrom(parts[2], parts[1], parts[0]), monthFirst: dateFrom(parts[2], parts[0], parts[1])}
	switch {
	case len(parts[0]) == 4 && monthNamed(parts[0]) == 0, strings.Contains(typed, "年"):
		w.dayFirst, w.monthFirst = yearFirst, yearFirst
	case monthNamed(parts[0]) != 0:
		w.dayFirst = w.monthFirst
	case monthNamed(parts[1]) != 0:
		w.monthFirst = w.dayFirst
	case len(parts[2]) <= 2 && w.mayAsWellBe(yearFirst, strings.Contains(plain, "-"), today):
		return writtenDate{}, phrase.Errorf("in the date %q, the year could be the first number or the last; write the year with four digits, like %v", text.Excerpt(typed), yearFirst)
	}
	if w == (writtenDate{}) {
		return writtenDate{}, notADate(typed)
	}
	return w, nil
}

// mayAsWellBe reports whether a two-digit year might come first instead of last, as in 27-03-14. It might
// if the date has dashes and would be recent, or if it would be in the future and the usual reading is long past.
func (w writtenDate) mayAsWellBe(yearFirst Date, dashed bool, today Date) bool {
	const year = 366
	usual := max(w.dayFirst, w.monthFirst)
	plausible := dashed && yearFirst > today-year || yearFirst >= today && usual < today-year
	return yearFirst != 0 && yearFirst != usual && plausible
}

func notADate(typed string) error {
	switch {
	case lacksYear(withoutTime(typed)):
		return phrase.Errorf("the date %q has no year; write it like 2027-03-14", text.Excerpt(typed))
	case daySerial.MatchString(typed):
		return phrase.Errorf("%q is not a date, but may be a spreadsheet's number for one; format the column as dates", text.Excerpt(typed))
	}
	return phrase.Errorf("%q is not a date; write it like 2027-03-14", text.Excerpt(typed))
}

// dateFrom reads a date's typed parts, and returns 0 if there is no such day.
func dateFrom(year, month, day string) Date {
	if number := monthNamed(month); number != 0 {
		month = strconv.Itoa(number)
	}
	if len(year) == 2 {
		year = "20" + year
	}
	t, err := time.Parse("2006-1-2", year+"-"+month+"-"+day)
	if err != nil || t.Year() < 2000 || t.Year() > 2999 {
		return 0
	}
	return DateOf(t)
}
