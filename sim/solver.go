package sim

import (
	"bytes"
	"context"

	"quickdraw/rules"
)

// A solver carries probability through a graph, one tick of the clock after another.
// It sums in the order of the nodes, which is the same on every run.
type solver struct {
	*graph
	flows    []parcel  // each with its share of its node's probability
	spans    []span    // by node, its flows
	pending  []float64 // by node: probability that has come and not gone on
	reached  []byte    // by node: 1 if some has come since the last sweep
	waiting  []int32   // the nodes that take time, and have some
	due      map[int][]parcel
	stops    histogram[float64] // by node
	stopTime histogram[float64]
	steps    int

	room  chan struct{} // for large graphs
	large bool          // it has taken some
}

type span struct{ from, to int32 }

// A parcel is probability waiting at a node for its time to come.
type parcel struct {
	node   int32
	chance float64
}

func solve(ctx context.Context, measures []rules.Measure, g *graph, room chan struct{}) (*Result, error) {
	s := solver{
		room:    room,
		graph:   g,
		pending: []float64{start: 1}, reached: []byte{start: 1}, due: map[int][]parcel{},
	}
	defer func() {
		if s.large {
			*g = graph{}
			<-room
		}
	}()
	for time := 0; time == 0 || len(s.due) > 0; time++ {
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
	moving, found := s.due[time]
	if !found && time > 0 {
		return nil
	}
	delete(s.due, time)
	for first := true; first || len(moving) > 0; first = false {
		if err := s.expand(ctx, moving); err != nil {
			return err
		}
		s.spread(moving)
		moving = s.sweep(moving[:0])
	}

	// Most games take the same time at every node, so one slice is kept at hand and reused.
	limit, then, parcels := s.machine.Limit(), time, moving
	for _, n := range s.waiting {
		switch p, at := s.take(n), time+int(s.nodes[n].takes); {
		case p.chance <= negligible: // or taken already, as a node may be listed twice
		case at > limit:
			s.stops.add(int(n), p.chance)
			s.stopTime.add(time, p.chance)
		case at == then || len(parcels) == 0:
			then, parcels = at, append(parcels, p)
		default:
			s.due[at] = append(s.due[at], p)
		}
	}
	if len(parcels) > 0 {
		s.due[then] = append(parcels, s.due[then]...)
	}
	s.waiting = s.waiting[:0]
	return nil
}

func (s *solver) take(n int32) parcel {
	p := parcel{n, s.pending[n]}
	s.pending[n] = 0
	return p
}

// expand finds all the edges that the parcels are about to take, within the budget.
func (s *solver) expand(ctx context.Context, parcels []parcel) error {
	for _, p := range parcels {
		if s.nodes[p.node].odds == nil {
			s.findFlows(p.node)
			const flowBytes = 24 // with the slice's slack
			size := s.size() + len(s.flows)*flowBytes
			if size > s.budget {
				return errTooLarge
			}
			if size > largeBytes && !s.large {
				s.room <- struct{}{}
				s.large = true
			}
			if ctx.Err() != nil {
				break
			}
		}
	}
	if s.steps > solverSteps {
		return errTooLarge
	}
	s.pending = append(s.pending, make([]float64, len(s.nodes)-len(s.pending))...)
	s.reached = append(s.reached, make([]byte, len(s.nodes)-len(s.reached))...)
	return ctx.Err()
}

// findFlows notes where a node's draw leads. Neighbouring outcomes that lead to the same
// node, as all fatal damage does, make one flow.
func (s *solver) findFlows(n int32) {
	s.open(n)
	from, chances := len(s.flows), s.nodes[n].odds.Chances()
	s.flows = roomy(s.flows, len(chances))
	for outcome, chance := range chances {
		if to, last := s.edge(n, outcome), len(s.flows)-1; last >= from && s.flows[last].node == to {
			s.flows[last].chance += chance
		} else {
			s.flows = append(s.flows, parcel{to, chance})
		}
	}
	s.spans = append(s.spans, make([]span, len(s.nodes)-len(s.spans))...)
	s.spans[n] = span{int32(from), int32(len(s.flows))}
}

// spread shares each parcel among the outcomes of its node's draw.
func (s *solver) spread(parcels []parcel) {
	flows, pending, reached, steps := s.flows, s.pending, s.reached[:len(s.pending)], 0
	for _, p := range parcels {
		span := s.spans[p.node]
		for _, flow := range flows[span.from:span.to] {
			pending[flow.node] += p.chance * flow.chance
			reached[flow.node] = 1
		}
		steps += int(span.to - span.from)
	}
	s.steps += steps + len(reached)/32 // the sweep to come
}

// sweep appends the parcels that can go on at once, and notes the nodes where others wait.
// Searching a byte for each node is quicker than keeping a list of those reached.
func (s *solver) sweep(moving []parcel) []parcel {
	reached := s.reached
	for n := 0; n < len(reached); n++ {
		if reached[n] == 0 {
			skipped := bytes.IndexByte(reached[n:], 1)
			if skipped < 0 {
				break
			}
			n += skipped
		}
		if reached[n] = 0; s.nodes[n].takes > 0 {
			s.waiting = append(s.waiting, int32(n))
		} else if p := s.take(int32(n)); p.chance > negligible {
			moving = append(moving, p)
		}
	}
	return moving
}
