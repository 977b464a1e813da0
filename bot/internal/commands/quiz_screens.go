package commands

import (
	"cmp"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/store"
)

// QuizMessage returns a quiz's message, open or revealed.
func QuizMessage(s dispatch.Services, q quizzes.Quiz) chat.Message {
	l := s.Languages.For(q.Language)
	m, board := openQuizScreen(l, q), puzzles.Game{Row: q.Row}
	if q.Closed {
		m, board = revealScreen(l, q), puzzles.Perfect(q.Row)
	}
	m.Title = md.Dotted(l.Say("Quiz"), md.When(q.Rounds > 1, l.Say("Round %d of %d", q.Number, q.Rounds)), m.Title)
	m.Footer = md.Dotted(cmp.Or(md.Plain(q.Title), levelLabel(l, q.Level)), l.Say("for fun, no points"))
	m.Picture = screen.Board(s.Studio, l, board, 0)
	return m
}

func stopButton(l say.Language, q quizzes.Quiz) chat.Button {
	return stopQuizRoute.Button(l.Say("Stop"), q.ID)
}

func openQuizScreen(l say.Language, q quizzes.Quiz) chat.Message {
	closing, host := l.Say("The round closes %s.", md.Relative(q.ClosesAt)), chat.Buttons(stopButton(l, q))
	if q.Hosted {
		closing, host = l.Say("The host will reveal the answer."), chat.Buttons(revealQuizRoute.Button(l.Say("Reveal"), q.ID), stopButton(l, q))
	}
	return chat.Message{
		Title: screen.WhoWins(l),
		Text: md.Lines(
			screen.SmallRow(q.Row),
			md.When(q.Number == 1, screen.Rules(l)),
			md.Sentences(l.Say("**Anyone can answer,** but only once."), closing),
			l.Say("Answers: %d", q.Tally.Played),
		),
		Rows: []chat.Row{quizAnswerRoutes.Row(l, q.ID), host},
	}
}

func revealScreen(l say.Language, q quizzes.Quiz) chat.Message {
	why := md.When(q.Rounds == 1 || q.GoesOn, screen.Outcome(l, q.Row, false)) // final standings need the room
	return chat.Message{
		Title:  screen.Verdict(l, q.Row.Winner()),
		Text:   md.Paragraphs(md.Lines(screen.SmallRow(q.Row), why), quizTally(l, q), quizStandings(l, q)),
		Colour: chat.Good,
		Rows:   []chat.Row{chat.Buttons(revealButtons(l, q)...)},
	}
}

func revealButtons(l say.Language, q quizzes.Quiz) []chat.Button {
	explain, mine := screen.ExplainButton(l, explainQuizRoute, q.ID), myResultRoute.Button(l.Say("My result"), q.ID)
	switch {
	case q.GoesOn && q.Hosted:
		return []chat.Button{screen.Primary(continueQuizRoute.Button(l.Say("Next"), q.ID)), explain, stopButton(l, q)}
	case q.GoesOn:
		return []chat.Button{explain, stopButton(l, q)}
	case q.Set != "":
		return []chat.Button{screen.Primary(mine), explain}
	case q.Rounds > 1:
		return []chat.Button{screen.Primary(nextQuizRoute.Button(l.Say("Another quiz"), q.ID)), mine, explain}
	default:
		return []chat.Button{screen.Primary(nextQuizRoute.Button(l.Say("Another round"), q.ID)), mine, explain}
	}
}

func quizTally(l say.Language, q quizzes.Quiz) string {
	if q.Tally.Played == 0 {
		return l.Say("Nobody answered.")
	}
	forFirst := q.Tally.Right
	if q.Row.Winner() == puzzles.Second {
		forFirst = q.Tally.Played - q.Tally.Right
	}
	var fastest []string
	for _, answer := range q.Fastest {
		fastest = append(fastest, l.Say("%s (%.1f s)", md.Escape(answer.Name), max(0, answer.At.Sub(q.OpenedAt).Seconds())))
	}
	return md.Lines(
		md.Bold(l.Say("%d of %d got it right.", q.Tally.Right, q.Tally.Played)),
		l.Say("Votes for Player 1: %d · for Player 2: %d", forFirst, q.Tally.Played-forFirst),
		md.When(len(fastest) > 0, l.Say("Fastest: %s", md.Join(", ", fastest...))),
	)
}

func quizStandings(l say.Language, q quizzes.Quiz) string {
	if q.Rounds == 1 {
		return ""
	}
	heading, most := l.Say("Final standings"), 10
	if q.GoesOn {
		heading, most = l.Say("Standings"), 3
	}
	lines := []string{md.Bold(heading), md.When(len(q.Standings) == 0, l.Say("Nobody has scored."))}
	for _, s := range q.Standings[:min(len(q.Standings), most)] {
		lines = append(lines, standingLine(s, l.Count(int(s.Score), "%d right", "%d right", s.Score)))
	}
	return md.Lines(append(lines, screen.More(l, len(q.Standings)-most), md.Italic(quizClosing(l, q)))...)
}

func quizClosing(l say.Language, q quizzes.Quiz) string {
	switch {
	case q.GoesOn && !q.Hosted:
		return l.Say("The next round starts in a few seconds.")
	case q.GoesOn || q.Number == q.Rounds:
		return ""
	case q.Ending == store.QuizStopped:
		return l.Say("The quiz was stopped here.")
	case q.Ending == store.QuizLeftAlone:
		return l.Say("The host was away for %.0f minutes, so the quiz ends here.", quizzes.HostTime.Minutes())
	default:
		return l.Say("The quiz ends here, because nobody answered for two rounds or because its puzzles were changed.")
	}
}
