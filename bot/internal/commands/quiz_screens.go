package commands

import (
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/show/chart"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

// QuizMessage returns a quiz's message, open or revealed.
func QuizMessage(studio *chart.Studio, q trainer.Quiz) (chat.Message, error) {
	m, board := openQuizScreen(q), puzzles.Game{Row: q.Row}
	if q.Closed {
		m, board = revealScreen(q), puzzles.Perfect(q.Row)
	}
	round := md.When(q.Round.Rounds > 1, fmt.Sprintf("Round %d of %d", q.Round.Number, q.Round.Rounds))
	origin := string(q.Level)
	if q.Round.Title != "" {
		origin = md.Plain(q.Round.Title)
	}
	m.Title, m.Footer = md.Dotted("Quiz", round, m.Title), md.Dotted(origin, "for fun, no points")
	return screen.WithBoard(studio, say.Language{}, m, board, 0)
}

func openQuizScreen(q trainer.Quiz) chat.Message {
	return chat.Message{
		Title: "Who wins?",
		Text: md.Lines(
			quietRow(q.Row),
			md.When(q.Round.Number == 1, rules),
			md.Bold("Anyone can answer")+", once. It closes "+md.Relative(q.ClosesAt)+".",
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{seatButtons("quiz.call.", q.ID)},
	}
}

func revealScreen(q trainer.Quiz) chat.Message {
	buttons := []chat.Button{about("Explain", "quiz.explain", q.ID)}
	if !q.GoesOn {
		again := "Another round"
		if q.Round.Rounds > 1 {
			again = "Another quiz"
		}
		buttons = append([]chat.Button{primary(about(again, "quiz.next", q.ID))}, buttons...)
	}
	why := md.When(q.Round.Rounds == 1 || q.GoesOn, outcome(q.Row)) // final standings need the room
	return chat.Message{
		Title:  screen.Verdict(say.Language{}, q.Row.Winner()),
		Text:   md.Paragraphs(md.Lines(quietRow(q.Row), why), quizTally(q), quizStandings(q)),
		Colour: screen.Good,
		Rows:   []chat.Row{chat.Buttons(buttons...)},
	}
}

func quizTally(q trainer.Quiz) string {
	if q.Tally.Played == 0 {
		return "Nobody answered."
	}
	var fastest []string
	for _, answer := range q.Fastest {
		fastest = append(fastest, fmt.Sprintf("%s (%.1f s)", md.Escape(answer.Name), max(0, answer.At.Sub(q.OpenedAt).Seconds())))
	}
	return md.Lines(
		md.Bold(fmt.Sprintf("%d of %d got it right.", q.Tally.Right, q.Tally.Played)),
		md.When(len(fastest) > 0, "Fastest: "+md.Join(", ", fastest...)),
	)
}

func quizStandings(q trainer.Quiz) string {
	const betweenRounds = 5
	if q.Round.Rounds == 1 {
		return ""
	}
	heading, standings := "Final standings", q.Standings
	closing := md.When(q.Round.Number < q.Round.Rounds, "*Two rounds in a row had no answer, so the quiz ends here.*")
	if q.GoesOn {
		heading, standings = "Standings", standings[:min(len(standings), betweenRounds)]
		closing = "*The next round starts in a few seconds.*"
	}
	lines := []string{md.Bold(heading), md.When(len(standings) == 0, "Nobody has scored.")}
	for _, s := range standings {
		lines = append(lines, standingLine(s, " right"))
	}
	return md.Lines(append(lines, closing)...)
}
