package sim

import (
	"context"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// A Trial is one trial, told.
type Trial struct {
	Number  int64 // from 1
	Story   []dice.Passage
	Outcome rules.Outcome // as a run counts it, the clock included
}

// Replay tells a trial: the very one that a run with the seed counts under that number.
func Replay(measures []rules.Measure, source Source, seed dice.Seed, number int64) Trial {
	var r dice.Roller
	r.Replay(seed.Trials().Stream(number - 1))
	outcome, time := source().Play(&r)
	for m, measure := range measures {
		if measure.Kind == rules.Time {
			outcome[m] = int32(time)
		}
	}
	return Trial{Number: number, Story: r.Story(), Outcome: outcome}
}

// Find returns the number of the first of the plan's trials that counts towards a
// measure, or 0 if none does.
func Find(ctx context.Context, measures []rules.Measure, source Source, plan Plan, measure int) (int64, error) {
	plan.Paired, plan.Workers = nil, 1
	trials := plan.mostTrials()
	p := new(player)
	p.begin(measures, source, &plan, trials)
	has := func(first, count int64) bool {
		clear(p.tally.counts[measure])
		p.play(ctx, first, 1, int(count))
		return slices.ContainsFunc(p.tally.counts[measure][1:], func(n int64) bool { return n > 0 })
	}
	for first := int64(0); first < trials && ctx.Err() == nil; first += lanes {
		if !has(first, min(lanes, trials-first)) {
			continue
		}
		for !has(first, 1) && ctx.Err() == nil {
			first++
		}
		return first + 1, ctx.Err()
	}
	return 0, ctx.Err()
}

// Value returns what the trial counts towards a measure: for a score, 0, 0.5 or 1.
func (t Trial) Value(measures []rules.Measure, measure int) float64 {
	return float64(t.Outcome[measure]) * unit(measures[measure].Kind)
}
