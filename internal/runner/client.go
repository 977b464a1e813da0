package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
)

const (
	// watchInterval is how often the bot asks the runner for its languages, and how long it waits for them.
	watchInterval = 5 * time.Second
	// maxAnswer bounds what the bot reads from a process that runs strangers' code.
	maxAnswer = 4 << 20
)

// A Client is the bot's end of the socket. It is a [Judge], and safe for concurrent use.
type Client struct {
	http      *http.Client
	log       *slog.Logger
	languages atomic.Pointer[[]string]
	closed    context.Context // ends when the bot stops
	close     context.CancelFunc
}

// NewClient returns a Client for the runner at a socket. It offers no language until [Client.Watch] is called.
func NewClient(socket string, log *slog.Logger) *Client {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}
	c := &Client{http: &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}, log: log}
	c.closed, c.close = context.WithCancel(context.Background())
	c.languages.Store(new([]string))
	return c
}

// Ask asks the runner which languages it has.
func (c *Client) Ask(ctx context.Context) (languages []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, watchInterval)
	defer cancel()
	err = c.exchange(ctx, http.MethodGet, "/languages", nil, func(answer *json.Decoder) error { return answer.Decode(&languages) })
	return languages, err
}

// Watch finds the runner's languages, and keeps them up to date in the background until
// ctx ends. While the runner is away there are none, so /code falls back to its checker.
// When ctx ends, the submissions under way are refused, so that no member is left waiting.
func (c *Client) Watch(ctx context.Context) {
	context.AfterFunc(ctx, c.close)
	c.refresh(ctx, false)
}

// refresh asks for the languages, logs it if the runner has left or returned, and schedules the next time.
func (c *Client) refresh(ctx context.Context, wasAway bool) {
	languages, err := c.Ask(ctx)
	away := err != nil
	switch {
	case ctx.Err() != nil:
		return
	case away && !wasAway:
		c.log.Warn("the runner does not answer, so /code gives out its checker; run predictbot doctor", "error", err)
	case wasAway && !away:
		c.log.Info("the runner answers again", "languages", languages)
	}
	c.languages.Store(&languages)
	time.AfterFunc(watchInterval, func() { c.refresh(ctx, away) })
}

// Languages implements [Judge].
func (c *Client) Languages() []string { return *c.languages.Load() }

// Judge implements [Judge].
func (c *Client) Judge(ctx context.Context, s Submission, waiting func(place int)) (judge.Verdict, error) {
	body, err := json.Marshal(s)
	if err != nil {
		return judge.Verdict{}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.closed, cancel)()
	var last event
	err = c.exchange(ctx, http.MethodPost, "/judge", body, func(answer *json.Decoder) error {
		for {
			if err := answer.Decode(&last); err != nil {
				return err
			}
			if last.Verdict != nil || last.Refusal != nil {
				return nil
			}
			waiting(last.Place)
		}
	})
	if err != nil {
		c.log.Warn("the runner did not judge a submission", "error", err)
		return judge.Verdict{}, errAbsent
	}
	if last.Refusal != nil {
		return judge.Verdict{}, &phrase.Error{Phrase: *last.Refusal}
	}
	return *last.Verdict, nil
}

func (c *Client) exchange(ctx context.Context, method, path string, body []byte, read func(*json.Decoder) error) error {
	request, err := http.NewRequestWithContext(ctx, method, "http://runner"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the runner answered %s", response.Status)
	}
	return read(json.NewDecoder(io.LimitReader(response.Body, maxAnswer)))
}
