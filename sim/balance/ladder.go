package balance

import (
	"context"
	"math"
	"slices"

	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// A ladder is a baseline at other levels of a field, climbed until it passes each target.
type ladder struct {
	tactics []Selection // the baseline's; at each level it takes its best
	against bool        // or the opponent takes his
	measure int
	targets []*sim.Result
	worths  []*Worth // by target, to fill in

	level int
	rungs [2][]*sim.Result // up and down, each from the baseline's own level
	ended [2]bool
}

var directions = [2]int{+1, -1}

func (ld *ladder) add(target *sim.Result, worth *Worth) {
	ld.targets, ld.worths = append(ld.targets, target), append(ld.worths, worth)
}

// ladderEffort guesses how many cases it takes to find the worth of options on some axes.
func (s *Study) ladderEffort(worth *fields.Field, options []*Axis) int {
	const typicalRungs = 10
	if worth == nil {
		return 0
	}
	return typicalRungs * len(s.GroupBy(s.Others(options...)...).Keys)
}

// appraise fills in the ladders' worths. They climb together, so the pool stays busy.
func (l *lab) appraise(ctx context.Context, field *fields.Field, ladders []*ladder) error {
	if field == nil {
		return nil
	}
	for _, ld := range ladders {
		var found bool
		ld.level, found = l.Level(field, l.sheet(experiment{selection: ld.tactics[0]}))
		ld.ended = [2]bool{!found, !found}
	}
	for distance := 0; distance <= MaxLevels; distance++ {
		if err := l.climb(ctx, field, ladders, distance); err != nil {
			return err
		}
	}
	for _, ld := range ladders {
		for i, target := range ld.targets {
			*ld.worths[i] = ld.worth(target)
		}
	}
	return nil
}

// Level returns the field's number. If the rules derive it, as hit points from a
// class, that is the number which gives the same case.
func (s *Study) Level(field *fields.Field, sheet fields.Sheet) (int, bool) {
	if number, ok := sheet.Get(field).Number(); ok {
		return int(number), true
	}
	derived, _ := s.Rules.Prepare(sheet)
	const furthest = 2000 // past any that the rules derive
	for distance := range furthest {
		for _, direction := range directions {
			if setting, ok := field.Whole(distance * direction); ok {
				if explicit, err := s.Rules.Prepare(sheet.With(setting)); err == nil && explicit.Key == derived.Key {
					return distance * direction, true
				}
			}
		}
	}
	return 0, false
}

// climb adds the rung at a distance to each side of each ladder that still needs one.
func (l *lab) climb(ctx context.Context, field *fields.Field, ladders []*ladder, distance int) error {
	type side struct {
		*ladder
		index int
	}
	var sides []side
	var experiments []experiment
	for _, ld := range ladders {
		for i, direction := range directions {
			setting, ok := field.Whole(ld.level + distance*direction)
			if ld.ended[i] = ld.ended[i] || !ok || distance > 1 && !ld.needs(i); ld.ended[i] {
				continue
			}
			sides = append(sides, side{ld, i})
			for _, tactic := range ld.tactics {
				experiments = append(experiments, experiment{tactic, []fields.Setting{setting}})
			}
		}
	}
	results, err := l.run(ctx, len(experiments), func(i int) experiment { return experiments[i] })
	if err != nil {
		return err
	}
	for _, s := range sides {
		if top := best(s.measure, results[:len(s.tactics)], s.against); top >= 0 {
			s.rungs[s.index] = append(s.rungs[s.index], results[top])
		} else {
			s.ended[s.index] = true
		}
		results = results[len(s.tactics):]
	}
	return nil
}

// best returns the index of the first result with the highest measure, or the lowest, or -1 if all are nil.
func best(measure int, results []*sim.Result, lowest bool) int {
	top, sign := -1, 1.0
	if lowest {
		sign = -1
	}
	for i, result := range results {
		if result != nil && (top < 0 || sign*(result.Estimates[measure].Value-results[top].Estimates[measure].Value) > sim.Tolerance) {
			top = i
		}
	}
	return top
}

func (ld *ladder) value(result *sim.Result) float64 { return result.Estimates[ld.measure].Value }

// toward returns how far a value lies from the baseline's in the direction of a goal.
func (ld *ladder) toward(goal, value float64) float64 {
	base := ld.value(ld.rungs[0][0])
	return math.Copysign(1, goal-base) * (value - base)
}

// passing returns the rungs of the side that comes to a goal soonest, up to the one that
// does, or nil if neither side has.
func (ld *ladder) passing(goal float64) (soonest []*sim.Result) {
	for _, rungs := range ld.rungs {
		i := slices.IndexFunc(rungs, func(rung *sim.Result) bool {
			return ld.toward(goal, ld.value(rung)) >= ld.toward(goal, goal)-sim.Tolerance
		})
		if i >= 0 && (soonest == nil || i+1 < len(soonest)) {
			soonest = rungs[:i+1]
		}
	}
	return soonest
}

// needs reports whether an end of some target's interval is unpassed, and the side is
// not surely leading away from it.
func (ld *ladder) needs(side int) bool {
	base, last := ld.rungs[side][0], ld.rungs[side][len(ld.rungs[side])-1]
	noise := sim.Difference(ld.measure, last, base).HalfWidth() + sim.Tolerance
	unpassed := func(goal float64) bool { return ld.passing(goal) == nil && ld.toward(goal, ld.value(last)) >= -noise }
	return slices.ContainsFunc(ld.targets, func(target *sim.Result) bool {
		doubt := 2 * sim.Difference(ld.measure, target, base).HalfWidth() // amply, since the rungs are not yet known
		return unpassed(ld.value(target)-doubt) || unpassed(ld.value(target)+doubt)
	})
}

// levels returns how many the baseline needs to come to a goal, with the mix of two rungs
// that does. If it never does, they are infinite.
func (ld *ladder) levels(goal float64) (float64, []sim.Term) {
	sign, rungs := math.Copysign(1, goal-ld.value(ld.rungs[0][0])), ld.passing(goal)
	switch len(rungs) {
	case 0:
		return math.Inf(int(sign)), nil
	case 1:
		return 0, []sim.Term{{Result: rungs[0], Weight: 1}}
	}
	before, after := rungs[len(rungs)-2], rungs[len(rungs)-1]
	part := (goal - ld.value(before)) / (ld.value(after) - ld.value(before))
	return sign * (float64(len(rungs)-2) + part), []sim.Term{{Result: before, Weight: 1 - part}, {Result: after, Weight: part}}
}

func (ld *ladder) worth(target *sim.Result) Worth {
	unknown := Worth{Value: math.NaN(), Lo: math.Inf(-1), Hi: math.Inf(+1)}
	if len(ld.rungs[0]) == 0 {
		return unknown
	}
	goal := ld.value(target)
	levels, mix := ld.levels(goal)
	if rungs := ld.passing(goal); rungs != nil && rungs[len(rungs)-1] == target {
		return Worth(sim.Exactly(levels))
	}
	if mix == nil { // all that is known is how far the ladder went without getting there
		for _, rungs := range ld.rungs {
			switch climbed := float64(len(rungs) - 1); {
			case ld.toward(goal, ld.value(rungs[len(rungs)-1])) <= sim.Tolerance:
			case levels > 0:
				unknown.Lo = climbed
			default:
				unknown.Hi = -climbed
			}
		}
		return unknown
	}
	// The interval is the levels that the trials cannot tell from the target.
	doubt := sim.Sum(ld.measure, append(mix, sim.Term{Result: target, Weight: -1})...).HalfWidth()
	lo, _ := ld.levels(goal - doubt)
	hi, _ := ld.levels(goal + doubt)
	return Worth{Value: levels, Lo: lo, Hi: hi}
}
