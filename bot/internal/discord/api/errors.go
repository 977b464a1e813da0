package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"predictbot/bot/internal/chat"
)

// ErrBadToken is Discord's refusal of the bot's token.
var ErrBadToken = errors.New("the token was rejected by Discord; reset it on the Developer Portal's Bot page, and put the new one in DISCORD_TOKEN")

// Discord's error codes that get a treatment of their own.
const (
	codeUnknownChannel      = 10003
	codeUnknownGuild        = 10004
	codeUnknownMember       = 10007
	codeUnknownMessage      = 10008
	codeUnknownRole         = 10011
	codeUnknownUser         = 10013
	codeUnknownWebhook      = 10015
	codeFlaggedAsSpam       = 20026
	codeUnauthorised        = 40001
	codeUnverified          = 40002
	codeOpeningDMsTooFast   = 40003
	codeSendingDisabled     = 40004
	codeTooLarge            = 40005
	codeAlreadyAcknowledged = 40060
	codeBlockedByCloudflare = 40333
	codeMissingAccess       = 50001
	codeDMRefused           = 50007
	codeMissingPermissions  = 50013
	codeInvalidWebhookToken = 50027
	codeNoSharedGuild       = 50278
	codeNeedsTwoFactor      = 60003
	codeUploadsLimited      = 400001
)

// An apiError is an answer that is not a success.
type apiError struct {
	Status     int     `json:"-"`
	Code       int     `json:"code"` // 0 from a proxy
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`

	fields   []badField
	repeated bool // an earlier attempt at the same call may have taken effect
}

func newAPIError(response *http.Response, body []byte) *apiError {
	var answer struct {
		apiError
		Errors json.RawMessage
	}
	_ = json.Unmarshal(body, &answer) // a proxy's answer may not be JSON
	e := &answer.apiError
	e.Status = response.StatusCode
	e.RetryAfter = cmp.Or(e.RetryAfter, number(response.Header, "Retry-After"))
	e.fields = badFields(answer.Errors)
	return e
}

func (e *apiError) Error() string {
	const mostFields = 10
	parts := []string{strings.TrimSpace(fmt.Sprintf("Discord answered %d (code %d) %.200s", e.Status, e.Code, e.Message))}
	for _, field := range e.fields[:min(len(e.fields), mostFields)] {
		parts = append(parts, fmt.Sprintf("%.300s", field))
	}
	return strings.Join(parts, "; ")
}

// Unwrap returns the error of package chat that e stands for. A proxy's answer and a refusal
// of the whole bot are never lasting errors, since those must not pause every server's posts.
func (e *apiError) Unwrap() error {
	switch e.Code {
	case codeUnknownChannel, codeUnknownGuild, codeUnknownMessage, codeUnknownRole, codeUnknownWebhook, codeInvalidWebhookToken:
		return chat.ErrGone
	case codeUnknownMember, codeUnknownUser:
		return chat.ErrNoMember
	case codeMissingAccess, codeMissingPermissions, codeNeedsTwoFactor, codeDMRefused:
		return chat.ErrForbidden
	case codeNoSharedGuild:
		return chat.ErrNoServer
	case codeOpeningDMsTooFast:
		return chat.ErrTooManyDMs
	case codeUploadsLimited:
		return chat.ErrNoUploads
	case codeTooLarge:
		return chat.ErrRejected
	case codeAlreadyAcknowledged:
		return chat.ErrTaken
	}
	switch {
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
	case codeFlaggedAsSpam, codeUnauthorised, codeUnverified, codeSendingDisabled, codeBlockedByCloudflare:
		return true
	}
	return e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden && e.Code == 0
}

// Refused reports whether err is an answer that repeating the call at once would
// only bring again, unlike an outage or a rate limit.
func Refused(err error) bool {
	e, answered := errors.AsType[*apiError](err)
	if !answered {
		return false
	}
	temporary := e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout || e.Status >= http.StatusInternalServerError
	return !temporary || e.Code == codeUploadsLimited
}

// mayHaveArrived reports whether a call that failed for a temporary reason could still have taken effect.
func mayHaveArrived(err error) bool {
	e, answered := errors.AsType[*apiError](err)
	return !answered || e.Status != http.StatusTooManyRequests
}

func codeOf(err error) int {
	failure, answered := errors.AsType[*apiError](err)
	if answered {
		return failure.Code
	}
	return 0
}
