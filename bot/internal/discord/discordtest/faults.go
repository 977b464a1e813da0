package discordtest

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
)

// A Fault answers a REST call in place of the fake, to which it may pass the call on.
type Fault = func(w http.ResponseWriter, r *http.Request, fake http.Handler)

// Fail answers with one of Discord's JSON errors.
func Fail(w http.ResponseWriter, status, code int) {
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"code":%d,"message":%q}`, code, http.StatusText(status))
}

// FailWith returns a Fault that calls [Fail].
func FailWith(status, code int) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { Fail(w, status, code) }
}

// Disturb lets a fault answer the first so many calls whose path has part in it,
// and counts them all. It replaces [Behaviour.Intercept].
func (s *Server) Disturb(part string, times int64, fault Fault) *atomic.Int64 {
	var calls atomic.Int64
	s.Set(func(b *Behaviour) {
		b.Intercept = func(w http.ResponseWriter, r *http.Request, fake http.Handler) {
			if strings.Contains(r.URL.Path, part) && calls.Add(1) <= times {
				fault(w, r, fake)
				return
			}
			fake.ServeHTTP(w, r)
		}
	})
	return &calls
}
