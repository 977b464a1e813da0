package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"predictbot/bot/internal/chat"
)

const (
	// botCallsPerSecond stays under Discord's global limit of 50, from which
	// the routes that use an interaction's token are exempt.
	botCallsPerSecond = 40
	maxAttempts       = 6
	everyRoute        = ""
)

// A client makes REST calls. discordgo's own would send them one at a time, keep
// a bucket for every token, repeat a 502 without pause, sleep through
// cancellation and put tokens in its errors.
type client struct {
	api       *url.URL
	token     string
	transport *http.Transport
	pace      *rate.Limiter

	mu    sync.Mutex
	holds map[string]time.Time // when each limited path, or everyRoute, is free again
}

func newClient(api *url.URL, token string) *client {
	return &client{
		api: api, token: token, pace: rate.NewLimiter(botCallsPerSecond, 5), holds: map[string]time.Time{},
		transport: &http.Transport{
			MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute, TLSHandshakeTimeout: 10 * time.Second,
			HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
		},
	}
}

// A call is one REST request. Its path may hold a token, so no error quotes it.
type call struct {
	method, path string
	contentType  string
	body         []byte
	err          error // from encoding the body
}

func (c call) usesBotToken() bool {
	return !strings.HasPrefix(c.path, "/interactions/") && !strings.HasPrefix(c.path, "/webhooks/")
}

// send returns a call whose body is payload, with a file if there is one.
func send[T any](method, path string, payload T, file *chat.File) call {
	c := call{method: method, path: path, contentType: "application/json"}
	if file == nil {
		c.body, c.err = json.Marshal(payload)
		return c
	}
	upload := &discordgo.File{Name: file.Name, ContentType: http.DetectContentType(file.Data), Reader: bytes.NewReader(file.Data)}
	c.contentType, c.body, c.err = discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{upload})
	return c
}

func get[T any](ctx context.Context, c *client, path string) (result T, err error) {
	body, err := c.do(ctx, call{method: http.MethodGet, path: path})
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}

// do makes a call, and repeats it after a 429, a 5xx or a network failure while ctx's deadline allows.
func (c *client) do(ctx context.Context, call call) ([]byte, error) {
	if call.err != nil {
		return nil, call.err
	}
	for attempt := 1; ; attempt++ {
		body, err := c.attempt(ctx, call)
		failure, answered := errors.AsType[*apiError](err)
		if err == nil || answered && !failure.temporary() || attempt == maxAttempts {
			return body, err
		}
		pause := jitter(50 * time.Millisecond << attempt)
		if answered {
			pause = max(pause, seconds(failure.RetryAfter))
		}
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < pause || sleep(ctx, pause) != nil {
			return nil, err
		}
	}
}

func (c *client) attempt(ctx context.Context, call call) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, call.method, c.api.String()+"/api/v10"+call.path, bytes.NewReader(call.body))
	if err != nil {
		return nil, errors.New("the request's path is malformed")
	}
	request.Header.Set("User-Agent", "DiscordBot (https://github.com/bwmarrin/discordgo, v"+discordgo.VERSION+") predictbot")
	if call.contentType != "" {
		request.Header.Set("Content-Type", call.contentType)
	}
	if call.usesBotToken() {
		request.Header.Set("Authorization", "Bot "+c.token)
		if err := c.awaitTurn(ctx, call.path); err != nil {
			return nil, err
		}
	}

	response, err := c.transport.RoundTrip(request) // an http.Client would put the URL in its errors
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var body []byte
	if response.StatusCode != http.StatusNoContent {
		body, err = io.ReadAll(io.LimitReader(response.Body, 4<<20))
	}
	if call.usesBotToken() && response.Header.Get("X-RateLimit-Remaining") == "0" {
		c.hold(call.path, header(response, "X-RateLimit-Reset-After"))
	}
	if response.StatusCode/100 == 2 {
		return body, err
	}

	failure := &apiError{}
	_ = json.Unmarshal(body, failure) // a proxy's answer may not be JSON
	failure.Status, failure.RetryAfter = response.StatusCode, cmp.Or(failure.RetryAfter, header(response, "Retry-After"))
	if call.usesBotToken() && failure.Status == http.StatusTooManyRequests {
		if c.hold(call.path, failure.RetryAfter); failure.Global || failure.Message == "" {
			c.hold(everyRoute, failure.RetryAfter)
		}
	}
	return nil, failure
}

func (c *client) awaitTurn(ctx context.Context, path string) error {
	// Only posts and edits come in bursts, and a shard that needs to identify must not queue behind them.
	if strings.HasPrefix(path, "/channels/") {
		if err := c.pace.Wait(ctx); err != nil {
			return err
		}
	}
	c.mu.Lock()
	wait := max(time.Until(c.holds[path]), time.Until(c.holds[everyRoute]))
	c.mu.Unlock()
	if wait <= 0 {
		return nil
	}
	if err := sleep(ctx, wait); err != nil {
		return fmt.Errorf("wait for a rate limit: %w", err)
	}
	return c.awaitTurn(ctx, path) // or all who were held would go at once
}

func (c *client) hold(path string, length float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(c.holds, func(_ string, until time.Time) bool { return until.Before(now) })
	c.holds[path] = now.Add(seconds(length))
}

func header(response *http.Response, name string) float64 {
	value, _ := strconv.ParseFloat(response.Header.Get(name), 64) // 0 if it is missing
	return value
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// RoundTrip sends discordgo's one REST call, for the gateway's address, to the configured host.
func (c *client) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = c.api.Scheme, c.api.Host, c.api.Host
	request.URL.Path = c.api.Path + request.URL.Path
	return c.transport.RoundTrip(request)
}
