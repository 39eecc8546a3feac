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
	solverBytes = 200 << 20 // about a million states
	solverSteps = 1 << 30   // of probability along an edge
)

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
	var workers sync.WaitGroup
	for range plan.workers() {
		workers.Go(func() {
			// Cases are taken in order and finished, so the first refusal is always found.
			for !refused.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(cases) {
					return
				}
				var err error
				if results[i], err = solve(ctx, measures, cases[i]()); err != nil && !plan.SkipTooLarge {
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

// A solver carries probability through a graph, one tick of the clock after another.
// It sums in the order in which nodes are reached, which is the same on every run.
type solver struct {
	*graph
	pending  []float64 // by node: probability that has come and not gone on
	reached  []int32   // the nodes with any
	due      map[int][]parcel
	stops    histogram[float64] // by node
	stopTime histogram[float64]
	steps    int
}

// A parcel is probability waiting at a node for its time to come.
type parcel struct {
	node   int32
	chance float64
}

func solve(ctx context.Context, measures []rules.Measure, machine rules.Machine) (*Result, error) {
	s := solver{
		graph:   newGraph(machine, solverBytes),
		pending: []float64{start: 1}, reached: []int32{start}, due: map[int][]parcel{},
	}
	for time := 0; len(s.reached) > 0 || len(s.due) > 0; time++ {
		if err := s.tick(ctx, time); err != nil {
			return nil, err
		}
	}

	chances := make([]histogram[float64], len(measures))
	for n, chance := range s.stops {
		if chance > 0 {
			outcome := s.outcome(int32(n))
			for m := range chances {
				chances[m].add(int(outcome[m]), chance)
			}
		}
	}
	for m, measure := range measures {
		if measure.Kind == rules.Time {
			chances[m] = s.stopTime
		}
	}
	return exactResult(measures, chances), nil
}

// tick plays out all that happens at one time. What reaches a node that takes more
// time is put off until then or, if that is past the limit, stops.
func (s *solver) tick(ctx context.Context, time int) error {
	moving := s.due[time]
	delete(s.due, time)
	var waiting []int32
	for len(moving) > 0 || len(s.reached) > 0 {
		for _, p := range moving {
			if err := s.spread(ctx, p); err != nil {
				return err
			}
		}
		moving = moving[:0]
		for _, n := range s.reached {
			if s.nodes[n].takes > 0 {
				waiting = append(waiting, n)
			} else {
				moving = append(moving, s.take(n))
			}
		}
		s.reached = s.reached[:0]
	}

	for _, n := range waiting {
		p, then := s.take(n), time+int(s.nodes[n].takes)
		if then <= s.machine.Limit() {
			s.due[then] = append(s.due[then], p)
			continue
		}
		s.stops.add(int(n), p.chance)
		s.stopTime.add(time, p.chance)
	}
	return nil
}

func (s *solver) take(n int32) parcel {
	p := parcel{n, s.pending[n]}
	s.pending[n] = 0
	return p
}

// spread shares a parcel among the outcomes of its node's draw.
func (s *solver) spread(ctx context.Context, p parcel) error {
	if p.chance < negligible {
		return nil
	}
	if s.nodes[p.node].edges == 0 {
		if err := s.expand(ctx, p.node); err != nil {
			return err
		}
	}
	at := s.nodes[p.node]
	chances, pending := at.odds.Chances(), s.pending
	for outcome, to := range s.edges[at.edges:][:len(chances)] {
		if pending[to.node] == 0 {
			s.reached = append(s.reached, to.node)
		}
		pending[to.node] += p.chance * chances[outcome]
	}

	const checkEvery = 1 << 20
	before := s.steps
	if s.steps += len(chances); s.steps/checkEvery == before/checkEvery {
		return nil
	}
	if s.steps > solverSteps {
		return errTooLarge
	}
	return ctx.Err()
}

// expand finds all the edges of a node.
func (s *solver) expand(ctx context.Context, n int32) error {
	if s.full() {
		return errTooLarge
	}
	s.open(n)
	for outcome := range s.nodes[n].odds.Chances() {
		s.follow(n, outcome)
	}
	s.pending = append(s.pending, make([]float64, len(s.nodes)-len(s.pending))...)
	return ctx.Err()
}
