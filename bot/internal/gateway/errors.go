package gateway

import (
	"errors"
	"fmt"
	"net/http"

	"predictbot/bot/internal/chat"
)

// Discord's error codes that get a treatment of their own.
const (
	codeUnknownMessage      = 10008
	codeUnknownWebhook      = 10015
	codeAlreadyAcknowledged = 40060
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

// Unwrap says which lasting failure e is. An answer with no code is a proxy's,
// and must not pause every server's posts.
func (e *apiError) Unwrap() error {
	switch {
	case e.temporary() || e.Code == 0:
		return nil
	case e.Status == http.StatusNotFound || e.Code == codeInvalidWebhookToken:
		return chat.ErrGone
	case e.Status == http.StatusForbidden:
		return chat.ErrForbidden
	default:
		return chat.ErrRejected
	}
}

func codeOf(err error) int {
	if failure, ok := errors.AsType[*apiError](err); ok {
		return failure.Code
	}
	return 0
}
