//go:build linux

package sandbox

import (
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"predictbot/internal/runner"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// startRunner starts a runner of two workers, and returns what submits a right solution to 486 through its socket.
func startRunner(b *testing.B, language string) (submit func(member int)) {
	m, log := machineFor(b, language), slog.New(slog.DiscardHandler)
	socket := filepath.Join(b.TempDir(), "socket")
	listener, err := net.Listen("unix", socket)
	if err != nil {
		b.Fatal(err)
	}
	server := runner.Server{Judge: m.Judge, Languages: m.Languages(), Workers: 2, Log: log}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(b.Context(), listener) }) // a failure shows as a refusal
	b.Cleanup(serving.Wait)

	client := runner.NewClient(socket, log)
	solution := judge.Solution{Language: language, Code: rightCode(problem.Main(), language)}
	return func(member int) {
		from := runner.Sender{Server: 1, Member: int64(member), At: time.Now()}
		v, err := client.Judge(b.Context(), runner.Submission{Sender: from, Solution: solution}, func(int) {})
		if err != nil || v.Outcome != judge.Accepted {
			b.Errorf("%+v, %v", v, err)
		}
	}
}

func BenchmarkOneSubmission(b *testing.B) {
	for _, l := range problem.Languages() {
		b.Run(l.Value, func(b *testing.B) {
			submit := startRunner(b, l.Value)
			for member := 0; b.Loop(); member++ {
				submit(member)
			}
		})
	}
}

func BenchmarkThirtyStudentsAtOnce(b *testing.B) {
	const students = 30
	submit := startRunner(b, "python")
	for class := 0; b.Loop(); class++ {
		var submitting sync.WaitGroup
		for student := range students {
			submitting.Go(func() { submit(class*students + student) })
		}
		submitting.Wait()
	}
}
