package runner

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
)

const (
	// placeInterval is how long a submission waits before it hears its place, and between updates.
	placeInterval = 4 * time.Second
	// maxWait leaves time to judge a submission before Discord stops taking its reply, at 15 minutes.
	maxWait = 10 * time.Minute
	// maxRequest holds the largest solution, however JSON escapes it.
	maxRequest = 8 * MaxCode
)

// A Server is the runner's end of the socket.
type Server struct {
	Judge     Func
	Languages []string // the values of those that Judge takes
	Workers   int      // how many submissions are judged at once
	Log       *slog.Logger

	queue *queue
}

// Serve answers the bot until ctx ends. It then stops the submissions under way, and closes the listener.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.queue = newQueue(s.Workers)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /languages", func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(s.Languages) // it fails only if the bot has hung up
	})
	routes.HandleFunc("POST /judge", s.answerSubmission)
	server := &http.Server{
		Handler: routes, ReadHeaderTimeout: 5 * time.Second,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

func (s *Server) answerSubmission(w http.ResponseWriter, r *http.Request) {
	var submission Submission
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&submission); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	// These fail only if the bot has hung up, which also ends the request's context.
	send := func(e event) {
		_ = json.NewEncoder(w).Encode(e)
		_ = http.NewResponseController(w).Flush()
	}
	verdict, err := s.judgeInTurn(r.Context(), submission, func(place int) { send(event{Place: place}) })
	if err != nil {
		send(event{Refusal: new(phrase.Of(err))})
		return
	}
	send(event{Verdict: &verdict})
}

// judgeInTurn returns a verdict, or a refusal for the member.
func (s *Server) judgeInTurn(ctx context.Context, submission Submission, waiting func(place int)) (judge.Verdict, error) {
	if !slices.Contains(s.Languages, submission.Solution.Language) {
		return judge.Verdict{}, errLanguage
	}
	t, err := s.queue.join(submission.Sender)
	if err != nil {
		return judge.Verdict{}, err
	}
	defer s.queue.leave(t)
	if err := s.awaitTurn(ctx, t, waiting); err != nil {
		return judge.Verdict{}, err
	}

	started := time.Now()
	log := s.Log.With("server", submission.Server, "member", submission.Member, "language", submission.Solution.Language)
	verdict, err := s.Judge(ctx, submission.Solution)
	if err != nil {
		log.Error("a submission could not be judged", "error", err)
		return judge.Verdict{}, errAbsent
	}
	log.Info("judged a submission", "verdict", verdict.Outcome, "took", time.Since(started).Round(time.Millisecond))
	return verdict, nil
}

func (s *Server) awaitTurn(ctx context.Context, t *ticket, waiting func(place int)) error {
	ticks, tooLate := time.Tick(placeInterval), time.After(maxWait)
	told := 0
	for {
		select {
		case <-t.turn:
			return nil
		case <-ctx.Done():
			return errAbsent
		case <-tooLate:
			return errFull
		case <-ticks:
			if place := s.queue.place(t); place != 0 && place != told {
				waiting(place)
				told = place
			}
		}
	}
}
