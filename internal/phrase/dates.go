package phrase

import "time"

// Day returns a date such as "Sunday 14 March".
func Day(t time.Time) Phrase {
	return In("weekday, day, month", "%v %d %v", Weekday(t.Weekday()), t.Day(), Month(t.Month()))
}

// DayAndYear returns a date such as "Sunday 14 March 2027".
func DayAndYear(t time.Time) Phrase {
	return In("weekday, day, month, year", "%v %d %v %d", Weekday(t.Weekday()), t.Day(), Month(t.Month()), t.Year())
}

// Date returns a date such as "14 March 2027".
func Date(t time.Time) Phrase {
	return In("day, month, year", "%d %v %d", t.Day(), Month(t.Month()), t.Year())
}

// Weekday returns a weekday's name.
func Weekday(day time.Weekday) Phrase {
	return [...]Phrase{
		New("Sunday"), New("Monday"), New("Tuesday"), New("Wednesday"), New("Thursday"), New("Friday"), New("Saturday"),
	}[day]
}

// Month returns a month's name.
func Month(month time.Month) Phrase {
	return [...]Phrase{
		New("January"), New("February"), New("March"), New("April"), New("May"), New("June"),
		New("July"), New("August"), New("September"), New("October"), New("November"), New("December"),
	}[month-time.January]
}
