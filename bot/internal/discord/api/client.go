// Package api is Discord's HTTP API and wire format. A [Client] makes calls
// within the rate limits, and needs only a token. Registering the commands gives
// an [App], which reads interactions, answers them, and is the [chat.Publisher].
//
// It borrows discordgo's constants and plain types, but not its client, which
// would send calls one at a time, keep a bucket for every token, repeat a 502
// without pause, sleep through cancellation and put tokens in its errors.
package api

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/bot/internal/pause"
)

const (
	maxAttempts = 6
	maxAnswer   = 4 << 20 // bytes
	userAgent   = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") predictbot"
)

// A Client makes REST calls as one bot. It is safe for concurrent use.
type Client struct {
	base            *url.URL
	root            string // of every route
	token           string
	log             *slog.Logger
	transport       *http.Transport
	limits          *limits
	clock           *clock
	downloadTimeout time.Duration
}

// New returns a Client for the Discord at a base URL. It makes no call.
func New(base *url.URL, token string, log *slog.Logger) *Client {
	return &Client{
		base: base, root: base.String() + "/api/v10", token: token, log: log,
		limits: newLimits(), clock: newClock(), downloadTimeout: 8 * time.Second,
		transport: &http.Transport{
			MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute, TLSHandshakeTimeout: 10 * time.Second,
			WriteBufferSize: 8 << 10, // a reply and its board leave in one write
			HTTP2:           &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
		},
	}
}

// get returns the JSON at a path.
func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	return fetch[T](ctx, c, call{method: http.MethodGet, path: path})
}

// fetch makes a call and decodes its answer.
func fetch[T any](ctx context.Context, c *Client, call call) (T, error) {
	var result T
	body, err := c.do(ctx, call)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(body, &result)
	return result, err
}

// do makes a call, and repeats it after a 429, a 5xx or a network failure while ctx's deadline allows.
func (c *Client) do(ctx context.Context, call call) ([]byte, error) {
	contentType, body, err := call.encode()
	if err != nil {
		return nil, err
	}
	arrived := false // an attempt that seemed to fail may have taken effect
	for attempt := 1; ; attempt++ {
		if call.usesBotToken() {
			if err := c.limits.await(ctx, call); err != nil {
				return nil, fmt.Errorf("%w: %w", errNoTurn, err)
			}
		}
		answer, err := c.attempt(ctx, call, contentType, body)
		if err == nil {
			return answer, nil
		}
		failure := failureIn(err)
		if arrived && failure.Code == codeAlreadyAcknowledged { // by an earlier attempt of this call
			return nil, nil
		}
		arrived = arrived || failure.Status != http.StatusTooManyRequests
		if Refused(err) || attempt == maxAttempts || call.once && arrived {
			return nil, err
		}
		wait := max(pause.Jitter(50*time.Millisecond<<attempt), seconds(failure.RetryAfter))
		if sleep(ctx, wait) != nil {
			return nil, err
		}
	}
}

func (c *Client) attempt(ctx context.Context, call call, contentType string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, call.method, c.root+call.path, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the request's path is malformed")
	}
	request.Header.Set("User-Agent", userAgent)
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	if call.reason != "" {
		request.Header.Set("X-Audit-Log-Reason", url.PathEscape(call.reason))
	}
	if call.usesBotToken() {
		request.Header.Set("Authorization", "Bot "+c.token)
	}

	sent := time.Now()
	response, err := c.transport.RoundTrip(request) // an http.Client would put the URL in its errors
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return nil, fmt.Errorf("%w; this machine's clock is probably wrong", err)
	}
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer []byte
	if response.StatusCode != http.StatusNoContent {
		answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	}
	if response.StatusCode/100 == 2 {
		c.setClock(response.Header, sent) // a failure may be a proxy's, with the proxy's date
	} else {
		err = newAPIError(response, answer)
	}
	if call.usesBotToken() {
		c.limits.learn(call, response.Header, err)
	}
	if err != nil {
		return nil, err
	}
	return answer, nil
}

// sleep waits, but fails at once if the wait would outlast ctx's deadline.
func sleep(ctx context.Context, wait time.Duration) error {
	deadline, bounded := ctx.Deadline()
	if bounded && wait >= time.Until(deadline) {
		return fmt.Errorf("a wait of %v is too long", wait.Round(time.Millisecond))
	}
	return pause.For(ctx, wait)
}
