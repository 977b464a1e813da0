package zones

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
)

// weekdays has each day's name in English, Portuguese and Spanish, without accents, from Sunday on.
var weekdays = []string{
	"sunday domingo", "monday segunda lunes", "tuesday terca martes", "wednesday quarta miercoles",
	"thursday quinta jueves", "friday sexta viernes", "saturday sabado",
}

var weekdaySpan = regexp.MustCompile(`([a-z]+)(?: ?[-–] ?([a-z]+))?|[^a-z ,;.&/+]+`)

// ParseWeekdays reads days of the week, such as "sat sun", "fri-sun" or "none".
func ParseWeekdays(typed string) (days store.Weekdays, err error) {
	if text.IsNone(typed) {
		return 0, nil
	}
	plain := strings.NewReplacer("-feira", "", " feira", "", " and ", " ", " e ", " ", " y ", " ", " to ", "-", " a ", "-").Replace(text.Fold(typed))
	for _, span := range weekdaySpan.FindAllStringSubmatch(plain, -1) {
		day, last := weekdayNamed(span[1]), weekdayNamed(cmp.Or(span[2], span[1]))
		if day < 0 || last < 0 {
			days = 0
			break
		}
		for ; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
		days |= 1 << last
	}
	if days == 0 {
		return 0, phrase.Errorf("%.40q is not a list of days of the week. Write it like sat sun, or write none.", typed)
	}
	return days, nil
}

// weekdayNamed returns the day that a word such as "sat" or "saturdays" names, or -1.
func weekdayNamed(start string) int {
	return slices.IndexFunc(weekdays, func(names string) bool {
		return len(start) >= 3 && strings.Contains(" "+strings.ReplaceAll(names+" ", " ", "s "), " "+start)
	})
}
