package store

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"predictbot/puzzles"
)

// samples is one of every record, with no two fields alike.
type samples struct {
	Server   Server
	Schedule Schedule
	Member   Member
	Round    Round
	Review   Review
	Daily    Daily
	Puzzle   Puzzle
	Duel     Duel
	Quiz     Quiz
	Answer   Answer

	Task      Task
	Rush      Rush
	QuizRound QuizRound
	Reminder  Reminder
	Rewards   []Reward
	Holder    Holder
	Study     puzzles.Row
}

func samplesFor(scope ID) samples {
	game, later := puzzles.Game{Row: bait, Moves: "LR"}, noon.Add(time.Hour)
	return samples{
		Server{"Europe/Berlin", today, []puzzles.Date{today - 2, today - 1}, true, 3, 4, 5, today - 3, noon},
		Schedule{1, 540, 2, true, "gone", today, noon, later},
		Member{ada, "Ada'); --", true, 1, 2, Streak{3, 4, today, 5}, today - 1, 6, Rating{1500.25, 2.5, 0.06, 7}, Rating{8, 9, 10, 11}, Rating{12, 13, 14, 15}},
		Round{
			scope + 1, ada, ModeDaily, SourceDaily, puzzles.Hard, true, 1, "Bait", today, noon,
			puzzles.First, puzzles.Second, game, 2, 3, true, true, true, scope + 11, 4, 5, 6, 7, 8, true, later,
		},
		Review{ada, ModePlay, bait, 2, noon},
		Daily{today, 3, bait, 1, "Bait", later},
		Puzzle{1, bait, "Café 100%", today},
		Duel{scope + 2, Duellist{bob, 1, 2}, Duellist{ada, 3, 4}, true, DuelPlaying, today, true, game, puzzles.First, puzzles.Second, 5, noon, puzzles.Medium},
		Quiz{scope + 3, 1, 2, "token", puzzles.Easy, bait, true, 4, noon, later, later.Add(time.Second)},
		Answer{ada, puzzles.Second, noon, "Ada'); --"},
		Task{"reminder", ada, noon, later, later.Add(time.Second)},
		Rush{ada, scope + 4, scope + 5, scope + 6, 7, 2, 9, noon},
		QuizRound{scope + 3, 2, 3, 45, "Bait"},
		Reminder{ada, scope + 7, scope + 8, 540, "Asia/Tokyo", "idle", today, today - 1},
		[]Reward{{scope + 9, 7, "too high", today}},
		Holder{scope + 9, ada, "given"},
		bait,
	}
}

// fill puts a row in every table of a scope.
func (f fixture) fill(scope ID) {
	f.t.Helper()
	s := samplesFor(scope)
	f.write(scope, func(tx *Tx) error {
		return errors.Join(
			tx.SaveServer(s.Server), tx.SaveSchedule(s.Schedule), tx.SaveMember(s.Member), tx.SaveMember(Member{ID: bob}),
			tx.AddScore(s.Member, 30, Board{Name: "points"}), tx.AddRound(s.Round), tx.SaveRound(s.Round), tx.SaveReview(s.Review),
			tx.SaveDaily(s.Daily), tx.AddPuzzles(s.Puzzle), tx.SaveDuel(s.Duel), tx.SaveQuiz(s.Quiz), tx.AddAnswer(s.Quiz.ID, s.Answer),
			tx.SaveTask(s.Task), tx.SaveRush(s.Rush), tx.SaveQuizRound(s.Quiz, s.QuizRound), tx.SaveReminder(s.Reminder),
			tx.SaveReward(s.Rewards[0]), tx.SaveHolder(s.Holder), tx.SaveStudy(ada, scope+10, s.Study, noon),
			tx.CountFinisher(s.Round), tx.AddDebt(ada, today, s.Round.ID, 3),
			tx.exec(`INSERT INTO podiums VALUES ($1, $2, $3, 1, 30, FALSE)`, today, ada),
			tx.exec(`INSERT INTO courses VALUES ($1, $2, 1, 2, $1, 4, 5, 6)`, ada),
			tx.exec(`INSERT INTO drills VALUES ($1, $2, 'cell', 'easy', $1, 2, 3, 4, 5, 6)`, ada),
			tx.exec(`INSERT INTO actions VALUES ($1, $1, $2, $3, 'hid', $4)`, bob, ada, instant(noon)),
			tx.exec(`INSERT INTO edits VALUES ($1, $1, 1, TRUE, '', 0, 'Bait', 0, $2)`, instant(noon)),
		)
	})
}

// load reads from one scope what fill put in another, or the same.
func (f fixture) load(from, filled ID) samples {
	f.t.Helper()
	return read(f, from, func(tx *Tx) (s samples, _ error) {
		var errs [17]error
		s.Server, errs[0] = tx.Server()
		s.Schedule, errs[1] = tx.Schedule(Schedule{})
		s.Member, errs[2] = tx.Member(ada)
		s.Round, errs[3] = tx.Round(filled + 1)
		s.Review, errs[4] = tx.Review(ada, ModePlay, bait)
		s.Daily, errs[5] = tx.Daily(today)
		s.Puzzle, errs[6] = tx.Puzzle(1)
		s.Duel, errs[7] = tx.Duel(filled + 2)
		s.Quiz, errs[8] = tx.Quiz(filled + 3)
		s.Answer, errs[9] = tx.Answer(filled+3, ada)
		s.Task, errs[10] = tx.Task("reminder", ada)
		s.Rush, errs[11] = tx.Rush(ada)
		s.QuizRound, errs[12] = tx.QuizRound(filled + 3)
		s.Reminder, errs[13] = tx.Reminder(ada)
		s.Rewards, errs[14] = tx.Rewards()
		s.Holder, errs[15] = tx.Holder(filled+9, ada)
		s.Study, errs[16] = tx.Study(ada, filled+10)
		return s, errors.Join(errs[:]...)
	})
}

func (f fixture) expectFilled(scope ID) {
	f.t.Helper()
	if got, want := f.load(scope, scope), samplesFor(scope); !reflect.DeepEqual(got, want) {
		f.t.Fatalf("got\n%+v\nwant\n%+v", got, want)
	}
}

func TestRecordsComeBackWholeInTheirScopeAlone(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.expectFilled(guild)
		if got := f.load(otherGuild, guild); !reflect.DeepEqual(got, samples{}) {
			t.Fatalf("another scope sees %+v", got)
		}
	})
}

func TestMethodsKeptForOlderPrograms(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		s := samplesFor(guild)
		f.write(guild, func(tx *Tx) error {
			tally, ahead, tallyErr := tx.DailyTally(today, s.Round.Points-1)
			duels, duelsErr := tx.DuelsUnderWay()
			next, due, reviewErr := tx.NextReview(ada, noon.AddDate(0, 0, 1))
			got := fmt.Sprint(tally, ahead, duels, next, due)
			want := fmt.Sprint(Tally{Played: 1, Right: 1}, 1, []Duel{s.Duel}, s.Review, 1)
			if got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			return errors.Join(tallyErr, duelsErr, reviewErr, tx.DeletePuzzle(s.Puzzle.ID))
		})
		if f.count("puzzles") != 0 {
			t.Error("the puzzle is still there")
		}
	})
}

func TestOneOpenRatedRoundAndOneDaily(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		for i, round := range []Round{{Mode: ModePredict, Source: SourceRated}, {Mode: ModeDaily, Source: SourceDaily, Day: today}} {
			round.ID, round.Member = ID(10*i+1), ada
			f.write(guild, func(tx *Tx) error { return tx.AddRound(round) })
			round.ID++
			if f.Update(t.Context(), guild, func(tx *Tx) error { return tx.AddRound(round) }) == nil {
				t.Errorf("added %+v twice", round)
			}
		}
	})
}

func TestSearchPuzzles(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		for i, p := range []Puzzle{{Title: "ÉTÉ"}, {Title: "Été indien"}, {Title: "100%"}, {Title: "a_b"}, {Title: "Été secret", Day: today}} {
			p.ID, p.Row = int64(i+1), puzzles.Row{1, int32(i)}
			f.write(guild, func(tx *Tx) error { return tx.AddPuzzles(p) })
		}
		for text, want := range map[string]string{"été": "[1 2]", "%": "[3]", "_": "[4]", "": "[4 3 2 1]", "!\x00'": "[]"} {
			var ids []int64
			for _, p := range read(f, guild, func(tx *Tx) ([]Puzzle, error) { return tx.SearchPuzzles(text, today, 9) }) {
				ids = append(ids, p.ID)
			}
			if fmt.Sprint(ids) != want {
				t.Errorf("%q: got %v, want %s", text, ids, want)
			}
		}
	})
}

func TestPuzzleTallyCountsFirstTries(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		for i, round := range []Round{{Member: ada}, {Member: ada, Solved: true}, {Member: bob, Solved: true}} {
			round.ID, round.Puzzle, round.FinishedAt = ID(i+1), 1, noon
			f.write(guild, func(tx *Tx) error { return tx.AddRound(round) })
		}
		if got := read(f, guild, func(tx *Tx) (Tally, error) { return tx.PuzzleTally(1) }); got != (Tally{Played: 2, Right: 1}) {
			t.Fatalf("%+v", got)
		}
	})
}

func TestDueWork(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		f.write(otherGuild, func(tx *Tx) error { return tx.SaveSchedule(Schedule{Channel: 1}) })
		for at, want := range map[time.Time]string{noon.Add(-1e6): "0 0", noon: "1 0", noon.Add(2 * time.Hour): "1 1"} {
			posts, postsErr := f.DuePosts(t.Context(), at)
			quizzes, quizzesErr := f.DueQuizzes(t.Context(), at)
			if got := fmt.Sprint(len(posts), len(quizzes)); got != want || postsErr != nil || quizzesErr != nil {
				t.Errorf("at %v: got %s, %v, %v", at, got, postsErr, quizzesErr)
			}
		}
	})
}
