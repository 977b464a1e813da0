package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
)

// ErrBadToken is Discord's refusal of the bot's token.
var ErrBadToken = errors.New("the token was rejected by Discord; reset it on the Developer Portal's Bot page, and put the new one in DISCORD_TOKEN")

// Discord's error codes that get a treatment of their own.
const (
	codeUnknownMessage      = 10008
	codeOpeningDMsTooFast   = 40003
	codeAlreadyAcknowledged = 40060
	codeMissingPermissions  = 50013
	codeUploadsLimited      = 400001
)

// meanings has the error of package chat that each of Discord's codes stands for.
var meanings = map[int]error{
	10003: chat.ErrGone,      // unknown channel
	10004: chat.ErrGone,      // unknown server
	10011: chat.ErrGone,      // unknown role
	10015: chat.ErrGone,      // unknown webhook
	50027: chat.ErrGone,      // invalid webhook token
	10007: chat.ErrNoMember,  // unknown member
	10013: chat.ErrNoMember,  // unknown user
	50001: chat.ErrForbidden, // missing access
	50007: chat.ErrForbidden, // the user refuses DMs
	60003: chat.ErrForbidden, // the owner lacks two-factor authentication
	50278: chat.ErrNoServer,  // no shared server
	40005: chat.ErrRejected,  // too large

	codeUnknownMessage:      chat.ErrGone,
	codeOpeningDMsTooFast:   chat.ErrTooManyDMs,
	codeAlreadyAcknowledged: chat.ErrTaken,
	codeMissingPermissions:  chat.ErrForbidden,
	codeUploadsLimited:      chat.ErrNoUploads,
}

// An apiError is an answer that is not a success.
type apiError struct {
	Status     int             `json:"-"`
	Code       int             `json:"code"` // 0 from a proxy
	Message    string          `json:"message"`
	RetryAfter float64         `json:"retry_after"`
	Global     bool            `json:"global"`
	Fields     json.RawMessage `json:"errors"` // see [badFields]

	commands []definition // that the call registered, if any
}

func newAPIError(response *http.Response, body []byte) *apiError {
	e := &apiError{Status: response.StatusCode}
	_ = json.Unmarshal(body, e) // a proxy's answer may not be JSON
	e.RetryAfter = cmp.Or(e.RetryAfter, number(response.Header, "Retry-After"))
	return e
}

// failureIn returns the answer in err. If there is none, as after a network failure, its Status is 0.
func failureIn(err error) *apiError {
	failure, answered := errors.AsType[*apiError](err)
	if !answered {
		return &apiError{}
	}
	return failure
}

func (e *apiError) Error() string {
	const mostFields = 10
	parts := []string{strings.TrimSpace(fmt.Sprintf("Discord answered %d (code %d) %.200s", e.Status, e.Code, e.Message))}
	fields := badFields(e.Fields, nil, e.commands)
	for _, field := range fields[:min(len(fields), mostFields)] {
		parts = append(parts, fmt.Sprintf("%.300s", field))
	}
	return strings.Join(parts, "; ")
}

// Unwrap returns the error of package chat that e stands for. A proxy's answer and a refusal
// of the whole bot are never lasting errors, since those must not pause every server's posts.
func (e *apiError) Unwrap() error {
	meaning, known := meanings[e.Code]
	switch {
	case known:
		return meaning
	case e.Status == http.StatusUnauthorized:
		return ErrBadToken
	case e.ofWholeBot():
		return chat.ErrBotRefused
	case e.Code == 0:
		return nil
	case e.Status == http.StatusForbidden:
		return chat.ErrForbidden
	case e.Status == http.StatusBadRequest:
		return chat.ErrRejected
	}
	return nil
}

func (e *apiError) ofWholeBot() bool {
	switch e.Code {
	case 20026, // flagged as spam
		40001, // unauthorised
		40002, // not verified
		40004, // sending is disabled
		40333: // blocked by Cloudflare
		return true
	}
	return e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden && e.Code == 0
}

// Refused reports whether err is an answer that repeating the call at once would
// only bring again, unlike an outage or a rate limit.
func Refused(err error) bool {
	e := failureIn(err)
	temporary := e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout || e.Status >= http.StatusInternalServerError
	return e.Status != 0 && !temporary || e.Code == codeUploadsLimited
}

// badFields lists what Discord found wrong in a request's body. Its tree of errors has
// the shape of that body, and "_errors" holds the messages about the field at path.
func badFields(tree json.RawMessage, path []string, commands []definition) (found []string) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // the answer's status and code still say what kind of failure it is
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		if key != "_errors" {
			found = append(found, badFields(branches[key], append(slices.Clone(path), key), commands)...)
			continue
		}
		var problems []struct{ Message string }
		_ = json.Unmarshal(branches[key], &problems) // as above
		for _, problem := range problems {
			found = append(found, fieldLabel(path, commands)+problem.Message)
		}
	}
	return found
}

// fieldLabel replaces the positions at the start of a path with the names of what was registered
// there. For example, 3.options.0.options.1.description becomes "/puzzle add title: description: ".
func fieldLabel(path []string, list []definition) (label string) {
	var names []string
	for len(path) > 0 {
		i, err := strconv.ParseUint(path[0], 10, 16)
		if err != nil || int(i) >= len(list) {
			break
		}
		names = append(names, list[i].Name)
		list, path = list[i].Options, path[1:]
		if len(path) > 1 && path[0] == "options" {
			path = path[1:]
		}
	}
	if len(names) > 0 {
		label = "/" + strings.Join(names, " ") + ": "
	}
	if len(path) > 0 {
		label += strings.Join(path, ".") + ": "
	}
	return label
}
