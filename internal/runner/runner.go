// Package runner connects the bot to the separate process that judges members' code. It
// holds both ends of their Unix socket, and the queue in which submissions wait. It runs
// no code itself.
//
// The socket speaks HTTP. GET /languages lists what the runner can judge. POST /judge
// takes a [Submission], and answers with a line of JSON for each event.
package runner

import (
	"context"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
)

// MaxCode is the size of the largest solution, in bytes.
const MaxCode = 64 << 10

// A Judge is what the bot hands members' code to.
type Judge interface {
	// Languages returns the values of the languages that members can submit in a form. It never waits.
	Languages() []string
	// Judge returns the verdict on a submission. During a long wait it calls waiting with
	// the submission's place in the queue. Its errors are worded for the member.
	Judge(ctx context.Context, s Submission, waiting func(place int)) (judge.Verdict, error)
}

// A Submission is a member's solution.
type Submission struct {
	Sender
	Solution judge.Solution
}

// A Sender says whose turn and whose rate limit a submission uses.
type Sender struct {
	Server int64 // 0 outside servers, so all of those submissions share one turn
	Member int64
	At     time.Time
}

// An event is one line of the runner's answer. A verdict or a refusal is the last.
type event struct {
	Place   int            `json:",omitempty"`
	Verdict *judge.Verdict `json:",omitempty"`
	Refusal *phrase.Phrase `json:",omitempty"`
}

// The refusals. None of them counts as a try.
var (
	errUnderWay = phrase.Errorf("I am still judging your last submission. Wait for its result, then submit again.")
	errTooOften = phrase.Errorf("You have submitted many times in a row. Wait %d seconds, then submit again.", int(rateInterval.Seconds()))
	errFull     = phrase.Errorf("Too many submissions are waiting. This did not count as a try. Submit again in a minute.")
	errAbsent   = phrase.Errorf("I can't run code right now. This did not count as a try. Submit again in a few minutes.")
	errLanguage = phrase.Errorf("I can't run that language here. Use /code without a file to get a checker that you run yourself.")
)

// A Func judges a solution at once.
type Func func(context.Context, judge.Solution) (judge.Verdict, error)

// Direct is the console's [Judge]. It has no queue, and offers no form, since the
// console's forms take only one line.
type Direct Func

// Languages implements [Judge].
func (Direct) Languages() []string { return nil }

// Judge implements [Judge].
func (d Direct) Judge(ctx context.Context, s Submission, _ func(int)) (judge.Verdict, error) {
	return d(ctx, s.Solution)
}
