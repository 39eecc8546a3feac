package sim

import (
	"context"
	"math/bits"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

const (
	// lanes is how many trials are stepped side by side. They do not depend on each
	// other, so the processor overlaps them.
	lanes      = 1024
	blockLanes = 64 // one for each bit of a word
	stopBits   = 11
	// Below trackTrials, a case is over before its track has repaid the making.
	trackTrials = 5000
	// All the workers' tracks together may use trackBytes, or leastTrackBytes each.
	trackBytes      = 12 << 20
	leastTrackBytes = 6 << 20
)

// A player plays trials for one worker, of one case after another.
type player struct {
	machine rules.Machine
	tracked bool // if not, every trial runs the rules' steps
	seed    dice.Seed
	tally   *tally
	roller  dice.Roller

	track    track
	lanes    [lanes]lane
	stops    [1 << stopBits]stop // by a hash of the position; a newcomer settles the one before
	counting []*stop             // those in use
}

// A stop counts the trials that ended at one position and are not yet tallied.
type stop struct {
	at     position
	trials int64
}

// begin turns to a case, of which about so many trials will be played, with a new tally.
func (p *player) begin(measures []rules.Measure, source Source, plan *Plan, trials int64) {
	p.machine, p.seed, p.tally = source(), plan.Seed, newTally(measures, plan.Paired)
	limit := p.machine.Limit()
	if p.tracked = trials >= trackTrials && limit <= longestClock && p.machine.Takes(0) <= limit; p.tracked {
		p.track.reset(p.machine, max(trackBytes/plan.PoolSize(), leastTrackBytes))
	}
}

// play tallies count trials: first, first+stride and so on. They must be of one
// group if any measure is paired. If ctx ends, the tally is left incomplete.
func (p *player) play(ctx context.Context, first, stride int64, count int) {
	p.tally.group = int(first % groups)
	trials := p.seed.Trials()
	if !p.tracked {
		for i := 0; i < count && ctx.Err() == nil; i++ {
			p.playSteps(trials.Stream(first + int64(i)*stride))
		}
		return
	}
	for opening := p.track.entry(start); count > 0; count -= lanes {
		live := p.lanes[:min(count, lanes)]
		for i := range live {
			live[i] = lane{trials.Stream(first), opening}
			first += stride
		}
		p.walk(ctx, live)
	}
	for _, s := range p.counting {
		p.settle(s)
		s.at = 0
	}
	p.counting = p.counting[:0]
}

// playSteps plays a trial by running the rules.
func (p *player) playSteps(stream dice.Stream) {
	p.roller.Play(stream)
	outcome, time := p.machine.Play(&p.roller)
	p.tally.add(&outcome, time, 1)
}

// walk takes the lanes along the track, a draw at a time, until all have stopped.
func (p *player) walk(ctx context.Context, live []lane) {
	limit := position(p.machine.Limit()+1)<<timeShift - 1
	for draw := 0; len(live) > 0 && ctx.Err() == nil; draw++ {
		// From the back, so that a stopped lane's place is filled by one already drawn for.
		for first := (len(live) - 1) / blockLanes * blockLanes; first >= 0; first -= blockLanes {
			end := min(first+blockLanes, len(live))
			for halted := p.track.advance(live[first:end], dice.At(draw), limit); halted != 0; halted &= halted - 1 {
				l := &live[end-1-bits.TrailingZeros64(halted)]
				if l.at >= escaped {
					if p.drawSlowly(ctx, l, dice.At(draw)); l.at <= limit {
						continue
					}
				}
				const spread = 0x9e3779b97f4a7c15 // Fibonacci hashing
				s := &p.stops[l.at*spread>>(64-stopBits)]
				if s.at != l.at {
					if p.settle(s); s.at == 0 {
						p.counting = append(p.counting, s)
					}
					s.at = l.at
				}
				s.trials++
				*l, live = live[len(live)-1], live[:len(live)-1]
			}
		}
	}
}

// drawSlowly makes the draw of a lane that escaped. If that tallies its trial, the lane stays escaped.
func (p *player) drawSlowly(ctx context.Context, l *lane, draw dice.Index) {
	t, from, time := &p.track, p.track.node(l.at), l.at&timeMask&^escaped
	if t.nodes[from].odds != nil || !t.full() {
		block := t.entry(from)
		outcome := t.nodes[from].odds.Pick(l.stream.Word(draw))
		slot := block.cell() + 1 + outcome
		if t.cells[slot] >= escaped && !t.full() {
			t.fill(slot, t.edge(from, outcome), time.time())
		}
		if l.at = time + t.cells[slot]; l.at < escaped {
			return
		}
	}
	if l.at = escaped; ctx.Err() == nil { // the track is full, so the trial starts over on the steps
		p.playSteps(l.stream)
	}
}

// settle moves a stop's trials to the tally.
func (p *player) settle(s *stop) {
	if s.trials > 0 && s.at != escaped {
		n := p.track.node(s.at)
		outcome := p.track.outcome(n)
		p.tally.add(&outcome, s.at.time()-int(p.track.nodes[n].takes), s.trials)
	}
	s.trials = 0
}
