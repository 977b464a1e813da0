package boards

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Period is a range of a server's days relative to today, such as this week.
type Period string

// The periods.
const (
	PeriodDay       Period = "day"
	PeriodWeek      Period = "week"
	PeriodMonth     Period = "month"
	PeriodAll       Period = "all"
	PeriodLastWeek  Period = "last-week"
	PeriodLastMonth Period = "last-month"
)

// Periods returns every period. Button IDs hold indexes into it, so it only grows at the end.
func Periods() []Period {
	return []Period{PeriodDay, PeriodWeek, PeriodMonth, PeriodAll, PeriodLastWeek, PeriodLastMonth}
}

// Phrase returns the period's name as a choice.
func (p Period) Phrase() phrase.Phrase {
	return map[Period]phrase.Phrase{
		PeriodDay:       phrase.In("period", "day"),
		PeriodWeek:      phrase.In("period", "week"),
		PeriodMonth:     phrase.In("period", "month"),
		PeriodAll:       phrase.In("period", "all"),
		PeriodLastWeek:  phrase.In("period", "last-week"),
		PeriodLastMonth: phrase.In("period", "last-month"),
	}[p]
}

// Span returns the period's first and last day. All time starts on day 0.
func (p Period) Span(today puzzles.Date) (first, last puzzles.Date) {
	firstOfMonth := today - puzzles.Date(today.Time().Day()-1)
	switch p {
	case PeriodDay:
		return today, today
	case PeriodWeek:
		return usecase.Monday(today), usecase.Monday(today) + 6
	case PeriodMonth:
		return firstOfMonth, puzzles.DateOf(firstOfMonth.Time().AddDate(0, 1, -1))
	case PeriodLastWeek:
		return PeriodWeek.Span(today - 7)
	case PeriodLastMonth:
		return PeriodMonth.Span(firstOfMonth - 1)
	default:
		return 0, today
	}
}

// Board returns the period's board of points, or of the dailies' points.
// A week's board is kept until the next week ends, and a month's until the next month ends.
func (p Period) Board(of store.BoardName, today puzzles.Date) store.Board {
	first, last := p.Span(today)
	named := func(period string) store.BoardName {
		if of == store.BoardPoints {
			return store.BoardName(period + " " + first.String())
		}
		return of + store.BoardName(" "+period+" "+first.String())
	}
	switch p {
	case PeriodDay:
		return store.Board{Name: named("day"), Until: last}
	case PeriodWeek, PeriodLastWeek:
		return store.Board{Name: named("week"), Until: last + 7}
	case PeriodMonth, PeriodLastMonth:
		return store.Board{Name: named("month"), Until: last + 31}
	default:
		return of.Whole()
	}
}

// WholeBoard is [Period.Board] for reading, with no score left out.
func (p Period) WholeBoard(of store.BoardName, today puzzles.Date) store.Board {
	return p.Board(of, today).Name.Whole()
}
