// Package pause has the waits between two tries.
package pause

import (
	"context"
	"math/rand/v2"
	"time"
)

// For waits for d to pass, and returns ctx's error if that ends first.
func For(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Jitter returns between half of d and all of it, so that those who failed together don't retry together.
func Jitter(d time.Duration) time.Duration { return d/2 + rand.N(d/2+1) }
