package puzzles

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Date is a day of the calendar, counted from 1 January 1970, so that d+1 is
// the next day. The zero Date means none.
type Date int32

const secondsPerDay = 24 * 60 * 60

// DateOf returns the day that t falls on in its own location.
func DateOf(t time.Time) Date {
	_, offset := t.Zone()
	return Date((t.Unix() + int64(offset)) / secondsPerDay)
}

// Time returns the start of d in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String returns d as 2027-03-14, or "" for none.
func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// parseDate reads a date of the years 2000 to 2999 in any spelling that has one
// meaning, such as 2027-03-14, 14.3.2027, 3/14/27 or 14 March 2027.
func parseDate(text string) (Date, error) { return readDate(text).resolve(nil) }

// An order says which of a date's three numbers are the year, month and day.
type order struct{ year, month, day int }

var (
	yearFirst  = order{0, 1, 2}
	dayFirst   = order{2, 1, 0}
	monthFirst = order{2, 0, 1}
)

// A writtenDate is a date as it was typed, with all that it could mean.
type writtenDate struct {
	text     string
	certain  Date           // where the spelling itself says which part is which
	meanings map[order]Date // otherwise
}

var (
	timeOfDay   = regexp.MustCompile(`[t ]\s*\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m)?\s*(z|utc|[+-]\d\d:?\d\d)?$`)
	dateFiller  = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(\d)(?:st|nd|rd|th)\b|\bof\b|[年月日]`)
	compactDate = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	datePart    = regexp.MustCompile(`[a-z]+|\d+|[^\s,./'-]`)
	daySerial   = regexp.MustCompile(`^[4-9]\d{4}(\.\d+)?$`)
)

const monthWord = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?`

// dateShape matches what a person would take for a date, whether or not readDate can read it.
var dateShape = regexp.MustCompile(`(?i)^((mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* )?(` +
	`\d{1,4}[-/.年] ?\d\d?[-/.月] ?\d{2,4}[.日]?|\d{4}[-/.年] ?\d\d?[-/.月] ?\d[.日]?|20\d\d[01]\d[0-3]\d|` + // 14.3.2031
	`\d\d?\.? (de )?\pL+\.? (de )?20\d\d|` + // 14 mars 2031
	`\d\d?(st|nd|rd|th)?( of)?[-/. ]*` + monthWord + `([-/, ]*\d{2,4})?|` + // 14-Mar
	`(\d{4}[-/ ])?` + monthWord + `[-/ ]*\d\d?(st|nd|rd|th)?([-/, ]+\d{2,4})?` + // March 14
	`)(,?[t ]\d\d?:\d\d.*)?$`)

func looksLikeDate(cell string) bool {
	const shortest, longest = len("1-Mar"), 60
	return len(cell) >= shortest && len(cell) <= longest && dateShape.MatchString(cell)
}

func readDate(text string) writtenDate {
	written := writtenDate{text: text}
	plain := timeOfDay.ReplaceAllString(strings.ToLower(strings.Join(strings.Fields(text), " ")), "")
	plain = compactDate.ReplaceAllString(dateFiller.ReplaceAllString(plain, "$2 "), "$1-$2-$3")
	match := datePart.FindAllString(plain, 4)
	if len(match) != 3 {
		return written
	}
	parts := [3]string(match)
	switch {
	case len(parts[0]) == 4 && monthNamed(parts[0]) == 0:
		written.certain = yearFirst.date(parts)
	case monthNamed(parts[0]) != 0:
		written.certain = monthFirst.date(parts)
	case monthNamed(parts[1]) != 0:
		written.certain = dayFirst.date(parts)
	case len(parts[2]) == 2 && strings.Contains(plain, "-"):
		// 27-03-28 could have its year at either end. With dots or slashes, it is last.
	default:
		written.meanings = map[order]Date{}
		for _, o := range []order{dayFirst, monthFirst} {
			date := o.date(parts)
			if date != 0 {
				written.meanings[o] = date
			}
		}
	}
	return written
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
	if err != nil || t.Year()/1000 != 2 {
		return 0
	}
	return DateOf(t)
}

// monthNamed returns the number of the month whose English name starts with name, or 0.
func monthNamed(name string) int {
	for month := time.January; month <= time.December; month++ {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), name) {
			return int(month)
		}
	}
	return 0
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
	if daySerial.MatchString(w.text) {
		return 0, fmt.Errorf("%q is not a date, but may be a spreadsheet's number for one; format the column as dates", excerpt(w.text))
	}
	if len(w.meanings) == 0 {
		return 0, fmt.Errorf("%q is not a date; write it like 2027-03-14", excerpt(w.text))
	}
	if len(allowed) == 0 {
		allowed = commonOrders([]writtenDate{w})
	}
	first := w.meanings[allowed[0]]
	for _, o := range allowed[1:] {
		other := w.meanings[o]
		if other != first {
			const spelled = "2 January 2006"
			return 0, fmt.Errorf("the date %q is ambiguous: %s or %s; write it as %v or %v",
				excerpt(w.text), first.Time().Format(spelled), other.Time().Format(spelled), first, other)
		}
	}
	return first, nil
}
