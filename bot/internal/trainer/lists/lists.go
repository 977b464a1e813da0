// Package lists holds the use cases of keeping a server's list of puzzles: adding,
// editing, importing, generating and undoing.
package lists

import "predictbot/bot/internal/trainer/usecase"

// A Keeper keeps servers' lists. It is safe for concurrent use.
type Keeper struct{ run *usecase.Runner }

// New returns a Keeper.
func New(run *usecase.Runner) *Keeper { return &Keeper{run} }
