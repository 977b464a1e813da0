package commands_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/testpg"
	"predictbot/puzzles"
	"predictbot/store"
)

// secretRow is the row of the custom puzzle that these tests put in play. Player 2 wins it.
var secretRow = puzzles.Row{2, 4, 55, 6, 8}

// A way is how a member could be told who wins a row. It makes the earlier messages
// that it needs while the row is free, and returns the request that would tell.
type way func(w *commandstest.World, who commandstest.Person, row puzzles.Row) func() shown

func typing(command string) way {
	return func(w *commandstest.World, who commandstest.Person, row puzzles.Row) func() shown {
		return func() shown { return w.Run(who, command, typed("numbers", row.Spaced())) }
	}
}

func choosing(command string) way {
	return func(w *commandstest.World, who commandstest.Person, _ puzzles.Row) func() shown {
		return func() shown { return w.Run(who, command, typed("puzzle", "Twin")) }
	}
}

// clicking presses a button on the message that earlier makes.
func clicking(label string, earlier func(*commandstest.World, commandstest.Person, puzzles.Row) shown) way {
	return func(w *commandstest.World, who commandstest.Person, row puzzles.Row) func() shown {
		old := earlier(w, who, row)
		return func() shown { return w.Click(who, old, label) }
	}
}

func openPrediction(w *commandstest.World, who commandstest.Person, _ puzzles.Row) shown {
	return w.Run(who, "predict", typed("puzzle", "Twin"))
}

func wrongPrediction(w *commandstest.World, who commandstest.Person, row puzzles.Row) shown {
	return w.Call(who, openPrediction(w, who, row), false)
}

func openGame(w *commandstest.World, who commandstest.Person, row puzzles.Row) shown {
	return w.Run(who, "play", typed("numbers", row.Spaced()))
}

func oldSolution(w *commandstest.World, who commandstest.Person, row puzzles.Row) shown {
	return w.Run(who, "solve", typed("numbers", row.Spaced()))
}

func oldQuiz(w *commandstest.World, _ commandstest.Person, _ puzzles.Row) shown {
	return w.Click(mod, w.Run(mod, "quiz", typed("puzzle", "Twin")), "Stop")
}

// Each of these puts secretRow in play for Ada. Rows of duels and rushes are drawn, so those are stored directly.
var reasonsToWithhold = map[string]func(*commandstest.World){
	"daily": func(w *commandstest.World) {
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "id:2"}, "date": {Text: "2031-01-06"}}).Has("Puzzle changed")
		w.Run(bob, "daily", nil).Has(secretRow.String())
	},
	"daily that is not drawn yet": func(w *commandstest.World) {
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "id:2"}, "date": {Text: "2031-01-06"}}).Has("Puzzle changed")
	},
	"open quiz round": func(w *commandstest.World) {
		w.Run(mod, "quiz", options{"puzzle": {Text: "id:2"}, "hosted": {Bool: true}}).Has(secretRow.String())
	},
	"coming quiz round": func(w *commandstest.World) {
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "id:2"}, "title": {Text: "Set 2"}})
		w.Run(mod, "quiz", options{"puzzles": {Text: "Set"}, "hosted": {Bool: true}}).Has("Round 1 of 2")
	},
	"homework": func(w *commandstest.World) { setHomework(w, "Unit", "2031-01-10") },
	"homework, with an extension": func(w *commandstest.World) {
		setHomework(w, "Unit", "2031-01-06 13:00")
		w.Run(mod, "homework edit", options{"homework": {Text: "Unit"}, "member": {User: ada.User}, "due": {Text: "2031-01-10"}}).Has("Ada has until")
		w.Wait(2 * time.Hour)
	},
	"a random row of homework": func(w *commandstest.World) { drawSecretRow(w, ada) },
	"duel, in the middle of its game": func(w *commandstest.World) {
		game := puzzles.Game{Row: append(puzzles.Row{9}, secretRow...), Moves: "L"}
		duel := store.Duel{ID: 1, State: store.DuelPlaying, Game: game, Deadline: w.Now.Add(time.Minute)}
		w.Must(w.Store.Update(w.T.Context(), commandstest.Guild, func(tx *store.Tx) error { return tx.SaveDuel(duel) }))
	},
	"rush": func(w *commandstest.World) { startRushOnSecretRow(w, ada) },
}

// setHomework sets two puzzles, of which secretRow is the second.
func setHomework(w *commandstest.World, title, due string) shown {
	w.Run(mod, "puzzle edit", options{"puzzle": {Text: "id:2"}, "title": {Text: "Set 2"}})
	return w.Run(mod, "homework add", options{"title": {Text: title}, "due": {Text: due}, "puzzles": {Text: "Set"}}).Is("public")
}

// drawSecretRow makes secretRow a student's own random row. It is not recorded as shown, since
// that would close the solver, and hide whether the row itself is kept secret.
func drawSecretRow(w *commandstest.World, who commandstest.Person) {
	post := w.Run(mod, "homework add", options{"title": {Text: "Own"}, "due": {Text: "2031-01-10"}, "random": {Int: 1}})
	mark := store.Mark{Homework: post.ID, Member: who.ID, Row: secretRow}
	w.Must(w.Store.Update(w.T.Context(), commandstest.Guild, func(tx *store.Tx) error { return tx.SaveMark(mark) }))
}

func startRushOnSecretRow(w *commandstest.World, who commandstest.Person) {
	w.Must(w.Store.Update(w.T.Context(), commandstest.Guild, func(tx *store.Tx) error {
		round := store.Round{ID: 1, Member: who.ID, Mode: store.ModePredict, Source: store.SourceRush, Game: puzzles.Game{Row: secretRow}}
		return errors.Join(tx.AddRound(round), tx.SaveRush(store.Rush{Member: who.ID, Current: round.ID, EndsAt: w.Now.Add(time.Minute)}))
	}))
}

// withTwin gives a server the puzzles "Set 1" and secretRow, and has "Twin" name the given form of that row.
func withTwin(w *commandstest.World, twin puzzles.Row) {
	list := fmt.Sprintf("numbers,title\n3 9 1 2 7,Set 1\n%s,Twin\n", secretRow.Spaced())
	if !slices.Equal(twin, secretRow) {
		list = strings.Replace(list, "Twin", "Secret", 1) + twin.Spaced() + ",Twin\n"
	}
	w.Run(mod, "puzzle import", commandstest.File(list))
}

func TestNoWayGivesTheWinnerOfARowInPlay(t *testing.T) {
	ways := map[string]way{
		"/solve":                  typing("solve"),
		"/play numbers":           typing("play"),
		"/play puzzle":            choosing("play"),
		"/predict puzzle":         choosing("predict"),
		"/quiz puzzle":            choosing("quiz"),
		"an open prediction":      clicking("Player 1", openPrediction),
		"Explain on an old round": clicking("Explain", wrongPrediction),
		"Prove it":                clicking("Prove it", wrongPrediction),
		"Hint in an open game":    clicking("Hint", openGame),
		"Table on an old /solve":  clicking("Table", oldSolution),
		"Explain on an old quiz":  clicking("Explain", oldQuiz),
	}
	for form, row := range map[string]puzzles.Row{"exact": secretRow, "mirrored": secretRow.Mirror()} {
		for reason, putInPlay := range reasonsToWithhold {
			t.Run(form+" "+reason, func(t *testing.T) {
				onEachEngine(t, func(w *commandstest.World) {
					withTwin(w, row)
					asks := map[string]func() shown{}
					for name, prepare := range ways {
						asks[name] = prepare(w, ada, row)
					}
					putInPlay(w)
					for name, ask := range asks {
						if reply := ask(); !strings.HasPrefix(reply.Content, "⚠️") || reply.Failed {
							w.T.Errorf("%s was not refused:\n%v", name, reply)
						}
					}
					w.Run(ada, "review", nil).Has("Nothing to review")

					w.Wait(7 * 24 * time.Hour)
					w.Run(ada, "review", nil).Has(row.String())
					w.Run(ada, "solve", typed("numbers", row.Spaced())).Has("Player 2 wins")
				})
			})
		}
	}
}

func TestARowInPlayForOthersIsAnsweredInPrivate(t *testing.T) {
	for reason, freeAda := range map[string]func(*commandstest.World){
		"daily": func(w *commandstest.World) {
			reasonsToWithhold["daily"](w)
			w.Daily(ada)
		},
		"homework": func(w *commandstest.World) {
			reasonsToWithhold["homework"](w)
			item := w.Click(ada, w.Run(ada, "help", nil), "Unit")
			w.Call(ada, w.Click(ada, w.Call(ada, item, true), "Next"), true)
		},
		"rush":                         func(w *commandstest.World) { startRushOnSecretRow(w, bob) },
		"another student's random row": func(w *commandstest.World) { drawSecretRow(w, bob) },
	} {
		t.Run(reason, func(t *testing.T) {
			onEachEngine(t, func(w *commandstest.World) {
				row := secretRow.Mirror()
				withTwin(w, row)
				finished, open := wrongPrediction(w, ada, row), openPrediction(w, ada, row).Is("public")
				freeAda(w)
				w.Click(ada, open, "Player 2").Is("private").Has("Player 2 wins")
				w.Click(ada, finished, "Prove it").Is("private")
				openPrediction(w, ada, row).Is("private")
				openGame(w, ada, secretRow).Is("private").Has("You are Player 2")
				openGame(w, ada, puzzles.Row{1, 5, 233, 7}).Is("public")
			})
		})
	}
}

func TestAnOpenHomeworkPuzzleClosesTheSolverEverywhere(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		withTwin(w, secretRow)
		reasonsToWithhold["homework"](w)
		const tenTimes = "30 90 10 20 70"
		w.Run(ada, "solve", typed("numbers", tenTimes)).Has("wins")

		w.Click(ada, w.Run(ada, "help", nil), "Unit").Has("Item 1 of 2")
		for _, who := range []commandstest.Person{ada, ada.In(0), ada.In(77 << 22)} {
			w.Run(who, "solve", typed("numbers", tenTimes)).Refused("Unit")
			w.Run(who, "solve", options{"numbers": {Text: tenTimes}, "problem": {Text: "1690"}}).Refused("Unit")
			w.Run(who, "play", typed("numbers", tenTimes)).Refused("Unit")
		}
		w.Run(bob, "solve", typed("numbers", tenTimes)).Has("wins")

		item := w.Click(ada, w.Run(ada, "solve", typed("numbers", tenTimes)), "Back to the homework")
		answered := w.Call(ada, item, true)
		w.Run(ada.In(0), "solve", typed("numbers", tenTimes)).Has("wins")

		w.Click(ada, answered, "Next")
		w.Run(ada.In(0), "solve", typed("numbers", tenTimes)).Refused("Unit")
		w.Wait(5 * 24 * time.Hour)
		w.Run(ada.In(0), "solve", typed("numbers", tenTimes)).Has("wins")
	})
}

func TestAnExtensionKeepsARowOutOfTheChannel(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		withTwin(w, secretRow)
		reasonsToWithhold["homework, with an extension"](w)
		openGame(w, bob, secretRow).Is("private").Has("You are Player 2")
		w.Run(mod, "quiz", typed("puzzle", "Set 2")).Refused("")
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Set 2"}, "date": {Text: "2031-01-10"}}).Refused("in homework")

		w.Click(ada, w.Run(ada, "help", nil), "Unit").Has("Item 1 of 2")
		w.Run(ada.In(0), "solve", typed("numbers", "1 2")).Refused("Unit")
		w.Wait(5 * 24 * time.Hour)
		openGame(w, bob, secretRow).Is("public")
	})
}

func TestARandomRowClosesTheSolverAndLinksToItsChannel(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		post := w.Run(mod, "homework add", options{"title": {Text: "Own"}, "due": {Text: "2031-01-10"}, "random": {Int: 1}})
		item := w.Click(ada, post, "Start")
		refusal := w.Run(ada.In(0), "solve", typed("numbers", "1 2"))
		refusal.Refused("Own")
		if link := refusal.Rows[0].Buttons[0].URL; link != fmt.Sprintf("https://discord.com/channels/%v/%v", commandstest.Guild, commandstest.Channel) {
			w.T.Error(link)
		}
		w.Click(ada, w.Call(ada, item, true), "Explain").Has("wins")
		openGame(w, ada, item.Row()).Is("public")
	})
}

func TestAnAnsweredRowStaysFreeWhenAnotherClassHasIt(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		withTwin(w, secretRow)
		answered := w.Call(ada, w.Click(ada, setHomework(w, "Class A", "2031-01-07"), "Start"), true)
		w.Wait(2 * 24 * time.Hour)
		setHomework(w, "Class B", "2031-01-14")
		w.Click(ada, answered, "Explain").Is("private").Has("wins")
	})
}

func TestLateHomeworkGivesNoDailyAway(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		withTwin(w, secretRow)
		post := setHomework(w, "Unit", "2031-01-06")
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Set 1"}, "date": {Text: "2031-01-07"}}).Has("Puzzle changed")
		w.Wait(24 * time.Hour)
		w.Run(mod, "homework edit", options{"homework": {Text: "Unit"}, "due": {Text: "2031-01-09"}}).Refused("daily")
		item := w.Click(ada, post, "Start")
		w.Click(ada, item, "Player 1").Refused("daily")
		w.Daily(ada)
		w.Call(ada, item, true)
	})
}

func TestPrivacyTellsNothingOfAnOpenQuizAndGivesNoSecondAnswer(t *testing.T) {
	onEachEngine(t, func(w *commandstest.World) {
		withTwin(w, secretRow)
		w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Twin"}, "title": {Text: "Set 0"}})
		quiz := w.Run(mod, "quiz", options{"puzzles": {Text: "Set"}, "hosted": {Bool: true}})
		downloadHasRow := func(who commandstest.Person) bool {
			var data strings.Builder
			_, err := w.Store.WriteMember(w.T.Context(), &data, who.ID, 0, func() bool { return false })
			w.Must(err)
			return strings.Contains(data.String(), secretRow.String())
		}
		w.Click(ada, quiz, "Player 1")
		w.Click(bob, quiz, "Player 1")
		if downloadHasRow(bob) || downloadHasRow(mod) {
			w.T.Error("a download has the open round")
		}
		for range 2 {
			w.ClickID(ada, "privacy.confirm")
			w.Click(ada, quiz, "Player 2").Refused("only one answer")
		}
		revealed := w.Click(mod, quiz, "Reveal")
		if !downloadHasRow(bob) {
			w.T.Error("a download lacks the revealed round")
		}
		w.Click(ada, w.Click(mod, revealed, "Next"), "Player 1").Has("You answered")
	})
}

func TestASetIsWholeWordsAndForModerators(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle import", commandstest.File("numbers,title\n1 2,Week 1\n1 3,week 1: b\n1 4,Week 10\n1 5,Week 1x\n"))
	w.Run(ada, "quiz", typed("puzzles", "Week 1")).Refused("Only moderators")
	w.Run(mod, "quiz", typed("puzzles", "Wee")).Refused("whole words")
	w.Run(mod, "quiz", typed("puzzles", "Week 1")).Has("Round 1 of 2")
}

func TestAModeratorsQuizReplacesAMembers(t *testing.T) {
	w := commandstest.New(t)
	members := w.Run(ada, "quiz", options{"hosted": {Bool: true}, "rounds": {Int: 3}})
	w.Run(bob, "quiz", nil).Refused("already has a quiz open")
	moderators := w.Run(mod, "quiz", options{"hosted": {Bool: true}}).Is("public")
	w.Work()
	w.Publisher.Edited(members.ID).Has("The quiz was stopped here")
	w.Run(mod, "quiz", nil).Refused("already has a quiz open")

	w.Wait(44 * time.Minute)
	w.Work()
	w.Click(bob, moderators, "Player 1").Has("You answered")
}

func TestARefusedCountEndsNoQuiz(t *testing.T) {
	for _, hosted := range []bool{false, true} {
		t.Run(fmt.Sprint("hosted ", hosted), func(t *testing.T) {
			w := commandstest.New(t)
			quiz := w.Run(ada, "quiz", options{"hosted": {Bool: hosted}})
			w.Click(ada, quiz, "Player 1")
			w.Publisher.Fail = chat.ErrRejected
			w.Wait(5 * time.Second)
			w.Work()
			w.Publisher.Fail = nil
			w.Click(bob, quiz, "Player 1").Has("You answered")
		})
	}
}

// onEachEngine runs a test on SQLite, and on PostgreSQL if there is a server.
func onEachEngine(t *testing.T, test func(*commandstest.World)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(commandstest.At(t, testdb.SQLite(t))) })
	t.Run("postgres", func(t *testing.T) { test(commandstest.At(t, testpg.Database(t))) })
}
