package admin

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	membersPerReportPage = 10
	hardestInReport      = 3
	// reportBatch is how many rounds are read at a time, so that a long report
	// holds neither much memory nor one of the store's readers.
	reportBatch = 1000
)

// A Report is who played in a period, and how they did.
type Report struct {
	First, Last puzzles.Date // First is 0 for all time
	Span        RoundSpan
	Total       store.Tally
	Players     int

	Page, Pages int
	Members     []store.MemberTally // of the page, the busiest first
	Names       map[store.ID]string // of those members
	Hardest     []store.RowTally    // on the first page
}

// A RoundSpan is the rounds that finished from one instant and before another. Of
// those at the first instant, it has the IDs from First on.
type RoundSpan struct {
	From, To time.Time
	First    store.ID
}

// Report returns a page of a report, counted from 0, or the last one if there is
// no such page. A round belongs to the date on which it finished, in the server's zone.
func (svc *Service) Report(ctx context.Context, c usecase.Caller, period boards.Period, page int) (Report, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Report, error) {
		var r Report
		// Not a.Today, which can be a day ahead after the server's zone has moved west.
		r.First, r.Last = period.Span(a.Calendar.Date(a.At))
		r.Span = RoundSpan{From: a.Calendar.At(max(r.First, 1), 0), To: a.Calendar.End(r.Last)}
		tallies, err := a.Tx.MemberTallies(r.Span.From, r.Span.To)
		if err != nil || len(tallies) == 0 {
			return r, err
		}
		for _, tally := range tallies {
			r.Total.Played += tally.Played
			r.Total.Right += tally.Right
		}
		pages := slices.Collect(slices.Chunk(tallies, membersPerReportPage))
		r.Players, r.Pages, r.Page = len(tallies), len(pages), min(page, len(pages)-1)
		r.Members = pages[r.Page]

		var members []store.ID
		for _, tally := range r.Members {
			members = append(members, tally.Member)
		}
		r.Names, err = a.Tx.Names(members...)
		if err != nil {
			return Report{}, err
		}
		if r.Page == 0 {
			r.Hardest, err = hardestRows(a, r.Span)
		}
		return r, err
	})
}

// hardestRows gives each puzzle that the server still has its present title.
func hardestRows(a *usecase.Action, span RoundSpan) ([]store.RowTally, error) {
	hardest, err := a.Tx.HardestRows(span.From, span.To, hardestInReport)
	if err != nil {
		return nil, err
	}
	for i, tally := range hardest {
		current, err := a.Tx.Puzzle(tally.Puzzle.ID)
		if err != nil {
			return nil, err
		}
		hardest[i].Puzzle.Title = cmp.Or(current.Title, tally.Puzzle.Title)
	}
	return hardest, nil
}

// A ReportedRound is a finished round, with its puzzle's present title.
type ReportedRound struct {
	store.Round
	Name string       // its member's
	Date puzzles.Date // on which it finished
}

// ReportRounds yields the server's rounds in a span, in the order that they
// finished. An error is the last thing that it yields.
func (svc *Service) ReportRounds(ctx context.Context, c usecase.Caller, span RoundSpan) iter.Seq2[ReportedRound, error] {
	return func(yield func(ReportedRound, error) bool) {
		titles, err := usecase.View(ctx, svc.run, c, puzzleTitles)
		if err != nil {
			yield(ReportedRound{}, err)
			return
		}
		for {
			batch, err := usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]ReportedRound, error) { return reportRounds(a, span, titles) })
			if err != nil {
				yield(ReportedRound{}, err)
				return
			}
			for _, round := range batch {
				if !yield(round, nil) {
					return
				}
				span.From, span.First = round.FinishedAt, round.ID+1
			}
			if len(batch) < reportBatch {
				return
			}
		}
	}
}

func puzzleTitles(a *usecase.Action) (map[int64]string, error) {
	saved, err := a.Tx.Puzzles()
	if err != nil {
		return nil, err
	}
	titles := make(map[int64]string, len(saved))
	for _, p := range saved {
		titles[p.ID] = p.Title
	}
	return titles, nil
}

func reportRounds(a *usecase.Action, span RoundSpan, titles map[int64]string) ([]ReportedRound, error) {
	rounds, err := a.Tx.FinishedRounds(span.From, span.To, span.First, reportBatch)
	if err != nil {
		return nil, err
	}
	members := make([]store.ID, len(rounds))
	for i, round := range rounds {
		members[i] = round.Member
	}
	names, err := a.Tx.Names(members...)
	if err != nil {
		return nil, err
	}
	reported := make([]ReportedRound, len(rounds))
	for i, round := range rounds {
		round.Title = cmp.Or(titles[round.Puzzle], round.Title)
		reported[i] = ReportedRound{Round: round, Name: names[round.Member], Date: a.Calendar.Date(round.FinishedAt)}
	}
	return reported, nil
}
