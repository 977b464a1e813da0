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
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

// The two routes have one handler. They differ because Discord refuses a message in which two buttons share an ID.
var (
	boardPageRoute   = dispatch.NewRoute("board", (*ranking).fields)
	switchBoardRoute = dispatch.NewRoute("board.switch", (*ranking).fields)
)

// A ranking is a page of a board, as one member reads it. Its buttons carry all but the language.
type ranking struct {
	say.Language
	reader store.ID // the only member who may click its buttons
	board  store.BoardName
	period boards.Period // matters for points and dailies
	page   int
}

func (k *ranking) fields() []dispatch.Field {
	return []dispatch.Field{
		dispatch.Number(&k.reader),
		dispatch.OneOf(&k.board, boardNames()),
		dispatch.OneOf(&k.period, boards.Periods()),
		screen.PageField(&k.page),
	}
}

func leaderboardCommand() dispatch.Command {
	board := chat.Option{Name: "board", Type: chat.Text, Description: phrase.New("What to rank members by (default: points)")}
	for i, name := range []phrase.Phrase{
		phrase.In("board", "points"), phrase.In("board", "streak"), phrase.In("board", "rating"),
		phrase.In("board", "duels"), phrase.In("board", "rush"), phrase.In("board", "dailies"),
	} {
		board.Choices = append(board.Choices, chat.Offer{Value: string(boardNames()[i]), Name: name})
	}
	return dispatch.Command{
		Command: chat.Command{Name: "leaderboard", Description: phrase.New("See the best players in this server"), Options: []chat.Option{
			board,
			{Name: "period", Type: chat.Text, Description: phrase.New("Which days to count, for the points and dailies boards (default: all)"), Choices: screen.Choices(boards.Periods())},
		}},
		Visibility: dispatch.Chosen,
		Run:        leaderboard,
		Buttons: []dispatch.Button{
			boardPageRoute.Handle(showRanking),
			switchBoardRoute.Handle(showRanking),
		},
	}
}

// boardNames returns every board. Button IDs hold indexes into it, so it only grows at the end.
func boardNames() []store.BoardName {
	return []store.BoardName{store.BoardPoints, store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush, store.BoardDailies}
}

// name returns the ranking's name in the menu.
func (k ranking) name() string {
	switch k.board {
	case store.BoardStreak:
		return k.Say("Streaks")
	case store.BoardRating:
		return k.Say("Prediction ratings")
	case store.BoardDuels:
		return k.Say("Duel ratings")
	case store.BoardRush:
		return k.Say("Rush records")
	case store.BoardDailies:
		return md.Dotted(k.Say("Daily puzzles only"), k.periodName())
	default:
		return k.periodName()
	}
}

func (k ranking) periodName() string {
	return map[boards.Period]string{
		boards.PeriodDay: k.Say("Today"), boards.PeriodWeek: k.Say("This week"), boards.PeriodLastWeek: k.Say("Last week"),
		boards.PeriodMonth: k.Say("This month"), boards.PeriodLastMonth: k.Say("Last month"), boards.PeriodAll: k.Say("All time"),
	}[k.period]
}

// menu offers the most wanted rankings. The command's options reach the others.
func (k ranking) menu() chat.Row {
	menu := chat.Row{Menu: k.Say("See another leaderboard")}
	offer := func(board store.BoardName, period boards.Period) {
		other := ranking{k.Language, k.reader, board, period, 0}
		menu.Buttons = append(menu.Buttons, switchBoardRoute.Button(other.name(), other))
	}
	offer(store.BoardPoints, boards.PeriodWeek)
	offer(store.BoardPoints, boards.PeriodAll)
	offer(store.BoardDailies, boards.PeriodWeek)
	for _, board := range []store.BoardName{store.BoardStreak, store.BoardRating, store.BoardDuels, store.BoardRush} {
		offer(board, boards.PeriodAll)
	}
	return menu
}

func leaderboard(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	board := cmp.Or(store.BoardName(r.Text("board")), store.BoardPoints)
	period := cmp.Or(boards.Period(r.Text("period")), boards.PeriodAll)
	return showRanking(ctx, r, ranking{reader: r.User.ID, board: board, period: period})
}

func showRanking(ctx context.Context, r *dispatch.Request, k ranking) (chat.Reply, error) {
	if k.reader != r.User.ID {
		return chat.Reply{}, usecase.Refuse("Someone else opened that leaderboard. Open your own with /leaderboard.")
	}
	k.Language = r.Language
	found, err := r.Boards.Leaderboard(ctx, r.Caller, k.board, k.period, k.page)
	if err != nil {
		return chat.Reply{}, err
	}
	pageID := func(page int) string {
		return boardPageRoute.ID(ranking{k.Language, k.reader, k.board, k.period, page})
	}
	reply := r.Show(chat.Message{
		Title:  "🏆 " + md.Dotted(md.When(k.board == store.BoardPoints, r.Say("Points")), k.name()),
		Text:   md.Paragraphs(k.lines(found), md.Small(k.explanation())),
		Footer: md.When(found.Page > 0 || found.More, r.Say("Page %d", found.Page+1)),
		Rows:   append(screen.Pager(r.Language, pageID, found.Page, found.More), k.menu()),
	})
	reply.Private = !reply.Edit && found.Private
	return reply, nil
}

// lines returns a page of standings. It ends with the reader's own, if that is not on the page.
func (k ranking) lines(found boards.Ranking) string {
	if len(found.Standings) == 0 {
		return k.Say("Nobody is on this leaderboard yet.")
	}
	own := k.Say("You are not on this leaderboard.")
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
		return k.Count(n, "%d right answer", "%d right answers", n)
	case store.BoardDuels:
		return rating(n, s.Duels)
	case store.BoardRating:
		return strconv.Itoa(n)
	default:
		return screen.Points(k.Language, n)
	}
}

// explanation says what the scores mean, and how to get one.
func (k ranking) explanation() string {
	switch k.board {
	case store.BoardStreak:
		return k.Say("A streak is how many days in a row you have finished %s, win or lose.", chat.Mention("daily"))
	case store.BoardRating:
		return k.Say("Your rating goes up when you answer %s right, and down when you don't. You are listed after %d answers.",
			chat.Mention("predict"), ratings.ProvisionalResults)
	case store.BoardDuels:
		return k.Say("Your rating goes up when you win a %s, and down when you lose. A ? means fewer than %d duels so far.",
			chat.Mention("duel"), ratings.ProvisionalResults)
	case store.BoardRush:
		return k.Say("The most winners that each member has predicted in one %s, a race against the clock.", chat.Mention("rush"))
	case store.BoardDailies:
		return k.Say("Only points from %s count here, up to %d a day. Each week, the top three win medals.", chat.Mention("daily"), rounds.MaxDailyPoints)
	default:
		return k.Say("Earn up to %d points a day with %s, and more with %s and %s.",
			rounds.MaxDailyPoints, chat.Mention("daily"), chat.Mention("predict"), chat.Mention("play"))
	}
}
