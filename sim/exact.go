package sim

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"quickdraw/rules"
)

// The solver's budget for one case, counted and not timed, so that a case is solved
// or refused alike on every machine.
const (
	solverBytes = 256 << 20 // about a million states
	solverSteps = 1 << 30   // of probability along an edge
)

// However many workers there are, only a few at a time may grow a large graph.
const largeBytes, largeAtOnce = 24 << 20, 2

// negligible is just above where float64 loses digits and some processors crawl.
const negligible = 1e-290

// A TooLargeError is the first case that is past the exact solver's budget.
type TooLargeError struct{ Case int }

func (e *TooLargeError) Error() string { return fmt.Sprintf("case %d is %v", e.Case+1, errTooLarge) }

var errTooLarge = errors.New("too large to solve exactly")

func solveAll(ctx context.Context, measures []rules.Measure, cases []Source, plan Plan) ([]*Result, error) {
	results := make([]*Result, len(cases))
	var next atomic.Int64
	var refused atomic.Bool
	room := make(chan struct{}, largeAtOnce)
	var workers sync.WaitGroup
	for range plan.PoolSize() {
		workers.Go(func() {
			var g graph
			// Cases are taken in order and finished, so the first refusal is always found.
			for !refused.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(cases) {
					return
				}
				g.reset(cases[i](), solverBytes)
				var err error
				if results[i], err = solve(ctx, measures, &g, room); err != nil && !plan.SkipTooLarge {
					refused.Store(true)
				}
				plan.report(1 / float64(len(cases)))
			}
		})
	}
	if workers.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for i, result := range results {
		if result == nil && !plan.SkipTooLarge {
			return nil, &TooLargeError{i}
		}
	}
	return results, nil
}
