package puzzles

import (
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
func ParseDate(typed string, today Date) (Date, error) { return readDate(typed, today).resolve(nil) }

// ParseDates is [ParseDate] for a column, in which one date can settle the order of
// day and month for the rest. An empty cell has no date, and no error.
func ParseDates(column []string, today Date) ([]Date, []error) {
	written := make([]writtenDate, len(column))
	for i, cell := range column {
		written[i] = readDate(cell, today)
	}
	orders := commonOrders(written)
	dates, errs := make([]Date, len(column)), make([]error, len(column))
	for i, w := range written {
		if w.text != "" {
			dates[i], errs[i] = w.resolve(orders)
		}
	}
	return dates, errs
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
	inLeapYear := [3]string{parts[0], parts[1], "2028"}
	return dayFirst.date(inLeapYear) != 0 || monthFirst.date(inLeapYear) != 0
}

func readDate(typed string, today Date) writtenDate {
	written := writtenDate{text: typed}
	plain := withoutTime(typed)
	match := splitDate(plain, 3)
	if len(match) != 3 {
		return written
	}
	parts := [3]string(match)
	switch {
	case len(parts[0]) == 4 && monthNamed(parts[0]) == 0, strings.Contains(typed, "年"):
		written.certain = yearFirst.date(parts)
	case monthNamed(parts[0]) != 0:
		written.certain = monthFirst.date(parts)
	case monthNamed(parts[1]) != 0:
		written.certain = dayFirst.date(parts)
	default:
		written.readNumbers(parts, strings.Contains(plain, "-"), today)
	}
	return written
}

// readNumbers reads a date that is all figures, with its year last. A two-digit year might
// come first instead, as in 27-03-14. That is recorded as a doubt if the date has dashes
// and would be recent, or if it would be in the future and the usual reading is long past.
func (w *writtenDate) readNumbers(parts [3]string, dashed bool, today Date) {
	const year = 366
	w.meanings = map[order]Date{}
	var latest Date
	for _, o := range []order{dayFirst, monthFirst} {
		if date := o.date(parts); date != 0 {
			w.meanings[o], latest = date, max(latest, date)
		}
	}
	other := yearFirst.date(parts)
	plausible := dashed && other > today-year || other >= today && latest < today-year
	if len(parts[2]) <= 2 && other != latest && plausible {
		w.orYearFirst, w.meanings = other, nil
	}
}

// An order says which of a date's three numbers are the year, month and day.
type order struct{ year, month, day int }

var (
	yearFirst  = order{0, 1, 2}
	dayFirst   = order{2, 1, 0}
	monthFirst = order{2, 0, 1}
)

// A writtenDate is a date as it was typed, with all that it could mean.
type writtenDate struct {
	text        string
	certain     Date           // where the spelling itself says which part is which
	meanings    map[order]Date // otherwise
	orYearFirst Date           // if its short year may as well be its first number
}

// date reads parts in this order, and returns 0 if there is no such day.
func (o order) date(parts [3]string) Date {
	month := strconv.Itoa(monthNamed(parts[o.month]))
	if month == "0" {
		month = parts[o.month]
	}
	year := parts[o.year]
	if len(year) == 2 {
		year = "20" + year
	}
	t, err := time.Parse("2006-1-2", year+"-"+month+"-"+parts[o.day])
	if err != nil || t.Year() < 2000 || t.Year() > 2999 {
		return 0
	}
	return DateOf(t)
}

// commonOrders returns the orders that fit every date of a column.
func commonOrders(column []writtenDate) []order {
	common := []order{dayFirst, monthFirst}
	for _, w := range column {
		if len(w.meanings) > 0 {
			common = slices.DeleteFunc(common, func(o order) bool { return w.meanings[o] == 0 })
		}
	}
	return common
}

// resolve returns what w means, given the orders that its column allows. Where
// it allows none, or there is no column, w must be clear by itself.
func (w writtenDate) resolve(allowed []order) (Date, error) {
	if w.certain != 0 {
		return w.certain, nil
	}
	if w.orYearFirst != 0 {
		return 0, phrase.Errorf("in the date %q, the year could be the first number or the last; write the year with four digits, like %v", text.Excerpt(w.text), w.orYearFirst)
	}
	if len(w.meanings) == 0 && lacksYear(withoutTime(w.text)) {
		return 0, phrase.Errorf("the date %q has no year; write it like 2027-03-14", text.Excerpt(w.text))
	}
	if daySerial.MatchString(w.text) {
		return 0, phrase.Errorf("%q is not a date, but may be a spreadsheet's number for one; format the column as dates", text.Excerpt(w.text))
	}
	if len(w.meanings) == 0 {
		return 0, phrase.Errorf("%q is not a date; write it like 2027-03-14", text.Excerpt(w.text))
	}
	if len(allowed) == 0 {
		allowed = commonOrders([]writtenDate{w})
	}
	first := w.meanings[allowed[0]]
	for _, o := range allowed[1:] {
		other := w.meanings[o]
		if other != first {
			return 0, phrase.Errorf("the date %q could be %v or %v; write it as %v or %v",
				text.Excerpt(w.text), first.Phrase(), other.Phrase(), first, other)
		}
	}
	return first, nil
}
