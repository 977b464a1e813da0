package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

// Button IDs hold indexes into these lists, so they only ever grow at the end.
var (
	boards  = []string{string(trainer.BoardPoints), string(trainer.BoardStreak), string(trainer.BoardRating), string(trainer.BoardDuels)}
	periods = []string{string(trainer.PeriodDay), string(trainer.PeriodWeek), string(trainer.PeriodMonth), string(trainer.PeriodAll)}
)

func leaderboardCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "leaderboard", Description: "See who leads", Options: []chat.Option{
			{Name: "board", Type: chat.Text, Description: "What to rank by (default: points)", Choices: boards},
			{Name: "period", Type: chat.Text, Description: "Which points count (default: all)", Choices: periods},
		}},
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			board, period := trainer.Board(r.Text("board")), trainer.Period(r.Text("period"))
			return (request{r}).showBoard(ctx, cmp.Or(board, trainer.BoardPoints), cmp.Or(period, trainer.PeriodAll), 0)
		},
		Buttons: []dispatch.Button{dispatch.On("board", 4, turnBoard)}, // member, board, period, page
	}
}

func turnBoard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board, period, page := r.Numbers[1], r.Numbers[2], r.Numbers[3]
	switch {
	case board >= int64(len(boards)) || period >= int64(len(periods)) || page > screen.MaxPage:
		return chat.Reply{}, dispatch.ErrUnknownButton
	case r.Record() != r.User.ID:
		return chat.Reply{}, trainer.Refusal("Someone else is reading that board. Open your own with /leaderboard.")
	}
	return (request{r}).showBoard(ctx, trainer.Board(boards[board]), trainer.Period(periods[period]), int(page))
}

func (r request) showBoard(ctx context.Context, board trainer.Board, period trainer.Period, page int) (chat.Reply, error) {
	ranking, err := r.Trainer.Leaderboard(ctx, r.Caller, board, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	m := boardView(board, period, ranking)
	if len(ranking.Standings) > 0 {
		route := dispatch.ButtonID("board", int64(r.User.ID), int64(slices.Index(boards, string(board))), int64(slices.Index(periods, string(period))))
		m.Buttons = pageButtons(route, ranking.Page, ranking.More)
	}
	return r.Show(m), nil
}

func pageButtons(route string, page int, more bool) []chat.Button {
	return []chat.Button{
		{Label: "Previous", ID: dispatch.ButtonID(route, int64(max(page-1, 0))), Disabled: page == 0},
		{Label: "Next", ID: dispatch.ButtonID(route, int64(page+1)), Disabled: !more},
	}
}

func boardView(board trainer.Board, period trainer.Period, ranking trainer.Ranking) chat.Message {
	title, howToJoin := boardWords(board, period)
	if len(ranking.Standings) == 0 {
		return chat.Message{Title: title, Text: "Nobody is here yet, so first place is free. " + howToJoin, Colour: screen.Neutral}
	}
	line := func(s store.Standing) string {
		return fmt.Sprintf("#%d %s · %d", s.Rank, md.Escape(s.Name), s.Score) + md.When(board == trainer.BoardDuels && trainer.Provisional(s.Duels), "?")
	}
	own := "You are not on this board. " + howToJoin
	if ranking.Own.Member != 0 {
		own = "You: " + md.Bold(line(ranking.Own))
	}
	var page []string
	for _, s := range ranking.Standings {
		if s.Member == ranking.Own.Member {
			page, own = append(page, md.Bold(line(s))), ""
		} else {
			page = append(page, line(s))
		}
	}
	return chat.Message{
		Title: title, Text: md.Paragraphs(md.Lines(page...), own), Colour: screen.Neutral,
		Footer: md.Dotted("Page "+strconv.Itoa(ranking.Page+1), md.When(board == trainer.BoardDuels, "? is provisional")),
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
