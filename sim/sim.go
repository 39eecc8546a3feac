// Package sim runs cases: by playing seeded trials on a pool of workers, by solving
// them exactly, or by telling one trial. All three run the same steps of the same
// rules, and none of them knows any game.
package sim

import (
	"context"
	"runtime"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// A Method is a way to get results.
type Method string

// The methods.
const (
	Simulate Method = "simulate"
	Exact    Method = "exact"
)

// MaxTrials is the most trials of one case. At that many, no counter can overflow.
const MaxTrials int64 = 1e12

// A Plan says how to run cases.
type Plan struct {
	Method Method // Simulate if empty
	Seed   dice.Seed
	// Trials is the number for each case, at least 1. With a precision, it is the cap.
	Trials int64
	// Precision, if above 0, stops a case once no rate or score has a wider half-width.
	Precision float64
	// Paired lists the measures whose differences will be asked for.
	Paired []int
	// SkipTooLarge gives a nil result for a case past the solver's budget, not an error.
	SkipTooLarge bool
	// Workers is the size of the pool; 0 means every core. It never changes a result.
	Workers int
	// Progress, if set, is told each further share of the work that is done, from any worker.
	Progress func(share float64)
}

// PoolSize returns how many workers the plan uses.
func (p *Plan) PoolSize() int {
	if p.Workers > 0 {
		return p.Workers
	}
	return runtime.GOMAXPROCS(0)
}

func (p *Plan) report(share float64) {
	if p.Progress != nil {
		p.Progress(share)
	}
}

// A Source returns a new machine for a case. Workers call it concurrently.
type Source func() rules.Machine

// Run returns a result for each case. It fails only if ctx ends or, with a
// *[TooLargeError], if a case is past the exact solver's budget.
func Run(ctx context.Context, measures []rules.Measure, cases []Source, plan Plan) ([]*Result, error) {
	if plan.Method == Exact {
		return solveAll(ctx, measures, cases, plan)
	}
	return simulateAll(ctx, measures, cases, plan)
}
