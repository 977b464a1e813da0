package commands

import (
	"cmp"
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

// The two routes do the same. They differ so that no two buttons of a message have one ID.
var (
	boardPageRoute   = dispatch.NewRoute("board", (*boardButton).fields)
	switchBoardRoute = dispatch.NewRoute("board.switch", (*boardButton).fields)
)

type boardButton struct {
	reader store.ID // the only member who may click it
	board  store.BoardName
	period boards.Period
	page   int
}

func (b *boardButton) fields() []dispatch.Field {
	return []dispatch.Field{
		dispatch.Number(&b.reader),
		dispatch.OneOf(&b.board, boardNames()),
		dispatch.OneOf(&b.period, boards.Periods()),
		screen.PageField(&b.page),
	}
}

func leaderboardCommand() dispatch.Command {
	board := chat.Option{Name: "board", Type: chat.Text, Description: phrase.New("What to rank by (default: points)")}
	for i, name := range []phrase.Phrase{
		phrase.In("board", "points"), phrase.In("board", "streak"), phrase.In("board", "rating"),
		phrase.In("board", "duels"), phrase.In("board", "rush"), phrase.In("board", "dailies"),
	} {
		board.Choices = append(board.Choices, chat.Offer{Value: string(boardNames()[i]), Name: name})
	}
	return dispatch.Command{
		Command: chat.Command{Name: "leaderboard", Description: phrase.New("See who leads"), Options: []chat.Option{
			board,
			{Name: "period", Type: chat.Text, Description: phrase.New("Which points count (default: all)"), Choices: screen.Choices(boards.Periods())},
		}},
		Visibility: dispatch.Chosen,
		Run:        leaderboard,
		Buttons: []dispatch.Button{
			boardPageRoute.Handle(turnBoard),
			switchBoardRoute.Handle(turnBoard),
		},
	}
}

// boardNames returns every board. Button IDs hold indexes into it, so it only grows at the end.
func boardNames() []store.BoardName {
	return []store.BoardName{store.BoardPoints, store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush, store.BoardDailies}
}

// A ranking is a board and, for points and dailies, a period.
type ranking struct {
	say.Language
	board  store.BoardName
	period boards.Period
}

// name is what the ranking is called in the menu, and under its title.
func (k ranking) name() string {
	period := map[boards.Period]string{
		boards.PeriodDay: k.Say("Today"), boards.PeriodWeek: k.Say("This week"), boards.PeriodLastWeek: k.Say("Last week"),
		boards.PeriodMonth: k.Say("This month"), boards.PeriodLastMonth: k.Say("Last month"), boards.PeriodAll: k.Say("All time"),
	}[k.period]
	return map[store.BoardName]string{
		store.BoardPoints: period, store.BoardDailies: md.Dotted(k.Say("Dailies"), period), store.BoardStreak: k.Say("Streaks"),
		store.BoardRating: k.Say("Predict ratings"), store.BoardDuels: k.Say("Duels"), store.BoardRush: k.Say("Rush"),
	}[k.board]
}

func (k ranking) menu(reader store.ID) chat.Row {
	menu := chat.Row{Menu: k.Say("Another board")}
	offer := func(board store.BoardName, periods ...boards.Period) {
		for _, period := range periods {
			other := ranking{k.Language, board, period}
			menu.Buttons = append(menu.Buttons, switchBoardRoute.Button(other.name(), boardButton{reader, board, period, 0}))
		}
	}
	offer(store.BoardDailies, boards.PeriodWeek, boards.PeriodLastWeek, boards.PeriodAll)
	offer(store.BoardPoints, boards.Periods()...)
	for _, board := range []store.BoardName{store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush} {
		offer(board, boards.PeriodAll)
	}
	return menu
}

func leaderboard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board := cmp.Or(store.BoardName(r.Text("board")), store.BoardPoints)
	period := cmp.Or(boards.Period(r.Text("period")), boards.PeriodAll)
	return showRanking(ctx, r, ranking{r.Language, board, period}, 0)
}
func turnBoard(ctx context.Context, r *dispatch.Request, b boardButton) (chat.Reply, error) {
	if b.reader != r.User.ID {
		return chat.Reply{}, usecase.Refuse("Someone else is reading that board. Open your own with /leaderboard.")
	}
	return showRanking(ctx, r, ranking{r.Language, b.board, b.period}, b.page)
}

func showRanking(ctx context.Context, r *dispatch.Request, k ranking, page int) (chat.Reply, error) {
	found, err := r.Boards.Leaderboard(ctx, r.Caller, k.board, k.period, page)
	pageID := func(page int) string { return boardPageRoute.ID(boardButton{r.User.ID, k.board, k.period, page}) }
	m := chat.Message{
		Title:  "🏆 " + md.Dotted(md.When(k.board == store.BoardPoints, r.Say("Points")), k.name()),
		Text:   md.Sentences(r.Say("Nobody is here yet."), k.howToJoin()),
		Colour: screen.Neutral,
		Rows:   append(screen.Pager(r.Language, pageID, found.Page, found.More), k.menu(r.User.ID)),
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
func (k ranking) lines(found boards.Ranking) string {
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
		return k.Say("It takes %d rated rounds of %s.", ratings.ProvisionalResults, chat.Mention("predict"))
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
