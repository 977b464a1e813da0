package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

// Button IDs hold indexes into these lists, so they only ever grow at the end.
var (
	boards  = []string{string(trainer.BoardPoints), string(trainer.BoardStreak), string(trainer.BoardRating), string(trainer.BoardDuels)}
	periods = []string{string(trainer.PeriodDay), string(trainer.PeriodWeek), string(trainer.PeriodMonth), string(trainer.PeriodAll)}
)

// maxPage keeps a page's offset far from overflowing.
const maxPage = 1 << 24

func leaderboardCommand() command {
	return command{
		Command: chat.Command{Name: "leaderboard", Description: "See who leads", Options: []chat.Option{
			{Name: "board", Type: chat.Text, Description: "What to rank by (default: points)", Choices: boards},
			{Name: "period", Type: chat.Text, Description: "Which points count (default: all)", Choices: periods},
		}},
		run: func(ctx context.Context, r *request) (chat.Reply, error) {
			board, period := trainer.Board(r.text("board")), trainer.Period(r.text("period"))
			return r.showBoard(ctx, cmp.Or(board, trainer.BoardPoints), cmp.Or(period, trainer.PeriodAll), 0)
		},
		buttons: []button{{"board", 4, turnBoard}}, // member, board, period, page
	}
}

func turnBoard(ctx context.Context, r *request) (chat.Reply, error) {
	board, period, page := r.numbers[1], r.numbers[2], r.numbers[3]
	switch {
	case board >= int64(len(boards)) || period >= int64(len(periods)) || page > maxPage:
		return chat.Reply{}, errUnknownButton
	case r.record() != r.User.ID:
		return chat.Reply{}, trainer.Refusal("Someone else is reading that board. Open your own with /leaderboard.")
	}
	return r.showBoard(ctx, trainer.Board(boards[board]), trainer.Period(periods[period]), int(page))
}

func (r *request) showBoard(ctx context.Context, board trainer.Board, period trainer.Period, page int) (chat.Reply, error) {
	ranking, err := r.trainer.Leaderboard(ctx, r.caller, board, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	m := boardView(board, period, ranking)
	if len(ranking.Standings) > 0 {
		route := buttonID("board", int64(r.User.ID), int64(slices.Index(boards, string(board))), int64(slices.Index(periods, string(period))))
		m.Buttons = pageButtons(route, ranking.Page, ranking.More)
	}
	return r.show(m), nil
}

func pageButtons(route string, page int, more bool) []chat.Button {
	return []chat.Button{
		{Label: "Previous", ID: buttonID(route, int64(max(page-1, 0))), Disabled: page == 0},
		{Label: "Next", ID: buttonID(route, int64(page+1)), Disabled: !more},
	}
}

func boardView(board trainer.Board, period trainer.Period, ranking trainer.Ranking) chat.Message {
	title, howToJoin := boardWords(board, period)
	if len(ranking.Standings) == 0 {
		return chat.Message{Title: title, Text: "Nobody is here yet, so first place is free. " + howToJoin, Colour: neutral}
	}
	line := func(s store.Standing) string {
		return fmt.Sprintf("#%d %s · %d", s.Rank, escape(s.Name), s.Score) + when(board == trainer.BoardDuels && trainer.Provisional(s.Duels), "?")
	}
	own := "You are not on this board. " + howToJoin
	if ranking.Own.Member != 0 {
		own = "You: " + bold(line(ranking.Own))
	}
	var page []string
	for _, s := range ranking.Standings {
		if s.Member == ranking.Own.Member {
			page, own = append(page, bold(line(s))), ""
		} else {
			page = append(page, line(s))
		}
	}
	return chat.Message{
		Title: title, Text: paragraphs(lines(page...), own), Colour: neutral,
		Footer: dotted("Page "+strconv.Itoa(ranking.Page+1), when(board == trainer.BoardDuels, "? is provisional")),
	}
}

func boardWords(board trainer.Board, period trainer.Period) (title, howToJoin string) {
	switch board {
	case trainer.BoardStreak:
		return "Daily streaks", "Finish /daily to start a streak."
	case trainer.BoardRating:
		return "Predict ratings", fmt.Sprintf("It takes %d rated rounds of /predict.", trainer.ProvisionalResults)
	case trainer.BoardDuels:
		return "Duel ratings", "Challenge someone with /duel."
	default:
		return "Points " + map[trainer.Period]string{
			trainer.PeriodDay: "today", trainer.PeriodWeek: "this week", trainer.PeriodMonth: "this month", trainer.PeriodAll: "of all time",
		}[period], "Earn points with /daily, /predict and /play."
	}
}
