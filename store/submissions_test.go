package store

import (
	"errors"
	"testing"
	"time"
)

func TestCodeIsHandedInOnlyWhereItIsExpected(t *testing.T) {
	const first, second, third ID = 1, 2, 3
	onBothEngines(t, func(t *testing.T, f fixture) {
		handIn := func(homework ID, code, verdict string) {
			f.write(guild, func(tx *Tx) error { return tx.HandIn(Submission{ada, 486, homework, "python", code, verdict, noon}) })
		}
		expect := func(homework ID, want string) {
			t.Helper()
			got := ""
			for _, s := range read(f, guild, func(tx *Tx) ([]Submission, error) { return tx.Submissions(homework) }) {
				got += "<" + s.Code + ">"
			}
			if got != want {
				t.Errorf("homework %d has %q, want %q", homework, got, want)
			}
		}
		handIn(0, "before being told", "wrong")
		f.write(guild, func(tx *Tx) error {
			return errors.Join(tx.ExpectSubmission(first, ada, 486), tx.ExpectSubmission(first, bob, 486), tx.ExpectSubmission(second, ada, 1690))
		})
		expect(first, "")

		handIn(0, "right", "accepted")
		f.write(guild, func(tx *Tx) error { return tx.ExpectSubmission(first, ada, 486) })
		handIn(0, "later practice", "wrong")
		expect(first, "<right>")
		handIn(first, "another try", "wrong")
		expect(first, "<another try>")
		expect(second, "")
		expect(third, "")
	})
}

func TestCodeIsPrunedWithItsHomeworkOrByAge(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		f.fill(guild)
		kept, removed := guild+14, guild+99
		f.write(guild, func(tx *Tx) error { return tx.SaveSubmission(Submission{ada, 486, removed, "go", "a", "wrong", noon}) })
		f.write(ada, func(tx *Tx) error {
			return errors.Join(
				tx.SaveSubmission(Submission{ada, 486, 0, "go", "new", "wrong", noon}),
				tx.SaveSubmission(Submission{ada, 1690, 0, "go", "old", "wrong", noon.Add(-time.Hour)}),
			)
		})
		if err := f.Prune(t.Context(), Cutoffs{Homework: noon}); err != nil {
			t.Fatal(err)
		}
		for homework, want := range map[ID]int{kept: 1, removed: 0} {
			if got := read(f, guild, func(tx *Tx) ([]Submission, error) { return tx.Submissions(homework) }); len(got) != want {
				t.Errorf("homework %d has %v", homework, got)
			}
		}
		for problem, want := range map[int]string{486: "new", 1690: ""} {
			if got := read(f, ada, func(tx *Tx) (Submission, error) { return tx.OwnSubmission(ada, problem) }); got.Code != want {
				t.Errorf("problem %d has %q, want %q", problem, got.Code, want)
			}
		}
	})
}
