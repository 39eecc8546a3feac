package sim

import (
	"context"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

const (
	// lanes is how many trials are stepped side by side. They do not depend on each
	// other, so the processor overlaps them, and no branch waits on a die.
	lanes = 512
	// Below graphTrials, a case is over before its graph has repaid the finding.
	graphTrials = 1500
	// All the workers' graphs together may use graphBytes, or leastGraphBytes each.
	graphBytes      = 24 << 20
	leastGraphBytes = 4 << 20
)

// A player plays trials of one case for one worker.
type player struct {
	machine rules.Machine
	graph   *graph // nil if every trial runs the rules' steps
	seed    dice.Seed
	tally   *tally
	roller  dice.Roller

	live, stopped *[lanes]lane
	stops         []int32 // by node, the trials that stopped there and are not yet tallied
	touched       []int32 // the nodes with any
}

// A lane is a trial under way.
type lane struct {
	stream     dice.Stream
	node, time int32
}

func newPlayer(measures []rules.Measure, source Source, plan *Plan, trials int64) *player {
	p := &player{machine: source(), seed: plan.Seed, tally: newTally(measures, plan.Paired)}
	if trials >= graphTrials {
		p.graph = newGraph(p.machine, max(graphBytes/plan.workers(), leastGraphBytes))
		p.live, p.stopped = new([lanes]lane), new([lanes]lane)
	}
	return p
}

// play tallies count trials: first, first+stride and so on. They must be of one
// group if any measure is paired. If ctx ends, the tally is left incomplete.
func (p *player) play(ctx context.Context, first, stride int64, count int) {
	p.tally.group = int(first % groups)
	if p.graph == nil {
		for i := 0; i < count && ctx.Err() == nil; i++ {
			p.playSteps(p.seed.Trial(first + int64(i)*stride))
		}
		return
	}
	for ; count > 0; count -= lanes {
		batch := p.live[:min(count, lanes)]
		for i := range batch {
			batch[i] = lane{p.seed.Trial(first), start, p.graph.nodes[start].takes}
			first += stride
		}
		p.count(p.walk(ctx, len(batch)))
	}
	for _, n := range p.touched {
		outcome := p.graph.outcome(n)
		p.tally.add(&outcome, int64(p.stops[n]))
		p.stops[n] = 0
	}
	p.touched = p.touched[:0]
}

// playSteps plays a trial by running the rules.
func (p *player) playSteps(stream dice.Stream) {
	p.roller.Play(stream)
	outcome, time := p.machine.Play(&p.roller)
	p.tally.add(&outcome, 1)
	p.tally.addTime(time)
}

// walk takes the live lanes through the graph, a draw at a time, and returns them stopped.
func (p *player) walk(ctx context.Context, live int) []lane {
	limit := int32(p.machine.Limit())
	if p.graph.nodes[start].takes > limit {
		return p.live[:live]
	}
	stopped := 0
	for draws := 0; live > 0 && ctx.Err() == nil; draws++ {
		kept := 0
		for next := 0; ; {
			if next, kept = advance(p.graph, p.live, p.stopped, next, live, kept, stopped, limit); next == live {
				break
			}
			if !p.explore(p.live[next]) {
				// The graph is full: the trial starts over on the steps, and its lane is dropped.
				if ctx.Err() == nil {
					p.playSteps(p.live[next].stream.Back(draws))
				}
				p.stopped[stopped+next-kept] = lane{node: nowhere}
				next++
			}
		}
		live, stopped = kept, stopped+live-kept
	}
	return p.stopped[:stopped]
}

// advance makes one draw for each live lane from next up to end, and sorts it: those
// that go on to live[kept], and the others after the ones stopped before. It returns
// early at a lane whose edge is not known. This is the simulator's inner loop, so it
// makes no call, and writes each lane to both places rather than branch.
func advance(g *graph, live, stopped *[lanes]lane, next, end, kept, before int, limit int32) (int, int) {
	nodes, edges := g.nodes, g.edges
	for ; next < end; next++ {
		l := live[uint(next)%lanes]
		word, rest := l.stream.Next()
		at := &nodes[l.node]
		to := edges[int(at.edges)+at.odds.Pick(word)]
		if to.node == nowhere {
			break
		}
		l = lane{rest, to.node, l.time + to.takes}
		live[uint(kept)%lanes], stopped[uint(before+next-kept)%lanes] = l, l
		kept += int(rules.Count(l.time <= limit))
	}
	return next, kept
}

// explore finds the edge that a lane is about to take, unless the graph is full.
func (p *player) explore(l lane) bool {
	if p.graph.full() {
		return false
	}
	if p.graph.nodes[l.node].edges == 0 {
		p.graph.open(l.node)
	}
	word, _ := l.stream.Next()
	p.graph.follow(l.node, p.graph.nodes[l.node].odds.Pick(word))
	return true
}

// count notes where and when the lanes stopped.
func (p *player) count(stopped []lane) {
	p.stops = append(p.stops, make([]int32, len(p.graph.nodes)-len(p.stops))...)
	for _, l := range stopped {
		if l.node == nowhere {
			continue
		}
		if p.stops[l.node]++; p.stops[l.node] == 1 {
			p.touched = append(p.touched, l.node)
		}
		p.tally.addTime(int(l.time - p.graph.nodes[l.node].takes))
	}
}
