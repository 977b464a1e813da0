package gateway

import (
	"errors"
	"fmt"
	"net/http"

	"predictbot/bot/internal/chat"
)

// Discord's error codes that get a treatment of their own.
const (
	codeUnknownChannel      = 10003
	codeUnknownGuild        = 10004
	codeUnknownMessage      = 10008
	codeUnknownWebhook      = 10015
	codeAlreadyAcknowledged = 40060
	codeMissingAccess       = 50001
	codeMissingPermissions  = 50013
	codeInvalidWebhookToken = 50027
)

// An apiError is an answer that is not a success.
type apiError struct {
	Status     int     `json:"-"`
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
}

func (e *apiError) Error() string {
	return fmt.Sprintf("Discord answered %d (code %d) %.200s", e.Status, e.Code, e.Message)
}

func (e *apiError) temporary() bool {
	return e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout || e.Status >= http.StatusInternalServerError
}

// Unwrap says which lasting failure e is. A proxy's answer, or a refusal of the
// whole bot, is none of them: it must not pause every server's posts.
func (e *apiError) Unwrap() error {
	switch e.Code {
	case codeUnknownChannel, codeUnknownGuild, codeUnknownMessage, codeUnknownWebhook, codeInvalidWebhookToken:
		return chat.ErrGone
	case codeMissingAccess, codeMissingPermissions:
		return chat.ErrForbidden
	}
	if e.Status == http.StatusBadRequest && e.Code != 0 {
		return chat.ErrRejected
	}
	return nil
}

func codeOf(err error) int {
	if failure, ok := errors.AsType[*apiError](err); ok {
		return failure.Code
	}
	return 0
}
