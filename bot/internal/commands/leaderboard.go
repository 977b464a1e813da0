package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func leaderboardCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "leaderboard", Description: phrase.New("See who leads"), Options: []chat.Option{
			{Name: "board", Type: chat.Text, Description: phrase.New("What to rank by (default: points)"), Choices: screen.Choices(usecase.Boards())},
			{Name: "period", Type: chat.Text, Description: phrase.New("Which points count (default: all)"), Choices: screen.Choices(usecase.Periods())},
		}},
		Run: leaderboard,
		Buttons: []dispatch.Button{
			dispatch.On("board", 4, turnBoard),        // member, board, period, page
			dispatch.On("board.switch", 4, turnBoard), // the same, apart so that no two buttons have one ID
		},
	}
}

// A ranking is a board and, for points, a period.
type ranking struct {
	board  usecase.Board
	period usecase.Period
	label  string // of its button
	title  string
}

// rankings starts with the three that have a button. The rest are in a menu.
func rankings() []ranking {
	return []ranking{
		{usecase.BoardPoints, usecase.PeriodWeek, "This week", "Points this week"},
		{usecase.BoardPoints, usecase.PeriodAll, "All time", "Points of all time"},
		{usecase.BoardStreak, usecase.PeriodAll, "Streaks", "Daily streaks"},
		{usecase.BoardPoints, usecase.PeriodDay, "Today", "Points today"},
		{usecase.BoardPoints, usecase.PeriodLastWeek, "Last week", "Points last week"},
		{usecase.BoardPoints, usecase.PeriodMonth, "This month", "Points this month"},
		{usecase.BoardPoints, usecase.PeriodLastMonth, "Last month", "Points last month"},
		{usecase.BoardRating, usecase.PeriodAll, "Ratings", "Predict ratings"},
		{usecase.BoardDuels, usecase.PeriodAll, "Duels", "Duel ratings"},
		{usecase.BoardRush, usecase.PeriodAll, "Rush", "Best rushes"},
	}
}

func rankingOf(board usecase.Board, period usecase.Period) ranking {
	all := rankings()
	return all[slices.IndexFunc(all, func(k ranking) bool { return k.board == board && (k.period == period || board != usecase.BoardPoints) })]
}

func (k ranking) id(route string, reader store.ID) string {
	return dispatch.ButtonID(route, int64(reader), int64(slices.Index(usecase.Boards(), k.board)), int64(slices.Index(usecase.Periods(), k.period)))
}

func leaderboard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board := cmp.Or(usecase.Board(r.Text("board")), usecase.BoardPoints)
	period := cmp.Or(usecase.Period(r.Text("period")), usecase.PeriodAll)
	return showRanking(ctx, r, rankingOf(board, period), 0)
}

func turnBoard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board, boardErr := screen.Pick(usecase.Boards(), r.Numbers[1])
	period, periodErr := screen.Pick(usecase.Periods(), r.Numbers[2])
	switch {
	case boardErr != nil || periodErr != nil || r.Numbers[3] > screen.MaxPage:
		return chat.Reply{}, dispatch.ErrUnknownButton
	case r.Record() != r.User.ID:
		return chat.Reply{}, usecase.Refuse("Someone else is reading that board. Open your own with /leaderboard.")
	}
	return showRanking(ctx, r, rankingOf(board, period), int(r.Numbers[3]))
}

func showRanking(ctx context.Context, r *dispatch.Request, k ranking, page int) (chat.Reply, error) {
	found, err := r.Trainer.Leaderboard(ctx, r.Caller, k.board, k.period, page)
	m := chat.Message{Title: "🏆 " + k.title, Text: "Nobody is here yet. " + k.howToJoin(), Colour: screen.Neutral}
	if len(found.Standings) > 0 {
		m.Text = k.lines(found)
		m.Footer = md.Dotted("Page "+strconv.Itoa(found.Page+1), md.When(k.board == usecase.BoardDuels, "? is provisional"))
		m.Rows = append(m.Rows, screen.Pager(say.Language{}, k.id("board", r.User.ID), found.Page, found.More))
	}
	var switches []chat.Button
	for _, other := range rankings() {
		switches = append(switches, chat.Button{Label: other.label, ID: dispatch.ButtonID(other.id("board.switch", r.User.ID), 0)})
	}
	m.Rows = append(m.Rows, chat.Buttons(switches[:3]...), chat.Row{Menu: "More boards", Buttons: switches[3:]})
	return r.Show(m), err
}

// lines ends with the reader's own, if that is not on the page.
func (k ranking) lines(found trainer.Ranking) string {
	own := "You are not on this board. " + k.howToJoin()
	if found.Own.Member != 0 {
		own = "You: " + md.Bold(standingLine(found.Own, k.unit(found.Own)))
	}
	var page []string
	for _, s := range found.Standings {
		line := standingLine(s, k.unit(s))
		if s.Member == found.Own.Member {
			line, own = md.Bold(line), ""
		}
		page = append(page, line)
	}
	return md.Paragraphs(md.Lines(page...), own)
}

func (k ranking) unit(s store.Standing) string {
	plural := md.When(s.Score != 1, "s")
	switch k.board {
	case usecase.BoardPoints:
		return " point" + plural
	case usecase.BoardStreak:
		return " day" + plural
	case usecase.BoardRush:
		return " row" + plural
	case usecase.BoardDuels:
		return md.When(trainer.Provisional(s.Duels), "?")
	default:
		return ""
	}
}

func (k ranking) howToJoin() string {
	switch k.board {
	case usecase.BoardStreak:
		return "Finish " + chat.Mention("daily") + " to start a streak."
	case usecase.BoardRating:
		return fmt.Sprintf("It takes %d rated rounds of %s.", trainer.ProvisionalResults, chat.Mention("predict"))
	case usecase.BoardDuels:
		return "Challenge someone with " + chat.Mention("duel") + "."
	case usecase.BoardRush:
		return "Score in a " + chat.Mention("rush") + " to join it."
	default:
		return fmt.Sprintf("Points come from %s, %s and %s.", chat.Mention("daily"), chat.Mention("predict"), chat.Mention("play"))
	}
}
