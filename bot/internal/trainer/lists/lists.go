// Package lists holds the use cases of keeping a server's list of puzzles: adding,
// editing, importing, generating and undoing.
package lists

import "predictbot/bot/internal/trainer/usecase"

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }
