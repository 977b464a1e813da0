package commands

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

func leaderboardCommand() dispatch.Command {
	board := chat.Option{Name: "board", Type: chat.Text, Description: phrase.New("What to rank by (default: points)")}
	for i, name := range []phrase.Phrase{
		phrase.In("board", "points"), phrase.In("board", "streak"), phrase.In("board", "rating"),
		phrase.In("board", "duels"), phrase.In("board", "rush"), phrase.In("board", "dailies"),
	} {
		board.Choices = append(board.Choices, chat.Offer{Value: string(boards()[i]), Name: name})
	}
	return dispatch.Command{
		Command: chat.Command{Name: "leaderboard", Description: phrase.New("See who leads"), Options: []chat.Option{
			board,
			{Name: "period", Type: chat.Text, Description: phrase.New("Which points count (default: all)"), Choices: screen.Choices(usecase.Periods())},
		}},
		Visibility: dispatch.Chosen,
		Run:        leaderboard,
		Buttons: []dispatch.Button{
			dispatch.On("board", 4, turnBoard),        // member, board, period, page
			dispatch.On("board.switch", 4, turnBoard), // the same, apart so that no two buttons have one ID
		},
	}
}

// boards returns every board. Button IDs hold indexes into it, so it only grows at the end.
func boards() []store.BoardName {
	return []store.BoardName{store.BoardPoints, store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush, store.BoardDailies}
}

// A ranking is a board and, for points and dailies, a period.
type ranking struct {
	say.Language
	board  store.BoardName
	period usecase.Period
}

func (k ranking) id(route string, reader store.ID) string {
	return dispatch.ButtonID(route, int64(reader), int64(slices.Index(boards(), k.board)), int64(slices.Index(usecase.Periods(), k.period)))
}

// name is what the ranking is called in the menu, and under its title.
func (k ranking) name() string {
	period := map[usecase.Period]string{
		usecase.PeriodDay: k.Say("Today"), usecase.PeriodWeek: k.Say("This week"), usecase.PeriodLastWeek: k.Say("Last week"),
		usecase.PeriodMonth: k.Say("This month"), usecase.PeriodLastMonth: k.Say("Last month"), usecase.PeriodAll: k.Say("All time"),
	}[k.period]
	return map[store.BoardName]string{
		store.BoardPoints: period, store.BoardDailies: md.Dotted(k.Say("Dailies"), period), store.BoardStreak: k.Say("Streaks"),
		store.BoardRating: k.Say("Predict ratings"), store.BoardDuels: k.Say("Duels"), store.BoardRush: k.Say("Rush"),
	}[k.board]
}

func (k ranking) menu(reader store.ID) chat.Row {
	menu := chat.Row{Menu: k.Say("Another board")}
	offer := func(board store.BoardName, periods ...usecase.Period) {
		for _, period := range periods {
			other := ranking{k.Language, board, period}
			menu.Buttons = append(menu.Buttons, chat.Button{Label: other.name(), ID: dispatch.ButtonID(other.id("board.switch", reader), 0)})
		}
	}
	offer(store.BoardDailies, usecase.PeriodWeek, usecase.PeriodLastWeek, usecase.PeriodAll)
	offer(store.BoardPoints, usecase.Periods()...)
	for _, board := range []store.BoardName{store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush} {
		offer(board, usecase.PeriodAll)
	}
	return menu
}

func leaderboard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board := cmp.Or(store.BoardName(r.Text("board")), store.BoardPoints)
	period := cmp.Or(usecase.Period(r.Text("period")), usecase.PeriodAll)
	return showRanking(ctx, r, ranking{r.Language, board, period}, 0)
}
func turnBoard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board, boardErr := screen.Pick(boards(), r.Numbers[1])
	period, periodErr := screen.Pick(usecase.Periods(), r.Numbers[2])
	switch {
	case boardErr != nil || periodErr != nil || r.Numbers[3] > screen.MaxPage:
		return chat.Reply{}, dispatch.ErrUnknownButton
	case r.Record() != r.User.ID:
		return chat.Reply{}, usecase.Refuse("Someone else is reading that board. Open your own with /leaderboard.")
	}
	return showRanking(ctx, r, ranking{r.Language, board, period}, int(r.Numbers[3]))
}

func showRanking(ctx context.Context, r *dispatch.Request, k ranking, page int) (chat.Reply, error) {
	found, err := r.Trainer.Leaderboard(ctx, r.Caller, k.board, k.period, page)
	m := chat.Message{
		Title:  "🏆 " + md.Dotted(md.When(k.board == store.BoardPoints, r.Say("Points")), k.name()),
		Text:   md.Sentences(r.Say("Nobody is here yet."), k.howToJoin()),
		Colour: screen.Neutral,
		Rows:   append(screen.Pager(r.Language, k.id("board", r.User.ID), found.Page, found.More), k.menu(r.User.ID)),
	}
	if len(found.Standings) > 0 {
		m.Text = k.lines(found)
		m.Footer = md.Dotted(r.Say("Page %d", found.Page+1), md.When(k.board == store.BoardDuels, r.Say("? is provisional")))
	}
	reply := r.Show(m)
	reply.Private = !reply.Edit && found.Private
	return reply, err
}

// lines ends with the reader's own, if that is not on the page.
func (k ranking) lines(found trainer.Ranking) string {
	own := md.Sentences(k.Say("You are not on this board."), k.howToJoin())
	if found.Own.Member != 0 {
		own = k.Say("You: %s", md.Bold(standingLine(found.Own, k.score(found.Own))))
	}
	var page []string
	for _, s := range found.Standings {
		line := standingLine(s, k.score(s))
		if s.Member == found.Own.Member {
			line, own = md.Bold(line), ""
		}
		page = append(page, line)
	}
	return md.Paragraphs(md.Lines(page...), own)
}

func (k ranking) score(s store.Standing) string {
	n := int(s.Score)
	switch k.board {
	case store.BoardStreak:
		return k.Count(n, "%d day", "%d days", n)
	case store.BoardRush:
		return k.Count(n, "%d row", "%d rows", n)
	case store.BoardDuels:
		return rating(n, s.Duels)
	case store.BoardRating:
		return strconv.Itoa(n)
	default:
		return screen.Points(k.Language, n)
	}
}

func (k ranking) howToJoin() string {
	switch k.board {
	case store.BoardStreak:
		return k.Say("Finish %s to start a streak.", chat.Mention("daily"))
	case store.BoardRating:
		return k.Say("It takes %d rated rounds of %s.", trainer.ProvisionalResults, chat.Mention("predict"))
	case store.BoardDuels:
		return k.Say("Challenge someone with %s.", chat.Mention("duel"))
	case store.BoardRush:
		return k.Say("Score in a %s to join it.", chat.Mention("rush"))
	case store.BoardDailies:
		return k.Say("These points come from %s alone.", chat.Mention("daily"))
	default:
		return k.Say("Points come from %s, %s and %s.", chat.Mention("daily"), chat.Mention("predict"), chat.Mention("play"))
	}
}
