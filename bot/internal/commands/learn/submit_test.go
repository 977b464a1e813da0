package learn_test

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/runner"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A scriptedJudge has Python and Go. It accepts code unless a comment in it says otherwise.
type scriptedJudge struct{ got []runner.Submission }

func (*scriptedJudge) Languages() []string { return []string{"python", "go"} }

func (j *scriptedJudge) Judge(_ context.Context, s runner.Submission, _ func(int)) (judge.Verdict, error) {
	j.got = append(j.got, s)
	if strings.Contains(s.Solution.Code, "# refuse") {
		return judge.Verdict{}, phrase.Errorf("The queue is full.")
	}
	if _, said, fails := strings.Cut(s.Solution.Code, "# say "); fails {
		return judge.Verdict{Outcome: judge.Invalid, Error: said}, nil
	}
	return judge.Verdict{Outcome: judge.Accepted}, nil
}

func withRunner(t *testing.T) (*commandstest.World, *scriptedJudge) {
	w, scripted := commandstest.New(t), &scriptedJudge{}
	w.Judge = scripted
	w.Restart()
	return w, scripted
}

func sendFile(w *commandstest.World, who commandstest.Person, name, content string) commandstest.Shown {
	w.T.Helper()
	file := commandstest.File(content)["file"]
	file.Text = name
	return w.Run(who, "code", commandstest.Options{"file": file})
}

func solutionRecord(w *commandstest.World) store.Solution {
	b, err := w.Progress.Bookmark(w.T.Context(), ada.ID, problem.Main())
	w.Must(err)
	return b.Solution
}

func wantForm(w *commandstest.World, on commandstest.Shown, want string) *chat.Form {
	w.T.Helper()
	form := w.Click(ada, on, "Submit code").Form
	if form.Text != want {
		w.T.Errorf("the form holds %.100q, want %.100q", form.Text, want)
	}
	return form
}

func TestTheFormHoldsTheStarterAndThenTheLastTry(t *testing.T) {
	w, _ := withRunner(t)
	python, _ := problem.LanguageNamed("python")
	golang, _ := problem.LanguageNamed("go")
	task := w.Run(ada, "code", nil).Is("private").Lacks("Paste result", "teacher")
	wantForm(w, task, problem.Main().Signature(python))

	try := solutionOf(486) + "\n# say oops"
	failed := w.Fill(ada, task, "Submit code", try).Is("private").Has("Does not run", "oops")
	wantForm(w, failed, try)
	wantForm(w, w.Run(ada, "code", commandstest.Typed("language", "go")), problem.Main().Signature(golang))
	w.Click(bob, task, "Submit code").Refused("/code")

	accepted := w.Fill(ada, failed, "Submit code", solutionOf(486)).Has("Accepted")
	if got := solutionRecord(w); got.Tries != 2 || !got.Judged || got.AcceptedAt.IsZero() {
		t.Errorf("got %+v", got)
	}
	sendFile(w, ada, "long.py", solutionOf(486)+strings.Repeat("\n", chat.MaxFormText)).Has("Accepted")
	if form := wantForm(w, accepted, ""); !strings.Contains(form.Placeholder, "too long") {
		t.Errorf("got %+v", form)
	}
}

func TestOtherLanguagesKeepTheChecker(t *testing.T) {
	w, _ := withRunner(t)
	if task := w.Run(ada, "code", commandstest.Typed("language", "java")); task.File == nil || task.Offers("Submit code") || !task.Offers("Paste result") {
		t.Errorf("got %v", task)
	}
}

func TestCodeIsRefusedOnceTheRunnerIsTurnedOff(t *testing.T) {
	w, _ := withRunner(t)
	task := w.Run(ada, "code", nil)
	w.Judge = nil
	w.Restart()
	w.Fill(ada, task, "Submit code", solutionOf(486)).Refused("not set up")
	sendFile(w, ada, "a.py", solutionOf(486)).Refused("not set up")
}

func TestARefusalIsNoTryAndLosesNoCode(t *testing.T) {
	w, _ := withRunner(t)
	task, code := w.Run(ada, "code", nil), solutionOf(486)+"\n# refuse"
	w.Fill(ada, task, "Submit code", code).Refused("queue is full")
	wantForm(w, task, code)
	w.Fill(ada, task, "Submit code", solutionOf(1690)).Refused("problem 1690")
	if got := solutionRecord(w); got.Tries != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAFileTellsItsLanguageAndProblem(t *testing.T) {
	w, scripted := withRunner(t)
	code := solutionOf(1690)
	largest := code + strings.Repeat("\n", runner.MaxCode-len(code))
	sendFile(w, ada, "a.py", largest+"\n").Refused("64 KiB")
	sendFile(w, ada, "a.txt", code).Refused("must end in")
	sendFile(w, ada, "a.py", "print(1)").Refused("stoneGameVII")
	sendFile(w, ada, "a.py", code+"\x00").Refused("plain text")
	if len(scripted.got) > 0 {
		t.Fatalf("%d bad files reached the runner", len(scripted.got))
	}
	sendFile(w, ada, "A.PY", largest).Is("private").Has("Accepted", "1690")
	sendFile(w, ada.In(0), "a.py", "\ufeff"+code).Has("Accepted")
	inServer, inDM := scripted.got[0], scripted.got[1]
	if inServer.Server != int64(commandstest.Guild) || inDM.Server != 0 || inDM.Solution.Language != "python" || inDM.Solution.Code != code {
		t.Errorf("got %+v and %+v", inServer.Sender, inDM)
	}
}

func TestWhatCodePrintsStaysText(t *testing.T) {
	w, _ := withRunner(t)
	said := "@everyone <@102> ```\n# big [link](https://example.com)" + strings.Repeat("*", 9000)
	shown := sendFile(w, ada, "a.py", solutionOf(486)+"\n# say "+said).Has("everyone", "…")
	for _, markup := range []string{" @everyone", "\n@everyone", "<@102>", "```", "\n# big", "https://", "**"} {
		if strings.Contains("\n"+shown.Text, markup) {
			t.Errorf("%q is in %.200q", markup, shown.Text)
		}
	}
}

func TestAJudgedSolutionConfirmsASelfReportedOne(t *testing.T) {
	w, _ := withRunner(t)
	_, err := w.Progress.RecordVerdict(t.Context(), usecase.Caller{Scope: ada.ID, Member: ada.ID, At: w.Now}, problem.Main(), judge.Accepted)
	w.Must(err)
	reported := solutionRecord(w)
	sendFile(w, ada, "a.py", solutionOf(486)+"\n# say oops")
	if got := solutionRecord(w); got != reported || got.Judged {
		t.Errorf("after a failure: got %+v", got)
	}
	sendFile(w, ada, "a.py", solutionOf(486))
	if got := solutionRecord(w); !got.Judged || got.AcceptedAt != reported.AcceptedAt {
		t.Errorf("got %+v", got)
	}
}

func TestATeacherGetsOnlyCodeThatTheStudentWasToldAbout(t *testing.T) {
	w, _ := withRunner(t)
	post := w.Run(commandstest.Mod, "homework add", commandstest.Options{"title": {Text: "Write it"}, "due": {Text: "2031-01-10"}, "code": {Text: "486"}})
	homework := chat.IDAt(w.Now)
	submit := func(who commandstest.Person, note string) { sendFile(w, who, "a.py", solutionOf(486)+"\n# say "+note) }
	wantHandedIn := func(want string) {
		t.Helper()
		got := ""
		w.Must(w.Store.View(t.Context(), commandstest.Guild, func(tx *store.Tx) error {
			handedIn, err := tx.Submissions(homework)
			for _, s := range handedIn {
				got += strings.TrimPrefix(s.Code, solutionOf(486)+"\n# ")
			}
			return err
		}))
		if got != want {
			t.Errorf("the teacher has %q, want %q", got, want)
		}
	}

	submit(ada, "before")
	item := w.Click(ada, post, "Start").Has("Your teacher will see")
	submit(ada.In(0), "in a DM")
	submit(bob, "no student")
	wantHandedIn("")
	submit(ada, "from a file")
	wantHandedIn("say from a file")
	w.Fill(ada, item, "Submit code", solutionOf(486)+"\n# refuse")
	wantHandedIn("say from a file")
	w.Fill(ada, item, "Submit code", solutionOf(486)+"\n# mine").Has("Accepted", "Item 1 of 1")
	submit(ada, "later practice")
	wantHandedIn("mine")

	if !strings.Contains(download(w), "later practice") {
		t.Error("the member's download lacks their code")
	}
	w.Click(ada, w.Click(ada, w.Run(ada, "privacy", nil).Has("code that you submit"), "Delete my data"), "Confirm")
	wantHandedIn("")
	if data := download(w); strings.Contains(data, "predictTheWinner") {
		t.Errorf("after deletion: %s", data)
	}
}

func download(w *commandstest.World) string {
	file := w.Click(ada, w.Run(ada, "privacy", nil), "Download my data").File.Data
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	w.Must(err)
	entry, err := archive.File[0].Open()
	w.Must(err)
	data, err := io.ReadAll(entry)
	w.Must(err)
	return string(data)
}
