package moderator_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/testdb"
	"predictbot/puzzles"
	"predictbot/store"
)

// reportLines returns the lines of a report's file, less its header.
func reportLines(w *commandstest.World, report commandstest.Shown) [][]string {
	w.T.Helper()
	data, marked := bytes.CutPrefix(report.File.Data, []byte("\ufeff"))
	lines, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || !marked || strings.Join(lines[0], " ") != "member date kind puzzle row call game points mention" {
		w.T.Fatalf("%v in %.300q", err, report.File.Data)
	}
	return lines[1:]
}

func TestReport(t *testing.T) {
	w := commandstest.New(t)
	zoe, eve := ada, bob
	zoe.Name, eve.Name = "Zoë", "=1+1"
	w.Run(mod, "moderate report", nil).Has("Nobody finished")
	w.Run(mod, "puzzle import", file(header+"0 0 7 6 5 6 1,Rigde,\n3 9 1 2 7,Monday,2031-01-06\n"))
	w.Daily(zoe)
	w.Call(eve, w.Run(eve, "predict", typed("puzzle", "Rigde")), false)
	w.Call(eve, w.Run(eve, "predict", typed("puzzle", "Rigde")), true)
	w.Click(eve, w.Run(eve, "play", typed("puzzle", "Rigde")), "Resign")
	w.Run(eve, "predict", nil)
	w.Daily(eve.In(commandstest.Guild + 1))
	edit(w, "Rigde", "@Ridge", "")

	w.Run(ada, "moderate report", nil).Refused("Timeout Members")
	report := w.Run(mod, "moderate report", nil).Is("private").
		Has("6 January 2031 to 12 January 2031", "Members: 2 · rounds: 4", "=1+1 · 1 of 3 · 0\nZoë · 1 of 1 · 30", "Ridge · 0 of 1 right").
		Lacks("Monday")
	const want = `[[Zoë 2031-01-06 daily Monday [3, 9, 1, 2, 7] right won 30 <@101>] ` +
		`['=1+1 2031-01-06 puzzle '@Ridge [0, 0, 7, 6, 5, 6, 1] wrong  0 <@102>] ` +
		`['=1+1 2031-01-06 puzzle '@Ridge [0, 0, 7, 6, 5, 6, 1] right  0 <@102>] ` +
		`['=1+1 2031-01-06 puzzle '@Ridge [0, 0, 7, 6, 5, 6, 1]  resigned 0 <@102>]]`
	if got := fmt.Sprint(reportLines(w, report)); got != want {
		t.Fatal(got)
	}
}

func TestALookedUpRoundIsAMiss(t *testing.T) {
	w := commandstest.New(t)
	round := w.Run(ada, "predict", nil)
	w.Run(ada, "solve", typed("numbers", round.Row().String()))
	w.Click(ada, round, round.Row().Winner().String())
	report := w.Run(mod, "moderate report", nil).Has("Ada · 0 of 1 · 0")
	if got := reportLines(w, report)[0][5]; got != "looked up" {
		t.Fatal(got)
	}
}

func TestReportPeriodsFollowTheZone(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", typed("timezone", "Asia/Tokyo"))
	for _, hour := range []int{14, 15} { // either side of the midnight that starts a week
		w.Now = time.Date(2031, 1, 12, hour, 0, 0, 0, time.UTC)
		w.Call(ada, w.Run(ada, "predict", nil), true)
	}
	for period, want := range map[string]string{
		"day": "2031-01-13", "week": "2031-01-13", "last-week": "2031-01-12",
		"month": "2031-01-12 2031-01-13", "all": "2031-01-12 2031-01-13", "last-month": "",
	} {
		var dates []string
		for _, line := range reportLines(w, w.Run(mod, "moderate report", typed("period", period))) {
			dates = append(dates, line[1])
		}
		if strings.Join(dates, " ") != want {
			t.Errorf("%s: got %v", period, dates)
		}
	}
}

// addRounds gives a class of 25 so many predictions on a row, all finished at one instant.
func addRounds(w *commandstest.World, count int, row puzzles.Row, title string) {
	w.Must(w.Store.Update(w.T.Context(), commandstest.Guild, func(tx *store.Tx) error {
		for i := range count {
			m := store.Member{ID: store.ID(1000 + i%25), Name: fmt.Sprint("Pupil ", i%25)}
			if err := tx.SaveMember(m); err != nil {
				return err
			}
			err := tx.AddRound(store.Round{
				ID: store.ID(i + 1), Member: m.ID, Mode: store.ModePredict, Source: "a later kind", Title: title,
				Game: puzzles.Game{Row: row}, Prediction: puzzles.First, Points: i, FinishedAt: w.Now,
			})
			if err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestALongReportComesInPagesAndFiles(t *testing.T) {
	if testing.Short() {
		t.Skip("it reports on very many rounds")
	}
	w := commandstest.New(t)
	const rounds = 2500
	addRounds(w, rounds, puzzles.Row{1, 5, 2}, strings.Repeat("x", 4000)) // which fills a file sooner than real titles
	report := w.Run(mod, "moderate report", nil).Has("Members: 25 · rounds: 2500", "The file is full", "Page 1 of 3")
	last := w.Click(mod, w.Click(mod, report, "Next"), "Next").Is("edit").Has("Pupil 24 ·", "the file is on page 1")
	if last.File != nil || last.Offers("Next") || len(report.File.Data) > 8<<20 {
		t.Fatal(last, len(report.File.Data))
	}

	w.Click(ada, report, "Next file").Refused("Timeout Members")
	rest := w.Click(mod, report, "Next file").Is("private").Has("last file")
	lines := append(reportLines(w, report), reportLines(w, rest)...)
	for i, line := range lines {
		if line[7] != fmt.Sprint(i) || line[2] != "a later kind" {
			t.Fatalf("line %d: %.20q", i, line)
		}
	}
	if len(lines) != rounds {
		t.Fatalf("the files have %d rounds", len(lines))
	}
}

func BenchmarkReportOf200000Rounds(b *testing.B) {
	w := commandstest.At(b, testdb.SQLite(b))
	addRounds(w, 200_000, puzzles.Row{3, 19, 1, 12, 7, 4, 15, 8, 6}, "")
	b.ReportAllocs()
	for b.Loop() {
		w.Run(mod, "moderate report", nil).Has("rounds: 200000", "The file is full")
	}
}
