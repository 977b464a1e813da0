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

	Task     Task
	Rush     Rush
	Reminder Reminder
	Rewards  []Reward
	Holder   Holder
	Study    puzzles.Row

	DaysOff  DaysOff
	Post     Post
	Bookmark Bookmark
	Lessons  []Lesson
	Solution Solution
	Code     []Submission
	Misses   []Miss
	Homework Homework
	Assigned []Puzzle
	Mark     Mark
	Student  Student
	Owner    ID
}

func samplesFor(scope ID) samples {
	game, later := puzzles.Game{Row: bait, Moves: "LR"}, noon.Add(time.Hour)
	return samples{
		Server{"Europe/Berlin", today, "pt", "es-ES", true, 3, 4, 5, today - 3, noon, true},
		Schedule{1, 540, 2, true, "gone", "no answer", today, noon, later},
		Member{
			ada, "Ada'); --", "ada_l", true, 1, 2, Streak{3, 4, today, 5}, today - 1, 6,
			Rating{1500.25, 2.5, 0.06, 7}, Rating{8, 9, 10, 11}, Rating{12, 13, 14, 15}, today - 2, noon,
		},
		Round{
			scope + 1, ada, ModeDaily, SourceDaily, puzzles.Hard, true, 1, "Bait", "valley", 9, today, noon,
			puzzles.First, puzzles.Second, game, 2, 3, true, true, true, scope + 11, 4, 5, 6, 7, 8, true, later,
		},
		Review{ada, ModePlay, bait, 2, noon},
		Daily{today, 3, bait, 1, "Bait", later},
		Puzzle{1, bait, "Café 100%", today},
		Duel{scope + 2, Duellist{bob, 1, 2}, Duellist{ada, 3, 4}, true, DuelPlaying, today, true, game, puzzles.First, puzzles.Second, 5, noon, puzzles.Medium},
		Quiz{
			scope + 12, ada, true, 1, puzzles.Easy, "Week", 3, 45, true,
			scope + 3, 2, bait, 7, "Bait", 5, "token", true, QuizStopped, 4, noon, later, later.Add(time.Second),
		},
		Answer{ada, puzzles.Second, noon, "Ada'); --"},
		Task{TaskReminder, ada, noon, later, later.Add(time.Second), 2},
		Rush{ada, scope + 4, scope + 5, scope + 6, 7, 2, 9, noon},
		Reminder{ada, scope + 7, scope + 8, 540, "Asia/Tokyo", "pt", "idle", today, today - 1},
		[]Reward{{scope + 9, 7}},
		Holder{scope + 9, ada, "given", RoleTooHigh, noon, later},
		bait,
		DaysOff{[]Rest{{today, today + 2, AllWeek}}, []Outage{{today, today + 1}}},
		Post{today, 1, 2, 3, today - 7, 4, true, noon},
		Bookmark{ada, 486, 2, 3, 4, 5, 6, true},
		[]Lesson{{ada, 486, 2, 7, 5, noon}},
		Solution{ada, 486, "wrong", 2, noon, true},
		[]Submission{{ada, 486, scope + 14, "python", "print('é'); --\n", "wrong", noon}},
		[]Miss{{ada, Topic{486, 2, 3, "cell", puzzles.Easy}, scope + 13, 4, 5, noon}},
		Homework{scope + 14, "Week 1", scope + 9, 6, 2, puzzles.Hard, 1690, noon, later, later.Add(time.Second), 5, 6},
		[]Puzzle{{ID: 1, Row: bait, Title: "Bait"}},
		Mark{scope + 14, ada, 0, bait, scope + 1, puzzles.First, true, true, noon, noon},
		Student{scope + 14, ada, noon, later, true, true, true},
		scope + 15,
	}
}

// fill puts a row in every table of a scope.
func (f fixture) fill(scope ID) {
	f.t.Helper()
	s := samplesFor(scope)
	f.write(scope, func(tx *Tx) error {
		_, claimErr := tx.ClaimInteraction(1, noon)
		return errors.Join(
			tx.SaveServer(s.Server), tx.SaveSchedule(s.Schedule), tx.SaveMember(s.Member), tx.SaveMember(Member{ID: bob}),
			tx.AddScore(s.Member, 30, Board{Name: "points"}), tx.AddRound(s.Round), tx.SaveRound(s.Round), tx.SaveReview(s.Review),
			tx.SaveDaily(s.Daily), tx.AddPuzzles(s.Puzzle), tx.SaveDuel(s.Duel), tx.SaveQuiz(s.Quiz), tx.AddAnswer(s.Quiz.ID, s.Answer),
			tx.SaveTask(s.Task), tx.SaveRush(s.Rush), tx.SaveReminder(s.Reminder),
			tx.SaveReward(s.Rewards[0]), tx.SaveHolder(s.Holder), tx.SaveStudy(ada, scope+10, s.Study, noon),
			tx.CountFinisher(s.Round), tx.AddDebt(ada, today, s.Round.ID, 3),
			tx.AddRest(s.DaysOff.Rests[0]), tx.SaveOutage(s.DaysOff.Outages[0]), tx.SaveUptime(Uptime{0, 1, noon, noon}),
			tx.SavePost(s.Post), tx.SaveBookmark(s.Bookmark), tx.SaveLesson(s.Lessons[0]), tx.SaveSolution(s.Solution),
			tx.SaveMiss(s.Misses[0]), tx.SaveHomework(s.Homework), tx.Assign(s.Homework.ID, s.Assigned), tx.SaveStudent(s.Student), tx.SaveMark(s.Mark),
			tx.BeginRun(s.Lessons[0], noon),
			tx.SetOwner(s.Owner), tx.SaveRun(Run{AliveAt: noon}, 0), claimErr,
			tx.SaveDrill(Drill{Member: ada, Kind: "cell", Seed: int64(scope)}), tx.AddAction(Action{ID: scope, Moderator: bob, Member: ada, At: noon}),
			tx.SaveSubmission(s.Code[0]),
			tx.SetEdits(scope, Edit{After: s.Puzzle, At: noon}),
			tx.exec(`INSERT INTO podiums VALUES ($1, $2, $3, 1, 30, FALSE)`, today, ada),
		)
	})
}

// load reads from one scope what fill put in another, or the same.
func (f fixture) load(from, filled ID) samples {
	f.t.Helper()
	return read(f, from, func(tx *Tx) (s samples, _ error) {
		var errs [27]error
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
		s.Task, errs[10] = tx.Task(TaskReminder, ada)
		s.Rush, errs[11] = tx.Rush(ada)
		s.DaysOff, errs[12] = tx.DaysOff()
		s.Reminder, errs[13] = tx.Reminder(ada)
		s.Rewards, errs[14] = tx.Rewards()
		s.Holder, errs[15] = tx.Holder(filled+9, ada)
		s.Study, errs[16] = tx.Study(ada, filled+10)
		s.Post, errs[17] = tx.Post(today)
		s.Bookmark, errs[18] = tx.Bookmark(ada, 486)
		s.Lessons, errs[19] = tx.Lessons(ada, 486)
		s.Solution, errs[20] = tx.Solution(ada, 486)
		s.Misses, errs[21] = tx.Misses(ada)
		s.Homework, errs[22] = tx.Homework(filled + 14)
		s.Assigned, errs[23] = tx.Assigned(filled + 14)
		s.Owner, errs[24] = tx.Owner()
		s.Mark, errs[25] = tx.Mark(s.Homework.ID, s.Member.ID, 0)
		s.Student, errs[26] = tx.Student(s.Homework.ID, s.Member.ID)
		var err error
		s.Code, err = tx.Submissions(filled + 14)
		return s, errors.Join(append(errs[:], err)...)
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
		for text, want := range map[string]string{"été": "[1 2]", "ete": "[1 2]", "%": "[3]", "_": "[4]", "": "[4 3 2 1]", "!\x00'": "[]"} {
			var ids []int64
			for _, p := range read(f, guild, func(tx *Tx) ([]Puzzle, error) { return tx.SearchPuzzles(Secrecy{DailiesFrom: today}, text, 9) }) {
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
			posts, postsErr := f.DueTasks(t.Context(), TaskPost, at)
			quizzes, quizzesErr := f.DueTasks(t.Context(), TaskQuiz, at)
			if got := fmt.Sprint(len(posts), len(quizzes)); got != want || postsErr != nil || quizzesErr != nil {
				t.Errorf("at %v: got %s, %v, %v", at, got, postsErr, quizzesErr)
			}
		}
	})
}
