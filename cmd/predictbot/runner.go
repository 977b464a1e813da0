package main

import (
	"context"

	"predictbot/internal/teach/judge"
	"predictbot/internal/toolchain"
)

// judgeLocally is the console's judge. It runs the user's own file with their own toolchain.
func judgeLocally(ctx context.Context, s judge.Solution) (judge.Verdict, error) {
	return toolchain.Judge(ctx, toolchain.Local{}, toolchain.Job{Solution: s})
}
