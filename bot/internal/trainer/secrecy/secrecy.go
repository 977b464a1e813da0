// Package secrecy decides which answers the bot keeps secret. Anyone can run a solver
// elsewhere, so the bot's part is only not to hand an answer out. There are five rules:
//
//  1. A member is not told who wins a row that is in play for them. See [Check].
//  2. A row that is in play for anyone else is answered only in private. See [InPlayForAnyone].
//  3. The solver is closed to a student who has a homework puzzle open. See [FindOpenQuestion].
//  4. Looking up the row of one's own open round gives that round up. See [GiveUpRounds].
//  5. A download of one's data leaves out a quiz round until it is revealed. See [store.Store.WriteMember].
//
// A row is also known by its mirror image, and by what is left of it in the middle of a game.
package secrecy

import (
	"slices"

	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Check refuses a row that is in play for the caller.
func Check(a *usecase.Action, row puzzles.Row) error {
	inPlay, err := InPlayForCaller(a)
	if err != nil {
		return err
	}
	return refuseToTell(inPlay.reason(row))
}

// CheckForAnswer is [Check] for the answer to a homework puzzle. Once homework is due, its
// row may become a daily or a quiz round, and a late answer must not give that away.
func CheckForAnswer(a *usecase.Action, row puzzles.Row) error {
	inPlay, err := gather(a, unfinishedDailies, quizRounds, runningDuels, ownRush)
	if err != nil {
		return err
	}
	return refuseToTell(inPlay.reason(row))
}

func refuseToTell(why reason) error {
	switch why {
	case inDaily:
		return usecase.Refuse("That row is today's daily puzzle. Finish /daily first, and then try again.")
	case inQuiz:
		return usecase.Refuse("That row is in a quiz that is still running. Try again once the quiz has shown its answer.")
	case inDuel:
		return usecase.Refuse("That row is in a duel that is under way. Try again once the duel has ended.")
	case inRush:
		return usecase.Refuse("That row is in your rush. Answer it there first.")
	case inHomework:
		return usecase.Refuse("That row is in homework that you have not answered. Answer it there first, or wait until the homework is due.")
	default:
		return nil
	}
}

// InPlayForAnyone reports whether a row's winner must be kept out of the server's channels.
func InPlayForAnyone(a *usecase.Action, row puzzles.Row) (bool, error) {
	running, err := runningGames(a)
	if err != nil {
		return false, err
	}
	why, err := reasonForAnyone(a, running, row)
	if err != nil {
		return false, err
	}
	return why != notInPlay, nil
}

// CheckForQuiz refuses a puzzle whose winner a quiz must not show to a channel.
// series is the quiz that would show it, if that is running already.
func CheckForQuiz(a *usecase.Action, p store.Puzzle, series store.ID) error {
	running, err := runningGames(a)
	if err != nil {
		return err
	}
	running = slices.DeleteFunc(running, func(s secret) bool { return s.reason == inQuiz && s.series == series })
	why, err := reasonForAnyone(a, running, p.Row)
	if err != nil {
		return err
	}
	return refuseToPublish(p, why)
}

// CheckForHomework refuses a set with a puzzle whose winner homework must not show to a class.
// Other homework may have the same puzzle.
func CheckForHomework(a *usecase.Action, set []store.Puzzle) error {
	running, err := runningGames(a)
	if err != nil {
		return err
	}
	for _, p := range set {
		why, err := reasonForAnyone(a, running, p.Row)
		if err != nil {
			return err
		}
		if why != notInPlay && why != inHomework {
			return refuseToPublish(p, why)
		}
	}
	return nil
}

func refuseToPublish(p store.Puzzle, why reason) error {
	switch why {
	case inDaily:
		return usecase.Refuse("“%s” would give away the answer to a daily puzzle. Try again once that daily has closed.", p.Title)
	case inQuiz:
		return usecase.Refuse("“%s” is in a quiz that is still running. Wait for that quiz to end, or stop it.", p.Title)
	case inDuel, inRush:
		return usecase.Refuse("“%s” is being played in a duel or a rush. Try again in a few minutes.", p.Title)
	case inHomework:
		return usecase.Refuse("“%s” would give away the answer to homework. Try again once that homework is due.", p.Title)
	default:
		return nil
	}
}

// CheckForDaily refuses a puzzle whose date would make it the daily while it is homework.
func CheckForDaily(a *usecase.Action, p store.Puzzle) error {
	assigned, err := a.Tx.IsAssigned(p.Row, a.Calendar.At(p.Day, 0))
	if err != nil {
		return err
	}
	if assigned {
		return usecase.Refuse("“%s” is in homework that is open on %v. Choose a date after that homework is due.", p.Title, p.Day.Phrase())
	}
	return nil
}

// Hidden says which puzzles members can't find by title: dailies until they have closed, and homework until it is due for everyone.
func Hidden(a *usecase.Action) (store.Secrecy, error) {
	open, err := dailies.Open(a)
	if err != nil {
		return store.Secrecy{}, err
	}
	first := a.OldestOpenDay()
	for _, daily := range open {
		first = min(first, daily.Day)
	}
	return store.Secrecy{DailiesFrom: first, HomeworkFrom: a.At}, nil
}
